"""A run of poses."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.rig import turns


@dataclass(frozen=True, eq=False)
class Clip:
    """Poses at equal steps from the first moment to the last. In a loop the last is the first again."""

    poses: np.ndarray  # (2 or more, joints, 7), each joint in its parent's frame
    duration: float  # seconds, above 0
    stride: float | None = None  # Of a gait, which plays in place: the metres that one cycle covers, if known.

    def at(self, shares: ArrayLike) -> np.ndarray:
        """(..., joints, 7): the poses at shares of the way through, from 0 to 1."""
        place = np.clip(shares, 0, 1) * (len(self.poses) - 1)
        before = np.minimum(place.astype(int), len(self.poses) - 2)
        return blend(self.poses[before], self.poses[before + 1], (place - before)[..., None, None])


def blend(first: np.ndarray, second: np.ndarray, share: ArrayLike) -> np.ndarray:
    """Poses a share of the way from some to others, each joint turning the short way round."""
    sign = np.where((first[..., :4] * second[..., :4]).sum(-1, keepdims=True) < 0, -1, 1)
    mixed = first + (np.concatenate([sign * second[..., :4], second[..., 4:]], axis=-1) - first) * np.asarray(share)
    return np.concatenate([turns.unit(mixed[..., :4]), mixed[..., 4:]], axis=-1)
