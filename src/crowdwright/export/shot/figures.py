"""A character as animation programs expect it: in the file's space, with each joint's +Y along its bone."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from crowdwright.characters.character import Character
from crowdwright.export.options import DETAILS
from crowdwright.export.shot.names import safe_names
from crowdwright.export.shot.space import Space
from crowdwright.rig import Mesh, Skeleton, turns

SHORTEST_BONE = 1e-3  # metres: a nearer child gives no direction
SIDEWAYS = 0.9  # cosine: a bone this near the left-right axis cannot bend about it


class Figure:
    """Transforms are a quaternion x, y, z, w and a translation, as in `crowdwright.rig`."""

    def __init__(self, character: Character, name: str, space: Space, detail: str, aimed: bool = True) -> None:
        """Joints that are not `aimed` keep the file's own axes in the bind pose."""
        skeleton = character.skeleton
        self.character = character
        self.name = name
        self.parents = skeleton.parents
        self.joint_names = safe_names(skeleton.names, "joint")
        self.material_names = safe_names([material.name for material in character.materials], "material")
        self._space = space
        self._detail = DETAILS.index(detail) / (len(DETAILS) - 1)
        own = _orientations(skeleton) if aimed else np.tile(turns.inverse(space.turn), (len(skeleton), 1))
        # (joints, 7): the bind pose, in the character's frame and then in each parent's.
        self.bind = np.c_[turns.times(space.turn, own), space.points(skeleton.positions.astype(float))]
        self.rest = skeleton.relative(self.bind)
        into_parent = np.where(self.parents[:, None] < 0, space.turn, turns.inverse(own[self.parents]))
        # Turning by constants is linear, so each joint's conversion is one matrix.
        self._conversion = np.zeros((len(skeleton), 7, 7), np.float32)
        self._conversion[:, :4, :4] = turns.times(into_parent[:, None], turns.times(np.eye(4), own[:, None]))
        self._conversion[:, 4:, 4:] = turns.turned(into_parent[:, None], np.eye(3)) / space.metres_per_unit

    def poses(self, poses: np.ndarray) -> np.ndarray:
        """(n, joints, 7) float32, each in its parent's frame, from what `Animation.poses` gives."""
        return np.ascontiguousarray((poses.swapaxes(0, 1) @ self._conversion).swapaxes(0, 1), np.float32)

    def own_mesh(self, body: int) -> Mesh:
        """A build at the chosen level of detail, not converted."""
        levels = self.character.bodies[body]
        return levels[int(self._detail * (len(levels) - 1))]

    def mesh(self, body: int) -> Mesh:
        mesh = self.own_mesh(body)
        return replace(mesh, vertices=self._space.points(mesh.vertices), normals=self._space.directions(mesh.normals))


def _orientations(skeleton: Skeleton) -> np.ndarray:
    """(joints, 4). +X is the axis that the joint mostly bends about, which keeps XYZ Euler curves clear of lock."""
    along = np.zeros((len(skeleton), 3))
    for joint, parent in enumerate(skeleton.parents):
        along[joint] = _bone(skeleton, joint, turns.Z if parent < 0 else along[parent])
    hinge = np.where(np.abs(along[:, 1:2]) < SIDEWAYS, turns.Y, turns.X)
    across = turns.unit(hinge - along * (hinge * along).sum(-1, keepdims=True))
    return Rotation.from_matrix(np.stack([across, along, np.cross(across, along)], axis=-1)).as_quat()


def _bone(skeleton: Skeleton, joint: int, incoming: np.ndarray) -> np.ndarray:
    """Towards the child that best carries on the parent's line: the spine and not a leg, the neck and not an arm."""
    children = np.flatnonzero(skeleton.parents == joint)
    while len(children):
        offsets = skeleton.positions[children] - skeleton.positions[joint]
        directions = turns.unit(offsets[np.linalg.norm(offsets, axis=1) >= SHORTEST_BONE])
        if len(directions):
            return directions[np.argmax(directions @ incoming - np.abs(directions[:, 1] - incoming[1]))]
        children = np.flatnonzero(np.isin(skeleton.parents, children))
    return incoming
