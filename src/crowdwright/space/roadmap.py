"""Where a body of one size can walk, and the corners round which its shortest ways bend.

The *floor* is the walkable area shrunk by the body's radius, so the body becomes a point, and the
*fence* runs round it. Nothing is rasterised: a wall of any thinness blocks, and a gap is open if the body fits.
"""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy.spatial import KDTree

from crowdwright.coordinates import as_xy
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, cross, dot, length, share_along
from crowdwright.space.segments import DONE, START, distance_to, next_segment, outline, sees, segment_tree
from crowdwright.space.shadows import DIRECTIONS, forget, sees_among

MARGIN = 0.025  # m kept between body and wall when planning, so a gap must be 5 cm wider than the body.
FENCE_TOLERANCE = 0.02  # m by which the fence may cut a curve; less than MARGIN, so it never cuts into a wall.
OUTSET = 0.001  # m from the floor out to the fence, so that a sight line along the floor's edge is clear.
ROOM_SAMPLES = np.append(0.0, 0.03 * 1.5 ** np.arange(17))  # m out from a corner.

# A corner of the floor. `bend` says that shortest ways can bend round it.
POST = np.dtype([("at", "c16"), ("next", "i8"), ("bend", "?")], align=True)

# `before` and `after` are unit vectors along the fence; `room` is the greatest clearance on offer when rounding it.
CORNER = np.dtype([("at", "c16"), ("before", "c16"), ("after", "c16"), ("room", "f8")], align=True)


@dataclass(frozen=True)
class Roadmap:
    radius: float
    floor: shapely.Geometry
    fence: np.ndarray  # A segment tree; a leaf's index is the post at its start.
    posts: np.ndarray
    corners: np.ndarray

    def snapped(self, points: np.ndarray) -> np.ndarray:
        """The points, with any that are off the floor moved to its nearest edge."""
        points = np.array(points, np.complex128)
        strays = ~shapely.contains_xy(self.floor, points.real, points.imag)
        moved = points[strays]
        _snap(moved, self.fence, self.posts)
        points[strays] = moved
        return points

    def sees(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """For each pair of points on the floor, whether the body can walk straight between them."""
        if len(self.corners) or shapely.get_num_geometries(self.floor) > 1:
            return sight_lines(self.fence, starts, ends)
        return np.ones(len(starts), bool)

    def islands(self, points: np.ndarray) -> np.ndarray:
        """For each point on the floor, the index of its connected part."""
        parts = shapely.get_parts(self.floor)
        island = np.zeros(len(points), int)
        if len(parts) > 1:
            part, point = shapely.STRtree(shapely.points(as_xy(points))).query(parts, "dwithin", OUTSET / 10)
            island[point] = part
        return island


def floor_for(walkable: shapely.Geometry, radius: float) -> shapely.Geometry:
    """Where the centre of a body may be routed."""
    return tidy(walkable.buffer(-(radius + MARGIN), quad_segs=16).simplify(FENCE_TOLERANCE))


def tidy(floor: shapely.Geometry) -> shapely.Geometry:
    """A floor without its slivers."""
    parts = shapely.get_parts(floor)
    floor = shapely.MultiPolygon(list(parts[~shapely.is_empty(shapely.buffer(parts, -OUTSET))]))
    shapely.prepare(floor)
    return floor


def build_roadmap(walkable: shapely.Geometry, radius: float) -> Roadmap:
    roadmap = fence_in(floor_for(walkable, radius), radius)
    roadmap.corners["room"] = rooms(walkable, roadmap.corners, radius)
    return roadmap


def fence_in(floor: shapely.Geometry, radius: float) -> Roadmap:
    """A floor's roadmap, but for the room at its corners."""
    at, following = outline(floor)
    previous = np.argsort(following)
    ahead = _directions(at[following] - at)
    behind = ahead[previous]
    inward = _directions(1j * (ahead + behind))
    # A mitre keeps the fence parallel to the floor's edge; it is capped in needle-sharp corners.
    mitre = 1 / np.maximum((inward * (1j * ahead).conj()).real, 0.05)
    posts = np.zeros(len(at), POST)
    posts["at"], posts["next"] = at, following
    posts["bend"] = bend = (behind.conj() * ahead).imag < 0
    corners = np.zeros(bend.sum(), CORNER)
    corners["at"] = at[bend]
    corners["before"] = -behind[bend]
    corners["after"] = ahead[bend]
    fence = at - inward * mitre * OUTSET
    return Roadmap(radius, floor, segment_tree(fence, fence[following]), posts, corners)


def link_corners(roadmap: Roadmap, launch: Launcher, first: int = 0) -> np.ndarray:
    """(2, n): the pairs of corners that a shortest way can join directly, less those that are both before `first`."""
    count = len(roadmap.corners)
    bits = np.zeros((count - first, (count + 7) // 8), np.uint8)
    launch(_link, len(bits), first, roadmap.fence, roadmap.corners, bits, least=64)
    row, byte = np.nonzero(bits)
    pair, bit = np.nonzero(np.unpackbits(bits[row, byte][:, None], axis=1, bitorder="little"))
    return np.array([first + row[pair], byte[pair] * 8 + bit], np.int32)


def sight_lines(tree: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """For each pair of points, whether no segment lies between them."""
    clear = np.empty(len(starts), bool)
    _see(tree, np.ascontiguousarray(starts), np.ascontiguousarray(ends), clear)
    return clear


@helper
def grazes(corner: np.record, way: complex) -> bool:
    """Whether a line through a corner stays out of its obstacle. Only such a line is part of a shortest way."""
    return cross(way, corner.before) * cross(way, corner.after) >= -1e-6 * dot(way, way)


@subroutine
def onto_floor(fence: np.ndarray, posts: np.ndarray, point: complex) -> complex:
    """The point itself if it is on the floor, or else the nearest point that is."""
    reach = 0.1
    while reach < 1e4:
        least, nearest, inside = FAR, point, True
        node = next_segment(fence, START, point, point, reach)
        while node != DONE:
            start = posts[fence[node].index]
            end = posts[start.next]
            share = share_along(start.at, end.at, point)
            foot = start.at + (end.at - start.at) * share
            if length(foot - point) < least:
                least, nearest = length(foot - point), foot
                beside = cross(end.at - start.at, point - start.at) > 0.0
                inside = start.bend if share == 0.0 else end.bend if share == 1.0 else beside
            node = next_segment(fence, node, point, point, reach)
        if least < reach:
            return point if inside else nearest
        reach *= 4.0
    return point


@kernel
def _link(start: int, stop: int, skipped: int, fence: np.ndarray, corners: np.ndarray, bits: np.ndarray) -> None:
    shadows = scratch(DIRECTIONS, np.int32)
    for first in range(skipped + start, skipped + stop):
        forget(shadows)
        for second in range(first):
            a, b = corners[first], corners[second]
            if grazes(a, b.at - a.at) & grazes(b, b.at - a.at) and sees_among(shadows, fence, a.at, b.at):
                bits[first - skipped, second >> 3] |= 1 << (second & 7)


@kernel
def _snap(points: np.ndarray, fence: np.ndarray, posts: np.ndarray) -> None:
    for k in range(len(points)):
        points[k] = onto_floor(fence, posts, points[k])


@kernel
def _see(fence: np.ndarray, starts: np.ndarray, ends: np.ndarray, clear: np.ndarray) -> None:
    for k in range(len(starts)):
        clear[k] = sees(fence, starts[k], ends[k])


def _directions(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.abs(vectors), 1e-12)


def rooms(walkable: shapely.Geometry, bends: np.ndarray, radius: float) -> np.ndarray:
    """The clearance that is reached by stepping out from each corner until the far side of the gap is nearer."""
    corners, outward = bends["at"], _directions(1j * (bends["after"] - bends["before"]))
    at, following = outline(walkable)
    room = np.empty(len(corners))
    _measure_rooms(segment_tree(at, at[following]), np.ascontiguousarray(corners), outward, radius, room)
    # The fence rounds one corner of a wall in several steps, and the tightest of them decides.
    first, second = KDTree(as_xy(corners)).query_pairs(2 * (radius + MARGIN), output_type="ndarray").T
    tightest = room.copy()
    np.minimum.at(tightest, np.concatenate([first, second]), room[np.concatenate([second, first])])
    return tightest


@kernel
def _measure_rooms(
    walls: np.ndarray, corners: np.ndarray, outward: np.ndarray, radius: float, room: np.ndarray
) -> None:
    for k in range(len(corners)):
        room[k] = radius
        for out in ROOM_SAMPLES:
            clearance = distance_to(walls, corners[k] + outward[k] * out, 2.0 * (radius + MARGIN) + out)
            if clearance <= radius + 0.8 * out:
                break
            room[k] = max(room[k], clearance)
