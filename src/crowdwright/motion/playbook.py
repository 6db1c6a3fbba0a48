"""A character's clips as flat tables, for kernels and shaders to blend."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from crowdwright.characters.character import GAITS, Character
from crowdwright.motion.gaits import Ladder, ladder_of
from crowdwright.motion.reels import Reel, free_reel, standing_reel
from crowdwright.rig import turns

# The clips that every playbook begins with, in this order; `idle` stands in for any that the character lacks.
# The gaits follow, from the slowest, and then the actions.
FIXED = ("idle", "sit_down", "sit", "stand_up", "flap", "glide")
IDLE, SIT_DOWN, SIT, STAND_UP, FLAP, GLIDE, FIRST_GAIT = range(len(FIXED) + 1)
SHUFFLE = 0.08  # metres by which a foot may be kept from where the sitting clips have it
HAUNCH = 0.07  # Of the figure's height: flesh this near the hips, seen from above, is what it sits on.


class Tables(NamedTuple):
    """A clip is a run of rows, at equal steps from its first moment to its last."""

    poses: np.ndarray  # (rows, joints, 7) float32. A joint's quaternions share a hemisphere, so they can be added.
    footing: np.ndarray  # (rows, 2, 10) float32: see reels.py. Zeros for a character without `legs`.
    spans: np.ndarray  # (clips, 2) int32: the first row, and the number of steps to the last
    durations: np.ndarray  # (clips,) float32, seconds
    gaits: int  # How many there are: 2 or more.
    parents: np.ndarray  # (joints,) int32
    is_upper: np.ndarray  # (joints,) bool: an action always moves it
    legs: np.ndarray  # (2 or 0, 3) int32


@dataclass(frozen=True, eq=False)
class Playbook:
    character: Character
    clips: tuple[str, ...]
    tables: Tables
    ladder: Ladder
    seat: tuple[float, float] | None  # The x of its hips when it sits, and the z of what it sits on.

    @property
    def flies(self) -> bool:
        return "flap" in self.character.clips or "glide" in self.character.clips

    def action(self, name: str) -> int | None:
        """The index of the clip that a cue names."""
        return self.clips.index(name) if name in self.character.clips and name in self.clips else None


@lru_cache(maxsize=32)
def playbook_of(character: Character) -> Playbook:
    clips, skeleton = dict(character.clips), character.skeleton
    idle = standing_reel(character, clips["idle"])
    ladder = ladder_of(character, idle)
    for wanted, other in (("flap", "glide"), ("glide", "flap")):
        if wanted not in clips and other in clips:
            clips[wanted] = clips[other]
    actions = [name for name in clips if name not in FIXED + GAITS]
    free = FIXED[1:] if _steps_to_sit(character, idle) else ("flap", "glide")
    fixed = [
        (free_reel if name in free else standing_reel)(character, clips[name], idle) if name in clips else idle
        for name in FIXED[1:]
    ]
    reels = [idle, *fixed, *ladder.reels, *(free_reel(character, clips[name], idle) for name in actions)]
    counts = np.array([len(reel.poses) for reel in reels])
    tables = Tables(
        poses=np.concatenate([_in_one_hemisphere(reel.poses, idle.poses[0]) for reel in reels], dtype=np.float32),
        footing=np.concatenate([reel.footing for reel in reels], dtype=np.float32),
        spans=np.ascontiguousarray(np.c_[np.cumsum(counts) - counts, counts - 1], np.int32),
        durations=np.array([reel.duration for reel in reels], np.float32),
        gaits=len(ladder.reels),
        parents=np.array(skeleton.parents, np.int32),
        is_upper=skeleton.branch(character.waist),
        legs=np.zeros((0, 3), np.int32) if character.legs is None else np.array(character.legs, np.int32),
    )
    seat = _seat(character, reels[SIT]) if "sit" in clips else None
    return Playbook(character, (*FIXED, *ladder.names, *actions), tables, ladder, seat)


def _steps_to_sit(character: Character, idle: Reel) -> bool:
    """One that stands with a foot forward must bring them together, as its clips do."""
    if character.legs is None or "sit" not in character.clips:
        return False
    seated = standing_reel(character, character.clips["sit"])
    return bool(np.linalg.norm((seated.homes - idle.homes)[:, :2], axis=1).max() > SHUFFLE)


def _in_one_hemisphere(poses: np.ndarray, resting: np.ndarray) -> np.ndarray:
    """That of a turn between the bind pose and `resting`. No sign is chosen while blending, so none can flip."""
    middle = np.where(resting[:, 3:4] < 0, -resting[:, :4], resting[:, :4]) + turns.IDENTITY
    turn = turns.unbroken(poses[..., :4])
    sign = np.where((turn.mean(axis=0) * middle).sum(-1, keepdims=True) < 0, -1, 1)
    return np.concatenate([turn * sign, poses[..., 4:]], axis=-1)


def _seat(character: Character, sit: Reel) -> tuple[float, float]:
    mesh, placed = character.bodies[0][0], character.skeleton.placed(sit.poses[0])
    skin = mesh.skinned(character.skeleton, placed)
    if character.legs is None:
        return float(np.median(skin[:, 0])), float(skin[:, 2].min())
    hips = placed[character.legs[:, 0], 4:].mean(axis=0)
    reach = HAUNCH * np.ptp(mesh.vertices[:, 2])
    beneath = (np.abs(skin - hips) < (reach, 1.5 * reach, 1.5 * reach)).all(axis=1)
    return float(hips[0]), float(skin[beneath, 2].min(initial=hips[2] - reach / 2))
