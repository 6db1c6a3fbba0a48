"""Sorts a plan's lines into closed outlines and open ones, and finds which outline lies in which."""

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.importers.plans.tangles import refuse_if_stacked

NO_PARENT = -1


def sorted_out(lines: np.ndarray, slack: float) -> tuple[np.ndarray, np.ndarray]:
    """Closed outlines, as polygons with no holes, and the open lines. Ends within `slack` of each other meet."""
    lines = snapped(lines, slack)
    lines = lines[shapely.length(lines) > slack]
    is_ring = shapely.is_closed(lines) & (shapely.get_num_coordinates(lines) > 3)
    rings = np.array([shapely.Polygon(shapely.get_coordinates(line)) for line in lines[is_ring]], object)
    loose = shapely.get_parts(shapely.union_all(_abutting(lines[~is_ring], slack)))
    faces, *others = shapely.polygonize_full(loose)
    open_ones = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(shapely.get_parts(others))))
    shells = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(faces)))
    return np.r_[outlines_of(valid(rings)), shells], open_ones


def _abutting(lines: np.ndarray, slack: float) -> np.ndarray:
    """With a corner wherever another ends beside it. Even a trimmed end misses a slanting line, by its rounding."""
    ends = np.unique(shapely.get_coordinates(shapely.boundary(lines)), axis=0)
    near, end = shapely.STRtree(shapely.points(ends)).query(lines, "dwithin", slack)
    misses = ~shapely.intersects_xy(lines[near], *ends[end].T)
    met, owners = np.unique(near[misses], return_inverse=True)
    lines = lines.copy()
    if len(met):
        lines[met] = shapely.snap(lines[met], shapely.multipoints(ends[end[misses]], indices=owners), slack)
    return lines


def seams(outlines: np.ndarray, slack: float) -> np.ndarray:
    """The cracks, up to `slack` wide, between outlines that were meant to share a side."""
    one, other = shapely.STRtree(outlines).query(outlines, "dwithin", slack)
    if not len(outlines := outlines[np.unique(one[one != other])]):
        return outlines
    whole = shapely.union_all(outlines)
    shut = whole.buffer(slack / 2, join_style="mitre").buffer(-slack / 2, join_style="mitre")
    cracks = shapely.get_parts(polygons_of(shut.difference(whole)))
    cracks = cracks[shapely.area(cracks) > slack**2 / 10]
    beside = shapely.STRtree(outlines).query(cracks, "dwithin", slack / 100)[0]
    # They lap over their sides, or rounding would leave finer ones.
    return shapely.buffer(cracks[np.bincount(beside, minlength=len(cracks)) > 1], slack / 100, join_style="mitre")


def valid(polygons: np.ndarray) -> np.ndarray:
    """One that touches or crosses itself becomes all that it encloses."""
    mended = shapely.make_valid(polygons, method="structure", keep_collapsed=False)
    return mended[shapely.area(mended) > 0]


def outlines_of(areas: np.ndarray) -> np.ndarray:
    """The outside of each, and each of its holes, as polygons."""
    return shapely.polygons(shapely.get_rings(shapely.get_parts(areas)))


def nested(outlines: np.ndarray, slack: float) -> tuple[np.ndarray, np.ndarray]:
    """The outlines from the largest, without repeats, and for each the index of the smallest that holds it."""
    outlines = outlines[np.argsort(-shapely.area(outlines), kind="stable")]
    refuse_if_stacked(outlines, slack)
    outer, inner = shapely.STRtree(outlines).query(shapely.buffer(outlines, slack, join_style="mitre"), "covers")
    count = len(outlines)
    is_repeat = np.zeros(count, bool)
    is_repeat[inner[(outer < inner) & np.isin(inner * count + outer, outer * count + inner)]] = True
    holds = (outer < inner) & ~is_repeat[outer]
    parents = np.full(count, NO_PARENT)
    np.maximum.at(parents, inner[holds], (np.cumsum(~is_repeat) - 1)[outer[holds]])
    return outlines[~is_repeat], parents[~is_repeat]


def carved(outlines: np.ndarray, parents: np.ndarray, is_solid: np.ndarray) -> shapely.Geometry:
    """The solid outlines, each without those that lie directly in it."""
    return polygons_of(shapely.union_all(without_children(outlines, parents)[is_solid]))


def without_children(outlines: np.ndarray, parents: np.ndarray) -> np.ndarray:
    order, rest = np.argsort(parents, kind="stable"), outlines.copy()
    owners, firsts = np.unique(parents[order], return_index=True)
    for owner, children in zip(owners, np.split(order, firsts)[1:], strict=True):
        if owner != NO_PARENT:
            rest[owner] = outlines[owner].difference(shapely.union_all(outlines[children]))
    return rest


def snapped(lines: np.ndarray, slack: float) -> np.ndarray:
    """With the ends that lie within `slack` of each other moved to one spot."""
    if not len(lines):
        return lines
    from scipy.sparse import coo_array  # SciPy is slow to load.
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import KDTree

    corners, owners = shapely.get_coordinates(lines, return_index=True)
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    ends = np.r_[firsts, firsts[1:] - 1, len(corners) - 1]
    spots, spot_of = np.unique(corners[ends], axis=0, return_inverse=True)
    # A few neighbours are enough to link a cluster, however many ends it has.
    gaps, others = KDTree(spots).query(spots, k=6, distance_upper_bound=slack)
    near = np.isfinite(gaps)
    links = coo_array((np.ones(near.sum()), (np.nonzero(near)[0], others[near])), shape=(len(spots), len(spots)))
    cluster_of = connected_components(links, directed=False)[1]
    leaders = np.unique(cluster_of, return_index=True)[1]
    corners[ends] = spots[leaders[cluster_of[spot_of.ravel()]]]
    return shapely.linestrings(corners, indices=owners)
