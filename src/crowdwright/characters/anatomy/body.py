"""A figure that is being fitted with clips."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from crowdwright.characters.anatomy.biped import Biped
from crowdwright.characters.anatomy.limbs import fork_of, path_to
from crowdwright.rig import Clip, Mesh, Skeleton, turns

# The mesh's outermost vertices in these directions, for each joint, stand in for all of it.
_OUTWARDS = np.array([way for way in np.ndindex(3, 3, 3) if way != (1, 1, 1)]) - 1.0
_LANDMARKS = 32
_AT_ONCE = 128  # poses that are skinned together, which bounds the memory


@dataclass(frozen=True, eq=False)
class Body:
    """In a character's own frame."""

    skeleton: Skeleton
    mesh: Mesh
    biped: Biped | None

    @cached_property
    def height(self) -> float:
        return float(np.ptp(self.mesh.vertices[:, 2]))

    @cached_property
    def size(self) -> float:
        """What distances are judged by: a snake has little height."""
        return self.height if self.biped else float(np.ptp(self.mesh.vertices, axis=0).max())

    @cached_property
    def fleshy(self) -> np.ndarray:
        """The joints that move the mesh."""
        return np.flatnonzero(flesh_of(self.skeleton, self.mesh))

    @cached_property
    def core(self) -> int:
        """The joint that moves the whole body. Those above it only carry it about."""
        limbs = [] if self.biped is None else [self.biped.pelvis, self.biped.chest]
        return fork_of(self.skeleton.parents, [*self.fleshy, *limbs])

    def placed(self, clip: Clip) -> np.ndarray:
        return self.skeleton.placed(clip.poses.astype(float))

    def clip(self, placed: np.ndarray, duration: float) -> Clip:
        """The joints above the core are left at rest, so that clips from any source can be blended."""
        placed, carriers = placed.copy(), path_to(self.skeleton.parents, self.core)[:-1]
        placed[:, carriers, :4], placed[:, carriers, 4:] = turns.IDENTITY, self.skeleton.positions[carriers]
        poses = self.skeleton.relative(placed)
        poses[..., :4] = turns.unbroken(turns.unit(poses[..., :4]))
        return Clip(poses, duration)

    def middle(self, placed: np.ndarray) -> np.ndarray:
        """(..., 3): a spot in the trunk that no limb moves."""
        if self.biped is not None:
            return self.biped.hips(placed[..., 4:])
        joint, offset = self._heart
        return placed[..., joint, 4:] + turns.turned(placed[..., joint, :4], offset)

    def left(self, placed: np.ndarray) -> np.ndarray:
        if self.biped is not None:
            return self.biped.left(placed[..., 4:])
        return turns.turned(placed[..., self._heart[0], :4], turns.Y)

    def landmarks(self, placed: np.ndarray) -> np.ndarray:
        """(n, some, 3): vertices from all over the body, by which poses are compared."""
        return self._skinned(placed, self._landmarks)

    def lowest(self, placed: np.ndarray, joints: np.ndarray | None = None) -> np.ndarray:
        """(n,): the height of the mesh's lowest point, or of the part that these (joints,) bool move; else infinity."""
        which = self._outermost if joints is None else self._outermost[joints[self.mesh.joints[self._outermost, 0]]]
        return self._skinned(placed, which)[..., 2].min(axis=1, initial=np.inf)

    def _skinned(self, placed: np.ndarray, which: np.ndarray) -> np.ndarray:
        runs = (placed[start : start + _AT_ONCE] for start in range(0, len(placed), _AT_ONCE))
        return np.concatenate([self.mesh.skinned(self.skeleton, run, which) for run in runs])

    @cached_property
    def _landmarks(self) -> np.ndarray:
        """Each is the farthest from those before it, so that fingers count for no more than their size."""
        points, chosen = self.mesh.vertices[self._outermost], [0]
        gaps = np.full(len(points), np.inf)
        while len(chosen) < _LANDMARKS:
            gaps = np.minimum(gaps, np.linalg.norm(points - points[chosen[-1]], axis=1))
            chosen.append(int(gaps.argmax()))
        return self._outermost[chosen]

    @cached_property
    def _outermost(self) -> np.ndarray:
        owners = self.mesh.joints[:, 0]
        parts = (np.flatnonzero(owners == joint) for joint in np.unique(owners))
        return np.unique([part[(self.mesh.vertices[part] @ _OUTWARDS.T).argmax(axis=0)] for part in parts])

    @cached_property
    def _heart(self) -> tuple[int, np.ndarray]:
        """The joint from which most of the mesh hangs, and the way from it to the middle of the body."""
        flesh = flesh_of(self.skeleton, self.mesh)
        hanging = np.array([flesh[self.skeleton.branch(joint)].sum() for joint in range(len(flesh))])
        joint = int(np.flatnonzero(hanging >= 0.9 * flesh.sum())[-1])
        corners = self.mesh.vertices[self.mesh.triangles].astype(float)
        areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
        areas *= np.abs(corners[..., 1]).min(axis=1) <= 0.1 * np.ptp(corners[..., 1])  # Wings are not the body.
        return joint, np.average(corners.mean(axis=1), axis=0, weights=areas + 1e-30) - self.skeleton.positions[joint]


def flesh_of(skeleton: Skeleton, mesh: Mesh) -> np.ndarray:
    """(joints,): the vertices' worth of weight that each has."""
    return np.bincount(mesh.joints.ravel(), mesh.weights.ravel(), len(skeleton))
