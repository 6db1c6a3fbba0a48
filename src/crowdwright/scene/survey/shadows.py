"""What triangles cover in plan, and the part of them that lies between two heights above a floor."""

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.scene.patches import Grid, Patch
from crowdwright.scene.survey.soup import Soup, labels_of, members

SKIN = 0.01  # m on each side of an upright face, so that a wall with no thickness has some.
SMALL = 0.7  # m: a thing no wider has no way through it, and its hull will do.
SLACK = 0.001  # m by which outlines are simplified.
SHORTEST, MOST_CUTS = 1.0, 30_000  # m to which long triangles are cut to follow uneven ground, and how often at most.


def grown(area: shapely.Geometry, by: float) -> shapely.Geometry:
    with np.errstate(all="ignore"):  # A hairline spike has no mitre.
        return _valid(shapely.buffer(area, by, cap_style="square", join_style="mitre", mitre_limit=2.5))


def simplified(area: shapely.Geometry, slack: float) -> shapely.Geometry:
    return _valid(shapely.simplify(area, slack))


def _valid(area: shapely.Geometry) -> shapely.Geometry:
    """Cutting, growing and simplifying can tangle outlines that nearly touch, and the next cut would fail on them."""
    if np.all(shapely.is_valid(area)):
        return area
    return shapely.make_valid(area, method="structure", keep_collapsed=False)


def closed(area: shapely.Geometry, gap: float) -> shapely.Geometry:
    """With its narrower gaps filled."""
    area = _valid(area)
    return polygons_of(simplified(shapely.union(grown(grown(area, gap / 2), -gap / 2), area), SLACK / 100))


def opened(area: shapely.Geometry, width: float) -> shapely.Geometry:
    """Without its narrower parts."""
    area = _valid(area)
    return polygons_of(shapely.intersection(grown(grown(area, -width / 2), width / 2 + SLACK / 100), area))


def shadow(triangles: np.ndarray) -> shapely.Geometry:
    """Of (n, 3, 3) triangles. Inner edges cancel out, which leaves little to join."""
    corners = as_vectors(triangles[..., :2])
    turn = _turn(corners)
    corners = np.where(turn[:, None] < 0, corners[:, ::-1], corners)[np.abs(turn) > 1e-12]
    start, end = corners.ravel(), np.roll(corners, -1, axis=1).ravel()
    low, high = np.minimum(start, end), np.maximum(start, end)
    edges = labels_of(low.real, low.imag, high.real, high.imag)
    net, firsts = np.bincount(edges, np.where(start == low, 1, -1)), np.unique(edges, return_index=True)[1]
    rim, net = firsts[net != 0], net[net != 0]
    if len(rim) >= len(corners):  # Hardly a sheet: its edges would cross each other countless times.
        return polygons_of(shapely.union_all(shapely.polygons(as_xy(corners))))
    low, high = low[rim], high[rim]
    lines = shapely.linestrings(as_xy(np.c_[low, high]))
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(lines, grid_size=1e-7))))
    inner = as_vectors(shapely.get_coordinates(shapely.point_on_surface(faces)))
    rays = shapely.linestrings(as_xy(np.c_[inner, inner.real + 1j * (corners.imag.min() - 1)]))
    face, edge = shapely.STRtree(lines).query(rays)
    at, low, high = inner[face], low[edge], high[edge]
    is_below = (low.real <= at.real) & (at.real < high.real) & (((high - low).conj() * (at - low)).imag > 0)
    return polygons_of(shapely.union_all(faces[np.bincount(face, net[edge] * is_below, len(faces)) > 0]))


def shadow_between(triangles: np.ndarray, floor: Patch, low: float, high: float) -> shapely.Geometry:
    return shadow(between(triangles, floor, low, high)[0])


def footprints(soup: Soup, chosen: np.ndarray, floor: Patch, low: float, high: float) -> tuple[np.ndarray, np.ndarray]:
    """Overlapping areas that cover the chosen triangles between two heights, and the top of each one's thing."""
    triangles, source = between(soup.corners[chosen], floor, low, high)
    source = chosen[source]
    is_small, is_upright = soup.widths[source] <= SMALL, np.abs(soup.normals[source, 2]) < 0.2
    # Many leaves or bars are one hull each, and long sides one strip each, all made at once.
    groups = np.where(is_small, soup.things[source], len(soup) + source)
    (hulled,) = np.nonzero(is_small | is_upright)
    hulled = hulled[np.argsort(groups[hulled], kind="stable")]
    _, firsts, group = np.unique(groups[hulled], return_index=True, return_inverse=True)
    points = shapely.linestrings(triangles[hulled, :, :2].reshape(-1, 2), indices=np.repeat(group, 3))
    hulls = shapely.simplify(shapely.convex_hull(points), SLACK)
    areas, tops = list(grown(hulls, SKIN)), list(soup.tops[source[hulled[firsts]]])
    for own in members(soup.things[source], np.flatnonzero(~is_small & ~is_upright)):
        areas.append(shadow(triangles[own]))
        tops.append(soup.tops[source[own[0]]])
    return np.array(areas, object), np.array(tops)


def between(triangles: np.ndarray, floor: Patch, low: float, high: float) -> tuple[np.ndarray, np.ndarray]:
    """Triangles whose z is the height above the floor, and the index of the one that each was cut from."""
    source = np.arange(len(triangles))
    if isinstance(floor, Grid):
        triangles, source = _shortened(triangles, max(SHORTEST, *floor.lattice.spacing))
    triangles = triangles.copy()
    triangles[..., 2] -= floor.at(as_vectors(triangles[..., :2]))
    for level, side in ((low, 1), (high, -1)):
        triangles, kept = _beyond(triangles, level, side)
        source = source[kept]
    return triangles, source


def _turn(corners: np.ndarray) -> np.ndarray:
    return ((corners[:, 1] - corners[:, 0]).conj() * (corners[:, 2] - corners[:, 0])).imag


def _beyond(triangles: np.ndarray, level: float, side: int) -> tuple[np.ndarray, np.ndarray]:
    is_in = side * (triangles[..., 2] - level) > 0
    count = is_in.sum(axis=1)
    (whole,), (cut,) = np.nonzero(count == 3), np.nonzero((count == 1) | (count == 2))
    is_tip = count[cut] == 1
    odd = (is_in[cut] == is_tip[:, None]).argmax(axis=1)  # The corner that is alone on its side.
    a, b, c = np.moveaxis(triangles[cut[:, None], (odd[:, None] + np.arange(3)) % 3], 1, 0)
    ab, ac = _crossing(a, b, level), _crossing(a, c, level)
    parts = [np.stack(corners, axis=1) for corners in ((a, ab, ac), (ab, b, c), (ab, c, ac))]
    return (
        np.concatenate([triangles[whole], parts[0][is_tip], parts[1][~is_tip], parts[2][~is_tip]]),
        np.concatenate([whole, cut[is_tip], cut[~is_tip], cut[~is_tip]]),
    )


def _crossing(a: np.ndarray, b: np.ndarray, level: float) -> np.ndarray:
    """The same to the last bit from either end, so that neighbours still share their edges."""
    a, b = np.where(a[:, 2:] < b[:, 2:], (a, b), (b, a))
    return a + (b - a) * ((level - a[:, 2:]) / (b[:, 2:] - a[:, 2:]))


def _shortened(triangles: np.ndarray, longest: float) -> tuple[np.ndarray, np.ndarray]:
    """Sides that are long in plan are halved, the longest first, until they are short or too many."""
    source, most = np.arange(len(triangles)), len(triangles) + MOST_CUTS
    while True:
        corners = as_vectors(triangles[..., :2])
        lengths = np.abs(np.roll(corners, -1, axis=1) - corners)
        (long,) = np.nonzero(lengths.max(axis=1) > max(longest, lengths.max(initial=0) / 2))
        if not len(long) or len(triangles) + len(long) > most:
            return triangles, source
        turned = (lengths[long].argmax(axis=1)[:, None] + np.arange(3)) % 3
        a, b, c = np.moveaxis(triangles[long[:, None], turned], 1, 0)
        halves = np.stack([a, (a + b) / 2, c], axis=1), np.stack([(a + b) / 2, b, c], axis=1)
        triangles = np.concatenate([np.delete(triangles, long, axis=0), *halves])
        source = np.concatenate([np.delete(source, long), source[long], source[long]])
