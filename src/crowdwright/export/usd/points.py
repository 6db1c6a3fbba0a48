"""The crowd as one PointInstancer.

Every frame lists every agent, and `invisibleIds` hides the absent. Lists that came and went with them would be blended
between different people whenever one was born as another left.
"""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from crowdwright.export.shot import Shot
from crowdwright.export.shot.cuts import CUT_TIMES
from crowdwright.export.usd.layer import Draft
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.specs import Prim, Types, array, attribute, classes_of, define, extent_of, relate
from crowdwright.export.usd.statues import Statues
from crowdwright.export.usd.thinning import reaches
from crowdwright.rig import turns

ANIMATED = {
    "positions": Types.Point3fArray,
    "velocities": Types.Vector3fArray,
    "orientations": Types.QuathArray,
    "angularVelocities": Types.Vector3fArray,
    "protoIndices": Types.IntArray,
    "invisibleIds": Types.Int64Array,
    "extent": Types.Float3Array,
}


class Sample(NamedTuple):
    """A row for each of `Shot.ids`."""

    frame: int
    present: np.ndarray
    roots: np.ndarray
    statues: np.ndarray


def write_points(draft: Draft, top: Prim, shot: Shot, materials: Materials) -> None:
    prim, statues = define(top, "crowd", "PointInstancer"), Statues(shot)
    groups = shot.take.agents["group"][shot.ids]
    attribute(prim, "ids", Types.Int64Array, shot.ids)
    attribute(prim, "scales", Types.Float3Array, shot.cast.scale[shot.ids, None].repeat(3, axis=1))
    attribute(prim, "primvars:group", Types.IntArray, groups, interpolation="vertex")
    attribute(prim, "userProperties:groups", Types.StringArray, [group.name for group in shot.take.groups])
    paths = {name: attribute(prim, name, kind).path for name, kind in ANIMATED.items()}
    margin = _margin(shot)
    for time, sample, roots, rates in _motion(shot, _samples(shot, statues)):
        values = {
            "positions": roots[:, 4:],
            "velocities": rates[:, 3:],
            "orientations": roots[:, :4].astype(np.float16),
            "angularVelocities": rates[:, :3],
            "protoIndices": sample.statues,
            "invisibleIds": shot.ids[~sample.present],
            "extent": np.array(extent_of(roots[:, 4:], margin)),
        }
        for name, value in values.items():
            draft.layer.SetTimeSample(paths[name], time, array(ANIMATED[name], value))
        draft.grown(sum(value.nbytes for value in values.values()))
        shot.options.progress(sample.frame - shot.frames[0], len(shot.frames))
    relate(prim, "prototypes", *statues.write(define(prim, "prototypes", "Scope"), classes_of(top), materials))
    shot.options.progress(len(shot.frames), len(shot.frames))


def _margin(shot: Shot) -> float:
    """How far anybody reaches from their point."""
    unit, radii = shot.space.metres_per_unit, []
    for figure in shot.figures:
        hips = np.concatenate([clip.poses[:, 0, 4:] for clip in figure.character.clips.values()])
        radii.append(np.linalg.norm(hips, axis=1).max() / unit + reaches(figure, unit)[0])
    return float((np.array(radii)[shot.cast.character] * shot.cast.scale)[shot.ids].max())


def _samples(shot: Shot, statues: Statues) -> Iterator[Sample]:
    """Each frame, and the next if the take has it. The absent wait where they were last, or will be first."""
    roots = np.c_[np.tile(turns.IDENTITY, (len(shot.ids), 1)), shot.entries[shot.ids]].astype(np.float32)
    chosen, slots = np.zeros(len(shot.ids), np.int32), np.cumsum(shot.counts > 0) - 1
    numbers = range(shot.frames[0], min(shot.frames[-1] + 2, shot.take.start_frame + len(shot.take)))
    for performance in shot.animation.frames(numbers, plant_feet=False):
        wanted = shot.counts[performance.frame.ids] > 0
        ids, controls = performance.frame.ids[wanted], performance.controls[wanted]
        own, rows = shot.roots(performance)[wanted], slots[ids]
        # A statue cannot shift its hips onto a seat, so all of it is moved.
        shifted = np.flatnonzero(controls["shift"].any(axis=1))
        shift = shot.space.points(controls["shift"][shifted]) * shot.cast.scale[ids[shifted], None]
        own[shifted, 4:] += turns.turned(own[shifted, :4], shift)
        own[np.einsum("nc,nc->n", own[:, :4], roots[rows, :4]) < 0, :4] *= -1
        roots, chosen, present = roots.copy(), chosen.copy(), np.zeros(len(shot.ids), bool)
        roots[rows], chosen[rows], present[rows] = own, statues.nearest(ids, controls), True
        yield Sample(performance.frame.number, present, roots, chosen)


def _motion(shot: Shot, samples: Iterator[Sample]) -> Iterator[tuple[float, Sample, np.ndarray, np.ndarray]]:
    """Times to write, each with its sample, its roots and their rates: degrees and then units a second.

    The rates lead to the next frame, so a reader that follows them agrees with one that blends positions.
    """
    groups, fps = shot.take.agents["group"][shot.ids], float(shot.take.fps)
    jumps = {group: set(frames.tolist()) for group in shot.options.groups if len(frames := shot.jumps(group))}
    rates = np.zeros((len(shot.ids), 6), np.float32)
    for now, later in pairwise(chain(samples, [None])):
        assert now is not None
        if now.frame not in shot.frames:
            return
        if later is None:  # The take's last frame keeps the rates that led to it.
            yield now.frame, now, now.roots, rates
            return
        jumping = np.isin(groups, [group for group, frames in jumps.items() if later.frame in frames])
        steady = now.present & later.present & ~jumping
        rates = _change(now.roots, later.roots) * (fps * steady[:, None]).astype(np.float32)
        yield now.frame, now, now.roots, rates
        if jumping.any() and later.frame in shot.frames:
            for before, ends in zip(CUT_TIMES, (now, later), strict=True):
                roots = np.where(jumping[:, None], ends.roots, later.roots + (now.roots - later.roots) * before)
                roots[:, :4] = turns.unit(roots[:, :4])
                yield later.frame - before, now, roots, rates


def _change(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    turn = turns.times(end[:, :4], turns.inverse(start[:, :4]))
    sine = np.linalg.norm(turn[:, :3], axis=1, keepdims=True)
    degrees = np.degrees(2 * np.arctan2(sine, turn[:, 3:]))
    return np.c_[turn[:, :3] * (degrees / np.maximum(sine, 1e-12)), end[:, 4:] - start[:, 4:]]
