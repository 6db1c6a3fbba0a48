"""The tree of nodes, and where each one is at rest."""

import numpy as np
from scipy.spatial.transform import Rotation

from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import damaged, within
from crowdwright.importers.rigged import DEEPEST, LARGEST
from crowdwright.rig import turns

LEAST_SCALE = 1e-6  # A part is often hidden by a scale of 0, which would leave it no axes to turn.
VANISHED = LEAST_SCALE**30  # Of scales one inside another.


class Nodes:
    """The file's own, and after them one more, `world`, from which all hang. A matrix multiplies a column."""

    def __init__(self, root: schema.Root) -> None:
        nodes = [*root.nodes, schema.Node()]
        self.world = len(root.nodes)
        self.parents = _parents(root)
        self.order = self._from_the_top()
        self.translations = np.array([node.translation for node in nodes], float)
        self.rotations = unit_turns(np.array([node.rotation for node in nodes], float))
        self.stretches = np.array([stretch(np.array(node.scale, float)) for node in nodes])
        for index, node in enumerate(nodes):
            if node.matrix and not np.array_equal(matrix := np.reshape(node.matrix, (4, 4)).T, np.eye(4)):
                left, scales, right = np.linalg.svd(matrix[:3, :3])
                linear = left @ stretch(scales) @ right
                turn = nearest_turn(linear)
                self.translations[index], self.stretches[index] = matrix[:3, 3], turn.T @ linear
                self.rotations[index] = quaternions(turn)

    def above(self, node: int) -> list[int]:
        """It, its parent, and so on up to the world."""
        line = [node]
        while line[-1] != self.world:
            line.append(self.parents[line[-1]])
        return line

    def local(self, node: int, translation: np.ndarray | None = None, rotation: np.ndarray | None = None) -> np.ndarray:
        """(..., 4, 4), in its parent's frame. What is not given is as at rest."""
        turn = Rotation.from_quat(self.rotations[node] if rotation is None else rotation).as_matrix()
        return affine(turn @ self.stretches[node], self.translations[node] if translation is None else translation)

    def at_rest(self) -> np.ndarray:
        """(nodes, 4, 4), in the world."""
        placed = affine(Rotation.from_quat(self.rotations).as_matrix() @ self.stretches, self.translations)
        scales = np.linalg.svd(self.stretches)[1]  # Their products bound every pose, so no clip can overflow later.
        for node in self.order[1:]:
            placed[node] = placed[self.parents[node]] @ placed[node]
            scales[node] *= scales[self.parents[node]]
            if not (max(np.abs(placed[node]).max(), scales[node, 0]) <= LARGEST and scales[node, 2] > VANISHED):
                raise damaged(f"node {node} has a place or a scale beyond {LARGEST:.0e}, or has shrunk to nothing")
        return placed

    def _from_the_top(self) -> list[int]:
        """Depth first, so that each limb's joints stand together."""
        children: list[list[int]] = [[] for _ in self.parents]
        for node, parent in enumerate(self.parents[:-1]):
            children[parent].append(node)
        order, waiting = [], [(self.world, 0)]
        while waiting:
            node, depth = waiting.pop()
            within(DEEPEST, depth, "levels of nodes")
            order.append(node)
            waiting += [(child, depth + 1) for child in reversed(children[node])]
        if lost := set(range(self.world)) - set(order):
            raise damaged(f"its nodes form a cycle, at or above node {min(lost)}")
        return order


def _parents(root: schema.Root) -> list[int]:
    world = len(root.nodes)
    parents = [world] * (world + 1)
    for index, node in enumerate(root.nodes):
        for child in node.children:
            schema.item(root.nodes, child, "node")
            if parents[child] not in (world, index):
                raise damaged(f"node {child} is a child of both node {parents[child]} and node {index}")
            parents[child] = index
    return parents


def stretch(scales: np.ndarray) -> np.ndarray:
    return np.diag(np.where(np.abs(scales) < LEAST_SCALE, LEAST_SCALE, scales))


def affine(linear: np.ndarray, shift: np.ndarray) -> np.ndarray:
    matrix = np.zeros((*np.broadcast_shapes(linear.shape[:-2], shift.shape[:-1]), 4, 4))
    matrix[..., :3, :3], matrix[..., :3, 3], matrix[..., 3, 3] = linear, shift, 1
    return matrix


def nearest_turn(linear: np.ndarray) -> np.ndarray:
    """(..., 3, 3). A mirror counts as a turn with a negative scale along every axis."""
    left, _, right = np.linalg.svd(linear)
    turn = left @ right
    return turn * np.sign(np.linalg.det(turn))[..., None, None]


def quaternions(turn: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(turn.reshape(-1, 3, 3)).as_quat().reshape(*turn.shape[:-2], 4)


def unit_turns(rotations: np.ndarray) -> np.ndarray:
    """Some exporters write four zeros for no turn."""
    return np.where(np.abs(rotations).max(axis=-1, keepdims=True) < 1e-9, turns.IDENTITY, turns.unit(rotations))
