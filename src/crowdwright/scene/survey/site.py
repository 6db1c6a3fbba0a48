"""A set as the engine needs it: a ground, one height for each spot of it, and solids."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.scene.patches import Patch
from crowdwright.scene.survey.decks import GAP, LEAST_AREA, NARROWEST, VERGE, Deck, decks_of
from crowdwright.scene.survey.flooding import Floor, area_of, by_deck, extent_of, floors_of
from crowdwright.scene.survey.shadows import SKIN, SLACK, closed, grown, opened, shadow_between, simplified
from crowdwright.scene.survey.solids import Solid, solids_of
from crowdwright.scene.survey.soup import Soup
from crowdwright.scene.survey.stacks import unstacked

FLUSH, FLUSH_ON_LAND = 0.002, 0.03  # m by which a floor may lie under another and still be the one that is walked on.
LEDGE_SKIN = 1.4 * SKIN  # m: a ledge has skin on one side only, and is left to the terrain. A thin wall has two.


@dataclass(frozen=True, eq=False)
class Site:
    soup: Soup
    exposed: dict[Deck, shapely.Geometry]  # Where each is walked on. A later one lies on an earlier one.
    blocked: shapely.Geometry  # All that stands on the floor or beside it, and all that it shuts in.
    stacked: shapely.Geometry  # Where a second floor was dropped.

    @cached_property
    def ground(self) -> shapely.Geometry:
        """The floor, and what stands on it."""
        return simplified(closed(shapely.union_all([*self.exposed.values(), self.blocked]), GAP), SLACK / 10)

    @cached_property
    def walkable(self) -> shapely.Geometry:
        parts = shapely.get_parts(simplified(opened(self.ground.difference(self.blocked), SKIN), SLACK / 10))
        return shapely.multipolygons(parts[shapely.area(parts) > LEAST_AREA])

    @cached_property
    def floors(self) -> list[tuple[shapely.Geometry, Patch]]:
        """They cover all of the ground: each is carried over the cracks beside it, and the largest under solids."""
        solids, areas = shapely.get_parts(self.blocked), np.array(list(self.exposed.values()), object)
        holders = np.full(len(solids), len(areas))
        floor, solid = shapely.STRtree(solids).query(grown(areas, GAP), "intersects")
        ranks = np.argsort(
            [deck.plane is not None and deck.plane.gradient != 0 for deck in self.exposed], kind="stable"
        )
        np.minimum.at(holders, solid, np.argsort(ranks)[floor])  # A ramp that was carried on would rise for ever.
        holders = ranks[holders % len(areas)]
        cracks = grown(self.ground, 2 * SLACK).difference(shapely.union_all([*_showing(areas), self.blocked]))
        floors = []
        for k, deck in enumerate(self.exposed):
            own = shapely.union_all([areas[k], *solids[holders == k]])
            area = shapely.union(own, polygons_of(grown(own, GAP).intersection(cracks)))
            floors.append((polygons_of(simplified(grown(area, SLACK / 100), SLACK / 100)), deck.patch))
        shapely.prepare([area for area, _ in floors])
        return floors

    @cached_property
    def solids(self) -> list[Solid]:
        prints, tops = map(np.concatenate, zip(*(deck.in_the_way for deck in self.exposed), strict=True))
        return solids_of(self.blocked, (prints, tops), self.soup, np.flatnonzero(~self.is_floor), self.floors)

    @property
    def is_floor(self) -> np.ndarray:
        """By triangle of the soup."""
        return np.isin(np.arange(len(self.soup)), np.concatenate([deck.own for deck in self.exposed]))

    def walked_triangles(self) -> np.ndarray:
        """Those of the floor, without the bottoms of what stands on it."""
        walked = []
        for deck, area in self.exposed.items():
            shapely.prepare(area)
            walked.append(deck.own[shapely.intersects(area, shapely.polygons(deck.triangles[..., :2]))])
        return np.concatenate(walked)

    @property
    def is_level(self) -> bool:
        """Whether it is all at height 0."""
        return all(deck.plane and deck.plane.level == deck.plane.gradient == 0 for deck in self.exposed)


def surveyed(soup: Soup, named: np.ndarray | None, steepest: float, wants_all: bool) -> Site | None:
    """Only `named` triangles, if given, can be floor. None if there is no floor."""
    decks = decks_of(soup, np.ones(len(soup), bool) if named is None else named, steepest) if len(soup) else []
    found = [unstacked(floor, named is not None) for floor in floors_of(decks, wants_all or named is not None)]
    floor = [room for own, _ in found for room in own]
    if not (exposed := _exposed(floor)):
        return None
    return Site(soup, exposed, _blocked(floor, exposed), shapely.union_all([stacked for _, stacked in found]))


def _showing(areas: np.ndarray) -> list[shapely.Geometry]:
    """Without what later ones cover, and what only shows through a crack between those."""
    tree = shapely.STRtree(areas)
    covers = ([areas[j] for j in tree.query(area, "intersects") if j > k] for k, area in enumerate(areas))
    return [
        opened(area - grown(shapely.union_all(over), SLACK / 100), NARROWEST - SLACK) if over else area
        for area, over in zip(areas, covers, strict=True)
    ]


def _exposed(floor: Floor) -> dict[Deck, shapely.Geometry]:
    """The smaller lies on the larger, but for where it is sunk into it."""
    areas = {deck: polygons_of(area.intersection(deck.outline)) for deck, area in by_deck(floor).items()}
    decks, tree = list(areas), shapely.STRtree(list(areas.values()))
    for k, deck in enumerate(decks):
        for larger in (decks[j] for j in np.sort(tree.query(areas[deck])) if j < k):
            flush = FLUSH if deck.plane and larger.plane else FLUSH_ON_LAND
            if deck.box[0, 2] < larger.box[1, 2] - flush and areas[deck].intersection(areas[larger]).area > 0:
                sunk = closed(shadow_between(deck.triangles, larger.patch, -np.inf, -flush), GAP)
                areas[deck] = opened(areas[deck].difference(polygons_of(sunk.intersection(areas[larger]))), SLACK)
    return {deck: area for deck, area in areas.items() if area.area > LEAST_AREA / 10}


def _blocked(floor: Floor, exposed: dict[Deck, shapely.Geometry]) -> shapely.Geometry:
    walked = shapely.union_all(list(exposed.values()))
    near = [polygons_of(deck.blocked.intersection(grown(deck.outline, VERGE))) for deck in exposed]
    # A crack that a room reaches into, as between open treads, is stepped over. A thin wall stops rooms on both sides.
    bridged = polygons_of(closed(walked, GAP).intersection(area_of(floor)))
    blocked = opened(shapely.union_all([extent_of(floor), *near]).difference(walked | bridged), LEDGE_SKIN)
    shapely.prepare(walked)
    parts = shapely.get_parts(blocked)
    parts = parts[shapely.dwithin(walked, parts, GAP)]
    holes = np.array([shapely.Polygon(ring) for part in parts for ring in part.interiors], object)
    floorless = holes[~shapely.intersects(grown(walked, -SKIN), holes)]
    return polygons_of(simplified(shapely.union_all([*parts, *floorless]), SLACK / 10))
