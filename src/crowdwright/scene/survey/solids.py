"""What is in the way, cut into prisms by how high each part of it is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors
from crowdwright.scene.patches import Patch
from crowdwright.scene.survey.flooding import lids_over
from crowdwright.scene.survey.shadows import SKIN, SLACK, simplified
from crowdwright.scene.survey.soup import Soup, members

MOST_TIERS = 12  # Heights in one solid.
LOWEST = 0.02  # m: what is only walled off, such as a fenced lawn, is drawn as a slab.
CRUMB = SKIN**2  # m²


class Solid(NamedTuple):
    area: shapely.Geometry
    height: float  # Above the highest floor under it.


def solids_of(
    blocked: shapely.Geometry,
    footprints: tuple[np.ndarray, np.ndarray],
    soup: Soup,
    lids: np.ndarray,
    floors: Sequence[tuple[shapely.Geometry, Patch]],
) -> list[Solid]:
    """What no footprint covers is the inside of something, and is as high as the triangle of `lids` over it."""
    (prints, tops), parts = footprints, shapely.get_parts(blocked)
    tiers: list[dict[float, list[shapely.Geometry]]] = [{} for _ in parts]
    insides, highest = list(parts), np.full(len(parts), -np.inf)
    part_of, found = shapely.STRtree(prints).query(parts, "intersects")
    for own in members(part_of, np.arange(len(found))):
        k, own = part_of[own[0]], found[own]
        levels = _tiered(tops[own])
        areas = {top: shapely.union_all(prints[own[levels == top]]) for top in np.unique(levels)}
        tiers[k], highest[k] = {top: [area] for top, area in areas.items()}, levels.max()
        insides[k] = parts[k].difference(shapely.union_all(list(areas.values())))
    rests, whose = shapely.get_parts(np.array(insides, object), return_index=True)
    rests, whose = rests[shapely.area(rests) > 0], whose[shapely.area(rests) > 0]
    over = np.minimum(lids_over(soup, lids, shapely.point_on_surface(rests)).round(2), highest[whose])
    for rest, k, top in zip(
        rests, whose, np.where(shapely.area(rests) < 100 * CRUMB, highest[whose], over), strict=True
    ):
        tiers[k].setdefault(top, []).append(rest)
    cut = (
        (top, part if len(own) == 1 else polygons_of(shapely.union_all(areas).intersection(part)))
        for part, own in zip(parts, tiers, strict=True)
        for top, areas in own.items()
    )
    prisms = [(top, whole) for top, area in cut if not (whole := _without_crumbs(area)).is_empty]
    feet = _feet(np.array([area for _, area in prisms], object), floors)
    return [Solid(area, max(float(top - foot), LOWEST)) for (top, area), foot in zip(prisms, feet, strict=True)]


def _without_crumbs(area: shapely.Geometry) -> shapely.Geometry:
    """Rounded too, so that it is still valid once it is written as text."""
    parts = shapely.get_parts(shapely.set_precision(simplified(area, SLACK / 10), SLACK / 100))
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > CRUMB]))


def _tiered(tops: np.ndarray) -> np.ndarray:
    tops = tops.round(2)
    if len(np.unique(tops)) <= MOST_TIERS:
        return tops
    steps = np.linspace(tops.min(), tops.max(), MOST_TIERS)
    return steps[np.searchsorted(steps, tops)]


def _feet(areas: np.ndarray, floors: Sequence[tuple[shapely.Geometry, Patch]]) -> np.ndarray:
    """The highest floor under each area, where a later floor lies on an earlier one."""
    feet, inner = np.zeros(len(areas)), shapely.point_on_surface(areas)
    for floor, patch in floors:
        (own,) = np.nonzero(shapely.intersects(floor, inner))
        rims, whose = shapely.get_coordinates(shapely.segmentize(areas[own], 1.0), return_index=True)
        feet[own] = -np.inf
        np.maximum.at(feet, own[whose], patch.at(as_vectors(rims)))
    return feet
