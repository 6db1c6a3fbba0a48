"""A mesh's vertices in a view, by linear blend skinning. A part of the set is a mesh with one joint."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.render.triples import Triple, inner, outer, plus, scaled, triple

# A row of `skinned`: a vertex in the view, then what its user keeps there.
X, Y, Z, NORMAL, SCREEN_X, SCREEN_Y = 0, 1, 2, 3, 6, 7
COLUMNS = 8


def skinning_room(meshes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The `bones` and `skinned` that one thread needs."""
    return np.empty((meshes["joints"].max(), 3, 4)), np.empty((meshes["vertices"].max(), COLUMNS))


@subroutine
def skin(
    thing: Any,
    mesh: Any,
    view: np.ndarray,
    vertices: np.ndarray,
    binds: np.ndarray,
    poses: np.ndarray,
    bones: np.ndarray,
    skinned: np.ndarray,
    with_normals: bool,
) -> None:
    """`view` is (3, 4), from the camera's place. Normals come out on its axes too, and are not of unit length."""
    for axis in range(3):
        row = triple(view[axis])
        frame = thing.frame
        whole = (inner(row, triple(frame[:, 0])), inner(row, triple(frame[:, 1])), inner(row, triple(frame[:, 2])))
        offset = inner(row, triple(frame[:, 3])) + view[axis, 3]
        for joint in range(mesh.joints):
            pose = poses[thing.pose + joint]
            turned = _turned_back(triple(pose), np.float64(pose[3]), whole)
            bones[joint, axis, 0], bones[joint, axis, 1], bones[joint, axis, 2] = turned
            moved = inner(whole, triple(pose[4:])) - inner(turned, triple(binds[mesh.bind + joint]))
            bones[joint, axis, 3] = offset + moved
    for index in range(mesh.vertices):
        vertex = vertices[mesh.vertex + index]
        own, facing = triple(vertex.position), triple(vertex.normal)
        place = normal = (0.0, 0.0, 0.0)
        for slot in range(4):
            weight = np.float64(vertex.weights[slot])
            if weight == 0:
                break
            bone = bones[vertex.joints[slot]]
            place = plus(place, scaled(plus(_applied(bone, own), triple(bone[:, 3])), weight))
            if with_normals:
                normal = plus(normal, scaled(_applied(bone, facing), weight))
        skinned[index, X], skinned[index, Y], skinned[index, Z] = place
        skinned[index, NORMAL], skinned[index, NORMAL + 1], skinned[index, NORMAL + 2] = normal


@helper
def _applied(bone: np.ndarray, vector: Triple) -> Triple:
    return inner(triple(bone[0]), vector), inner(triple(bone[1]), vector), inner(triple(bone[2]), vector)


@helper
def _turned_back(axis: Triple, cosine: float, vector: Triple) -> Triple:
    """By the inverse of a quaternion, which is how a matrix's row meets a turn that comes before it."""
    twice = scaled(outer(vector, axis), 2.0)
    return plus(plus(vector, scaled(twice, cosine)), outer(twice, axis))
