"""Areas and boxes as triangles. A point of the plan is a complex number."""

from collections.abc import Callable

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors, as_xy

Mesh = tuple[np.ndarray, np.ndarray]
Heights = Callable[[np.ndarray, np.ndarray], np.ndarray]  # From points and the index of each one's area.

MOST_CORNERS = 1000  # of a polygon that is triangulated whole: the time grows with their square
QUAD = np.array([[0, 1, 2], [0, 2, 3]])
BOX_CORNERS = np.array([(u, v, w) for w in (0, 1) for u, v in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))])
BOX_SIDES = np.array([[4, 5, 6, 7], [0, 1, 5, 4], [1, 2, 6, 5], [2, 3, 7, 6], [3, 0, 4, 7], [3, 2, 1, 0]])


def polygons_of(areas: shapely.Geometry | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The polygons in some areas, and the index of each one's area."""
    parts, owners = shapely.get_parts(areas, return_index=True)
    solid = shapely.area(parts) > 0
    return parts[solid], owners[solid]


def tiles(areas: shapely.Geometry | np.ndarray, longest: float = np.inf) -> tuple[np.ndarray, np.ndarray]:
    """(n, 3) corners, counter-clockwise, of triangles with no side over `longest`, and the index of each one's area."""
    parts, owners = polygons_of(areas)
    while (large := shapely.get_num_coordinates(parts) > MOST_CORNERS).any():
        halves, whose = polygons_of(_halves(parts[large]))
        parts, owners = np.r_[parts[~large], halves], np.r_[owners[~large], np.repeat(owners[large], 2)[whose]]
    points, part = shapely.get_coordinates(shapely.constrained_delaunay_triangles(parts), return_index=True)
    corners = as_vectors(points).reshape(-1, 4)[:, :3]
    a, b, c = corners.T
    corners = np.where((((b - a).conj() * (c - a)).imag < 0)[:, None], corners[:, ::-1], corners)
    return _bisected(corners, owners[part[::4]], longest)


def sheet(area: shapely.Geometry) -> Mesh:
    """An area at height 0, facing up."""
    points, triangles = np.unique(tiles(area)[0], return_inverse=True)
    return np.c_[as_xy(points), np.zeros(len(points))], triangles.reshape(-1, 3)


def prisms(areas: np.ndarray, bottom: float, top: Heights, longest: float = np.inf) -> Mesh:
    """Areas with upright sides and no underside. `top` is asked at points no further apart than `longest`."""
    areas = shapely.segmentize(areas, 0.99 * longest) if np.isfinite(longest) else areas
    lids, lid_owners = tiles(areas, longest)
    parts, owners = polygons_of(areas)
    rings, part = shapely.get_rings(shapely.orient_polygons(parts), return_index=True)
    xy, ring = shapely.get_coordinates(rings, return_index=True)
    (first,) = np.nonzero((ring[:-1] == ring[1:]) & (xy[:-1] != xy[1:]).any(axis=1))
    edges = as_vectors(xy)[np.c_[first, first + 1]]
    points = np.r_[lids.ravel(), edges.ravel()]
    whose = np.r_[np.repeat(lid_owners, 3), np.repeat(owners[part[ring[first]]], 2)]
    kept, index = _distinct(points, whose)
    lid, upper = index[: lids.size].reshape(-1, 3), index[lids.size :].reshape(-1, 2)
    rim, lower = np.unique(upper, return_inverse=True)
    sides = np.c_[len(kept) + lower.reshape(-1, 2), upper[:, ::-1]]
    heights = np.r_[top(points[kept], whose[kept]), np.full(len(rim), bottom)]
    return np.c_[as_xy(points[np.r_[kept, kept[rim]]]), heights], np.r_[lid, sides[:, QUAD].reshape(-1, 3)]


def boxes(rows: np.ndarray) -> Mesh:
    """From rows of x, y, the angle of the width, width, depth, bottom, top, and the rise over the depth."""
    x, y, angle, width, depth, bottom, top, rise = rows.T[..., None]
    u, v, w = BOX_CORNERS.T
    plan = x + 1j * y + np.exp(1j * angle) * (u * width + 1j * v * depth)
    vertices = np.stack([plan.real, plan.imag, bottom + w * (top - bottom) + v * rise], axis=-1)
    triangles = BOX_SIDES[:, QUAD].reshape(-1, 3) + len(BOX_CORNERS) * np.arange(len(rows))[:, None, None]
    return vertices.reshape(-1, 3), triangles.reshape(-1, 3)


def _distinct(points: np.ndarray, owners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The index of one of each point of each area, and for every point its place among those."""
    order = np.lexsort((points.imag, points.real, owners))
    fresh = np.ones(len(order), bool)
    fresh[1:] = (np.diff(points[order]) != 0) | (np.diff(owners[order]) != 0)
    index = np.empty(len(order), int)
    index[order] = np.cumsum(fresh) - 1
    return order[fresh], index


def _halves(polygons: np.ndarray) -> np.ndarray:
    """Each cut in two across its longer side."""
    x0, y0, x1, y1 = shapely.bounds(polygons).T
    wide, x, y = x1 - x0 > y1 - y0, (x0 + x1) / 2, (y0 + y1) / 2
    first = shapely.box(x0, y0, np.where(wide, x, x1), np.where(wide, y1, y))
    second = shapely.box(np.where(wide, x, x0), np.where(wide, y0, y), x1, y1)
    return shapely.intersection(polygons[:, None], np.c_[first, second]).ravel()


def _bisected(corners: np.ndarray, owners: np.ndarray, longest: float) -> tuple[np.ndarray, np.ndarray]:
    """Long sides are halved until short. Both triangles on a side halve it alike, so no crack opens."""
    done = []
    while True:
        lengths = np.abs(np.roll(corners, -1, axis=1) - corners)
        long = lengths.max(axis=1) > longest
        done.append((corners[~long], owners[~long]))
        if not long.any():
            return np.concatenate([each for each, _ in done]), np.concatenate([each for _, each in done])
        a, b, c = np.take_along_axis(corners[long], (lengths[long].argmax(axis=1)[:, None] + (0, 1, 2)) % 3, 1).T
        corners, owners = np.r_[np.c_[a, (a + b) / 2, c], np.c_[(a + b) / 2, b, c]], np.tile(owners[long], 2)
