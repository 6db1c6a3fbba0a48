"""Bring one clip to what its role asks of it."""

from dataclasses import replace

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.characters.gait import measure_stride
from crowdwright.characters.loops import action_loop, one_cycle, resampled, resting_loop, travel_of
from crowdwright.characters.loops.ground import raised, seen_from
from crowdwright.characters.loops.resting import RATE
from crowdwright.characters.loops.seams import rate_of
from crowdwright.characters.own.recipe import FitError, quoted
from crowdwright.characters.own.sitting import parts_of
from crowdwright.rig import Clip

LONGEST_ACTION = 120.0  # seconds
LEAST_STRIDE = 0.02  # Of the height. A clip that covers less does not walk.
PLAIN_STRIDE = 0.35  # Of the height. A clip that nobody has called a walk must cover this to be taken for one.
RUNNING = 0.27  # Speed squared over gravity times height, at which people break into a run.
GRAVITY = 9.81  # m/s²
SEATED = 0.75  # Of their height in standing: hips that stay under this are sitting.
AFLOAT = 0.015  # Of the height. A clip that is farther than this off the floor was not made on it.


def gait(body: Body, clip: Clip, state: str, name: str, speed: float | None) -> Clip:
    if (cycle := one_cycle(body, clip)) is None:
        remedy = "Use a clip in which each foot takes a step, or widen its start and end"
        raise FitError(f"{quoted(name)} holds no whole stride", remedy)
    cycle = grounded(body, cycle, 0.1)
    if state == "turn":
        return cycle
    if speed is not None:
        return replace(cycle, stride=speed * cycle.duration)
    stride = measure_stride(body.skeleton, body.mesh, cycle) / body.height
    if stride < -LEAST_STRIDE:
        raise FitError(f"{quoted(name)} goes backwards", "Use another clip, or set front to the axis that it faces")
    if stride <= LEAST_STRIDE:
        remedy = f"Use a clip that walks, or give its speed in m/s, as in {state}: {{clip: {quoted(name)}, speed: 1.3}}"
        raise FitError(f"the feet of {quoted(name)} cover no ground", remedy)
    return cycle


def flight(body: Body, clip: Clip, state: str) -> Clip:
    """With the body's middle at the origin."""
    if gone := travel_of(body, clip):
        clip = body.clip(seen_from(body.placed(clip), gone * np.linspace(0, 1, len(clip.poses))), clip.duration)
    loop = (one_cycle(body, clip) if state == "flap" else None) or resting_loop(body, clip, is_capture=False)
    placed = body.placed(loop)
    placed[..., 4:] -= body.middle(placed[:-1]).mean(axis=0)
    return body.clip(placed, loop.duration)


def resting(body: Body, clip: Clip, *, is_capture: bool) -> Clip:
    return grounded(body, resting_loop(body, _thinned(clip), is_capture=is_capture), 0.5)


def action(body: Body, clip: Clip, name: str, *, is_capture: bool) -> Clip:
    if clip.duration > LONGEST_ACTION:
        remedy = f"Give it a start and an end at most {LONGEST_ACTION:.0f} s apart"
        raise FitError(f"{quoted(name)} lasts {clip.duration:.0f} s, over the limit for an action", remedy)
    return action_loop(body, _thinned(clip), is_capture=is_capture)


def grounded(body: Body, clip: Clip, share: float) -> Clip:
    """Lowered or raised so that it is on the floor, or in it, for this share of the time."""
    return lifted(body, clip, -clearance(body, clip, share))


def clearance(body: Body, clip: Clip, share: float) -> float:
    height = float(np.quantile(body.lowest(body.skeleton.placed(clip.at(np.linspace(0, 1, 65)))), share))
    return height if abs(height) > AFLOAT * body.height else 0.0


def lifted(body: Body, clip: Clip, height: float) -> Clip:
    return body.clip(raised(body.placed(clip), height), clip.duration) if height else clip


def likeness(body: Body, clip: Clip) -> str:
    """The state that a clip looks like."""
    if (cycle := one_cycle(body, clip)) is not None:
        stride = measure_stride(body.skeleton, body.mesh, cycle)
        if stride > PLAIN_STRIDE * body.height:
            return "run" if (stride / cycle.duration) ** 2 > RUNNING * GRAVITY * body.height else "walk"
    if body.biped is not None:
        lowest = parts_of(body, clip)["sit"]
        hips = np.median(body.middle(body.placed(lowest))[:, 2])
        if hips < SEATED * body.biped.hips(body.skeleton.positions)[2] and lowest.duration > clip.duration / 3:
            return "sit"
    return "idle"


def _thinned(clip: Clip) -> Clip:
    """A long clip is a large table in every export, and half its frames show it as well."""
    return resampled(clip, RATE) if rate_of(clip) > 1.7 * RATE and clip.duration > 2 else clip
