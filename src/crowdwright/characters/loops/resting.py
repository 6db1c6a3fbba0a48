"""Loops that stay on the spot, and the ways from one to another."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.distance import cdist

from crowdwright.characters.anatomy import Body
from crowdwright.characters.loops.cycles import ASKEW, travel_of
from crowdwright.characters.loops.ground import footing, headings, seen_from, shapes
from crowdwright.characters.loops.seams import (
    bridged,
    closed,
    eased,
    frames_missing,
    longest_run,
    nudged,
    rate_of,
    resampled,
    rounded,
)
from crowdwright.rig import Clip

RATE = 30  # frames a second that a clip needs for its ends to be joined
LONGEST_REST = 20.0  # seconds of a resting loop
LEAST_KEPT = 0.6  # Of a resting clip, or of that, when it is cut to where it closes best.
FAIR_GAP = 0.02  # Of the body's size. Ends that are farther apart are joined by a move of their own.
RETURN_SPEED = 0.3  # Of the body's size a second, for that move,
RETURN_TIME = (0.25, 1.0)  # which takes at least and at most these seconds.
AT_HOME = 0.15  # Of the body's size. A clip that was made this near the origin stays where it is.
A_STEP = 0.04  # Of the body's size. Feet that are this far from their usual spot have left it,
LEAVING = 0.7  # and the body shows it these seconds before.
DRIFT_SMOOTHING = 0.3  # seconds: a step's sway is kept, and the way that it goes is not
MEETING = 0.4  # The share of a transition, at each end, in which it is brought to meet a loop.


def resting_loop(body: Body, clip: Clip, *, is_capture: bool) -> Clip:
    """A clip that does not loop as it is, is cut to a long part that nearly does."""
    if frames_missing(shapes(body, body.placed(clip))) is None:
        clip = _on_one_spot(body, clip)
    form = shapes(body, body.placed(clip))
    if frames_missing(form) is None and len(form) > RATE:
        rate = rate_of(clip)
        longest = min(len(form) - 1, round(LONGEST_REST * rate))
        state = np.c_[form, np.gradient(form, axis=0) * rate * 0.2]  # With where it would be in a fifth of a second.
        frames = np.arange(0, len(form), -(-len(form) // 1000))
        lengths = frames - frames[:, None]
        costs = cdist(state[frames], state[frames]) + FAIR_GAP * (1 - lengths / longest)
        costs[(lengths < LEAST_KEPT * longest) | (lengths > longest)] = np.inf
        first, last = frames[list(np.unravel_index(costs.argmin(), costs.shape))]
        strays = np.linalg.norm(form - np.median(form, axis=0), axis=1)
        loses_a_gesture = strays.max() > strays[first : last + 1].max() + FAIR_GAP
        if clip.duration > LONGEST_REST or not loses_a_gesture:
            clip = Clip(clip.poses[first : last + 1], float(last - first) / rate)
    return action_loop(body, clip, is_capture=is_capture)


def action_loop(body: Body, clip: Clip, *, is_capture: bool) -> Clip:
    """All of a clip, facing +X with its feet about the origin, and then back to its start."""
    if rate_of(clip) < RATE / 2:
        clip = resampled(clip, RATE)
    placed = body.placed(clip)
    feet = footing(body, placed)
    if travel_of(body, clip) and abs(feet[-1] - feet[0]) > AT_HOME * body.size:
        placed = seen_from(placed, _drift(feet, rate_of(clip)))
    placed = _at_home(body, placed, is_capture)
    clip, form = body.clip(placed, clip.duration), shapes(body, placed)
    if (missing := frames_missing(form)) is not None:
        return closed(bridged(clip, missing))
    gap = float(np.linalg.norm(form[-1] - form[0]))
    if gap < FAIR_GAP:
        return rounded(closed(clip), 0)
    frames = max(round(float(np.clip(gap / RETURN_SPEED, *RETURN_TIME)) * rate_of(clip)), 2)
    return rounded(bridged(clip, frames, ease=True), 0, len(clip.poses) - 1)


def leading(body: Body, clip: Clip, start: np.ndarray, end: np.ndarray) -> Clip:
    """A transition that begins exactly in one pose and ends exactly in another."""
    if rate_of(clip) < RATE / 2:
        clip = resampled(clip, RATE)
    placed, shares = body.placed(clip), np.linspace(0, 1, len(clip.poses))
    wanted = body.skeleton.placed(np.stack([start, end]))
    askew = np.angle(np.exp(1j * (headings(body, placed)[[0, -1]] - headings(body, wanted))))
    placed = seen_from(placed, 0j, np.interp(eased(shares), (0, 1), np.unwrap(askew)))
    astray = footing(body, placed[[0, -1]]) - footing(body, wanted)
    poses = body.clip(seen_from(placed, np.interp(eased(shares), (0, 1), astray)), clip.duration).poses
    poses = nudged(poses, poses[0], start, 1 - eased(shares / MEETING))
    return replace(clip, poses=nudged(poses, poses[-1], end, 1 - eased((1 - shares) / MEETING)))


def _on_one_spot(body: Body, clip: Clip) -> Clip:
    """Without the walking on or off that a take often has. One that never settles is left whole."""
    feet, rate = footing(body, body.placed(clip)), rate_of(clip)
    stays = np.abs(feet - complex(np.median(feet.real), np.median(feet.imag))) < A_STEP * body.size
    if body.biped is None or stays.all() or not stays.any():
        return clip
    first, last = longest_run(stays)
    first, last = first + round(LEAVING * rate) * (first > 0), last - round(LEAVING * rate) * (last < len(feet) - 1)
    return Clip(clip.poses[first : last + 1], (last - first) / rate) if last - first > rate else clip


def _drift(feet: np.ndarray, rate: float) -> np.ndarray:
    """How far it has gone at each frame. Spread evenly, a few steps would make it slide for the rest of the time."""
    even = np.linspace(feet[0], feet[-1], len(feet))
    odd = np.pad(feet - even, (0, len(feet) - 2), "reflect", reflect_type="odd")  # So that steady travel stays so.
    return even - feet[0] + gaussian_filter1d(odd, DRIFT_SMOOTHING * rate, mode="wrap")[: len(feet)]


def _at_home(body: Body, placed: np.ndarray, is_capture: bool) -> np.ndarray:
    """A capture is wherever the actor stood. An animator's clip may mean to stand with its hips turned."""
    home = footing(body, body.skeleton.placed(body.skeleton.bind_pose))
    facing, feet = np.exp(1j * headings(body, placed)), footing(body, placed)
    is_askew = np.abs(np.angle(facing)).min() > 1.5 * ASKEW
    if is_capture or is_askew:
        return seen_from(seen_from(placed, feet.mean(), float(np.angle(facing.mean()))), -home)
    return placed if np.abs(feet - home).min() < AT_HOME * body.size else seen_from(placed, feet.mean() - home)
