"""Where a floor passes over itself, as at a bridge or an upper storey, only one level can stay."""

from typing import NamedTuple

import numpy as np
import shapely

from crowdwright.scene.survey.decks import GAP, Deck
from crowdwright.scene.survey.flooding import Floor, by_deck, largest_part, size_of
from crowdwright.scene.survey.shadows import SLACK, closed, grown, opened, shadow_between
from crowdwright.scene.survey.soup import HEADROOM

MOST_TRIES = 12  # Of the upper level, the smallest stacks first.


class _Overlap(NamedTuple):
    upper: Deck
    lower: Deck
    area: shapely.Geometry


def unstacked(floor: Floor, prefers_upper: bool) -> tuple[Floor, shapely.Geometry]:
    """The lower stays, unless the upper leads to more floor than it covers. Also returns where there were two."""
    if not (overlaps := _overlaps(floor)):
        return floor, shapely.Polygon()
    stacked = closed(shapely.union_all([each.area for each in overlaps]), GAP)
    raised = stacked if prefers_upper else shapely.Polygon()
    best = _cut(floor, overlaps, raised)
    for stack in () if prefers_upper else sorted(shapely.get_parts(stacked), key=shapely.area)[:MOST_TRIES]:
        if size_of(floor) - size_of(best) < 2 * stack.area:
            break
        tried = _cut(floor, overlaps, shapely.union(raised, stack))
        if size_of(tried) - size_of(best) > stack.area:
            best, raised = tried, shapely.union(raised, stack)
    return best, stacked


def _overlaps(floor: Floor) -> list[_Overlap]:
    decks, areas = zip(*by_deck(floor).items(), strict=True)
    overlaps = []
    for a, b in shapely.STRtree(areas).query(areas, "intersects").T:
        if a == b or decks[a].box[1, 2] - decks[b].box[0, 2] < HEADROOM / 2:
            continue
        if not (shared := opened(shapely.intersection(areas[a], areas[b]), GAP + SLACK)).is_empty:
            x0, y0, x1, y1 = shared.bounds
            near = decks[a].soup.within(np.array([x0, y0, -np.inf]), np.array([x1, y1, np.inf]))
            triangles = decks[a].soup.corners[np.intersect1d(near, decks[a].own)]
            over = shadow_between(triangles, decks[b].patch, HEADROOM / 2, np.inf)
            if (area := opened(shared.intersection(over), SLACK)).area > 0:
                overlaps.append(_Overlap(decks[a], decks[b], area))
    return overlaps


def _cut(floor: Floor, overlaps: list[_Overlap], raised: shapely.Geometry) -> Floor:
    """The upper level stays in the raised area, and the lower one elsewhere."""
    lost: dict[Deck, list[shapely.Geometry]] = {}
    raised = grown(raised, SLACK)
    for upper, lower, area in overlaps:
        lost.setdefault(lower, []).append(area.intersection(raised))
        lost.setdefault(upper, []).append(area.difference(raised))
    cuts = {deck: grown(shapely.union_all(areas), GAP / 2 + SLACK) for deck, areas in lost.items()}
    rooms = (room.deck.rooms_in(room.area - cuts[room.deck]) if room.deck in cuts else [room] for room in floor)
    return largest_part([room for parts in rooms for room in parts])
