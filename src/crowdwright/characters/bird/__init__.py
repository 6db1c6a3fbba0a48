"""The built-in bird."""

import numpy as np

from crowdwright.characters.bird.skeleton import JOINT, SKELETON
from crowdwright.characters.character import Character
from crowdwright.characters.keying import CYCLE, clip_of, turn, wave
from crowdwright.characters.surface import Surface
from crowdwright.rig import Material


def bird() -> Character:
    surface = Surface(SKELETON)
    root = surface.add([(0.14, 0, 0), (-0.16, 0, 0)], "Body")
    surface.join([root[0], surface.add((0, 0.3, 0), "LeftWingTip"), root[1]], 0)
    surface.mirror()
    still = np.tile(SKELETON.bind_pose, (len(CYCLE), 1, 1))
    flap, stood = still.copy(), still.copy()
    flap[:, JOINT["LeftWing"], :4], flap[:, JOINT["RightWing"], :4] = (
        turn(0, 40 * wave(CYCLE)),
        turn(0, -40 * wave(CYCLE)),
    )
    stood[:, 0, 6] = 0.1
    clips = {
        "idle": clip_of(stood, 2),
        "walk": clip_of(stood, 0.4, 0.12),
        "flap": clip_of(flap, 0.25),
        "glide": clip_of(still, 2),
    }
    materials = (Material("feathers", (1, 1, 1), of_group=True, two_sided=True),)
    return Character("bird", "bird", SKELETON, materials, ((surface.mesh(),) * 3,), clips)
