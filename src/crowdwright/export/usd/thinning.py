"""Leaving out the poses that their neighbours imply. Whoever sits or stands for long needs few."""

import numpy as np

from crowdwright.export.shot import Figure

LONGEST_GAP = 1 << 12  # samples


def reaches(figure: Figure, metres_per_unit: float) -> np.ndarray:
    """(joints,): in any pose, no skin or joint that a joint carries is further from it than this."""
    character = figure.character
    skeleton, reach = character.skeleton, np.zeros(len(character.skeleton))
    for mesh in map(figure.own_mesh, range(len(character.bodies))):
        distances = np.linalg.norm(mesh.vertices[:, None] - skeleton.positions[mesh.joints], axis=-1)
        np.maximum.at(reach, mesh.joints, distances * (mesh.weights > 0))
    poses = np.concatenate([skeleton.bind_pose[None], *(clip.poses for clip in character.clips.values())])
    bones = np.linalg.norm(poses[..., 4:], axis=-1).max(axis=0)
    for joint in range(len(skeleton) - 1, 0, -1):
        parent = skeleton.parents[joint]
        reach[parent] = max(reach[parent], reach[joint] + bones[joint])
    return reach / metres_per_unit


class Thinner:
    """For one figure. Its bound on the error holds for every point of the skin, at any time."""

    def __init__(self, figure: Figure, metres_per_unit: float) -> None:
        self.reach = reaches(figure, metres_per_unit)
        skeleton = figure.character.skeleton
        tips = np.setdiff1d(np.arange(len(skeleton)), skeleton.parents)
        # (joints, tips): whether a joint's error is passed on to a tip.
        self._chains = np.array([skeleton.branch(joint)[tips] for joint in range(len(skeleton))], np.float32)
        # A quaternion that is off by d turns things by 2 d.
        self._weights = np.c_[np.tile(2 * self.reach[:, None], 4), np.ones((len(skeleton), 3))].astype(np.float32)

    def needed(self, frames: np.ndarray, joints: np.ndarray, tolerance: float) -> np.ndarray:
        """(k,) bool: the samples to keep, so that blending them strays from blending all by at most `tolerance`."""
        kept = np.ones(len(frames), bool)
        bends = self._bends(frames, joints)
        size = 2
        while size <= min(len(frames) - 1, LONGEST_GAP):
            end = (len(frames) - 1) // size * size
            inner = bends[:end].reshape(-1, size)[:, 1:]
            # A bend at a sample moves the curve off the chord by at most this much times itself.
            lever = np.arange(1, size) * np.arange(size - 1, 0, -1) / size
            fits = np.minimum(inner @ lever, inner.max(axis=1) * size**2 / 8) <= tolerance
            if not fits.any():
                break
            kept[:end].reshape(-1, size)[fits, 1:] = False
            size *= 2
        return kept

    def _bends(self, frames: np.ndarray, joints: np.ndarray) -> np.ndarray:
        """(k,): how far each sample's second difference can move the skin. Infinite beside a jump or a gap."""
        bends = np.full(len(frames), np.inf)
        second = np.diff(joints, 2, axis=0) * self._weights
        turned, moved = (np.sqrt(np.einsum("kjc,kjc->kj", part, part)) for part in (second[..., :4], second[..., 4:]))
        is_even = np.diff(frames) == 1
        bends[1:-1] = np.where(is_even[1:] & is_even[:-1], ((turned + moved) @ self._chains).max(axis=1), np.inf)
        return bends
