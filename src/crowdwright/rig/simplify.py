"""Coarser copies of a skinned mesh, for figures that are far away."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from crowdwright.rig import Mesh, Skeleton, turns
from crowdwright.rig.collapse import Surface, faces, summed
from crowdwright.rig.outside import visible_spots

TRIANGLES = (1500, 400, 100)
WORTHWHILE = 2  # A level is made only from one with this many times its triangles.
WELD = 1e-4  # Share of the figure's size within which vertices are one point.
SIDE = 0.02  # Share of the figure's size that a normal counts for in a search, to tell a wing's two sides apart.
BONES = 0.25  # Legs may touch, so a vertex is also known by where its joints are. This is how much that counts.
LIFT = 0.01  # Share of the figure's size. A coarse triangle cuts under the surface, so its paint is sought above it.
APART = 100  # Sizes of the figure: a further coordinate in these steps keeps a search within one patch.
_PROBES = np.r_[np.eye(3) * 0.5 + 1 / 6, 0.45 - np.eye(3) * 0.35, np.full((1, 3), 1 / 3)]  # Shares of three corners.


def levels_of_detail(mesh: Mesh, skeleton: Skeleton) -> tuple[Mesh, ...]:
    """The mesh itself, then those of `TRIANGLES` that are much coarser. Parts that were apart stay apart."""
    low, size = mesh.vertices.min(axis=0).astype(float), float(np.ptp(mesh.vertices, axis=0).max())
    if len(mesh.triangles) < WORTHWHILE * min(TRIANGLES) or not faces(mesh.vertices - low, mesh.triangles).any():
        return (mesh,)
    places = (mesh.vertices - low) / size
    bones = BONES * np.einsum("nj,njv->nv", mesh.weights, skeleton.positions[mesh.joints] - low) / size
    first, points = _welded(np.c_[places, bones])
    surface = Surface(places[first], points[mesh.triangles], mesh.joints[first], mesh.weights[first], skeleton)
    paint, levels = _Paint(mesh, places, bones, points), [mesh]
    for count in TRIANGLES:
        if len(levels[-1].triangles) >= WORTHWHILE * count:
            surface.reduce_to(count)
            if len(surface.triangles):
                levels.append(paint.applied(surface, first, surface.points * size + low))
    return tuple(levels)


def _alike(*columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first row of each kind, and each row's kind."""
    rows = np.ascontiguousarray(np.column_stack(columns).round(), np.int64)
    _, first, kinds = np.unique(rows.view(f"V{rows.shape[1] * 8}")[:, 0], return_index=True, return_inverse=True)
    return first, kinds


def _linked(starts: np.ndarray, ends: np.ndarray, count: int) -> np.ndarray:
    """For each of `count` things, the number of the set that the links put it in."""
    links = coo_array((np.ones(starts.size), (starts.ravel(), ends.ravel())), shape=(count, count))
    return connected_components(links, directed=False)[1]


def _welded(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first vertex at each point, and each vertex's point. Files split vertices wherever their shading changes."""
    first, kinds = _alike(rows * 10 / WELD)
    distances, others = KDTree(rows[first], balanced_tree=False).query(rows[first], k=4, distance_upper_bound=WELD)
    near = np.isfinite(distances)
    return _alike(_linked(near.nonzero()[0], others[near], len(first))[kinds])


class _Paint:
    """Gives a coarse surface the look of the fine one's outside, so that a body which pokes through a coat wears it."""

    def __init__(self, mesh: Mesh, places: np.ndarray, bones: np.ndarray, points: np.ndarray) -> None:
        self._mesh, self._bones = mesh, bones
        # A patch is a stretch of one material with no seam in its texture or its colours.
        seams = mesh.shades * 16 if mesh.uvs is None else mesh.uvs.clip(-1e6, 1e6) * 4096
        first, kinds = _alike(points, mesh.materials, seams)
        patches = _linked(kinds[mesh.triangles], np.roll(kinds[mesh.triangles], 1, axis=1), len(first))[kinds]
        self._spots = spots = visible_spots(places, mesh.triangles)
        self._patches, self._materials = patches[spots.corners[:, 0]], mesh.materials[spots.corners[:, 0]]
        self._shades = spots.of(mesh.shades)
        self._anywhere = KDTree(np.c_[spots.of(places), spots.of(bones), SIDE * spots.normals], balanced_tree=False)
        self._in_patch = KDTree(np.c_[spots.of(places), APART * self._patches], balanced_tree=False)

    def applied(self, surface: Surface, first: np.ndarray, vertices: np.ndarray) -> Mesh:
        """`first` is a vertex of the fine mesh for each of the surface's points, and `vertices` are their places."""
        corners = np.c_[surface.triangles.ravel(), np.repeat(self._typical_patches(surface, first), 3)]
        distinct, triangles = _alike(corners)
        points, patches = corners[distinct].T
        count = int(np.clip(len(self._shades) // len(surface.triangles), 1, 64))
        wanted = np.c_[surface.points[points], APART * patches]
        distances, around = self._in_patch.query(wanted, range(1, count + 1), distance_upper_bound=APART / 2)
        around, nearest = np.where(np.isfinite(distances), around, around[:, :1]), around[:, 0]
        return Mesh(
            vertices=vertices[points].astype(np.float32),
            normals=_normals(surface, points, self._spots.normals[nearest]).astype(np.float32),
            triangles=triangles.reshape(-1, 3).astype(np.int32),
            joints=self._mesh.joints[first[points]],
            weights=self._mesh.weights[first[points]],
            materials=self._materials[nearest],
            shades=self._shades[around].mean(axis=1).astype(np.float32),
            uvs=None if self._mesh.uvs is None else self._spots.of(self._mesh.uvs)[nearest].astype(np.float32),
        )

    def _typical_patches(self, surface: Surface, first: np.ndarray) -> np.ndarray:
        """For each triangle: of the spots that lie over it, the patch of the one that is most like the rest."""
        normals = turns.unit(faces(surface.points, surface.triangles))[:, None].repeat(len(_PROBES), axis=1)
        probes = _PROBES @ np.c_[surface.points, self._bones[first]][surface.triangles]
        probes[..., :3] += LIFT * normals
        over = self._anywhere.query(np.concatenate([probes, SIDE * normals], axis=2))[1]
        shades, materials, patches = self._shades[over], self._materials[over], self._patches[over]
        unlike = np.abs(shades[:, None] - shades[:, :, None]).sum(axis=3)
        unlike += 3 * (materials[:, None] != materials[:, :, None]) + 0.05 * (patches[:, None] != patches[:, :, None])
        return patches[np.arange(len(over)), unlike.sum(axis=2).argmin(axis=1)]


def _normals(surface: Surface, points: np.ndarray, old: np.ndarray) -> np.ndarray:
    """Smooth ones. Where a part has become a sheet its two sides cancel, and the old ones serve."""
    each = faces(surface.points, surface.triangles)
    around = summed(surface.triangles, np.c_[each, np.linalg.norm(each, axis=1)], len(surface.points))[points]
    is_round = np.linalg.norm(around[:, :3], axis=1, keepdims=True) > 0.05 * around[:, 3:]
    return np.where(is_round, turns.unit(around[:, :3]), old)
