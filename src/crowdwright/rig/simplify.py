"""Coarser copies of a skinned mesh, for figures that are far away."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from crowdwright.rig import Mesh, Skeleton, turns
from crowdwright.rig.collapse import Surface, faces, summed

TRIANGLES = (1500, 400, 100)
WORTHWHILE = 2  # A level is made only from one with this many times its triangles.
WELD = 1e-5  # Share of the figure's size within which vertices are one point.
APART = 10  # Sizes of the figure: a fourth coordinate in these steps keeps a search within one patch.


def levels_of_detail(mesh: Mesh, skeleton: Skeleton) -> tuple[Mesh, ...]:
    """The mesh itself, then those of `TRIANGLES` that are much coarser. Parts that were apart stay apart."""
    levels = [mesh]
    low, size = mesh.vertices.min(axis=0), float(np.ptp(mesh.vertices, axis=0).max())
    if len(mesh.triangles) < WORTHWHILE * min(TRIANGLES) or not size:
        return (mesh,)
    fine = _Original(mesh, (mesh.vertices - low).astype(float) / size)
    first = fine.first_vertices
    surface = Surface(fine.spots[first], fine.points[mesh.triangles], mesh.joints[first], mesh.weights[first], skeleton)
    for count in TRIANGLES:
        if len(levels[-1].triangles) >= WORTHWHILE * count:
            surface.reduce_to(count)
            if len(surface.triangles):
                levels.append(fine.dressed(surface, low, size))
    return tuple(levels)


def _alike(*columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first row of each kind, and each row's kind."""
    rows = np.ascontiguousarray(np.column_stack(columns).round(), np.int64)
    _, first, kinds = np.unique(rows.view(f"V{rows.shape[1] * 8}")[:, 0], return_index=True, return_inverse=True)
    return first, kinds


class _Original:
    """Vertices are split wherever colour or shading changes. They are welded to be simplified, and then split again."""

    def __init__(self, mesh: Mesh, spots: np.ndarray) -> None:
        self.mesh, self.spots = mesh, spots
        # Legs may touch, so a place alone does not make two vertices one. Equal weights may be listed in any order.
        self.first_vertices, self.points = _alike(spots / WELD, (mesh.joints * mesh.weights).sum(axis=1) * 50)
        # A patch is a stretch of one material with no seam in its texture or its colours.
        paint = mesh.shades * 16 if mesh.uvs is None else mesh.uvs.clip(-1e6, 1e6) * 4096
        first, kinds = _alike(self.points, mesh.materials, paint)
        corners = kinds[mesh.triangles]
        links = corners.ravel(), np.roll(corners, 1, axis=1).ravel()
        graph = coo_array((np.ones(corners.size), links), shape=(len(first), len(first)))
        self.patches = connected_components(graph, directed=False)[1][kinds]
        self._finder = KDTree(np.c_[spots[first], APART * self.patches[first]], balanced_tree=False)
        self._findable = first
        self._areas = summed(mesh.triangles, np.linalg.norm(faces(spots, mesh.triangles), axis=1), len(spots)) + 1e-30

    def dressed(self, surface: Surface, low: np.ndarray, size: float) -> Mesh:
        """The surface with this mesh's joints, materials and shades."""
        mesh, heirs = self.mesh, surface.heirs[self.points]
        cover = coo_array((self._areas, (heirs, self.patches))).tocsr()  # How much of each patch a point stands for.
        shares = cover.multiply(1 / cover.sum(axis=1).clip(1e-30)[:, None]).tocsr().sqrt()
        one, two, three = (shares[corner] for corner in surface.triangles.T)
        patch_of = (one + two + three).argmax(axis=1)
        corners = np.c_[surface.triangles.ravel(), np.repeat(patch_of, 3)]
        first, triangles = _alike(corners)
        points, patches = corners[first].T
        nearest = self._findable[self._finder.query(np.c_[surface.points[points], APART * patches])[1]]
        stood_for = cover[points, patches][:, None]
        sums = [
            coo_array((self._areas * shade, (heirs, self.patches))).tocsr()[points, patches] for shade in mesh.shades.T
        ]
        shades = np.where(stood_for > 0, np.transpose(sums) / stood_for.clip(1e-30), mesh.shades[nearest])
        own = self.first_vertices[points]
        return Mesh(
            vertices=(surface.points[points] * size + low).astype(np.float32),
            normals=_normals(surface, points, mesh.normals[nearest]).astype(np.float32),
            triangles=triangles.reshape(-1, 3).astype(np.int32),
            joints=mesh.joints[own],
            weights=mesh.weights[own],
            materials=mesh.materials[nearest],
            shades=shades.astype(np.float32),
            uvs=None if mesh.uvs is None else mesh.uvs[nearest],
        )


def _normals(surface: Surface, points: np.ndarray, old: np.ndarray) -> np.ndarray:
    """Smooth ones. Where a part has become a sheet its two sides cancel, and the old ones serve."""
    each = faces(surface.points, surface.triangles)
    around = summed(surface.triangles, np.c_[each, np.linalg.norm(each, axis=1)], len(surface.points))[points]
    return np.where(
        np.linalg.norm(around[:, :3], axis=1, keepdims=True) > 0.05 * around[:, 3:], turns.unit(around[:, :3]), old
    )
