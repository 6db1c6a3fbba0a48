"""Refuses scribbles early. Uniting figures takes as long as they have meetings: up to the square of their number."""

from typing import Any

import numpy as np
import shapely

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans.drawing import SIMPLIFY

MOST_MEETINGS = 500_000
SAMPLES = 200


def refuse_if_tangled(geometries: np.ndarray, most: int = MOST_MEETINGS) -> None:
    """By how often their sides cross."""
    is_area = shapely.get_dimensions(geometries) == 2
    lines = np.r_[geometries[~is_area], shapely.get_rings(geometries[is_area])]
    corners, owners = shapely.get_coordinates(lines, return_index=True)
    sides = np.stack([corners[:-1], corners[1:]], axis=1)[owners[:-1] == owners[1:]]
    _count(shapely.linestrings(sides), most, predicate="crosses")


def refuse_if_stacked(geometries: np.ndarray, reach: float) -> None:
    """By how many lie on, in or beside each other."""
    _count(geometries, MOST_MEETINGS, predicate="dwithin", distance=reach)


def _count(geometries: np.ndarray, most: int, **meeting: Any) -> None:
    """An estimate from a sample, which counts each meeting from both sides."""
    if len(geometries) ** 2 <= 2 * most:
        return
    tree, every, meetings = shapely.STRtree(geometries), max(len(geometries) // SAMPLES, 1), 0.0
    for geometry in geometries[every // 2 :: every]:
        meetings += every * len(tree.query(geometry, **meeting)) / 2
        if meetings > most:
            raise UnreadableError(f"has figures that cross or cover each other over {most:,} times", SIMPLIFY)
