"""The agents: for each a node that carries its joints, a skin, and a node with its look's mesh."""

from collections import defaultdict
from typing import Any

import numpy as np

from crowdwright.export.glb.container import VERTICES, Container
from crowdwright.export.glb.materials import Materials
from crowdwright.export.glb.timeline import Timeline
from crowdwright.export.shot import Figure, Shot, Track, tracks_of
from crowdwright.export.surfaces import paints_of
from crowdwright.rig import turns


def add_crowd(
    container: Container, timeline: Timeline, materials: Materials, shot: Shot
) -> tuple[list[int], list[int]]:
    """Returns the groups' nodes, and the meshes' nodes, which glTF wants at the top of the scene."""
    looks = _add_looks(container, materials, shot)
    cast, members, bodies = shot.cast, defaultdict(list), []
    binds = {
        character: container.accessor(_inverse_binds(shot.figures[character]))
        for character in np.unique(cast.character[shot.ids]).tolist()
    }
    for track in tracks_of(shot):
        name, character = shot.agent_name(track.id), int(cast.character[track.id])
        agent = _add_agent(container, timeline, shot, track)
        joints = list(range(agent + 1, container.counts["nodes"]))
        skin = {"name": name, "joints": joints, "skeleton": joints[0], "inverseBindMatrices": binds[character]}
        body = {"name": f"{name}_body", "mesh": looks[cast.look[track.id]], "skin": container.add("skins", skin)}
        bodies.append(container.add("nodes", body))
        members[int(shot.take.agents["group"][track.id])].append(agent)
    groups = [
        container.add("nodes", {"name": shot.group_names[group], "children": members[group]})
        for group in sorted(members)
    ]
    return groups, bodies


def _add_agent(container: Container, timeline: Timeline, shot: Shot, track: Track) -> int:
    """Its node, and straight after it those of its joints."""
    figure, scale = shot.figures[shot.cast.character[track.id]], float(shot.cast.scale[track.id])
    agent, (seconds, which) = container.counts["nodes"], timeline.keys(track.frames)
    extras = {"id": track.id, "group": shot.take.groups[shot.take.agents["group"][track.id]].name}
    # Its own scale is never 0, even before it is born: importers divide by that.
    node = {"name": shot.agent_name(track.id), "children": [agent + 1], "scale": [scale] * 3, "extras": extras}
    container.add("nodes", node | timeline.move(agent, seconds, track.roots[which]))
    timeline.show(agent, track.spans, scale)
    for joint, poses in enumerate(np.ascontiguousarray(track.joints[which].swapaxes(0, 1))):
        children = (agent + 1 + np.flatnonzero(figure.parents == joint)).tolist()
        first = timeline.move(agent + 1 + joint, seconds, poses)
        container.add("nodes", {"name": figure.joint_names[joint], "children": children or None, **first})
    return agent


def _inverse_binds(figure: Figure) -> np.ndarray:
    back, columns = turns.undone(figure.bind), np.zeros((len(figure.bind), 4, 4))
    columns[:, :3, :3], columns[:, 3, :3], columns[:, 3, 3] = turns.turned(back[:, None, :4], np.eye(3)), back[:, 4:], 1
    return columns


def _add_looks(container: Container, materials: Materials, shot: Shot) -> dict[int, int]:
    """A mesh for each look. Those of one build differ only in their materials."""
    builds, meshes = {}, {}
    for look, name in shot.look_names.items():
        worn, paints = shot.cast.looks[look], paints_of(shot, look)
        build = worn.character, worn.body
        if build not in builds:
            builds[build] = _add_build(container, shot.figures[worn.character], worn.body)
        primitives = [part | {"material": materials.index(paints[slot])} for slot, part in builds[build].items()]
        meshes[look] = container.add("meshes", {"name": name, "primitives": primitives})
    return meshes


def _add_build(container: Container, figure: Figure, body: int) -> dict[int, dict[str, Any]]:
    """A primitive for each material that the mesh uses."""
    mesh, primitives = figure.mesh(body), {}
    slots = mesh.materials[mesh.triangles[:, 0]]
    for slot in np.unique(slots).tolist():
        used, triangles = np.unique(mesh.triangles[slots == slot], return_inverse=True)
        attributes = {
            "POSITION": container.accessor(mesh.vertices[used], target=VERTICES, bounded=True),
            "NORMAL": container.accessor(mesh.normals[used], target=VERTICES),
            "JOINTS_0": container.accessor(mesh.joints[used], "<u2", VERTICES),
            "WEIGHTS_0": container.accessor(mesh.weights[used], target=VERTICES),
        }
        if figure.character.materials[slot].texture is not None:  # Its shades are only spots of that texture.
            uvs = np.zeros((len(used), 2)) if mesh.uvs is None else mesh.uvs[used]
            attributes["TEXCOORD_0"] = container.accessor(uvs, target=VERTICES)
        elif (mesh.shades[used] != 1).any():
            attributes["COLOR_0"] = container.accessor(mesh.shades[used].clip(0, 1), target=VERTICES)
        primitives[slot] = {"attributes": attributes, "indices": container.triangles(triangles)}
    return primitives
