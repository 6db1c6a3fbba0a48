"""The joints of a gull-like bird with a span of 0.6 m, bound with its wings spread and its middle at the origin."""

from crowdwright.characters.surface import skeleton_of

SKELETON = skeleton_of(
    [
        ("Body", None, (0, 0, 0)),
        ("Head", "Body", (0.07, 0, 0.012)),
        ("Tail", "Body", (-0.085, 0, 0.004)),
        ("LeftWing", "Body", (0.03, 0.026, 0.018)),
        ("LeftWingTip", "LeftWing", (0.05, 0.135, 0.018)),
        ("LeftUpLeg", "Body", (-0.01, 0.018, -0.02)),
        ("LeftLeg", "LeftUpLeg", (-0.013, 0.018, -0.06)),
        ("LeftFoot", "LeftLeg", (-0.01, 0.018, -0.1)),
    ]
)
JOINT = {name: number for number, name in enumerate(SKELETON.names)}
AT = dict(zip(SKELETON.names, SKELETON.positions, strict=True))
