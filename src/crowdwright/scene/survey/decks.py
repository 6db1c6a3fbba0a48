"""The surfaces of a set that could be floors: level ones, ramps, and uneven sheets such as landscapes."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors
from crowdwright.scene.patches import KERB, Patch, Plane
from crowdwright.scene.survey.draping import draped
from crowdwright.scene.survey.shadows import SLACK, closed, footprints, grown, shadow, simplified
from crowdwright.scene.survey.soup import HEADROOM, Soup, greatest, labels_of, members

GAP = 0.12  # m between two floors that a foot bridges.
CHINK = 0.2  # m between two solids that nobody gets through.
NARROWEST = 0.1  # m of a surface to stand on. A rail is narrower.
LEAST_AREA = 0.03  # m² of one.
VERGE = 1.0  # m round a floor in which what stands is taken in.
FLAT = 0.005  # m by which a plane's corners may be off it.
PARALLEL = math.cos(math.radians(0.5))
CLIFF = math.cos(math.radians(80))  # A steeper face is no part of a landscape.
MOST_SLOPES = 24  # In one sheet. With more it is uneven, and becomes a grid.
BOULDER = 200.0  # m²: a smaller uneven sheet that is mostly too steep is a thing, and not a hill.


@dataclass(frozen=True, eq=False)
class Deck:
    """All of its geometry is worked out only if someone gets near it."""

    soup: Soup
    own: np.ndarray  # Its triangles.
    size: float  # m² in plan.
    plane: Plane | None

    @property
    def triangles(self) -> np.ndarray:
        return self.soup.corners[self.own]

    @cached_property
    def box(self) -> np.ndarray:
        """Its lowest and its highest x, y and z."""
        return np.array([self.soup.low[:, self.own].min(axis=1), self.soup.high[:, self.own].max(axis=1)])

    @cached_property
    def patch(self) -> Patch:
        return self.plane or draped(self.triangles)

    @cached_property
    def outline(self) -> shapely.Geometry:
        parts = shapely.get_parts(closed(simplified(shadow(self.triangles), SLACK / 10), GAP))
        return shapely.multipolygons(parts[~shapely.is_empty(grown(parts, -NARROWEST / 2))])

    @cached_property
    def in_the_way(self) -> tuple[np.ndarray, np.ndarray]:
        """The footprints and the tops of all that is too high to step on and too low to pass under."""
        near = self.soup.within(*(self.box + np.array([[-VERGE, -VERGE, KERB], [VERGE, VERGE, HEADROOM]])))
        near = np.setdiff1d(near, self.own, assume_unique=True)
        return footprints(self.soup, near, self.patch, KERB + FLAT / 5, HEADROOM - FLAT / 5)

    @cached_property
    def blocked(self) -> shapely.Geometry:
        return closed(simplified(shapely.union_all(self.in_the_way[0]), SLACK), CHINK)

    @cached_property
    def rooms(self) -> list["Room"]:
        return [] if self.outline.is_empty else self.rooms_in(grown(self.outline, GAP / 2).difference(self.blocked))

    def rooms_near(self, area: shapely.Geometry) -> list["Room"]:
        return [self.rooms[k] for k in np.sort(self._tree.query(area))]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([room.area for room in self.rooms])

    def rooms_in(self, area: shapely.Geometry) -> list["Room"]:
        parts = shapely.get_parts(area)
        shapely.prepare(self.outline)
        parts = parts[(shapely.area(parts) > LEAST_AREA / 10) & shapely.intersects(self.outline, parts)]
        shapely.prepare(parts)
        return [Room(self, part) for part in parts]


@dataclass(frozen=True, eq=False)
class Room:
    """A part of a deck that can be crossed. It overhangs open edges by half a gap, to meet its neighbours."""

    deck: Deck
    area: shapely.Polygon

    def meets(self, other: "Room") -> bool:
        """Whether one can step from one to the other."""
        (low, high), (other_low, other_high) = self.deck.box[:, 2], other.deck.box[:, 2]
        if max(low - other_high, other_low - high) > 2 * KERB or not self.area.intersects(other.area):
            return False
        shared = shapely.intersection(self.area, other.area)
        if self.deck.plane is None or other.deck.plane is None:
            shared = shared.segmentize(max(GAP, shared.length / 2000))
        for part in shapely.get_parts(shared):
            points = as_vectors(shapely.get_coordinates(part))
            steps = self.deck.patch.at(points) - other.deck.patch.at(points)
            if len(steps) and max(steps.min(), -steps.max()) <= KERB + FLAT / 5:
                return True
        return False


def decks_of(soup: Soup, allowed: np.ndarray, steepest: float) -> list[Deck]:
    """Of the allowed triangles, the largest first. `steepest` is in degrees."""
    (first, second, alike), rise = soup.hinges, soup.normals[:, 2]
    allowed = allowed & (np.abs(rise) > CLIFF) & ~soup.undersides()
    is_gentle = np.abs(rise) >= math.cos(math.radians(steepest)) - 1e-6
    ups = soup.normals * np.sign(rise)[:, None]
    carries_on = (
        allowed[first] & allowed[second] & ((rise[first] * rise[second] > 0) == alike)
    )  # It does not fold back.
    sheets = soup.joined(carries_on)
    facets = soup.joined(carries_on & ((ups[first] * ups[second]).sum(axis=1) > PARALLEL))
    anchors, levels, gradients, misses = _planes(soup, facets, ups)

    sizes = np.bincount(sheets, soup.plan_areas * allowed)
    is_sloped = allowed & is_gentle & (gradients[facets] != 0)
    slopes = np.bincount(sheets[is_sloped][np.unique(facets[is_sloped], return_index=True)[1]], minlength=len(sizes))
    is_uneven = (slopes > MOST_SLOPES) | (greatest(sheets, misses * allowed * is_gentle) > FLAT)
    is_land = (np.bincount(sheets, soup.plan_areas * is_gentle) > sizes / 2) | (sizes > BOULDER)
    uneven = np.flatnonzero(allowed & (is_uneven & is_land & (sizes > LEAST_AREA))[sheets])
    decks = [Deck(soup, own, sizes[sheets[own[0]]], None) for own in members(sheets, uneven)]

    # All that is level at one height is one deck, however many tiles it is made of.
    planes = labels_of(levels, np.where(gradients == 0, -1, np.arange(len(levels))))[facets]
    is_even = allowed & is_gentle & ~is_uneven[sheets]
    sizes = np.bincount(planes, soup.plan_areas * is_even)
    for own in members(planes, np.flatnonzero(is_even & (sizes[planes] > LEAST_AREA))):
        facet = facets[own[0]]
        plane = Plane(float(levels[facet]), complex(anchors[facet]), complex(gradients[facet]))
        decks.append(Deck(soup, own, sizes[planes[own[0]]], plane))
    return sorted(decks, key=lambda deck: -deck.size)


def _planes(soup: Soup, facets: np.ndarray, ups: np.ndarray) -> tuple[np.ndarray, ...]:
    """By facet: its middle, its height there and its gradient. By triangle: how far it is off that plane."""

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(facets, values * weights) / np.bincount(facets, weights)

    weights, middles = soup.plan_areas + 1e-15, soup.corners.mean(axis=1)
    slopes = -ups[:, :2] / np.maximum(ups[:, 2:], CLIFF)
    anchors, levels = mean(middles[:, 0]) + 1j * mean(middles[:, 1]), mean(middles[:, 2])
    is_level = greatest(facets, soup.high[2]) + greatest(facets, -soup.low[2]) < FLAT / 2
    gradients = np.where(is_level, 0, mean(slopes[:, 0]) + 1j * mean(slopes[:, 1]))
    levels = np.where(is_level, levels.round(3) + 0.0, levels)
    offsets = as_vectors(soup.corners[..., :2]) - anchors[facets, None]
    heights = levels[facets, None] + (offsets * gradients[facets, None].conj()).real
    return anchors, levels, gradients, np.abs(heights - soup.corners[..., 2]).max(axis=1)
