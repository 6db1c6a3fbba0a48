"""Experiments on real crowds and RiMEA's tests as scenes, with what was measured in them.

The runs are from the Pedestrian Dynamics Data Archive of Forschungszentrum Jülich. Times count from the first entry.
"""

from dataclasses import dataclass

import numpy as np
from hard_scenes import leaving, scene
from judge import example


@dataclass(frozen=True)
class Experiment:
    scene: dict
    area: tuple  # x0, y0, x1, y1, in which density and speed are measured.
    axis: complex  # Flow is counted along it, across the line through the origin.
    window: tuple  # s of steady flow.
    flow: float
    density: float
    speed: float


def stream(count, rate, spawn, goal):
    return leaving(count, spawn, goal) | {"spawn": {"rect": spawn, "rate": rate}}


def one_way(count, rate, exit_width=1.8):
    """1.8 m wide and 8 m long. People come at the rate at which the real ones did, while there is room."""
    east = [[2.8, -6.5], [2.8, -4], [1.8, -4], [1.8, 4], [2.8, 4], [2.8, 10]]
    ground = {"polygon": east + [[round(1.8 - x, 1), y] for x, y in east[::-1]]}
    jamb = (1.8 - exit_width) / 2
    jambs = [{"rect": [x, -4.2, x + jamb, -4]} for x in (0, 1.8 - jamb) if jamb]
    return scene(110, ground, stream(count, rate, [-0.4, 7.5, 2.2, 9.7], [-1, -6.5, 2.8, -6]), obstacles=jambs)


def two_way(count=240, rate=2.035):
    east = stream(count, rate, [-9, 0, -7, 4], [9.5, 0, 10, 4])
    return scene(150, [-10, 0, 10, 4], east, stream(count, rate, [7, 0, 9, 4], [-10, 0, -9.5, 4]))


CORRIDOR_AREA = (0, -2, 1.8, 0)
EXPERIMENTS = {
    "AO_300": Experiment(example("gate").to_dict(), (-0.6, -0.53, 2.4, 0.53), 1j, (7, 46), 7.165, 3.34, 0.733),
    "uo-050-180-180": Experiment(one_way(61, 1.25), CORRIDOR_AREA, 1j, (10.5, 47), 1.25, 0.5, 1.343),
    "uo-145-180-180": Experiment(one_way(175, 3.05), CORRIDOR_AREA, 1j, (13.5, 63), 2.811, 1.56, 0.998),
    "uo-180-180-120": Experiment(one_way(170, 3.7, 1.2), CORRIDOR_AREA, 1j, (15, 65), 2.403, 2.06, 0.662),
    "bi_corr_400_b_03": Experiment(two_way(), (-2, 0, 2, 4), 1, (16, 110), 4.071, 1.0, 1.025),
}
CORRIDORS = [name for name in EXPERIMENTS if name.startswith("uo")]


def filled_corridor(density, width=1.8):
    """So long that its middle stays at the density at which it began."""
    crowd = leaving(round(density * width * 80), [0, 0, 80, width], [119, 0, 120, width])
    return Experiment(scene(21, [0, 0, 120, width], crowd), (30, 0, 60, width), 1, (6, 20), 0, density, 0)


def door(width, count, depth=0.2):
    """Across y = 0, as in RiMEA's test 12."""
    jambs = [{"rect": [side * 6, -depth / 2, side * width / 2, depth / 2]} for side in (-1, 1)]
    return scene(120, [-6, -10, 6, 7], leaving(count, [-6, -10, 6, -2], [-6, 6, 6, 7]), obstacles=jambs)


RIMEA_1 = scene(
    40,
    [-1, 0, 42, 2],
    {"spawn": {"points": [[0, 1]]}, "speed": 1.33, "goals": [{"rect": [40, 0, 42, 2], "then": "leave"}]},
)
RIMEA_6 = scene(
    40,
    {"polygon": [[0, 0], [12, 0], [12, 12], [10, 12], [10, 2], [0, 2]]},
    leaving(20, [0, 0, 6, 2], [10, 11.5, 12, 12]),
)


def rimea_9(exits, count=1000):
    """A room of 30 by 20 m with two doors of 1 m in each long wall. With two `exits`, one wall's are shut."""
    walls = [(-0.2, 0), (20, 20.2)]
    obstacles = [{"rect": [x0, y0, x1, y1]} for y0, y1 in walls for x0, x1 in ((0, 7), (8, 22), (23, 30))]
    obstacles += [{"rect": [0, 20, 30, 20.2]}] * (exits == 2)
    outside = [{"rect": [x - 2, y, x + 3, y + 0.5]} for y in (-2.5, 22)[: exits // 2] for x in (7, 22)]
    crowd = {"count": count, "spawn": {"rect": [0, 0, 30, 20]}, "goals": [{"any": outside, "then": "leave"}]}
    return scene(0.7 * count * 2 / exits + 20, [0, -2.5, 30, 22.5], crowd, obstacles=obstacles)


def measure(shot, experiment):
    """Flow, density and speed in an experiment's window. A speed spans ten frames, as in the archive's figures."""
    first, last = (round(seconds * shot.fps) for seconds in experiment.window)
    at, (x0, y0, x1, y1) = shot.at[first:last], experiment.area
    speed = np.abs(shot.at[first + 5 : last + 5] - shot.at[first - 5 : last - 5]) * shot.fps / 10
    inside = (at.real > x0) & (at.real < x1) & (at.imag > y0) & (at.imag < y1)
    side = np.sign((at / experiment.axis).real + 1e-9)
    flow = np.abs(np.nansum(np.diff(side, axis=0), axis=0)).sum() / 2 / ((last - first) / shot.fps)
    return flow, inside.sum() / len(at) / ((x1 - x0) * (y1 - y0)), np.nanmean(speed[inside])


def lane_order(at, eastward, lane=0.3, reach=2.0):
    """0 where two streams along x are mixed, and 1 where each has only its own kind within `lane` m to either side."""
    orders = []
    for frame in at:
        here = np.abs(frame.real) < reach
        beside = np.abs(frame[here].imag[:, None] - frame[here].imag) < lane
        np.fill_diagonal(beside, False)
        alike = eastward[here][:, None] == eastward[here]
        orders.append([(beside & alike).sum() - (beside & ~alike).sum(), beside.sum()])
    surplus, pairs = np.sum(orders, axis=0)
    return surplus / pairs
