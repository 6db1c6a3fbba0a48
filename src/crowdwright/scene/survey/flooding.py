"""Which rooms are one floor, and which floor is the crowd's: not a roof, nor the inside of a house."""

from collections.abc import Sequence

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors
from crowdwright.scene.faults import SceneError
from crowdwright.scene.patches import KERB
from crowdwright.scene.survey.decks import GAP, Deck, Room
from crowdwright.scene.survey.soup import HEADROOM, Soup, components

MOST_DECKS = 2_000  # That are looked at.
STARTS, ALL_STARTS = 8, 200  # The largest decks from which a floor is sought, and several floors.
LEAST_FLOOR = 1.0  # m²
SEALED, ROOF = 0.1, 0.05  # What a square metre counts for in a bare closed box, and over another floor.
CONVEX = 0.9  # The share of its hull that a room with nothing along its walls fills.

Floor = list[Room]


def floors_of(decks: Sequence[Deck], wants_all: bool) -> list[Floor]:
    """The likeliest. With `wants_all`, the others too that lie beside it, and not over, under or within it."""
    flooder, floors = _Flooder(decks), list[Floor]()
    worths: list[float] = []
    starts = decks[: ALL_STARTS if wants_all else STARTS]
    for deck in starts:
        if not wants_all and deck.size < max(worths, default=0) / 20:
            break
        for room in sorted(deck.rooms, key=lambda room: -room.area.area)[: len(starts) + STARTS]:
            if room not in flooder.reached and size_of(floor := flooder.flood(room)) >= LEAST_FLOOR:
                floors.append(floor)
                worths.append(_worth(floor, starts[:STARTS]))
    kept, taken = list[Floor](), shapely.Polygon()
    for index in np.argsort(-np.array(worths), kind="stable")[: None if wants_all else 1]:
        if not kept or taken.intersection(area := area_of(floors[index])).area < area.area / 2:
            kept.append(floors[index])
            taken = shapely.union(taken, extent_of(floors[index])) if wants_all else taken
    return kept


def size_of(floor: Floor) -> float:
    return sum(room.area.area for room in floor)


def area_of(floor: Floor) -> shapely.Geometry:
    return shapely.union_all([room.area for room in floor])


def by_deck(floor: Floor) -> dict[Deck, shapely.Geometry]:
    """The largest deck first."""
    areas: dict[Deck, list[shapely.Geometry]] = {}
    for room in sorted(floor, key=lambda room: -room.deck.size):
        areas.setdefault(room.deck, []).append(room.area)
    return {deck: shapely.union_all(own) for deck, own in areas.items()}


def extent_of(floor: Floor) -> shapely.Geometry:
    """With the parts of its decks that things stand on or wall off."""
    parts = [(shapely.get_parts(deck.outline), area) for deck, area in by_deck(floor).items()]
    return shapely.union_all(np.concatenate([own[shapely.intersects(area, own)] for own, area in parts]))


def largest_part(rooms: Floor) -> Floor:
    """Of rooms that may no longer all be joined."""
    if not rooms:
        return []
    areas = np.array([room.area for room in rooms], object)
    pairs = [(a, b) for a, b in shapely.STRtree(areas).query(areas).T if a < b and rooms[a].meets(rooms[b])]
    labels = components(len(rooms), *np.array(pairs, int).reshape(-1, 2).T)
    return [rooms[k] for k in np.flatnonzero(labels == np.bincount(labels, shapely.area(areas)).argmax())]


def lids_over(soup: Soup, chosen: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The top of the highest chosen triangle over each of some shapely points, or -inf."""
    chosen, tops = chosen[soup.plan_areas[chosen] > 0], np.full(len(points), -np.inf)
    lid, point = shapely.STRtree(points).query(shapely.polygons(soup.corners[chosen, :, :2]), "intersects")
    np.maximum.at(tops, point, soup.high[2, chosen[lid]])
    return tops


class _Flooder:
    def __init__(self, decks: Sequence[Deck]) -> None:
        self.reached: set[Room] = set()
        self._decks, self._seen = decks, set[Deck]()
        self._low, self._high = np.reshape([deck.box for deck in decks], (-1, 2, 3)).transpose(1, 0, 2)

    def flood(self, start: Room) -> Floor:
        floor = [start]
        self.reached.add(start)
        for room in floor:
            for deck in self._near(room):
                found = [
                    other for other in deck.rooms_near(room.area) if other not in self.reached and room.meets(other)
                ]
                self.reached.update(found)
                floor += found
        return floor

    def _near(self, room: Room) -> list[Deck]:
        (x0, y0, x1, y1), (low, high), step = room.area.bounds, room.deck.box[:, 2], KERB + 0.01
        is_near = (self._high >= (x0 - GAP, y0 - GAP, low - step)) & (self._low <= (x1 + GAP, y1 + GAP, high + step))
        (found,) = np.nonzero(is_near.all(axis=1))
        found = found[
            shapely.intersects(room.area, shapely.box(*self._low[found, :2].T - GAP, *self._high[found, :2].T + GAP))
        ]
        near = [self._decks[k] for k in found if self._decks[k] is not room.deck]
        if room.deck.plane is None:  # A landscape's box takes in every roof and tree on it.
            near = [deck for deck in near if _comes_down_to(deck, room.deck)]
        self._seen.update(near)
        if len(self._seen) > MOST_DECKS:
            cause = f"has floors of more than {MOST_DECKS:,} separate heights and slopes, over the limit"
            raise SceneError(cause, "Name a plainer floor with id, or leave out stones and litter with without")
        return near


def _comes_down_to(deck: Deck, land: Deck) -> bool:
    corners = deck.triangles.reshape(-1, 3)
    above = corners[:, 2] - land.patch.at(as_vectors(corners[:, :2]))
    # Between its corners, the land can rise by as much as a slope allows.
    return max(above.min(), -above.max()) <= 2 * KERB + np.ptp(deck.box[:, :2], axis=0).max() / 4


def _worth(floor: Floor, largest: Sequence[Deck]) -> float:
    room, own = max(floor, key=lambda room: room.area.area), {each.deck for each in floor}
    is_bare, (spot, level) = len(own) == 1 and _is_bare(room), _middle(room)
    for deck in largest:
        if deck in own or deck.box[0, 2] >= level - KERB or not deck.outline.intersects(spot):
            continue
        if deck.patch.at(as_vectors(spot.coords))[0] < level - KERB:
            # The hollow of a plinth that is not watertight does not make a roof of the set on it.
            beneath = (each for each in deck.rooms if is_bare or not _is_hollow(each))
            if sum(each.area.area for each in beneath) > ROOF * room.area.area:
                return ROOF * size_of(floor)
    return size_of(floor) * (SEALED if is_bare and _is_hollow(room) else 1)


def _middle(room: Room) -> tuple[shapely.Point, float]:
    spot = room.area.point_on_surface()
    return spot, room.deck.patch.at(as_vectors(spot.coords))[0]


def _is_bare(room: Room) -> bool:
    area = room.area
    return room.deck.plane is not None and not area.interiors and area.area > CONVEX * area.convex_hull.area


def _is_hollow(room: Room) -> bool:
    if not _is_bare(room):
        return False
    (spot, level), soup = _middle(room), room.deck.soup
    above = soup.within(np.array([spot.x, spot.y, level + HEADROOM / 2]), np.array([spot.x, spot.y, np.inf]))
    return bool(lids_over(soup, above[~np.isin(above, room.deck.own)], np.array([spot]))[0] > level)
