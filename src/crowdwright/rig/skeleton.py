"""A tree of joints."""

from dataclasses import dataclass

import numpy as np

from crowdwright.rig import turns


@dataclass(frozen=True, eq=False)
class Skeleton:
    """In the bind pose no joint is turned, so each has the character's own axes and that pose is only positions."""

    names: tuple[str, ...]  # No two alike.
    parents: np.ndarray  # (joints,) int32. Joint 0 is the only root, with -1, and a parent comes before its children.
    positions: np.ndarray  # (joints, 3), in the character's frame

    def __len__(self) -> int:
        return len(self.names)

    @property
    def bind_pose(self) -> np.ndarray:
        """(joints, 7), each in its parent's frame."""
        offsets = self.positions - np.where(self.parents[:, None] >= 0, self.positions[self.parents], 0)
        return np.c_[np.tile(turns.IDENTITY, (len(self), 1)), offsets]

    def placed(self, poses: np.ndarray) -> np.ndarray:
        """(..., joints, 7) from each parent's frame to the character's."""
        placed = np.array(poses)
        for joint in range(1, len(self)):
            placed[..., joint, :] = turns.carried(placed[..., self.parents[joint], :], poses[..., joint, :])
        return placed

    def relative(self, placed: np.ndarray) -> np.ndarray:
        """The inverse of `placed`."""
        poses = turns.carried(turns.undone(placed[..., self.parents, :]), placed)
        poses[..., 0, :] = placed[..., 0, :]
        return poses

    def branch(self, joint: int) -> np.ndarray:
        """(joints,) bool: this joint and all that hang from it."""
        inside = np.arange(len(self)) == joint
        for other in range(joint + 1, len(self)):
            inside[other] = inside[self.parents[other]]
        return inside
