"""Motion capture, from a BVH file to a clip of a biped."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from crowdwright.characters.anatomy import Biped, Body, recognise
from crowdwright.characters.loops.seams import rate_of, resampled
from crowdwright.characters.own.recipe import FitError, Source, listed, quoted, reading
from crowdwright.characters.own.standing import AXES, nearest_axis
from crowdwright.characters.retarget import captured_postures, worn
from crowdwright.importers.bvh import read_bvh
from crowdwright.importers.rigged import Motion
from crowdwright.rig import Clip, turns

LONGEST = 300.0  # seconds of a capture that are searched
FASTEST = 60  # frames a second that are kept
JITTER = 0.012  # seconds over which the markers' noise is smoothed away
JUMP = 6.0  # times the next moves: an opening frame that is left this fast is the rig's reference pose
LEGS = (0.2, 2.0)  # metres that an actor's legs may measure
# Actors begin and end a take with their arms held out. These are cosines with the way that they then point.
HELD_OUT, LOWERED = 0.85, 0.5
LOWERING, LEAST_KEPT = 1.5, 0.5  # seconds that lowering the arms may take, and that must be left
_SAMPLES = 24  # poses that a body is recognised from


def captured(source: Source, body: Body, *, is_gait: bool) -> Clip:
    """The whole of it, still wherever the actor went."""
    assert source.capture is not None
    name = quoted(source.capture.name)
    if body.biped is None:
        cause = f"{name} is a person's motion, and this character is not recognised as standing on two legs"
        raise FitError(cause, "Animate it in its own file, and name that clip here")
    with reading(source.capture):
        motion = read_bvh(source.capture.data)
    clip = excerpt(motion.clip, source, name)
    if clip.duration > LONGEST:
        remedy = f"Choose at most {LONGEST:.0f} s, as in {{file: {name}, start: 0, end: 20}}"
        raise FitError(f"{name} lasts {clip.duration:.0f} s, over the limit", remedy)
    skeleton, clip = motion.skeleton, _smoothed(_without_reference_pose(Motion(motion.skeleton, clip)))
    points = skeleton.placed(clip.at(np.linspace(0, 1, _SAMPLES)))[..., 4:]
    if (actor := recognise(skeleton, points, upright=-1.0)) is None:
        cause = f"{name} has no two legs and two arms that can be recognised. Its joints are {listed(skeleton.names)}"
        raise FitError(cause, "Use a capture of a person's whole body")
    rising = (actor.hips(points) + actor.trunk(points) - actor.ankles(points)).mean(axis=0)
    up = AXES["+" + source.up] if source.up else nearest_axis(rising)
    upright = Motion(skeleton, clip).moved(turns.between(up, turns.Z))
    clip = worn(captured_postures(upright.skeleton, actor, _without_t_poses(upright, actor, source)), body)
    if source.units is None:
        return clip
    leg = actor.leg_length(points) * source.units
    if not LEGS[0] <= leg <= LEGS[1]:
        cause = f"in these units the actor of {name} has legs {leg:.3g} m long"
        raise FitError(cause, "Correct the units, or leave them out: the motion is then sized by the legs", "units")
    # Its steps are sized to the character's legs, so it takes them at another rate to go as fast as the actor did.
    return (
        replace(clip, duration=clip.duration * body.biped.leg_length(body.skeleton.positions) / leg)
        if is_gait
        else clip
    )


def excerpt(clip: Clip, source: Source, name: str) -> Clip:
    """The frames from the source's start to its end."""
    rate, count = rate_of(clip), len(clip.poses) - 1
    first = round((source.start or 0) * rate)
    last = count if source.end is None else min(round(source.end * rate), count)
    if first >= count:
        raise FitError(f"{name} lasts only {clip.duration:.3g} s", "Give an earlier start, in seconds", "start")
    last = max(last, first + 1)
    return Clip(clip.poses[first : last + 1], (last - first) / rate)


def _without_reference_pose(motion: Motion) -> Clip:
    clip = motion.clip
    points = motion.skeleton.placed(clip.poses[:12])[..., 4:]
    moves = np.linalg.norm(np.diff(points, axis=0), axis=-1).max(axis=1)
    if len(moves) < 5:
        return clip
    is_jump = moves[:3] > max(JUMP * np.median(moves[2:]), 0.1 * np.ptp(points[-1], axis=0).max())
    first = int(np.flatnonzero(is_jump).max(initial=-1)) + 1
    return Clip(clip.poses[first:], clip.duration - first / rate_of(clip))


def _without_t_poses(motion: Motion, actor: Biped, source: Source) -> Clip:
    """An end that the user has chosen stays."""
    clip, rate = motion.clip, rate_of(motion.clip)
    shoulders, _, wrists = np.moveaxis(motion.skeleton.placed(clip.poses)[:, actor.arms, 4:], 2, 0)
    spread = (turns.unit(wrists - shoulders) * turns.unit(shoulders - shoulders[:, ::-1])).sum(-1).min(axis=1)

    def posing(run: np.ndarray) -> int:
        held = int(np.argmin(run > HELD_OUT))
        return held + int(np.argmax(run[held : held + round(LOWERING * rate) + 1] < LOWERED)) if held else 0

    first = posing(spread) if source.start is None else 0
    last = len(spread) - 1 - (posing(spread[::-1]) if source.end is None else 0)
    return Clip(clip.poses[first : last + 1], (last - first) / rate) if last - first > LEAST_KEPT * rate else clip


def _smoothed(clip: Clip) -> Clip:
    width = JITTER * rate_of(clip)
    reach = int(4 * width) + 1
    padded = np.pad(clip.poses, ((reach, reach), (0, 0), (0, 0)), "reflect", reflect_type="odd")  # It keeps its speed.
    poses = gaussian_filter1d(padded, width, axis=0)[reach:-reach]
    poses[..., :4] = turns.unit(poses[..., :4])
    clip = replace(clip, poses=poses)
    return resampled(clip, FASTEST) if rate_of(clip) > FASTEST else clip
