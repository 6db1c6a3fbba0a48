"""The triangles of the scene's meshes, each in its own frame."""

from dataclasses import dataclass
from itertools import count, takewhile

import numpy as np
from scipy.spatial import KDTree

from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import MOST_PRIMITIVES, MOST_TRIANGLES, MOST_VERTICES, damaged, within
from crowdwright.importers.gltf.storage import Storage

MOST_WEIGHT_SETS = 8  # Of four joints each. Unreal's characters have three.


@dataclass(eq=False)
class Patch:
    """A primitive as one node shows it, with only the vertices that its triangles use."""

    storage: Storage
    primitive: schema.Primitive
    node: int
    skin: int | None
    used: np.ndarray  # (n,) into its accessors
    triangles: np.ndarray  # (m, 3) into `used`

    def attribute(self, name: str, *types: str, accessor: int | None = None) -> np.ndarray:
        accessor = self.primitive.attributes[name] if accessor is None else accessor
        return self.storage.array(accessor, name, *types, vertices=self.used).astype(float)

    def shaped(self, name: str) -> np.ndarray:
        """Positions or normals, with the morph targets at their resting weights."""
        node = self.storage.root.nodes[self.node]
        values = self.attribute(name, "VEC3")
        weights = node.weights or self.storage.root.meshes[node.mesh or 0].weights
        for target, weight in zip(self.primitive.targets, weights, strict=False):
            if weight and name in target:
                values += weight * self.attribute(name, "VEC3", accessor=target[name])
        return values

    def influences(self, vertices: np.ndarray, joint_count: int) -> tuple[np.ndarray, np.ndarray]:
        """(n, 4) twice: the skin's joints that weigh most on each vertex, and their weights."""
        attributes = self.primitive.attributes
        sets = list(takewhile(lambda n: f"JOINTS_{n}" in attributes and f"WEIGHTS_{n}" in attributes, count()))
        within(4 * MOST_WEIGHT_SETS, 4 * len(sets), "joints to a vertex")
        joints = np.hstack([self.attribute(f"JOINTS_{n}", "VEC4") for n in sets]).astype(np.int64)
        weights = np.hstack([self.attribute(f"WEIGHTS_{n}", "VEC4") for n in sets]).clip(0)
        joints[weights == 0] = 0
        if (strays := joints[(joints < 0) | (joints >= joint_count)]).size:
            raise damaged(f"a vertex follows joint {strays[0]}, and skin {self.skin} has only {joint_count}")
        # A vertex that the artist missed goes with its nearest neighbour, not to the origin.
        if (missed := ~weights.any(axis=1)).all():
            weights[:, 0] = 1
        elif missed.any():
            spots, first = np.unique(vertices[~missed], axis=0, return_index=True)
            nearest = np.flatnonzero(~missed)[first[KDTree(spots).query(vertices[missed], eps=0.1)[1]]]
            joints[missed], weights[missed] = joints[nearest], weights[nearest]
        return heaviest(joints, weights)


def heaviest(joints: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The four largest of each row, adding up to 1. A joint that is named twice has its weights added first."""
    order = np.argsort(joints, axis=1)
    joints, weights = np.take_along_axis(joints, order, 1), np.take_along_axis(weights, order, 1)
    for column in range(1, joints.shape[1]):
        again = joints[:, column] == joints[:, column - 1]
        weights[again, column] += weights[again, column - 1]
        weights[again, column - 1] = 0
    order = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    joints, weights = np.take_along_axis(joints, order, 1), np.take_along_axis(weights, order, 1)
    return np.where(weights > 0, joints, joints[:, :1]), weights / weights.sum(axis=1, keepdims=True)


def patches_of(storage: Storage, nodes: list[int]) -> list[Patch]:
    """Points and lines are passed over."""
    root = storage.root
    shown = [(node, schema.item(root.meshes, root.nodes[node].mesh or 0, "mesh").primitives) for node in nodes]
    within(MOST_PRIMITIVES, sum(len(primitives) for _, primitives in shown), "primitives")
    patches, triangle_count, vertex_count = [], 0, 0
    for node, primitives in shown:
        for primitive in primitives:
            if primitive.mode < schema.TRIANGLES or "POSITION" not in primitive.attributes:
                continue
            counted = primitive.attributes["POSITION"] if primitive.indices is None else primitive.indices
            corners = schema.item(root.accessors, counted, "accessor").count
            triangle_count += corners // 3 if primitive.mode == schema.TRIANGLES else max(corners - 2, 0)
            within(MOST_TRIANGLES, triangle_count, "triangles")
            used, triangles = np.unique(_triangles(storage, primitive, corners), return_inverse=True)
            vertex_count += len(used)
            within(MOST_VERTICES, vertex_count, "vertices")
            weighted = {"JOINTS_0", "WEIGHTS_0"} <= primitive.attributes.keys()
            skin = root.nodes[node].skin if weighted else None
            if len(used):
                patches.append(Patch(storage, primitive, node, skin, used, triangles.reshape(-1, 3)))
    return patches


def _triangles(storage: Storage, primitive: schema.Primitive, count: int) -> np.ndarray:
    corners = np.arange(count)
    if primitive.indices is not None:
        corners = storage.array(primitive.indices, "indices", "SCALAR")[:, 0]
        if corners.dtype.kind == "f" or (corners < 0).any():
            raise damaged(f"accessor {primitive.indices} (indices) does not hold whole numbers from 0 up")
    step = np.arange(max(count - 2, 0))
    if primitive.mode == schema.STRIP:
        triangles = corners[np.c_[step, step + 1 + step % 2, step + 2 - step % 2]]
    elif primitive.mode == schema.FAN:
        triangles = corners[np.c_[step + 1, step + 2, 0 * step]]
    else:
        triangles = corners[: count - count % 3].reshape(-1, 3)
    # Strips are joined by triangles that repeat a corner.
    return triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)].astype(np.int64)
