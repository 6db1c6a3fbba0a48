"""A clip's poses, and where it puts the feet."""

from dataclasses import dataclass

import numpy as np

from crowdwright.characters.character import Character
from crowdwright.rig import Clip, turns

# The columns of a leg's footing, in the character's frame. The ankle and the hip are x, y and z.
# The mark is the spot of floor that the foot is working from, as x, y and radians: it is still while the foot rolls.
# The lead is how far the foot is on its way from one mid-stance to the next, less how far the body is.
ANKLE, HIP, MARK, LEAD, COLUMNS = 0, 3, 6, 9, 10


@dataclass(frozen=True, eq=False)
class Reel:
    poses: np.ndarray  # (rows, joints, 7)
    footing: np.ndarray  # (rows, 2, COLUMNS)
    duration: float
    stride: float = 0.0

    @property
    def homes(self) -> np.ndarray:
        """(2, 3): each foot's mark in the middle of its stance."""
        return self.footing[[0, len(self.footing) // 2], [0, 1], MARK : MARK + 3]


def footing_of(character: Character, poses: np.ndarray) -> np.ndarray:
    """As the poses have it, with each mark under its ankle."""
    footing = np.zeros((len(poses), 2, COLUMNS))
    if character.legs is not None:
        placed = character.skeleton.placed(poses)
        hips, ankles = placed[:, character.legs[:, 0]], placed[:, character.legs[:, 2]]
        footing[..., ANKLE : ANKLE + 3], footing[..., HIP : HIP + 3] = ankles[..., 4:], hips[..., 4:]
        footing[..., MARK : MARK + 2] = ankles[..., 4:6]
        across = turns.turned(ankles[..., :4], turns.Y)  # Unlike the way that the toes point, it survives a roll.
        footing[..., MARK + 2] = np.arctan2(-across[..., 0], across[..., 1])
    return footing


def standing_reel(character: Character, clip: Clip, idle: Reel | None = None) -> Reel:
    """The ankles are held over the spots where `idle` has them, so that nothing slides from one clip into another."""
    footing = footing_of(character, clip.poses)
    spots = footing[..., MARK : MARK + 2].mean(axis=0) if idle is None else idle.homes[:, :2]
    footing[..., ANKLE : ANKLE + 2] = footing[..., MARK : MARK + 2] = spots
    return Reel(clip.poses, footing, clip.duration)


def free_reel(character: Character, clip: Clip, idle: Reel) -> Reel:
    """The feet move as the clip says, from wherever they stood."""
    footing = footing_of(character, clip.poses)
    footing[..., MARK : MARK + 3] = idle.homes
    return Reel(clip.poses, footing, clip.duration)
