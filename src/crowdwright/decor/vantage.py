"""The side and the height from which a whole shot is best seen."""

from itertools import product

import numpy as np
import shapely

from crowdwright.decor import optics
from crowdwright.decor.action import Action, used_seats
from crowdwright.decor.framing import nearest
from crowdwright.decor.obstacles import wall_height
from crowdwright.scene import Scene

NORTH = 90.0  # degrees: looking this way, text and pictures on the ground are upright
HEADINGS = NORTH + np.arange(-165, 181, 15)
# Degrees below the horizon, the best first. The steeper ones see over what is in the way.
DIPS = {
    "walk": (26, 38, 55, 86),
    "seats": (20, 32, 48, 86),
    "formation": (52, 66, 86),
    "mixed": (14, 26, 45, 86),
    "flock": (-7, 4, 20),
}
QUARTER = 28.0  # degrees off square that give a view depth
COMMON_GAZE = 0.25  # The length of the seats' mean direction, above which they have a front.
MOMENTS, PROBES, STEPS = 8, 24, 16  # A view is tried at this many moments, on as many people, at points on each ray.
LOWEST_EYE = 1.5  # metres above the ground
LEEWAY = 1.15  # times as far back as it need be: a calm camera stands there at times

# What each fault costs, where 1 is as bad as standing e times as far away.
HIDDEN = 3.0  # if everybody is
BURIED = 3.0  # if the camera always is
STEEPER = 0.22  # for each step down the list of dips
SQUARE = 0.25  # for looking straight along X or Y
BACKWARDS = 0.2  # for looking south, so that the picture is the plan upside down
BACKS = 0.15  # for seeing everybody from behind
SEAT_BACKS = 4.0  # for looking the same way as the seats


def vantage(scene: Scene, action: Action, slope: np.ndarray) -> np.ndarray:
    """The camera's axes. They hold for the whole shot, as a calm operator's would."""
    facings = np.concatenate([np.zeros(0), *(seats["facing"] for seats in used_seats(scene))])
    front = np.exp(1j * np.radians(facings)).sum() / max(len(facings), 1)
    kind = _kind(scene, action, len(facings) > 0)
    moments = np.unique(np.linspace(0, len(action.times) - 1, MOMENTS).astype(int))
    crowds = [action.crowds[moment] for moment in moments]
    probes = np.array([crowd[np.linspace(len(crowd) // 2, len(crowd) - 1, PROBES).astype(int)] for crowd in crowds])
    blockers = _Blockers(scene)

    def cost(heading: float, step: int) -> float:
        axes, look = optics.axes_towards(heading, DIPS[kind][step]), np.exp(1j * np.radians(heading))
        reaches = np.array([action.reach(moment, optics.sides(axes, slope)) for moment in moments])
        across = optics.centred(reaches)
        depths = np.median(probes @ axes[2], axis=1)
        backs = LEEWAY * np.maximum(optics.backed(reaches, across, slope) + depths, nearest(slope))
        eyes = np.c_[across, depths - backs] @ axes
        distance = np.linalg.norm(probes - eyes[:, None], axis=-1).mean(axis=1)
        is_buried = eyes[:, 2] < scene.relief.height(*eyes[:, :2].T) + LOWEST_EYE
        askew = abs((heading + 45) % 90 - 45)
        return float(
            np.log(distance + 1).mean()
            + HIDDEN * blockers.hide(probes, eyes).mean()
            + BURIED * is_buried.mean()
            + STEEPER * step
            + SQUARE * (1 - askew / QUARTER) ** 2
            + BACKWARDS * (1 - look.imag) / 2
            + BACKS * (action.gaze / look).real / 2
            + (SEAT_BACKS * (np.sign(front) / look).real / 2 if abs(front) > COMMON_GAZE else 0)
        )

    headings = [NORTH] if kind == "formation" else HEADINGS
    heading, step = min(product(headings, range(len(DIPS[kind]))), key=lambda view: round(cost(*view), 4))
    return optics.axes_towards(heading, DIPS[kind][step])


def _kind(scene: Scene, action: Action, has_seats: bool) -> str:
    shapes = [shape for group in scene.groups for shape in (group.spawn, *group.goals) if shape is not None]
    if any(shape.is_artwork for shape in shapes):
        return "formation"
    if action.aloft:
        return "flock" if action.is_flock else "mixed"
    if has_seats:
        return "seats"
    return "formation" if any(goal.is_formation for group in scene.groups for goal in group.goals) else "walk"


class _Blockers:
    """What stands still and can come between the camera and the crowd."""

    def __init__(self, scene: Scene) -> None:
        fixed, wall = [each for each in scene.solids if each.follow is None], wall_height(scene)
        self._relief, self._stands = scene.relief, list(scene.grandstands.values())
        self._areas = np.array([each.geometry() for each in fixed], object)
        middles = shapely.get_coordinates(shapely.point_on_surface(self._areas))
        self._tops = np.array([each.height or wall for each in fixed]) + scene.relief.height(*middles.T)
        self._tree = shapely.STRtree(self._areas)

    def hide(self, probes: np.ndarray, eyes: np.ndarray) -> np.ndarray:
        """Which of (moments, n, 3) points cannot be seen from (moments, 3) eyes."""
        starts, ways = probes.reshape(-1, 3), (eyes[:, None] - probes).reshape(-1, 3)
        x, y, z = (starts + np.linspace(0.1, 1, STEPS)[:, None, None] ** 2 * ways).T
        floor = self._relief.height(x, y)
        for stand in self._stands:
            own = (x + 1j * y - stand.corner) / stand.along
            inside = (own.real > 0) & (own.real < stand.size[0]) & (own.imag > 0) & (own.imag < stand.size[1])
            floor = floor + inside * own.imag * stand.row_rise / stand.row_depth
        hidden = (z < floor).any(axis=1)
        # Walls are too thin to be met by stepping. Only the part of a ray that is below the highest can meet one.
        rise = self._tops.max(initial=-np.inf) - starts[:, 2]
        low = np.flatnonzero((rise > 0) | (ways[:, 2] < 0))
        ways = ways[low] * np.where(ways[low, 2] > 0, np.minimum(rise[low] / (ways[low, 2] + 1e-9), 1), 1)[:, None]
        rays = shapely.linestrings(np.stack([starts[low, :2], starts[low, :2] + ways[:, :2]], axis=1))
        ray, solid = self._tree.query(rays, "intersects")
        gap = shapely.distance(shapely.points(starts[low[ray], :2]), self._areas[solid])
        height = starts[low[ray], 2] + ways[ray, 2] * gap / (shapely.length(rays[ray]) + 1e-9)
        hidden[low[ray[height < self._tops[solid]]]] = True
        return hidden
