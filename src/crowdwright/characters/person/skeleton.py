"""The joints of a person 1.76 m tall, under their HumanIK names."""

import numpy as np

from crowdwright.characters.surface import skeleton_of

ARM_SPREAD = 50.0  # degrees from hanging, in the bind pose: the skin then suits arms both down and overhead
ALONG_ARM = np.array([0, np.sin(np.radians(ARM_SPREAD)), -np.cos(np.radians(ARM_SPREAD))])
SHOULDER = np.array([-0.01, 0.162, 1.385])
UPPER_ARM, FOREARM = 0.28, 0.245  # metres

SKELETON = skeleton_of(
    [
        ("Hips", None, (0, 0, 0.95)),
        ("Spine", "Hips", (-0.005, 0, 1.04)),
        ("Spine1", "Spine", (-0.01, 0, 1.2)),
        ("Neck", "Spine1", (-0.015, 0, 1.455)),
        ("Head", "Neck", (-0.005, 0, 1.55)),
        ("LeftShoulder", "Spine1", (-0.01, 0.035, 1.4)),
        ("LeftArm", "LeftShoulder", SHOULDER),
        ("LeftForeArm", "LeftArm", SHOULDER + UPPER_ARM * ALONG_ARM),
        ("LeftHand", "LeftForeArm", SHOULDER + (UPPER_ARM + FOREARM) * ALONG_ARM),
        ("LeftUpLeg", "Hips", (0, 0.085, 0.91)),
        ("LeftLeg", "LeftUpLeg", (0.004, 0.085, 0.495)),
        ("LeftFoot", "LeftLeg", (0, 0.085, 0.08)),
        ("LeftToeBase", "LeftFoot", (0.125, 0.085, 0.02)),
    ]
)
JOINT = {name: number for number, name in enumerate(SKELETON.names)}
AT = dict(zip(SKELETON.names, SKELETON.positions, strict=True))
LEGS = np.array([[JOINT[side + part] for part in ("UpLeg", "Leg", "Foot")] for side in ("Left", "Right")], np.int32)
THIGH = float(np.linalg.norm(AT["LeftLeg"] - AT["LeftUpLeg"]))  # metres. The shin is as long.

# The edges of the left sole, on which the foot rocks. The shoes and the gaits must agree on them.
HEEL = np.array([-0.06, 0.085, 0.0])
TIP = np.array([0.19, 0.085, 0.0])
