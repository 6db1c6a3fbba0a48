"""The largest and smallest things that a scene may ask for. docs/scene.md lists them."""

VERSION = 1

AGENTS = 2_000_000
GROUPS = 1_000
NAME_LENGTH = 100
VERTICES = 200_000
OBSTACLES = VERTICES // 4

GROUND_SPAN = 4_000.0  # m: a take's float32 still resolves 0.25 mm at the far edge
COORDINATE = 1e8  # m: holds every projected map grid
AREA = 1e-6  # m²: less than this is rounding error, not a shape
RADIUS = (0.05, 5.0)  # m
SPEED = 50.0  # m/s

DURATION = 86_400.0  # s
FPS = (0.1, 1_000.0)
START_FRAME = 1_000_000_000  # the last frame's number still fits in 32 bits
SEED = 2**63 - 1

YAML_MEGABYTES = 8
JSON_MEGABYTES = 64
YAML_VALUES = 2_000_000  # with every alias written out
NESTING = 32
