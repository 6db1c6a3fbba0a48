"""Triangles as a modeller left them, and how they hang together. Which way they face is hardly trusted."""

from functools import cached_property

import numpy as np
from scipy import sparse

WELD = 1e-4  # m within which corners are one.
HEADROOM = 1.8  # m that a walker needs above the floor.
STEEP = 0.5  # A face whose normal rises less than this is a side of something, and not a top.


class Soup:
    """Without the triangles that have no area. `source` says which of those given each one is."""

    def __init__(self, triangles: np.ndarray) -> None:
        spots = np.rint(triangles / WELD).astype(np.int64).reshape(-1, 3)
        ids = labels_of(*spots.T).reshape(-1, 3)
        corners = spots.reshape(-1, 3, 3) / round(1 / WELD)
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        sizes = np.linalg.norm(normals, axis=1)
        # A face that is there twice, as for a two-sided material, would hide its neighbours from each other.
        firsts = np.sort(np.unique(labels_of(*np.sort(ids, axis=1).T), return_index=True)[1])
        self.source = kept = firsts[sizes[firsts] > WELD**2 / 10]
        self.corners, self.ids, self.normals = corners[kept], ids[kept], normals[kept] / sizes[kept, None]
        self.plan_areas = np.abs(normals[kept, 2]) / 2
        self.low, self.high = self.corners.min(axis=1).T.copy(), self.corners.max(axis=1).T.copy()  # By axis.

    def __len__(self) -> int:
        return len(self.ids)

    def within(self, low: np.ndarray, high: np.ndarray) -> np.ndarray:
        """The triangles whose boxes meet a box."""
        return np.flatnonzero(((self.high >= low[:, None]) & (self.low <= high[:, None])).all(axis=0))

    @cached_property
    def hinges(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Pairs of triangles that share an edge, and whether the two are wound alike."""
        start, end = self.ids.ravel(), np.roll(self.ids, -1, axis=1).ravel()
        edges = np.minimum(start, end) * (self.ids.max(initial=0) + 1) + np.maximum(start, end)
        # A wall that stands on an edge of a floor must not come between the floor's two triangles.
        order = np.lexsort((np.repeat(np.abs(self.normals[:, 2]), 3), edges))
        (shared,) = np.nonzero(edges[order[:-1]] == edges[order[1:]])
        first, second = order[shared], order[shared + 1]
        return first // 3, second // 3, start[first] != start[second]

    def joined(self, hinges: np.ndarray) -> np.ndarray:
        """By triangle: a label that it shares with all that these hinges join it to."""
        return components(len(self), self.hinges[0][hinges], self.hinges[1][hinges])

    @cached_property
    def things(self) -> np.ndarray:
        """By triangle: a label for each run of sides and each top, so that a floor does not join its houses."""
        is_side = np.abs(self.normals[:, 2]) < STEEP
        return self.joined(is_side[self.hinges[0]] == is_side[self.hinges[1]])

    @cached_property
    def tops(self) -> np.ndarray:
        """By triangle: the height of its thing."""
        return greatest(self.things, self.high[2])[self.things]

    @cached_property
    def widths(self) -> np.ndarray:
        """By triangle: the longer side of its thing in plan."""
        sides = [greatest(self.things, self.high[k]) + greatest(self.things, -self.low[k]) for k in (0, 1)]
        return np.maximum(*sides)[self.things]

    def undersides(self) -> np.ndarray:
        """By triangle: whether it is the bottom of a closed block. A closed shell with furniture in it is a room."""
        (first, second, alike), count = self.hinges, len(self)
        # Each triangle has two sides. Those that the hinges join are all inside a shell, or all outside it.
        across = np.r_[second + count * ~alike, second + count * alike]
        front, back = components(2 * count, np.r_[first, first + count], across).reshape(2, -1)
        shells, turn = labels_of(np.minimum(front, back)), np.sign(back - front)
        is_closed = greatest(shells, np.bincount(np.r_[first, second], minlength=count) < 3) == 0
        bottoms, tops = -greatest(shells, -self.low[2]), greatest(shells, self.high[2])
        columns = self.plan_areas * np.sign(self.normals[:, 2]) * (self.corners[..., 2].mean(axis=1) - bottoms[shells])
        outwards = turn * np.sign(np.bincount(shells, columns * turn))[shells]
        is_under = is_closed[shells] & (outwards * self.normals[:, 2] < 0)
        sizes = np.bincount(shells, self.plan_areas * is_under) * (tops - bottoms > HEADROOM)
        for shell in np.argsort(-sizes)[: min(np.count_nonzero(sizes), 4)]:  # Only a large one could be the floor.
            own = shells == shell
            near = self.within(self.low[:, own].min(axis=1), self.high[:, own].max(axis=1) + np.array([0, 0, HEADROOM]))
            others = np.setdiff1d(shells[near], [shell])
            inside, upon = np.sum(tops[others] < tops[shell] - WELD), np.sum(tops[others] > tops[shell] + WELD)
            if inside > upon or (inside == upon and outwards[own].sum() < 0):
                is_under[own] = False
        return is_under


def labels_of(*columns: np.ndarray) -> np.ndarray:
    """Numbers from 0 that are equal where all the columns are."""
    order, fresh = np.lexsort(columns), np.zeros(len(columns[0]), bool)
    for column in columns:
        fresh[1:] |= np.diff(column[order]) != 0
    labels = np.empty(len(order), int)
    labels[order] = np.cumsum(fresh)
    return labels


def components(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    links = sparse.coo_array((np.ones(len(first), bool), (first, second)), shape=(count, count))
    return sparse.csgraph.connected_components(links, directed=False)[1]


def greatest(labels: np.ndarray, values: np.ndarray) -> np.ndarray:
    """By label."""
    most = np.full(labels.max(initial=-1) + 1, -np.inf)
    np.maximum.at(most, labels, np.asarray(values, float))
    return most


def members(labels: np.ndarray, chosen: np.ndarray) -> list[np.ndarray]:
    """The chosen indices, split by their labels."""
    order = chosen[np.argsort(labels[chosen], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []
