"""Fewer triangles, by shrinking edges to points: the least visible first, and many at a time.

A point carries a quadric, the sum of the squared distances to the planes that it stands for (Garland and Heckbert).
"""

import numpy as np
from scipy.sparse import coo_array

from crowdwright.rig import Skeleton, turns

RIM = 4.0  # How much more firmly an open edge, as of a cape or a wing, is held than a face.
ANCHOR = 0.002  # A slight pull to where a point was, which settles it on flat or straight stretches.
BEND = 0.02  # The price of joining points that follow different joints, which keeps a ring of them at a knee.
THINNEST = 0.015  # Share of the figure's size. Parts thinner than this, such as fingers, get no further favour.
CHEAPEST = 0.3  # Share of the edges that may go in one pass.
ROUGH = 20_000  # triangles, above which an edge is priced at its middle, without a search for the best spot


def summed(rows: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """(count, ...): each value added to its row, or to each of its rows."""
    columns = np.repeat(np.arange(len(values)), rows.size // max(len(values), 1))
    adding = coo_array((np.ones(rows.size), (rows.ravel(), columns)), shape=(count, len(values)))
    return (adding @ values.reshape(len(values), np.prod(values.shape[1:], dtype=int))).reshape(
        count, *values.shape[1:]
    )


def faces(points: np.ndarray, triangles: np.ndarray) -> np.ndarray:
    """(m, 3): each triangle's normal, as long as its area."""
    first, second, third = points[triangles.T]
    return np.cross(second - first, third - first) / 2


def _planes(normals: np.ndarray, through: np.ndarray, weights: np.ndarray) -> np.ndarray:
    planes = np.c_[normals, -(normals * through).sum(axis=1)]
    return weights[:, None, None] * planes[:, :, None] * planes[:, None, :]


class Surface:
    """Points keep their numbers as they go. They should span about 1."""

    def __init__(
        self, points: np.ndarray, triangles: np.ndarray, joints: np.ndarray, weights: np.ndarray, skeleton: Skeleton
    ) -> None:
        self.points, self.triangles = points.copy(), _distinct(triangles)
        self._joints, self._weights = joints, weights
        below = np.eye(len(skeleton), dtype=bool)
        for joint in range(1, len(skeleton)):
            below[joint] |= below[skeleton.parents[joint]]
        self._in_line = below | below.T
        self._refusals = np.zeros(len(points))
        normals = faces(points, self.triangles)
        areas = np.linalg.norm(normals, axis=1)
        shares = summed(self.triangles, areas / 3, len(points))
        # An error counts by the thickness of its limb. Or else arms would wither while the trunk is still round.
        favour = 1 / _thicknesses(points, shares, joints[:, 0], len(skeleton))[joints[:, 0]] ** 2
        self._masses = shares * favour
        planes = _planes(turns.unit(normals), points[self.triangles[:, 0]], areas / 3)
        quadrics = summed(self.triangles, planes, len(points)) + self._rims(normals)
        for axis in np.eye(3):
            quadrics += _planes(np.broadcast_to(axis, points.shape), points, ANCHOR * shares)
        self._quadrics = quadrics * favour[:, None, None] + np.diag([1e-15, 1e-15, 1e-15, 0])

    def reduce_to(self, count: int) -> None:
        while (excess := len(self.triangles) - count) > 0:
            ends = np.stack(np.divmod(np.unique_counts(self._edge_keys()).values, len(self.points)), axis=1)
            spots = self.points[ends].mean(axis=1) if len(self.triangles) > ROUGH else self._best_spots(ends)
            order = np.argsort(self._prices(ends, spots))[: max(min(int(CHEAPEST * len(ends)), excess), 1)]
            chosen = ends[order][_apart(ends[order], len(self.points))][: (excess + 1) // 2]
            self._collapse(chosen, self._best_spots(chosen))

    def _edge_keys(self) -> np.ndarray:
        starts, ends = self.triangles.astype(np.int64), np.roll(self.triangles, -1, axis=1)
        return (np.minimum(starts, ends) * len(self.points) + np.maximum(starts, ends)).ravel()

    def _rims(self, normals: np.ndarray) -> np.ndarray:
        """Planes that stand upright on the edges where the surface ends, or folds back as a two-sided sheet does."""
        _, first, edge = np.unique(self._edge_keys(), return_index=True, return_inverse=True)
        around = np.repeat(turns.unit(normals), 3, axis=0)
        is_rim = (np.bincount(edge) == 1) | (np.linalg.norm(summed(edge, around, len(first)), axis=1) < 0.5)
        triangle, corner = np.divmod(first[is_rim], 3)
        ends = np.c_[self.triangles[triangle, corner], self.triangles[triangle, (corner + 1) % 3]]
        along = self.points[ends[:, 1]] - self.points[ends[:, 0]]
        across = turns.unit(np.cross(along, normals[triangle]))
        weights = RIM * np.linalg.norm(normals[triangle], axis=1) / 3
        return summed(ends, _planes(across, self.points[ends[:, 0]], weights), len(self.points))

    def _best_spots(self, ends: np.ndarray) -> np.ndarray:
        quadrics = self._quadrics[ends[:, 0]] + self._quadrics[ends[:, 1]]
        middles = self.points[ends].mean(axis=1)[..., None]
        slopes = quadrics[:, :3, :3] @ middles + quadrics[:, :3, 3:]
        return (middles - np.linalg.solve(quadrics[:, :3, :3], slopes))[..., 0]

    def _prices(self, ends: np.ndarray, spots: np.ndarray) -> np.ndarray:
        one, other = ends.T
        spots = np.c_[spots, np.ones(len(spots))]
        errors = np.einsum("ni,nij,nj->n", spots, self._quadrics[one] + self._quadrics[other], spots).clip(0)
        same = self._joints[one, :, None] == self._joints[other, None, :]
        common = np.einsum("nij,ni,nj->n", same, np.sqrt(self._weights[one]), np.sqrt(self._weights[other]))
        lengths = ((self.points[one] - self.points[other]) ** 2).sum(axis=1)
        bends = BEND * (1 - common).clip(0) * lengths * (self._masses[one] + self._masses[other])
        # Two limbs are joined only if nothing else is left.
        limbs = np.where(self._in_line[self._joints[one, 0], self._joints[other, 0]], 0, 1e3)
        return (errors + bends + 1e-18) * 4 ** (self._refusals[one] + self._refusals[other]) + limbs

    def _collapse(self, ends: np.ndarray, spots: np.ndarray) -> None:
        """But not those edges that would turn a triangle over, unless they have been put off several times."""
        distances = np.linalg.norm(self.points[ends] - spots[:, None], axis=2)
        ends = np.where(distances[:, :1] <= distances[:, 1:], ends, ends[:, ::-1])  # The nearer keeps its joints.
        before = faces(self.points, self.triangles)
        points, heirs = self._after(ends, spots)
        overturned = np.zeros(len(points), bool)
        overturned[self.triangles[(faces(points, heirs[self.triangles]) * before).sum(axis=1) < 0]] = True
        refused = overturned[ends].any(axis=1) & (self._refusals[ends].min(axis=1) < 3)
        self._refusals[ends[refused]] += 1
        self.points, heirs = self._after(ends[~refused], spots[~refused])
        kept, gone = ends[~refused].T
        self._quadrics[kept] += self._quadrics[gone]
        self._masses[kept] += self._masses[gone]
        self._refusals[kept] = 0
        self.triangles = _distinct(heirs[self.triangles])

    def _after(self, ends: np.ndarray, spots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        points, heirs = self.points.copy(), np.arange(len(self.points))
        points[ends[:, 0]], heirs[ends[:, 1]] = spots, ends[:, 0]
        return points, heirs


def _apart(ends: np.ndarray, count: int) -> np.ndarray:
    """Numbers of edges that share no point, the earlier ones by choice."""
    free, chosen = np.arange(len(ends)), []
    for _ in range(3):
        first = np.full(count, len(ends))
        np.minimum.at(first, ends[free], free[:, None])
        chosen.append(free[(first[ends[free]] == free[:, None]).all(axis=1)])
        taken = np.zeros(count, bool)
        taken[ends[chosen[-1]]] = True
        free = free[~taken[ends[free]].any(axis=1)]
    return np.sort(np.concatenate(chosen))


def _distinct(triangles: np.ndarray) -> np.ndarray:
    """Without those that have shrunk to a line, and without copies. The back of a triangle is no copy of it."""
    triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)].astype(np.int64)
    rolled = np.take_along_axis(triangles, (triangles.argmin(axis=1)[:, None] + np.arange(3)) % 3, axis=1)
    return triangles[np.unique(rolled @ [1 << 42, 1 << 21, 1], return_index=True)[1]]


def _thicknesses(points: np.ndarray, areas: np.ndarray, joints: np.ndarray, count: int) -> np.ndarray:
    """For each joint, the spread of its part of the surface across the way in which that is longest."""
    totals = np.maximum(summed(joints, areas, count), 1e-30)
    offsets = points - (summed(joints, points * areas[:, None], count) / totals[:, None])[joints]
    spreads = summed(joints, offsets[:, :, None] * offsets[:, None, :] * areas[:, None, None], count)
    return np.sqrt(np.linalg.eigvalsh(spreads)[:, :2].sum(axis=1).clip(0) / totals).clip(THINNEST)
