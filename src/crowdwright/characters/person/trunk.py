"""From the seat of the trousers to the neck."""

import numpy as np

from crowdwright.characters.keying import vectors
from crowdwright.characters.person.wardrobe import SKIN, TOP, TROUSERS, Build
from crowdwright.characters.surface import Surface

# fmt: off
# Sections in metres. Their height at the front, side and back; x of the front and the back; half the width.
MAN = np.array([
    (0.850, 0.865, 0.845,  0.074, -0.090, 0.168),  # groin
    (0.905, 0.910, 0.900,  0.092, -0.116, 0.165),  # seat
    (0.955, 0.955, 0.945,  0.094, -0.112, 0.157),  # under the top
    (0.945, 0.950, 0.935,  0.103, -0.123, 0.167),  # its hem
    (1.060, 1.060, 1.060,  0.102, -0.098, 0.146),  # waist
    (1.160, 1.160, 1.160,  0.107, -0.102, 0.145),  # ribs
    (1.230, 1.230, 1.230,  0.114, -0.113, 0.150),  # breast
    (1.290, 1.290, 1.295,  0.116, -0.120, 0.155),  # armpit
    (1.355, 1.360, 1.365,  0.100, -0.120, 0.165),  # chest
    (1.412, 1.440, 1.432,  0.070, -0.102, 0.158),  # shoulders
    (1.447, 1.482, 1.484,  0.046, -0.072, 0.064),  # collar
    (1.452, 1.482, 1.484,  0.038, -0.064, 0.052),  # neck
    (1.550, 1.570, 1.590,  0.046, -0.052, 0.046),  # within the head
])
WOMAN = np.array([
    (0.850, 0.865, 0.845,  0.068, -0.092, 0.172),
    (0.905, 0.915, 0.905,  0.082, -0.119, 0.169),
    (0.970, 0.975, 0.965,  0.082, -0.110, 0.153),
    (0.960, 0.970, 0.955,  0.090, -0.120, 0.162),
    (1.090, 1.090, 1.090,  0.082, -0.078, 0.120),
    (1.190, 1.170, 1.170,  0.094, -0.084, 0.122),
    (1.235, 1.235, 1.235,  0.124, -0.094, 0.134),
    (1.288, 1.297, 1.295,  0.126, -0.101, 0.138),
    (1.355, 1.360, 1.365,  0.092, -0.103, 0.150),
    (1.402, 1.430, 1.427,  0.064, -0.090, 0.148),
    (1.420, 1.470, 1.472,  0.054, -0.066, 0.066),
    (1.457, 1.482, 1.484,  0.032, -0.057, 0.043),
    (1.550, 1.570, 1.590,  0.040, -0.046, 0.040),
])
# What a stocky build adds to the front and to the half width of each.
BELLY = np.array([0.008, 0.016, 0.024, 0.026, 0.042, 0.034, 0.020, 0.012, 0.010, 0.006, 0.003, 0.003, 0.003])
FLANK = np.array([0.008, 0.009, 0.012, 0.012, 0.022, 0.018, 0.012, 0.008, 0.004, 0.002, 0.004, 0.004, 0.004])
WEIGHTS = {
    "Hips":   (1, 1, 0.9, 0.9, 0.35, 0,   0,   0,   0, 0, 0,   0,   0),
    "Spine":  (0, 0, 0.1, 0.1, 0.65, 0.7, 0.3, 0.1, 0, 0, 0,   0,   0),
    "Spine1": (0, 0, 0,   0,   0,    0.3, 0.7, 0.9, 1, 1, 0.8, 0.7, 0),
    "Neck":   (0, 0, 0,   0,   0,    0,   0,   0,   0, 0, 0.2, 0.3, 0.3),
    "Head":   (0, 0, 0,   0,   0,    0,   0,   0,   0, 0, 0,   0,   0.7),
}
GROIN, SEAT, UNDER, HEM, WAIST, RIBS, BREAST, ARMPIT, CHEST, SHOULDERS, COLLAR, NECK, SKULL = ROWS = range(13)
# The share that a limb takes from those, in some sections, from the front round to the back.
PULLS: dict[str, dict[int, tuple[float, ...]]] = {
    "LeftUpLeg": {
        GROIN:     (0.3, 0.7, 0.7,  0.65, 0.45, 0.35, 0.2),
        SEAT:      (0.1, 0.3, 0.3,  0.25, 0.2,  0.18, 0.08),
    },
    "LeftShoulder": {
        ARMPIT:    (0,   0,   0.15, 0.3,  0.15, 0,    0),
        CHEST:     (0,   0.1, 0.5,  0,    0.5,  0.15, 0),
        SHOULDERS: (0,   0.2, 0.7,  0.75, 0.7,  0.2,  0),
    },
    "LeftArm": {
        ARMPIT:    (0,   0,   0.05, 0.2,  0.05, 0,    0),
        CHEST:     (0,   0,   0.25, 0,    0.25, 0,    0),
        SHOULDERS: (0,   0,   0.2,  0.25, 0.2,  0,    0),
    },
}
# fmt: on
SQUARENESS = 0.78  # The power of a section's sines and cosines: a chest is squarer than an ellipse.


def sections(build: Build) -> np.ndarray:
    table = (WOMAN if build.woman else MAN).copy()
    girth = max(build.girth, 0.5 * build.girth)  # There is less to lose than to gain.
    table[:, 3] += girth * BELLY
    table[:, 5] += girth * FLANK
    return table


def add_half(surface: Surface, build: Build, fine: bool) -> tuple[np.ndarray, np.ndarray]:
    """The left half. Returns the rims of the holes for the arm and the leg, from the front by way of the outside."""
    rows = np.array(ROWS) if fine else np.array([GROIN, HEM, WAIST, ARMPIT, SHOULDERS, COLLAR, SKULL])
    columns = np.arange(7.0) if fine else np.array([0, 1.6, 3, 4.4, 6])
    weights = {name: np.outer(shares, np.ones(len(columns))) for name, shares in WEIGHTS.items()}
    pulls = {name: np.zeros((len(ROWS), len(columns))) for name in PULLS}
    for name, pulled in PULLS.items():
        for row, shares in pulled.items():
            pulls[name][row] = np.interp(columns, np.arange(7), shares)
    left = 1 - sum(pulls.values())
    weights = {name: shares * left for name, shares in weights.items()} | pulls
    grid = surface.add(_points(build, columns)[rows], {name: shares[rows] for name, shares in weights.items()})

    low, high = np.searchsorted(rows, [ARMPIT, SHOULDERS])
    paint = np.select([rows < UNDER, rows < COLLAR], [TROUSERS, TOP], SKIN)[:-1, None]
    side = len(columns) // 2
    hem = int(np.searchsorted(rows, HEM))
    surface.loft(grid[: hem + 1], paint[:hem], closed=False)
    surface.loft([surface.creased(grid[hem]) if fine else grid[hem], *grid[hem + 1 : low + 1]], TOP, closed=False)
    surface.loft(grid[low : high + 1, :side], TOP, closed=False)
    surface.loft(grid[low : high + 1, side + 1 :], TOP, closed=False)
    surface.loft(grid[high:], paint[high:], closed=False)

    round_side = np.arange(side - 1, side + 2)
    between = grid[low + 1 : high]
    arm_hole = np.r_[between[:, side - 1], grid[high, round_side], between[:, side + 1], grid[low, round_side[::-1]]]
    crotch = surface.add((-0.005, 0, 0.82), {"Hips": 0.4, "LeftUpLeg": 0.3})
    return arm_hole, np.r_[grid[0], crotch]


def _points(build: Build, columns: np.ndarray) -> np.ndarray:
    """(sections, columns, 3). The columns go from 0 at the front to 6 at the back."""
    front_z, side_z, back_z, front, back, width = sections(build).T[..., None]
    cosine, sine = np.cos(columns * np.pi / 6).round(9), np.sin(columns * np.pi / 6).round(9)
    power = np.where(np.array(ROWS)[:, None] < COLLAR, SQUARENESS, 1)
    x = (front + back) / 2 + (front - back) / 2 * np.sign(cosine) * np.abs(cosine) ** power
    z = side_z + (np.where(cosine > 0, front_z, back_z) - side_z) * cosine**2
    points = vectors(x, width * sine**power, z)
    # The arm's hole is rounder and narrower than the trunk, and the seat has two halves.
    rim = np.abs(columns - 3) < 1.5
    narrowing = np.array([0.72, 0.8, 0.78])[:, None]
    points[ARMPIT:COLLAR, rim, 0] = -0.01 + (points[ARMPIT:COLLAR, rim, 0] + 0.01) * narrowing
    points[GROIN, 1:-1, 0] *= 1.15
    return points
