"""One part of the set."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from crowdwright.rig import turns
from crowdwright.rig.mesh import Colour

Role = Literal["ground", "kerb", "obstacle", "stand", "seat"]


@dataclass(frozen=True, eq=False)
class Piece:
    """Triangles of one colour that move as one."""

    name: str  # No two alike. A moving piece's holds its marker's name, as the user wrote it.
    vertices: np.ndarray  # (n, 3) float64, in world metres, or in the frame of its marker or of each copy
    triangles: np.ndarray  # (m, 3) int32, counter-clockwise from outside
    colour: Colour
    role: Role
    marker: str | None = None  # It goes where `decor.moving.placements` says.
    smooth: bool = False  # It is shaded by `normals`. Otherwise each triangle is flat, whatever vertices it shares.
    copies: np.ndarray | None = None  # (k, 4): x, y, z and radians about +Z

    @property
    def normals(self) -> np.ndarray:
        """(n, 3): at each vertex, the mean of its triangles' normals by area."""
        a, b, c = np.moveaxis(self.vertices[self.triangles], 1, 0)
        sums = np.zeros_like(self.vertices)
        np.add.at(sums, self.triangles, np.cross(b - a, c - a)[:, None])
        return turns.unit(np.where(sums.any(axis=1, keepdims=True), sums, turns.Z))

    def merged(self) -> Self:
        """With its copies written out as one mesh."""
        if self.copies is None:
            return self
        plan = np.outer(np.exp(1j * self.copies[:, 3]), self.vertices[:, :2] @ (1, 1j))
        vertices = np.stack(np.broadcast_arrays(plan.real, plan.imag, self.vertices[:, 2]), axis=-1)
        vertices += self.copies[:, None, :3]
        triangles = self.triangles + len(self.vertices) * np.arange(len(self.copies), dtype=np.int32)[:, None, None]
        return replace(self, vertices=vertices.reshape(-1, 3), triangles=triangles.reshape(-1, 3), copies=None)
