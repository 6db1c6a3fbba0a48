"""A bounding-box tree over line segments, which kernels walk without a stack.

The tree is a binary heap in one array: node k has children 2k and 2k + 1, and the second half holds the leaves.

    node = next_segment(tree, START, a, b, reach)
    while node != DONE:
        ...  # tree[node].start, tree[node].end
        node = next_segment(tree, node, a, b, reach)
"""

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.vectors import FAR, cross, length, nearest_on, segments_meet

START = 0
DONE = 0

NODE = np.dtype(
    [("centre", "c16"), ("half", "c16"), ("start", "c16"), ("end", "c16"), ("index", "i8")],
    align=True,
)


def outline(area: shapely.Geometry) -> tuple[np.ndarray, np.ndarray]:
    """The corners of an area's rings, with the area on their left, and the index of each corner's successor."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shapely.remove_repeated_points(area))))
    xy, ring = shapely.get_coordinates(rings, return_index=True)
    keep = np.diff(ring, append=-1) == 0  # A ring repeats its first corner at its end.
    ring = ring[keep]
    last = np.diff(ring, append=-1) != 0
    return as_vectors(xy[keep]), np.where(last, np.searchsorted(ring, ring), np.arange(len(ring)) + 1)


def segment_tree(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """Build the tree by median splits, a whole level at a time."""
    leaves = 1 << max(len(starts) - 1, 1).bit_length()
    tree = np.zeros(2 * leaves, NODE)
    if not len(starts):
        tree["half"] = -FAR * (1 + 1j)
        return tree
    # Spare leaves sort beside evenly chosen segments, which keeps the halves balanced.
    source = np.concatenate([np.arange(len(starts)), np.linspace(0, len(starts) - 1, leaves - len(starts)).astype(int)])
    middle = as_xy(starts + ends)[source]
    order: np.ndarray = np.arange(leaves)
    for level in range(leaves.bit_length() - 1):
        order = order.reshape(1 << level, -1)
        points = middle[order]
        longer = np.ptp(points, axis=1).argmax(axis=1)
        along = np.take_along_axis(points, longer[:, None, None], axis=2)[..., 0]
        order = np.take_along_axis(order, along.argsort(axis=1, kind="stable"), axis=1)
    order = order.ravel()
    leaf = tree[leaves:]
    leaf["index"] = source[order]
    leaf["start"], leaf["end"] = starts[leaf["index"]], ends[leaf["index"]]
    spare = (order >= len(starts))[:, None]
    low = np.where(spare, FAR, np.minimum(as_xy(leaf["start"]), as_xy(leaf["end"])))
    high = np.where(spare, -FAR, np.maximum(as_xy(leaf["start"]), as_xy(leaf["end"])))
    while len(low):
        row = tree[len(low) : 2 * len(low)]
        row["centre"], row["half"] = as_vectors((high + low) / 2), as_vectors((high - low) / 2)
        low, high = np.minimum(low[:-1:2], low[1::2]), np.maximum(high[:-1:2], high[1::2])
    return tree


def leaves(tree: np.ndarray) -> np.ndarray:
    """The nodes that hold a tree's segments."""
    nodes = tree[len(tree) // 2 :]
    return nodes[nodes["half"].real >= 0]


class MovingTree:
    """A tree of fixed segments and moving ones. It keeps its shape as they move, and only its boxes follow."""

    def __init__(self, starts: np.ndarray, ends: np.ndarray, moving_starts: np.ndarray, moving_ends: np.ndarray):
        self.nodes = segment_tree(np.append(starts, moving_starts), np.append(ends, moving_ends))
        is_leaf = (np.arange(len(self.nodes)) >= len(self.nodes) // 2) & (self.nodes["half"].real >= 0)
        (self._leaves,) = np.nonzero(is_leaf & (self.nodes["index"] >= len(starts)))
        self._segments = self.nodes["index"][self._leaves] - len(starts)
        levels = np.arange(1, len(self.nodes).bit_length() - 1)
        self._above = np.unique(self._leaves[:, None] >> levels)[::-1].copy()

    def move(self, starts: np.ndarray, ends: np.ndarray) -> None:
        _refit(self.nodes, self._leaves, starts[self._segments], ends[self._segments], self._above)


@kernel
def _refit(tree: np.ndarray, leaves: np.ndarray, starts: np.ndarray, ends: np.ndarray, above: np.ndarray) -> None:
    for k in range(len(leaves)):
        leaf = tree[leaves[k]]
        leaf.start, leaf.end = starts[k], ends[k]
        _enclose(leaf, starts[k], starts[k], ends[k], ends[k])
    for node in above:
        a, b = tree[2 * node], tree[2 * node + 1]
        _enclose(tree[node], a.centre - a.half, a.centre + a.half, b.centre - b.half, b.centre + b.half)


@helper
def _enclose(box: np.record, low: complex, high: complex, other_low: complex, other_high: complex) -> None:
    low = complex(min(low.real, other_low.real), min(low.imag, other_low.imag))
    high = complex(max(high.real, other_high.real), max(high.imag, other_high.imag))
    box.centre, box.half = (high + low) * 0.5, (high - low) * 0.5


@helper
def _past(node: int) -> int:
    """The next node that is not under this one; DONE after the last."""
    while node & 1:
        node >>= 1
    return node + 1 if node else DONE


@subroutine
def next_segment(tree: np.ndarray, after: int, a: complex, b: complex, reach: float) -> int:
    """The next leaf whose box comes within about `reach` of the path a-b. None that does is missed."""
    middle, half = (a + b) * 0.5, (b - a) * 0.5
    wide, tall = abs(half.real), abs(half.imag)
    margin = reach + 1e-9
    side_margin = margin * length(half)
    node = _past(after) if after != START else 1
    while node != DONE:
        box = tree[node]
        offset = box.centre - middle
        if (
            abs(offset.real) > box.half.real + wide + margin
            or abs(offset.imag) > box.half.imag + tall + margin
            or abs(cross(half, offset)) > box.half.real * tall + box.half.imag * wide + side_margin
        ):
            node = _past(node)
        elif 2 * node >= len(tree):
            return node
        else:
            node *= 2
    return DONE


@subroutine
def blocker(tree: np.ndarray, a: complex, b: complex) -> int:
    """The leaf of a segment that the path a-b meets, or DONE."""
    node = next_segment(tree, START, a, b, 0.0)
    while node != DONE and not segments_meet(a, b, tree[node].start, tree[node].end):
        node = next_segment(tree, node, a, b, 0.0)
    return node


@helper
def sees(tree: np.ndarray, a: complex, b: complex) -> bool:
    return blocker(tree, a, b) == DONE


@helper
def is_near(tree: np.ndarray, point: complex, reach: float) -> bool:
    """Whether a point is within reach of the box round all the segments. It saves a call where most are not."""
    offset, half = point - tree[1].centre, tree[1].half
    return (abs(offset.real) < half.real + reach) & (abs(offset.imag) < half.imag + reach)


@helper
def distance_to(tree: np.ndarray, point: complex, most: float) -> float:
    """Metres to the nearest segment, or `most` if that is less."""
    node = next_segment(tree, START, point, point, most)
    while node != DONE:
        most = min(most, length(nearest_on(tree[node].start, tree[node].end, point) - point))
        node = next_segment(tree, node, point, point, most)
    return most


@subroutine
def free_run(at: complex, way: complex, most: float, tree: np.ndarray) -> float:
    """Metres along a unit vector to the first segment, or `most` if that is less."""
    node = next_segment(tree, START, at, at + way * most, 0.0)
    while node != DONE:
        start, end = tree[node].start, tree[node].end
        if segments_meet(at, at + way * most, start, end):
            most = cross(start - at, end - start) / cross(way, end - start)
        node = next_segment(tree, node, at, at + way * most, 0.0)
    return most
