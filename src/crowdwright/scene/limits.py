"""The largest and smallest things that a scene may ask for. docs/scene.md lists them."""

from crowdwright.characters.own.recipe import MOST_CHARACTERS

VERSION = 1

AGENTS = 2_000_000
GROUPS = 1_000
NAME_LENGTH = 100
VERTICES = 200_000
OBSTACLES = VERTICES // 4
GOALS = 100  # of one group
EXITS = 64  # that one goal offers
BEHAVIOURS = 32  # of one group
MARKERS = 10_000
GUIDES = 200
CUES = 200
CHARACTERS = MOST_CHARACTERS
CLIPS = 100  # that one character maps
TINTS = 100  # of one character
STANDS = 1_000
SEATS = 200_000  # of all stands
AISLES = 500  # of one stand
SURFACES = 1_000
KEYS = 100_000  # of one curve: over an hour with a key on every frame

GROUND_SPAN = 4_000.0  # m: a take's float32 still resolves 0.25 mm at the far edge
COORDINATE = 1e8  # m: holds every projected map grid
AREA = 1e-6  # m²: less than this is rounding error, not a shape
RADIUS = (0.05, 5.0)  # m
SPEED = 50.0  # m/s
ALTITUDE = GROUND_SPAN  # m
MASS = (0.001, 1e6)  # kg
FORCE = 1e9  # N
ACCELERATION = (0.01, 1_000.0)  # m/s²
REACTION = 60.0  # s: turn damping, and the time between decisions
WEIGHT = 1_000.0  # of a behaviour, and a guide's strength
RATE = (1e-4, 1e6)  # agents a second

SCALE = (0.001, 1_000.0)
OVERSHOOT = 10.0  # how far outside 0 to 1 an ease's y may be
GUIDE_LENGTH = 0.01  # m

DURATION = 86_400.0  # s
PREROLL = 3_600.0  # s
TIME = 1e6  # s, either way from 0
KEY_GAP = 1e-6  # s: keys closer than this are at the same time
FPS = (0.1, 1_000.0)
START_FRAME = 1_000_000_000  # the last frame's number still fits in 32 bits
SEED = 2**63 - 1

YAML_MEGABYTES = 8
JSON_MEGABYTES = 64
ATTACHMENT_MEGABYTES = 32  # of one file that a scene names
ALL_ATTACHMENTS_MEGABYTES = 128  # of all that a scene file names
YAML_VALUES = 2_000_000  # with every alias written out
NESTING = 32
