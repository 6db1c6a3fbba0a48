"""Sitting down, sitting and standing up, from whichever of them a character has."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.characters.loops import held, leading, resting_loop
from crowdwright.characters.loops.seams import eased, longest_run, rate_of
from crowdwright.rig import Clip
from crowdwright.rig.clip import blend

SITTING = ("sit_down", "sit", "stand_up")
DROP = 0.12  # Of the height: hips that go down less than this have not sat down.
SETTLED = 0.06  # Of that drop: hips this near their highest stand, and this near their lowest sit.
LEAD_IN = 0.3  # seconds in which the trunk leans before the hips leave, or settles after they arrive
LEAST_SITTING = 1.0  # seconds. Less is only the end of sitting down.
BLEND_TIME, BLEND_FRAMES = 0.8, 25  # seconds and poses of a transition that has to be made up


def parts_of(body: Body, clip: Clip) -> dict[str, Clip]:
    """Of a clip that may sit down, sit and stand up again, those that it does."""
    heights, rate = body.middle(body.placed(clip))[:, 2], rate_of(clip)
    if (drop := np.ptp(heights)) < DROP * body.height:
        return {"sit": clip}
    first, last = longest_run(heights < heights.min() + 2 * SETTLED * drop)
    standing, lead_in = np.flatnonzero(heights > heights.max() - SETTLED * drop), round(LEAD_IN * rate)

    def part(start: int, end: int) -> Clip:
        poses = clip.poses[max(start, 0) : end + 1]
        return Clip(poses, (len(poses) - 1) / rate)

    is_long = last - first > LEAST_SITTING * rate + 2 * lead_in
    parts = {"sit": part(first + lead_in, last - lead_in) if is_long else held(clip.poses[last if first else 0])}
    if len(before := standing[standing < first]):
        parts["sit_down"] = part(before[-1] - lead_in, min(first + lead_in, last))
    if len(after := standing[standing > last]):
        parts["stand_up"] = part(max(last - lead_in, first), after[0] + lead_in)
    return parts


def sitting(body: Body, given: Mapping[str, Clip], idle: Clip, borrow: Callable[[str], Clip] | None) -> dict[str, Clip]:
    """All three, with ends that meet; or none, if it has none and cannot borrow."""
    own = (parts_of(body, given["sit"]) if "sit" in given else {}) | {k: v for k, v in given.items() if k != "sit"}
    for state, other in (("sit_down", "stand_up"), ("stand_up", "sit_down")):
        if state not in own and other in own:
            own[state] = replace(own[other], poses=own[other].poses[::-1])
    if "sit" not in own and own:
        own["sit"] = held(own["sit_down"].poses[-1])
    if borrow is not None:
        own = {state: own.get(state) or borrow(state) for state in SITTING}
    if not own:
        return {}
    sit = resting_loop(body, own["sit"], is_capture=body.biped is not None)
    ends = {"sit_down": (idle.poses[0], sit.poses[0]), "stand_up": (sit.poses[0], idle.poses[0])}
    shares = eased(np.linspace(0, 1, BLEND_FRAMES))[:, None, None]
    return {"sit": sit} | {
        state: leading(body, own[state], *poses) if state in own else Clip(blend(*poses, shares), BLEND_TIME)
        for state, poses in ends.items()
    }
