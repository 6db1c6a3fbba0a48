"""A small shot with one of everything that an export must carry."""

from fractions import Fraction

import numpy as np
from made_characters import as_gltf, beast
from made_takes import make_rows, make_take

from crowdwright.scene import scene_from_dict
from crowdwright.take import AGENT, STATES

RUNNER, LATECOMER, LEAVER, SITTER, BIRD, CART = range(6)
FRAMES = 150
BORN, GONE = 40, 90  # The latecomer's first frame, and the first without the leaver, counted from 0.
GATE_JUMP, CAMERA_CUT = 2.0, 4.0  # seconds
ORIGIN = (512, 0, 0)
COLOURS = {"red": "#c8322f", "blue": "#2f5fc8", "birds": "#e0b020", "carts": "#30a050"}
SPAWN = {"rect": [500, -8, 508, -2]}
SCENE = {
    "duration": 6,
    "ground": {"rect": [500, -8, 524, 10]},
    "obstacles": [
        {"rect": [502, 2, 502.4, 8]},
        {"circle": [521, -5, 1], "height": 3},
        {"rect": [-1, -0.1, 1, 0.1], "follow": "gate"},
    ],
    "markers": {
        "gate": {
            "keys": [
                {"t": 0, "position": [505, 6], "rotation": 0, "scale": 1, "interpolation": "step"},
                {"t": GATE_JUMP, "position": [506, 3], "rotation": 20, "scale": 1},
                {"t": 6, "position": [507, 4], "rotation": 170, "scale": [1.5, 1]},
            ]
        }
    },
    "stands": {"north": {"rect": [510, 4, 518, 8], "facing": -90}},
    "camera": {
        "keys": [
            {"t": 0, "position": [508, -13, 6], "target": [512, 0, 1], "lens": 30},
            {"t": 3, "position": [516, -13, 5], "target": [512, 0, 1], "lens": 36, "interpolation": "step"},
            {"t": CAMERA_CUT, "position": [524, 0, 4], "target": [512, 1, 1], "lens": 28},
        ]
    },
    "groups": [
        {"name": "red", "count": 2, "spawn": SPAWN, "colour": COLOURS["red"]},
        {"name": "blue", "count": 2, "spawn": SPAWN, "colour": COLOURS["blue"]},
        {
            "name": "birds",
            "count": 1,
            "spawn": SPAWN,
            "colour": COLOURS["birds"],
            "character": "bird",
            "speed": 5,
            "fly": {"altitude": [2, 6], "min_speed": 2},
        },
        {"name": "carts", "count": 1, "spawn": SPAWN, "colour": COLOURS["carts"], "radius": 0.6},
    ],
}
TEXTURE = [[(230, 40, 40)] * 2 + [(40, 40, 230)] * 2] * 2  # 4 by 2 pixels


def textured_beast(path):
    """A user's own character, as a GLB file."""
    figure = beast("walk", "idle")
    file = as_gltf(figure)
    file.primitive["attributes"]["TEXCOORD_0"] = file.accessor(figure.mesh.vertices[:, [0, 2]] % 1)
    file["materials"][0]["pbrMetallicRoughness"] = {"baseColorTexture": {"index": file.texture(TEXTURE)}}
    path.write_bytes(file.glb())
    return path


def delivered_take(path, *, fps=25, start_frame=1001, frames=FRAMES, red="person"):
    """The runner and the bird each go twice round a circle. `red` is the runner's and the latecomer's character."""
    groups = [SCENE["groups"][0] | {"character": str(red)}, *SCENE["groups"][1:]]
    scene = scene_from_dict(SCENE | {"fps": str(fps) if isinstance(fps, Fraction) else fps, "groups": groups})
    seat = scene.stands["north"].seats()["position"][14] - ORIGIN
    walk, sit, fly = (STATES.index(state) for state in ("walk", "sit", "fly"))
    made = []
    for index in range(frames):
        lap, time = 4 * np.pi * index / FRAMES, index / float(fps)
        turn, pace = np.exp(1j * lap), 4 * np.pi * float(fps) / FRAMES
        positions = [
            (1.5 * turn.real, 1.5 * turn.imag - 2, 0),
            (-6 + 1.2 * time, -5, 0),
            (4, -6 + 1.2 * time, 0),
            seat,
            (3 * turn.real, -3 * turn.imag, 3 + 0.3 * np.sin(2 * lap)),
            (7 - time, 1, 0),
        ]
        rows = make_rows(
            positions,
            heading=(np.array([90 + np.degrees(lap), 0, 90, -90, -90 - np.degrees(lap), 180]) + 180) % 360 - 180,
            speed=[1.5 * pace, 1.2, 1.2, 0, 3 * pace, 1],
            state=[walk, walk, walk, sit, fly, walk],
            pitch=np.eye(6)[BIRD] * 11 * np.cos(2 * lap + 1),
            bank=np.eye(6)[BIRD] * 35,
        )
        made.append(rows[[True, index >= BORN, index < GONE, True, True, True]])
    agents = np.zeros(CART + 1, AGENT)
    agents["group"], agents["speed"] = [0, 0, 1, 1, 2, 3], 1.34
    agents["radius"] = [scene.groups[group].radius for group in agents["group"]]
    return make_take(
        path,
        made,
        scene=scene.to_dict(),
        groups=[(group.name, colour) for group, colour in zip(scene.groups, COLOURS.values(), strict=True)],
        agents=agents,
        fps=Fraction(fps),
        start_frame=start_frame,
        origin=ORIGIN,
    )
