"""A character's gaits as a ladder of speeds, in step with each other so that neighbours blend."""

from dataclasses import dataclass, replace

import numpy as np

from crowdwright.characters.character import GAITS, Character
from crowdwright.characters.gait import SAMPLES, measure_stride, steadying, tread_of
from crowdwright.motion.reels import ANKLE, HIP, LEAD, MARK, Reel, footing_of
from crowdwright.rig import Clip
from crowdwright.rig.clip import blend

LEAST_STRIDE = 0.02  # Of the figure's height. A clip that covers less does not walk.
APART = 1.1  # A gait is of use if it is this many times as fast as the one before.
# Where the next gait is much faster, a figure first hurries, and then runs with short steps, sooner than mix the two.
WIDE_GAP = 1.9  # times the speed
HURRIED_CADENCE, HURRIED_STRIDE = 1.45, 1.15
EASY_CADENCE, LEAST_EASY_STRIDE, EASY_SPEED = 0.95, 0.45, 1.35  # The last is times the hurried speed.
ON_TIPTOE = 0.15  # Of the hips' height: an ankle that has risen less may still have its toes down.
# Stepping on the spot, for a figure with no clip for it, is some of its slowest gait.
SPOT_CADENCE, SPOT_SWING, SPOT_LIFT = 0.85, 0.2, 0.45
BREAKING = 0.1  # The share of the way from its fastest walk to its slowest run at which a figure breaks into that.
FINENESS = 16  # Entries from one gait to the next, in the table of speeds.


@dataclass(frozen=True, eq=False)
class Ladder:
    names: tuple[str, ...]
    reels: tuple[Reel, ...]
    # From standing to the fastest gait: a place on the ladder, its speed in m/s, and its cycles a second.
    places: np.ndarray
    speeds: np.ndarray
    cadences: np.ndarray
    last_walk: int | None = None  # The rung after which it runs.

    def place(self, speed: np.ndarray) -> np.ndarray:
        """Never between a walk and a run. Their feet are down for different times, so a mixture would slide."""
        place = np.interp(speed, self.speeds, self.places)
        if self.last_walk is None:
            return place
        return np.where(np.floor(place) == self.last_walk, self.last_walk + (place % 1 > BREAKING), place)

    def cadence(self, speed: np.ndarray) -> np.ndarray:
        """Past the fastest gait the stride stays, and the steps come quicker."""
        return np.interp(speed, self.speeds, self.cadences) * np.maximum(speed / self.speeds[-1], 1.0)


def ladder_of(character: Character, idle: Reel) -> Ladder:
    rungs = _moving(character)
    if "turn" in character.clips and character.legs is not None:
        spot = _with_stride(_in_step(character, character.clips["turn"], 0.0, None), 0.0)
    else:
        spot = _on_the_spot(character, idle, rungs[0][1] if rungs else None)
    if not rungs:  # It glides.
        return Ladder(("turn", "turn"), (spot, spot), np.array([0.0, 1.0]), np.array([0.0, 1e9]), np.ones(2))
    names, reels = zip(("turn", spot), *_bridged(rungs, character.legs is not None), strict=True)
    steps = np.arange(len(reels))
    places = np.linspace(0, steps[-1], FINENESS * steps[-1] + 1)
    cadences = np.interp(places, steps, [1 / reel.duration for reel in reels])
    speeds = np.maximum.accumulate(cadences * np.interp(places, steps, [reel.stride for reel in reels]))
    runs = [rung for rung, name in enumerate(names) if name.startswith(("run", "sprint"))]
    changes_over = character.legs is not None and runs and runs[0] > 1
    return Ladder(names, reels, places, speeds, cadences, runs[0] - 1 if changes_over else None)


def _speed(reel: Reel) -> float:
    return reel.stride / reel.duration


def _moving(character: Character) -> list[tuple[str, Reel]]:
    """The gaits that cover ground, the slowest first."""
    mesh, found = character.bodies[0][0], []
    for name in GAITS[1:]:
        if (clip := character.clips.get(name)) is not None:
            stride = measure_stride(character.skeleton, mesh, clip) if clip.stride is None else clip.stride
            if stride > LEAST_STRIDE * np.ptp(mesh.vertices[:, 2]):
                found.append((stride / clip.duration, name, clip, stride))
    rungs: list[tuple[str, Reel]] = []
    for speed, name, clip, stride in sorted(found, key=lambda gait: gait[0]):
        if not rungs or speed > APART * _speed(rungs[-1][1]):
            rungs.append((name, _in_step(character, clip, stride, rungs[-1][1] if rungs else None)))
    return rungs


def _in_step(character: Character, clip: Clip, stride: float, slower: Reel | None) -> Reel:
    """Begun in the middle of the left foot's stance; or, on more legs than two, where it is most like `slower`."""
    skeleton, mesh, cycle = character.skeleton, character.bodies[0][0], np.arange(SAMPLES + 1)
    poses = clip.at(cycle / SAMPLES)
    if character.legs is None:
        starts = (cycle[:-1, None] + cycle) % SAMPLES
        likeness = [0.0] if slower is None else [_likeness(poses[order], slower.poses) for order in starts]
        poses = poses[starts[np.argmax(likeness)]]
        return Reel(poses, footing_of(character, poses), clip.duration, stride)

    left, right = (tread_of(skeleton, mesh, skeleton.placed(poses), ankle, stride) for ankle in character.legs[:, 2])
    poses = poses[(cycle + round(np.angle(left.middle - right.middle) / (2 * np.pi) * SAMPLES)) % SAMPLES]
    footing = footing_of(character, poses)
    for side, ankle in enumerate(character.legs[:, 2]):
        tread, middle = tread_of(skeleton, mesh, skeleton.placed(poses), ankle, stride), side * SAMPLES // 2
        moved, own = steadying(tread, stride), footing[:, side]
        own[:, ANKLE : ANKLE + 3] += np.c_[moved.real, moved.imag, tread.sunk]
        ahead = np.r_[0, np.cumsum(tread.travel)] - cycle / SAMPLES
        own[:, LEAD] = ahead - ahead[middle]
        own[:, MARK : MARK + 3] = *own[middle, ANKLE : ANKLE + 2], own[middle, MARK + 2]
        own[:, MARK] += stride * own[:, LEAD]
    return Reel(poses, footing, clip.duration, stride)


def _likeness(poses: np.ndarray, others: np.ndarray) -> float:
    return float(np.abs((poses[..., :4] * others[..., :4]).sum(-1)).sum())


def _with_stride(reel: Reel, stride: float, cadence: float = 1.0) -> Reel:
    """The same steps, longer or shorter, and so many times as quick."""
    footing = reel.footing.copy()
    footing[..., [ANKLE, MARK]] += (stride - reel.stride) * footing[..., LEAD, None]
    return Reel(reel.poses, footing, reel.duration / cadence, stride)


def _flattened(reel: Reel, stride: float) -> Reel:
    """With as much less bounce, and lift of the feet, as the stride is shorter."""
    hips, lifts = reel.footing[..., HIP + 2].mean(axis=1), reel.footing[..., ANKLE + 2]
    change = (stride / reel.stride - 1) * (hips - hips.mean())
    poses, footing = reel.poses.copy(), reel.footing.copy()
    poses[:, 0, 6] += change
    footing[..., HIP + 2] += change[:, None]
    clear = np.maximum(lifts - lifts.min() - ON_TIPTOE * hips.mean(), 0)
    footing[..., ANKLE + 2] -= clear * (1 - stride / reel.stride)
    return replace(reel, poses=poses, footing=footing)


def _on_the_spot(character: Character, idle: Reel, slowest: Reel | None) -> Reel:
    if slowest is None or character.legs is None:
        still = replace(idle, poses=idle.poses[[0, 0]], footing=idle.footing[[0, 0]], duration=1.0)
        return still if slowest is None else replace(still, duration=slowest.duration / SPOT_CADENCE)
    poses = blend(idle.poses[0], slowest.poses, SPOT_SWING)
    footing, lead = footing_of(character, poses), slowest.footing[..., LEAD]
    pace = np.maximum(np.roll(lead[:-1], -1, axis=0) - np.roll(lead[:-1], 1, axis=0) + 2 / SAMPLES, 0)
    lift = SPOT_LIFT * np.ptp(slowest.footing[..., ANKLE + 2], axis=0) * np.r_[pace, pace[:1]] / pace.max(axis=0)
    footing[..., ANKLE : ANKLE + 2] = footing[..., MARK : MARK + 2] = idle.homes[:, :2]
    footing[..., ANKLE + 2], footing[..., LEAD] = idle.footing[0, :, ANKLE + 2] + lift, lead
    return Reel(poses, footing, slowest.duration / SPOT_CADENCE)


def _bridged(rungs: list[tuple[str, Reel]], has_legs: bool) -> list[tuple[str, Reel]]:
    """Only planted feet can change the length of a stride. Without them, only the cadence changes."""
    bridged = rungs[:1]
    for name, reel in rungs[1:]:
        slower_name, slower = bridged[-1]
        if _speed(reel) > WIDE_GAP * _speed(slower) and slower_name in ("stroll", "walk") and name != "walk":
            hurried = _with_stride(slower, slower.stride * (HURRIED_STRIDE if has_legs else 1), HURRIED_CADENCE)
            bridged.append((f"{slower_name}, hurried", hurried))
            stride = max(EASY_SPEED * _speed(hurried) * reel.duration / EASY_CADENCE, LEAST_EASY_STRIDE * reel.stride)
            if has_legs and stride * APART < reel.stride:
                bridged.append((f"{name}, easy", _with_stride(_flattened(reel, stride), stride, EASY_CADENCE)))
        bridged.append((name, reel))
    return bridged
