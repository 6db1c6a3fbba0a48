"""Gathers the meshes and materials of a shot into the flat tables that kernels read."""

from collections.abc import Sequence

import numpy as np

from crowdwright.render.records import MESH, PAINT, VERTEX, Stock
from crowdwright.render.textures import pyramid
from crowdwright.rig import Material, Mesh, Skeleton


class Stockist:
    """Each method adds something, and gives its index."""

    def __init__(self) -> None:
        self._vertices: list[np.ndarray] = []
        self._triangles: list[np.ndarray] = []
        self._binds: list[np.ndarray] = []
        self._paints: list[tuple[object, ...]] = []
        self._texels = [np.zeros((0, 3), np.float32)]
        self._textures: dict[bytes | None, tuple[int, int]] = {None: (0, 0)}

    def skinned(self, mesh: Mesh, skeleton: Skeleton) -> int:
        vertices = self._add(mesh.vertices, mesh.normals, mesh.triangles, skeleton.positions)
        vertices["joints"], vertices["weights"] = mesh.joints, mesh.weights
        vertices["shade"], vertices["material"] = mesh.shades, mesh.materials
        vertices["uv"] = 0 if mesh.uvs is None else mesh.uvs
        return len(self._vertices) - 1

    def rigid(self, positions: np.ndarray, normals: np.ndarray, triangles: np.ndarray) -> int:
        vertices = self._add(positions, normals, triangles, np.zeros((1, 3)))
        vertices["weights"][:, 0] = vertices["shade"] = 1
        return len(self._vertices) - 1

    def outfit(self, materials: Sequence[Material], colours: np.ndarray, textured: bool) -> int:
        """The paints of a look, in the order of its character's materials."""
        for material, colour in zip(materials, colours, strict=True):
            texture = self._texture(material.texture if textured else None)
            self._paints.append((colour, *texture, material.two_sided, False, False, True))
        return len(self._paints) - len(materials)

    def paint(self, colour: Sequence[float], *, flat: bool, paved: bool) -> int:
        self._paints.append((colour, 0, 0, False, flat, paved, False))
        return len(self._paints) - 1

    def stock(self) -> Stock:
        meshes = np.zeros(len(self._vertices), MESH)
        ranges = {("vertex", "vertices"): self._vertices, ("triangle", "triangles"): self._triangles}
        for (first, count), parts in (ranges | {("bind", "joints"): self._binds}).items():
            meshes[count] = list(map(len, parts))
            meshes[first] = np.cumsum(meshes[count]) - meshes[count]
        return Stock(
            np.concatenate(self._vertices, dtype=VERTEX),
            np.ascontiguousarray(np.concatenate(self._triangles), np.int32),
            np.ascontiguousarray(np.concatenate(self._binds), np.float32),
            meshes,
            np.array(self._paints, PAINT),
            np.concatenate(self._texels, dtype=np.float32),
        )

    def _add(self, positions: np.ndarray, normals: np.ndarray, triangles: np.ndarray, binds: np.ndarray) -> np.ndarray:
        vertices = np.zeros(len(positions), VERTEX)
        vertices["position"], vertices["normal"] = positions, normals
        self._vertices.append(vertices)
        self._triangles.append(triangles)
        self._binds.append(binds)
        return vertices

    def _texture(self, file: bytes | None) -> tuple[int, int]:
        if file is not None and file not in self._textures:
            side, texels = pyramid(file)
            self._textures[file] = sum(map(len, self._texels)), side
            self._texels.append(texels)
        return self._textures[file]
