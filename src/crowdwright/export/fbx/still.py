"""The shot in its bind pose, as the data that `in_blender.py` builds a scene from."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from crowdwright.decor.optics import SENSOR
from crowdwright.export.shot import Figure, Prop, Shot, safe_names
from crowdwright.export.shot.props import ASPECT
from crowdwright.export.surfaces import CLIPPING, ROUGHNESS, Paint, is_png, paints_of, prop_mesh
from crowdwright.rig import turns

BONE_LENGTHS = (0.02, 0.1)  # metres: the least, and that of a bone with no child


@dataclass(frozen=True)
class Names:
    """Of the nodes that are not agents. No two objects in Blender may share a name, wherever they hang."""

    top: str
    groups: tuple[str, ...]
    props: tuple[str, ...]
    crowd: str = "crowd"
    set: str = "set"
    camera: str = "camera"

    @classmethod
    def of(cls, shot: Shot, props: list[Prop]) -> Self:
        agents = [shot.agent_name(agent) + ending for agent in shot.ids.tolist() for ending in ("", "_body")]
        taken = [cls.crowd, cls.set, cls.camera, *agents]
        pieces = safe_names([prop.name for prop in props], "piece", taken)
        groups = safe_names([f"{name}_group" for name in shot.group_names], "group", [*taken, *pieces])
        return cls(safe_names([shot.name], "shot", [*taken, *pieces, *groups])[0], groups, pieces)


def write_still(folder: Path, shot: Shot, names: Names, props: list[Prop]) -> None:
    """As `still.json`, with its arrays and textures in files beside it. All is in the FBX's own units and axes."""
    files, cast, unit = _Files(folder), shot.cast, shot.space.metres_per_unit
    group_of = shot.take.agents["group"]
    looks, builds = {}, {}
    for look in shot.look_names:
        worn = cast.looks[look]
        build = f"{shot.figures[worn.character].name}_{worn.body}"
        if build not in builds:
            builds[build] = _build(files, shot.figures[worn.character], worn.body)
        looks[look] = {"build": build, "paints": [files.paint(paint) for paint in paints_of(shot, look)]}
    agents = [
        {
            "name": shot.agent_name(agent),
            "parent": names.groups[group_of[agent]],
            "extras": {"id": agent, "group": shot.take.groups[group_of[agent]].name},
            "skeleton": int(cast.character[agent]),
            **looks[cast.look[agent]],
        }
        for agent in shot.ids.tolist()
    ]
    parents = {names.top: None, names.crowd: names.top, names.set: names.top}
    parents |= {agent["parent"]: names.crowd for agent in agents}
    pieces = []
    for prop, name in zip(props, names.props, strict=True):
        vertices, triangles = prop_mesh(prop)
        normals = {"normals": shot.space.directions(prop.piece.normals)} if prop.piece.smooth else {}
        mesh = files.arrays(vertices=vertices, triangles=triangles, **normals)
        paints = [files.paint(Paint(prop.name, prop.piece.colour))]
        pieces.append({"name": name, "parent": names.set, "mesh": mesh, "paints": paints})
    camera = {"sensor": [SENSOR, SENSOR / ASPECT], "clipping": [metres / unit for metres in CLIPPING]}
    still = {
        "fps": float(shot.take.fps),
        "metres_per_unit": unit,
        "up": shot.space.up.upper(),
        "folders": parents,
        "paints": files.paints,
        "skeletons": [_skeleton(figure, unit) for figure in shot.figures],
        "builds": builds,
        "agents": agents,
        "pieces": pieces,
        "camera": {"name": names.camera, "parent": names.top, **camera},
    }
    (folder / "still.json").write_text(json.dumps(still), encoding="utf-8")


class _Files:
    def __init__(self, folder: Path) -> None:
        self._folder, self._meshes = folder, 0
        self._indices: dict[Paint, int] = {}
        self._textures: dict[bytes, str] = {}
        self.paints: list[dict[str, Any]] = []

    def arrays(self, **arrays: Any) -> str:
        self._meshes += 1
        np.savez(self._folder / f"{self._meshes}.npz", **arrays)
        return f"{self._meshes}.npz"

    def paint(self, paint: Paint) -> int:
        if paint not in self._indices:
            self._indices[paint] = len(self.paints)
            texture = paint.texture and self._texture(paint.name, paint.texture)
            self.paints.append({"name": paint.name, "colour": paint.colour, "roughness": ROUGHNESS, "texture": texture})
        return self._indices[paint]

    def _texture(self, name: str, file: bytes) -> str:
        if file not in self._textures:
            self._textures[file] = f"{name}_{len(self._textures)}.{'png' if is_png(file) else 'jpg'}"
            (self._folder / self._textures[file]).write_bytes(file)
        return self._textures[file]


def _build(files: _Files, figure: Figure, body: int) -> str:
    mesh = figure.mesh(body)
    textured = np.array([material.texture is not None for material in figure.character.materials])[mesh.materials]
    shades = np.where(textured[:, None], 1, mesh.shades)  # There they are only spots of the texture.
    return files.arrays(
        **{name: getattr(mesh, name) for name in ("vertices", "triangles", "normals", "joints", "weights")},
        slots=mesh.materials[mesh.triangles[:, 0]],
        **({"shades": shades} if (shades != 1).any() else {}),
        **({"uvs": mesh.uvs * (1, -1) + (0, 1)} if mesh.uvs is not None and textured.any() else {}),
    )


def _skeleton(figure: Figure, unit: float) -> list[dict[str, Any]]:
    lengths = np.zeros(len(figure.parents))
    np.maximum.at(lengths, figure.parents[1:], figure.rest[1:, 5])
    lengths = np.where(lengths > 0, np.maximum(lengths, BONE_LENGTHS[0] / unit), BONE_LENGTHS[1] / unit)
    heads, along, side = figure.bind[:, 4:], *(turns.turned(figure.bind[:, :4], axis) for axis in (turns.Y, turns.Z))
    columns = figure.joint_names, figure.parents.tolist(), heads.tolist(), (heads + along * lengths[:, None]).tolist()
    return [
        dict(zip(("name", "parent", "head", "tail", "z_axis"), row, strict=True))
        for row in zip(*columns, side.tolist(), strict=True)
    ]
