"""The doors between which people choose when several lead to the same exits.

Where two doors open onto one yard, the shortest way to either exit may run through the nearer door, however long its
queue. So each door is a choice of its own, planned with the others shut.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.model.stage import Stage
from crowdwright.space.narrows import DEEPEST
from crowdwright.space.segments import leaves

LEAF = 0.01  # m: half the thickness of a shut door.
MOST_DOORS, MOST_CORNERS = 24, 50_000  # For one goal. Each door needs its own copy of the set's corners.


@dataclass(frozen=True)
class Door:
    """Its `gap` leads from the `side` that people come from to the `exits`. Those `shut` would do the same."""

    gap: shapely.Geometry
    side: shapely.Geometry
    exits: shapely.Geometry
    shut: shapely.Geometry


def doors_to(stage: Stage, group: int, exits: np.ndarray) -> list[Door]:
    """None if there are too many to plan for."""
    roadmap = stage.roadmap(group)
    most = min(MOST_DOORS, MOST_CORNERS // max(len(roadmap.corners), 1))
    if most < 2 or not len(lines := leaves(stage.narrows)):
        return []
    ends = np.stack([lines["start"], lines["end"]], axis=1).view(float).reshape(-1, 2, 2)
    gaps = shapely.union_all(shapely.buffer(shapely.linestrings(ends), LEAF, cap_style="square"))
    rooms = _pieces(stage.walkable.difference(gaps))
    rooms = rooms[shapely.intersects(rooms, shapely.union_all(exits))]
    # An exit that stands in a doorway is that door's choice already, and no way leads through it.
    is_doorway = shapely.covers(gaps.buffer(DEEPEST), rooms)
    ground = stage.walkable.difference(shapely.union_all([*exits, *shapely.buffer(rooms[is_doorway], LEAF / 4)]))
    doors: list[Door] = []
    for room in rooms[~is_doorway]:
        own = shapely.union_all(exits[shapely.intersects(room, exits)])
        doors += _doors_into(room, own, ground, gaps, roadmap.floor)
    return doors if len(doors) <= most else []


def _doors_into(
    room: shapely.Geometry,
    exits: shapely.Geometry,
    ground: shapely.Geometry,
    gaps: shapely.Geometry,
    floor: shapely.Geometry,
) -> Iterator[Door]:
    own = _pieces(gaps.intersection(room.buffer(LEAF)))
    own = own[shapely.intersects(floor, own)]
    for side in _pieces(ground.difference(room.buffer(LEAF / 2))):
        rivals = own[shapely.intersects(side, own)]
        shapely.prepare(side)
        for k, gap in enumerate(rivals if len(rivals) > 1 else ()):
            yield Door(gap, side, exits, shapely.union_all(np.delete(rivals, k)))


def _pieces(area: shapely.Geometry) -> np.ndarray:
    return shapely.get_parts(polygons_of(area))
