"""Chosen things as obstacles: what of them is in a walker's way, and how high they are."""

from collections.abc import Sequence

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.scene.patches import KERB, Patch, Plane
from crowdwright.scene.survey.decks import CHINK, VERGE
from crowdwright.scene.survey.flooding import lids_over
from crowdwright.scene.survey.shadows import SLACK, closed, footprints, grown, simplified
from crowdwright.scene.survey.solids import Solid, solids_of
from crowdwright.scene.survey.soup import HEADROOM, Soup

Floors = Sequence[tuple[shapely.Geometry, Patch]]


def props(soup: Soup, floors: Floors, however_low: bool) -> tuple[shapely.Geometry, list[Solid]]:
    """On the floors; or if they stand on none, at height 0; or if they do not reach that, on their lowest point."""
    everywhere = shapely.box(*soup.low[:2].min(axis=1) - VERGE, *soup.high[:2].max(axis=1) + VERGE)
    levels: list[Floors] = [[(everywhere, Plane(level))] for level in (0.0, float(soup.low[2].min()))]
    for tried in (floors, *levels):
        prints, tops = _on(soup, tried, everywhere, -KERB if however_low else KERB + SLACK)
        if len(prints):
            area = _with_insides(soup, closed(simplified(shapely.union_all(prints), SLACK), CHINK))
            return area, solids_of(area, (prints, tops), soup, np.arange(len(soup)), tried)
    return shapely.Polygon(), []


def _on(soup: Soup, floors: Floors, everywhere: shapely.Geometry, lowest: float) -> tuple[np.ndarray, np.ndarray]:
    prints, tops = [np.zeros(0, object)], [np.zeros(0)]
    for area, patch in floors:
        if area.intersects(everywhere):
            low, high = np.c_[np.reshape(area.bounds, (2, 2)), [-np.inf, np.inf]]
            own, heights = footprints(soup, soup.within(low, high), patch, lowest, HEADROOM - SLACK)
            shapely.prepare(area := grown(area, SLACK))
            is_cut = ~shapely.covers(area, own)
            own[is_cut] = [polygons_of(each) for each in shapely.intersection(own[is_cut], area)]
            prints.append(own[shapely.area(own) > 0])
            tops.append(heights[shapely.area(own) > 0])
    return np.concatenate(prints), np.concatenate(tops)


def _with_insides(soup: Soup, area: shapely.Geometry) -> shapely.Geometry:
    """A house is solid, and a fence round a yard is not."""
    holes = shapely.get_parts(grown(area.envelope, VERGE).difference(area))
    holes = holes[shapely.within(holes, area.envelope)]
    roofed = np.isfinite(lids_over(soup, np.arange(len(soup)), shapely.point_on_surface(holes)))
    return polygons_of(shapely.union_all([area, *holes[roofed]]))
