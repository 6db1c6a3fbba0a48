"""Obstacles and the kerb as solids, none with a face in the plane of another's."""

from collections.abc import Sequence

import numpy as np
import shapely

from crowdwright.decor.footing import Footing
from crowdwright.decor.solids import Mesh, prisms
from crowdwright.scene import Obstacle, Scene

WALL_HEIGHT = 1.3  # metres: plainly a wall, and those behind it still show
TALLEST_TOWER = 60.0  # metres
KERB_WIDTH = 0.15  # metres
KERB_HEIGHT = 0.12  # metres
PROUD = 0.003  # metres by which a gate is larger than the wall that it slides into, so that they cannot flicker
LAYERS = 4  # Moving obstacles take turns at being one to this many times as proud.


def wall_height(scene: Scene) -> float:
    """Of an obstacle that has none. Where everyone flies it fills the air space, as it does for them."""
    ceilings = [group.fly.altitude[1] for group in scene.groups if group.fly]
    if not ceilings or len(ceilings) < len(scene.groups):
        return WALL_HEIGHT
    return min(max(*ceilings, WALL_HEIGHT), TALLEST_TOWER)


def fixed_solids(scene: Scene, footing: Footing, bottom: float) -> tuple[Mesh, Mesh, Mesh]:
    """The kerb, the walls, whose tops follow the ground, and the blocks, which have a height and a level top."""
    areas, heights = _areas([obstacle for obstacle in scene.solids if obstacle.follow is None])
    wall, is_wall = wall_height(scene), np.isnan(heights)
    tops = np.where(is_wall, wall, heights)
    tops[~is_wall] += footing.highest(areas[~is_wall])
    ranks = tops.copy()
    ranks[is_wall] += 0 if footing.is_level else footing.highest(areas[is_wall])
    ground = scene.ground.geometry()
    kerb = shapely.get_parts(ground.buffer(KERB_WIDTH, join_style="mitre") - ground)
    kerb, areas = np.split(_apart(np.r_[kerb, areas], np.r_[np.full(len(kerb), -np.inf), ranks]), [len(kerb)])
    walls, level = areas[is_wall], tops[~is_wall]
    return (
        prisms(kerb, bottom, lambda at, _: footing.height(at) + KERB_HEIGHT, footing.spacing(kerb)),
        prisms(walls, bottom, lambda at, _: footing.height(at) + wall, footing.spacing(walls)),
        prisms(areas[~is_wall], bottom, lambda _, whose: level[whose]),
    )


def moving_solid(obstacles: Sequence[Obstacle], order: int, wall: float, bottom: float) -> Mesh:
    """The obstacles of one marker, in its frame."""
    areas, heights = _areas(obstacles)
    proud = PROUD * (1 + order % LAYERS)
    tops = np.where(np.isnan(heights), wall, heights) + proud
    return prisms(_apart(shapely.buffer(areas, proud, join_style="mitre"), tops), bottom, lambda _, whose: tops[whose])


def _areas(obstacles: Sequence[Obstacle]) -> tuple[np.ndarray, np.ndarray]:
    """With their heights, which are NaN where none is given."""
    return np.array([each.geometry() for each in obstacles], object), np.array(
        [each.height for each in obstacles], float
    )


def _apart(areas: np.ndarray, tops: np.ndarray) -> np.ndarray:
    """Where areas overlap, only the highest keeps that part."""
    rank, areas = np.argsort(np.argsort(tops, kind="stable")), areas.copy()
    lower, higher = shapely.STRtree(areas).query(areas, "intersects")
    lower, higher = (side[rank[lower] < rank[higher]] for side in (lower, higher))
    covered, firsts = np.unique(lower, return_index=True)
    covers = [over[0] if len(over) == 1 else shapely.union_all(over) for over in np.split(areas[higher], firsts)[1:]]
    areas[covered] = shapely.difference(areas[covered], np.array(covers, object))
    return areas
