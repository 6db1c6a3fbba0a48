"""Placing things, and finding what a view holds of them."""

import numpy as np

from crowdwright.kernels.lanes import WIDTH
from crowdwright.render.records import DRAW, THING
from crowdwright.rig import turns


def placed(position: np.ndarray, turn: np.ndarray, scale: np.ndarray | float) -> np.ndarray:
    """Things that are scaled along their own axes, then turned, then moved. They have no size yet."""
    things = np.zeros(len(position), THING)
    for axis, unit in enumerate(np.eye(3)):
        things["frame"][..., axis] = turns.turned(turn, unit * scale)
    things["frame"][..., 3] = position
    return things


def boxes(frames: np.ndarray, low: np.ndarray, high: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centres and extents round boxes that are given in the things' own frames."""
    shape = (len(frames), 3)
    centres = np.einsum("nij,nj->ni", frames[..., :3], np.broadcast_to((low + high) / 2, shape)) + frames[..., 3]
    return centres, np.einsum("nij,nj->ni", np.abs(frames[..., :3]), np.broadcast_to((high - low) / 2, shape))


def bounds(things: np.ndarray, axes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(3, n) twice: the least and the greatest that each reaches along three axes."""
    centres = np.einsum("ij,nj->in", axes, things["centre"])  # Unlike `@`, it starts no threads.
    extents = np.einsum("ij,nj->in", np.abs(axes), things["extent"])
    return centres - extents, centres + extents


def draws_within(low: np.ndarray, high: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """For the things whose (2, n) bounds, in pixels or texels, meet a view. They have no mesh yet."""
    limits = np.array(size)[:, None]
    which = np.flatnonzero(((high >= -1) & (low <= limits)).all(axis=0))
    draws = np.zeros(len(which), DRAW)
    draws["thing"], draws["stop_sample"] = which, WIDTH
    draws["left"], draws["top"] = np.clip(low[:, which], 0, limits)
    draws["right"], draws["bottom"] = np.clip(high[:, which] + 2, 0, limits)
    return draws
