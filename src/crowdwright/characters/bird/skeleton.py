"""The joints of a gull-like bird with a span of 0.6 m, bound with its wings spread and its middle at the origin."""

from crowdwright.characters.surface import skeleton_of

SKELETON = skeleton_of(
    [
        ("Body", None, (0, 0, 0)),
        ("Head", "Body", (0.062, 0, 0.008)),
        ("Tail", "Body", (-0.08, 0, 0.004)),
        ("LeftWing", "Body", (0.02, 0.024, 0.018)),
        ("LeftWingTip", "LeftWing", (0.04, 0.135, 0.018)),
        ("LeftUpLeg", "Body", (-0.012, 0.017, -0.014)),
        ("LeftLeg", "LeftUpLeg", (-0.014, 0.017, -0.059)),
        ("LeftFoot", "LeftLeg", (-0.012, 0.017, -0.104)),
    ]
)
JOINT = {name: number for number, name in enumerate(SKELETON.names)}
AT = dict(zip(SKELETON.names, SKELETON.positions, strict=True))
ANKLE_HEIGHT = 0.005  # metres above the sole
