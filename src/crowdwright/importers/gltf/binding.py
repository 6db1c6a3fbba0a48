"""Finds the pose in which the skins were bound, and stands it in the world.

glTF takes a vertex to `placed[joint] @ inverse_bind[joint] @ vertex`, where we only turn and shift it from the bind
pose. The two agree if the bind pose has the scale of the nodes, and each joint's turn is counted from there. The nodes'
resting pose would not do instead: where it differs from the bind pose, a vertex between joints would be blended twice.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import FEWER_JOINTS, damaged, within
from crowdwright.importers.gltf.nodes import Nodes, affine, nearest_turn
from crowdwright.importers.gltf.storage import Storage
from crowdwright.importers.rigged import MOST_JOINTS

SAME_POSE = 1e-4  # Share of a skin's size by which the resting pose may stray and still be the bind pose.


@dataclass(eq=False)
class Skin:
    nodes: np.ndarray  # (joints,)
    inverse_binds: np.ndarray  # (joints, 4, 4)


@dataclass(frozen=True, eq=False)
class Weighted:
    """Vertices in their mesh's own frame, and the joints of a skin that each follows."""

    skin: Skin
    vertices: np.ndarray  # (n, 3)
    joints: np.ndarray  # (n, 4)
    weights: np.ndarray  # (n, 4)

    def matrices(self, placed: np.ndarray) -> np.ndarray:
        """(n, 3, 4), for nodes that are so placed."""
        each = (placed[self.skin.nodes] @ self.skin.inverse_binds)[:, :3]
        blended = np.zeros((len(self.vertices), 3, 4))
        for joints, weights in zip(self.joints.T, self.weights.T, strict=True):
            blended += each[joints] * weights[:, None, None]
        return blended


def applied(matrices: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.einsum("...ij,...j->...i", matrices[..., :3, :3], points) + matrices[..., :3, 3]


def read_skin(storage: Storage, index: int) -> Skin:
    skin = schema.item(storage.root.skins, index, "skin")
    within(MOST_JOINTS, len(skin.joints), "joints", FEWER_JOINTS)
    schema.item(storage.root.nodes, max(skin.joints), "node")
    matrices = np.tile(np.eye(4), (len(skin.joints), 1, 1))
    if skin.inverse_bind_matrices is not None:
        stored = storage.array(skin.inverse_bind_matrices, "inverse bind matrices", "MAT4")
        if len(stored) < len(matrices):
            raise damaged(f"skin {index} has {len(matrices)} joints and {len(stored)} inverse bind matrices")
        matrices[:, :3] = stored[: len(matrices)].reshape(-1, 4, 4).mT[:, :3]
    return Skin(np.array(skin.joints), matrices)


def bind_pose(nodes: Nodes, rest: np.ndarray, parts: list[Weighted]) -> np.ndarray:
    """(nodes, 4, 4), in the world. The skin with most vertices has its way, and the others are fitted to it."""
    skins: dict[Skin, list[Weighted]] = {}
    for part in parts:
        skins.setdefault(part.skin, []).append(part)
    moves: dict[int, np.ndarray] = {}  # What takes a node from rest to where it was bound.
    for own in sorted(skins.values(), key=lambda own: -sum(len(part.vertices) for part in own)):
        columns = zip(*((part.vertices, part.joints, part.weights) for part in own), strict=True)
        moves = _moves(nodes, rest, Weighted(own[0].skin, *map(np.concatenate, columns)), moves) | moves
    # A joint that has been scaled since it was bound keeps that scale, and holds its children out accordingly.
    bind, rigid = rest.copy(), {nodes.world: np.eye(4)}
    moves.setdefault(nodes.world, np.eye(4))
    for node in nodes.order[1:]:
        parent = nodes.parents[node]
        if node in moves:
            spot = (rigid[parent] @ np.linalg.solve(moves[parent], moves[node] @ rest[node, :, 3]))[:3]
            turn = nearest_turn(moves[node][:3, :3])
            rigid[node] = affine(turn, spot - turn @ rest[node, :3, 3])
        else:
            moves[node], rigid[node] = moves[parent], rigid[parent]
        bind[node] = rigid[node] @ rest[node]
    return bind


def _moves(nodes: Nodes, rest: np.ndarray, part: Weighted, known: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
    skin = part.skin
    loads = np.bincount(part.joints.ravel(), part.weights.ravel(), len(skin.nodes))
    resting = rest[skin.nodes] @ skin.inverse_binds  # From the mesh's frame to the world, by each joint.
    sound = np.linalg.cond(resting[:, :3, :3]) < 1e9
    loaded = np.flatnonzero(sound & (loads > 0))
    if not len(loaded):
        raise damaged("a skin has inverse bind matrices that flatten its mesh")
    corners = np.array([part.vertices.min(axis=0), part.vertices.max(axis=0)])
    box = applied(resting[loaded, None], corners[np.indices((2, 2, 2)).reshape(3, -1).T, np.arange(3)])
    at_rest = np.ptp(box, axis=0).max() <= SAME_POSE * np.ptp(box[0], axis=0).max()
    # Exporters fill in an identity for a joint that holds no vertex.
    filled_in = np.isclose(skin.inverse_binds, np.eye(4)).all(axis=(1, 2))
    trusted = loaded if at_rest else np.flatnonzero(sound & ((loads > 0) | ~filled_in))
    top = min(loaded, key=lambda joint: len(nodes.above(skin.nodes[joint])))
    anchors = [(skin.nodes[joint], joint) for joint in trusted[np.argsort(-loads[trusted])]]
    anchors += [(node, top) for node in nodes.above(skin.nodes[top])]
    if anchor := next(((node, joint) for node, joint in anchors if node in known), None):
        standing = known[anchor[0]] @ resting[anchor[1]]
    elif at_rest:
        standing = resting[top]
    else:
        holder = next(node for node in nodes.above(skin.nodes[top]) if node not in skin.nodes)
        standing = _upright(resting[loaded], loads[loaded], rest[holder], part.vertices, part.matrices(rest))
    return dict(zip(skin.nodes[trusted].tolist(), standing @ np.linalg.inv(resting[trusted]), strict=True))


def _upright(
    resting: np.ndarray, loads: np.ndarray, holder: np.ndarray, vertices: np.ndarray, skinning: np.ndarray
) -> np.ndarray:
    """From the mesh's frame to the world, for a character that was saved in some other pose than it was bound in.

    A mesh is modelled along axes: the world's, or those of the node that holds its joints. Of those ways to stand, this
    is the nearest to the resting pose, on the same spot and the same floor.
    """
    linear = resting[:, :3, :3]
    usual = linear[np.argsort(np.linalg.det(linear))[len(linear) // 2]]
    stretch = nearest_turn(usual).T @ usual
    mean = np.tensordot(loads, nearest_turn(linear), 1)
    quarter_turns = Rotation.create_group("O").as_matrix()
    ways = np.concatenate([quarter_turns, nearest_turn(holder[:3, :3]) @ quarter_turns])
    standing = ways[(ways * mean).sum(axis=(1, 2)).argmax()] @ stretch
    bound, rested = vertices @ standing.T, applied(skinning, vertices)
    shift = rested.mean(axis=0) - bound.mean(axis=0)
    shift[1] = rested[:, 1].min() - bound[:, 1].min()
    return affine(standing, shift)
