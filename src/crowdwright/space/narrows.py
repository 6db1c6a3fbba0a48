"""Finds the doors and gates of a set: short gaps between walls, with wider ground on both sides."""

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.vectors import LEFT, dot, length, nearest_on, unit
from crowdwright.space.segments import DONE, START, free_run, next_segment, sees, segment_tree

NARROWEST, WIDEST = 0.3, 8.0  # m
DEEPEST = 1.8  # m within which the ground must widen. A longer passage is a corridor.
WIDENING, LEAST_WIDENING = 1.25, 0.3  # Times the gap's width, and m more.
SQUARELY = 0.05  # Sine by which the way across may lean towards a corner's own walls.


def find_narrows(starts: np.ndarray, ends: np.ndarray, following: np.ndarray, walls: np.ndarray) -> np.ndarray:
    """A segment tree of the lines across them. The walls have the ground on their left, and are those of `walls`."""
    along, onward = ends - starts, (ends - starts)[following]
    juts = (along.conj() * onward).imag < 0
    corners, across = ends[juts], np.zeros(np.count_nonzero(juts), complex)
    if len(corners):
        _survey(corners, -along[juts], onward[juts], walls, across)
    found = across != 0
    return segment_tree(corners[found], (corners + across)[found])


@kernel
def _survey(corners: np.ndarray, before: np.ndarray, after: np.ndarray, walls: np.ndarray, across: np.ndarray) -> None:
    for k in range(len(corners)):
        gap = _way_across(corners[k], unit(before[k]), unit(after[k]), walls)
        middle, through, is_narrows = corners[k] + gap * 0.5, unit(gap) * LEFT, gap != 0
        wide = WIDENING * length(gap) + LEAST_WIDENING
        for way in (through, -through):
            if is_narrows:
                beyond = middle + way * min(DEEPEST, 0.7 * free_run(middle, way, 2.0 * DEEPEST, walls))
                left, right = free_run(beyond, way * LEFT, wide, walls), free_run(beyond, -way * LEFT, wide, walls)
                is_narrows = left + right >= wide
        across[k] = gap if is_narrows else 0j


@helper
def _way_across(corner: complex, before: complex, after: complex, walls: np.ndarray) -> complex:
    """From a corner to the nearest wall that faces it, or zero."""
    nearest, least = 0j, WIDEST
    node = next_segment(walls, START, corner, corner, least)
    while node != DONE:
        way = nearest_on(walls[node].start, walls[node].end, corner) - corner
        if NARROWEST < length(way) < least and max(dot(way, before), dot(way, after)) < SQUARELY * length(way):
            nearest, least = way, length(way)
        node = next_segment(walls, node, corner, corner, least)
    return nearest if sees(walls, corner + nearest * 0.01, corner + nearest * 0.99) else 0j
