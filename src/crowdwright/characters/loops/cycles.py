"""Find one steady cycle of a gait or a wing beat, and make it play in place along +X."""

from dataclasses import replace

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.characters.loops.ground import headings, seen_from, shapes, spot
from crowdwright.characters.loops.seams import SAME, bridged, closed, frames_missing, rate_of, rounded
from crowdwright.rig import Clip

LONGEST = 4.0  # seconds of a cycle
RETURNS = 0.4  # A cycle is over when the pose is back within this share of the farthest that it went.
NEARLY_RETURNS = 0.7  # The same for a whole clip that holds no more than one.
REPEATS = 0.25  # The same for a part of a clip that loops as it is.
LIVELY = 0.6  # Of the widest swing in the clip. Less is standing about.
TRAVELS = 0.1  # Of the body's size, in a cycle. Less is playing in place.
ASKEW = np.radians(50)  # A body that goes or faces this far off its way was not meant to.


def one_cycle(body: Body, clip: Clip) -> Clip | None:
    """None if it holds no whole cycle."""
    placed = body.placed(clip)
    path, facing = spot(body.middle(placed)), headings(body, placed)
    form = shapes(body, seen_from(placed, path, facing))
    missing = frames_missing(form)
    span = _steadiest(form, path / body.size, facing, rate_of(clip), is_loop=missing is not None)
    if span is None and missing is not None:
        # The frames that are left off would have gone on as far again.
        share = (len(path) - 1) / (len(path) - 1 + missing)
        gone = (path[-1] - path[0]) / share if missing == 0 or _travels(body, path) else 0j
        straight = _straightened(body, placed, gone, facing[-1] - facing[0] if missing == 0 else 0.0, share)
        return closed(bridged(body.clip(straight, clip.duration), missing))
    if span is None:
        gaps = np.linalg.norm(form - form[0], axis=1)
        if gaps[-1] > NEARLY_RETURNS * gaps.max():
            return None
    first, last = span or (0, len(path) - 1)
    straight = _straightened(body, placed[first : last + 1], path[last] - path[first], facing[last] - facing[first])
    return rounded(closed(body.clip(straight, (last - first) / rate_of(clip))), 0)


def travel_of(body: Body, clip: Clip) -> complex:
    """From where it begins to where it ends, or 0 if it plays in place."""
    path = spot(body.middle(body.placed(replace(clip, poses=clip.poses[[0, -1]]))))
    return complex(path[-1] - path[0]) if _travels(body, path) else 0j


def _travels(body: Body, path: np.ndarray) -> bool:
    return bool(abs(path[-1] - path[0]) > TRAVELS * body.size)


def _steadiest(
    form: np.ndarray, path: np.ndarray, facing: np.ndarray, rate: float, *, is_loop: bool
) -> tuple[int, int] | None:
    """The first and last frames of the cycle that closes best, turns least, and keeps to the clip's usual speed."""
    count = len(form)
    longest = min(round(LONGEST * rate), round(0.6 * count) if is_loop else count - 1)
    if longest < 4:
        return None
    # A pose comes by twice in a cycle, once each way, so its motion is compared too.
    motion = np.gradient(form, axis=0)
    state = np.c_[form, motion * np.sqrt(form.var(axis=0).sum() / max((motion**2).sum(1).mean(), 1e-30))]
    gaps = np.full((count, longest + 2), np.nan)
    for lag in range(min(longest + 2, count)):
        gaps[: count - lag, lag] = np.linalg.norm(state[lag:] - state[: count - lag], axis=1)
    swing = np.fmax.accumulate(gaps, axis=1)
    # Where the clip ends before the gap has been seen to widen again, it must have all but closed.
    is_least = np.where(np.isnan(gaps[:, 1:]), gaps[:, :-1] < REPEATS * swing[:, :-1], gaps[:, 1:] >= gaps[:, :-1])
    is_back = is_least & (gaps[:, :-1] < (REPEATS if is_loop else RETURNS) * swing[:, :-1])
    is_back &= swing[:, :-1] > max(LIVELY * np.nanquantile(swing[:, -1], 0.9), SAME)
    starts = np.flatnonzero(is_back.any(axis=1))
    if len(starts) == 0:
        return None
    lags = is_back[starts].argmax(axis=1)
    ends, velocity = starts + lags, np.abs(np.gradient(path))
    cost = gaps[starts, lags] / swing[starts, lags] + np.abs(facing[ends] - facing[starts])
    cost += np.abs(np.log(lags / np.quantile(lags, 0.25, method="lower")))  # Two cycles may close where one did not.
    gone = np.abs(path[ends] - path[starts])
    if gone.max() > TRAVELS:
        usual = np.quantile((gone / lags)[gone > TRAVELS], 0.7)
        cost += np.abs(gone / lags / usual - 1) + 0.5 * np.abs(velocity[ends] - velocity[starts]) / usual
    best = cost.argmin()
    return int(starts[best]), int(ends[best])


def _straightened(body: Body, placed: np.ndarray, gone: complex, turn: float, share: float = 1.0) -> np.ndarray:
    """As seen from a point that keeps up with it along an arc. The poses are the first `share` of the cycle."""
    shares = np.linspace(0, share, len(placed))
    arc = gone * (shares if abs(turn) < 1e-6 else np.expm1(1j * turn * shares) / np.expm1(1j * turn))
    bearing = turn * (shares - 0.5)
    facing = np.angle(np.exp(1j * (headings(body, placed) - bearing)).mean())
    travels = abs(gone) > TRAVELS * body.size
    if travels and abs(np.angle(gone * np.exp(-1j * facing))) < ASKEW:
        bearing += np.angle(gone)
    elif abs(facing) > ASKEW / 5:
        bearing += facing
    start = spot(body.middle(placed[0]))
    straight = seen_from(placed, start + arc, bearing)
    # One that was made in place stays where its maker put it.
    home = spot(body.middle(body.skeleton.placed(body.skeleton.bind_pose)))
    sway = spot(body.middle(straight)).mean()
    is_at_home = not travels and abs(start + sway - home) < 2 * TRAVELS * body.size
    return seen_from(straight, -start if is_at_home else sway - home)
