"""Shortest ways: for each destination, a signpost at every corner of a roadmap.

A destination is a set of edges, any point of which will do; a single point is an edge of no length.
"""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from crowdwright.kernels.compiling import kernel, subroutine
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, dot, length, nearest_on, whole
from crowdwright.space.roadmap import Roadmap, grazes, link_corners
from crowdwright.space.segments import sees
from crowdwright.space.shadows import DIRECTIONS, forget, sees_among

STRAIGHT = -1  # In place of a corner: walk straight to the destination.
MANY_CORNERS, NEARBY = 500, 25.0  # m

# Edges of one `ring` are one piece of the destination.
EDGE = np.dtype([("start", "c16"), ("end", "c16"), ("ring", "i8")], align=True)

# Metres from this corner to the destination, the next corner, the last corner, and the vector to what comes next.
SIGNPOST = np.dtype([("distance", "f4"), ("next", "i4"), ("last", "i4"), ("onward", "c8")], align=True)


def edges_between(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    edges = np.zeros(len(starts), EDGE)
    edges["start"], edges["end"] = starts, ends
    edges["ring"][1:] = np.cumsum((starts[1:] != ends[:-1]) | (starts[1:] == ends[1:]))
    return edges


class Surveyor:
    """Makes signposts for any number of destinations on one roadmap."""

    def __init__(self, roadmap: Roadmap, launch: Launcher, pairs: np.ndarray | None = None) -> None:
        """`pairs` are the linked corners, if they are known."""
        self.roadmap = roadmap
        first, second = self.pairs = link_corners(roadmap, launch) if pairs is None else pairs
        at = roadmap.corners["at"]
        metres = np.maximum(np.abs(at[first] - at[second]), 1e-9)
        both_ways = np.tile(metres, 2), (np.concatenate([first, second]), np.concatenate([second, first]))
        self._links = csr_array(both_ways, shape=(len(at), len(at)))

    def signposts(self, edges: np.ndarray) -> np.ndarray:
        corners, links = self.roadmap.corners, self._links
        count = len(corners)
        signposts = np.zeros(count, SIGNPOST)
        if not count:
            return signposts
        direct, nearest = np.full(count, FAR), corners["at"].copy()
        _look_from(self.roadmap.fence, edges, corners, nearest, direct)
        (in_sight,) = np.nonzero(direct < FAR)
        # The destination joins the graph as one more node, linked to every corner that sees it.
        rows = (
            np.append(links.data, np.maximum(direct[in_sight], 1e-9)),
            np.append(links.indices, in_sight).astype(np.int32),
            np.append(links.indptr, links.nnz + len(in_sight)).astype(np.int32),
        )
        graph = csr_array(rows, shape=(count + 1, count + 1))
        distance, following = (row[:-1] for row in dijkstra(graph, indices=count, return_predecessors=True))
        ends_here = (following < 0) | (following == count)
        last = np.where(ends_here, np.arange(count), following)
        for _ in range(count.bit_length()):
            last = last[last]
        signposts["distance"] = np.minimum(distance, FAR)
        signposts["next"], signposts["last"] = np.where(ends_here, STRAIGHT, following), last
        signposts["onward"] = np.where(ends_here, nearest, corners["at"][signposts["next"]]) - corners["at"]
        return signposts

    def distances(self, edges: np.ndarray, signposts: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Metres on foot from points of the floor to a destination."""
        metres = np.empty(len(points))
        _distances(self.roadmap.fence, self.roadmap.corners, signposts, edges, np.array(points), metres)
        return metres


@subroutine
def nearest_in_sight(fence: np.ndarray, edges: np.ndarray, eye: complex) -> tuple[complex, float]:
    """The nearest point of a destination that can be walked to in a straight line, and its distance or FAR."""
    least, nearest = FAR, eye
    for k in range(len(edges)):
        point = nearest_on(edges[k].start, edges[k].end, eye)
        if length(point - eye) < least:
            least, nearest = length(point - eye), point
    if least == FAR or sees(fence, eye, nearest):
        return nearest, least
    least = FAR
    for k in range(len(edges) if len(edges) > 1 else 0):
        point = nearest_on(edges[k].start, edges[k].end, eye)
        if length(point - eye) < least and sees(fence, eye, point):
            least, nearest = length(point - eye), point
    return nearest, least


@subroutine
def best_corner(
    fence: np.ndarray, corners: np.ndarray, signposts: np.ndarray, eye: complex, best: int, least: float
) -> tuple[int, float]:
    """The first corner of the shortest way and its length, or `best` and `least` if no way is shorter than that."""
    shadows = scratch(DIRECTIONS, np.int32)
    forget(shadows)
    # In a large set the near corners go first. Any way round one of those rules out most of the others unseen.
    for furthest in (NEARBY, FAR):
        for k in range(len(corners) if furthest == FAR or len(corners) > MANY_CORNERS else 0):
            way, spare = corners[k].at - eye, min(least - signposts[k].distance, furthest)
            if (spare > 0.0) & (dot(way, way) < spare * spare) and grazes(corners[k], way):
                distance = length(way) + signposts[k].distance
                if distance < least and sees_among(shadows, fence, eye, corners[k].at):
                    best, least = k, distance
    return best, least


@kernel
def _look_from(
    fence: np.ndarray, edges: np.ndarray, corners: np.ndarray, nearest: np.ndarray, metres: np.ndarray
) -> None:
    """`nearest_in_sight` for every corner. It looks from the destination, where the same walls hide most of them."""
    shadows = scratch(DIRECTIONS, np.int32)
    forget(shadows)
    for edge in edges:
        for k in range(len(corners)):
            point = nearest_on(edge.start, edge.end, corners[k].at)
            if length(point - corners[k].at) < metres[k] and sees_among(shadows, fence, point, corners[k].at):
                nearest[k], metres[k] = point, length(point - corners[k].at)


@kernel
def _distances(
    fence: np.ndarray,
    corners: np.ndarray,
    signposts: np.ndarray,
    edges: np.ndarray,
    points: np.ndarray,
    metres: np.ndarray,
) -> None:
    for k in range(len(points)):
        eye = points[k]
        direct = nearest_in_sight(fence, edges, eye)[1]
        metres[k] = best_corner(fence, corners, signposts, eye, whole(STRAIGHT), direct)[1]
