"""The height of the ground."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crowdwright.coordinates import as_vectors
from crowdwright.scene import limits
from crowdwright.scene.chairs import Chairs
from crowdwright.scene.faults import SceneError
from crowdwright.scene.ground_mesh import Mesh, mesh_of
from crowdwright.scene.layers import Layer, lay
from crowdwright.scene.mesh_parts import MeshPart
from crowdwright.scene.patches import Lattice
from crowdwright.scene.quilt import Quilt, sew
from crowdwright.scene.raking import raked
from crowdwright.scene.shapes import Shape
from crowdwright.scene.steep import barriers_of
from crowdwright.scene.surfaces import Surface

__all__ = ["Relief", "Surface"]

PROBES = 48  # Each way across an area, in looking for its highest ground.


@dataclass(frozen=True)
class Relief:
    """All the surfaces of a scene as one height for each point of the ground."""

    ground: Shape
    surfaces: tuple[Surface | Chairs | MeshPart, ...]  # Seats with heights, and a modelled ground, bring their own.

    @property
    def quilt(self) -> Quilt:
        return _quilt(self)

    def height(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        """The ground as it is drawn, with sharp steps."""
        points = np.asarray(x, float) + 1j * np.asarray(y, float)
        return self.quilt.height(points.ravel()).reshape(points.shape) if self.surfaces else np.zeros(points.shape)

    def highest(self, area: shapely.Geometry) -> float:
        """The greatest height in an area, from which an obstacle's own is counted."""
        if not self.surfaces:
            return 0.0
        inner = area.buffer(-0.001, join_style="mitre")  # What only stands against a platform is not on it.
        inner = area if inner.is_empty else inner
        lattice = Lattice.over(inner.bounds, PROBES).points().ravel()
        rim = as_vectors(shapely.get_coordinates(inner.segmentize(max(inner.length / (4 * PROBES), 0.1))))
        points = np.append(rim, lattice[shapely.contains_xy(inner, lattice.real, lattice.imag)])
        return float(self.quilt.height(points).max())

    def barriers(self) -> shapely.Geometry:
        """Where it is too steep to walk: slopes, and a thin strip along each ledge."""
        return _barriers(self) if self.surfaces else shapely.Polygon()

    def mesh(self) -> Mesh:
        """The whole ground as (n, 3) vertices in metres, and (m, 3) triangles, counter-clockwise from outside."""
        return mesh_of(self.quilt)


@lru_cache(maxsize=2)
def _quilt(relief: Relief) -> Quilt:
    ground = relief.ground.geometry()
    shapely.prepare(ground)
    surfaces = [each for each in relief.surfaces if isinstance(each, Surface)]
    vertices = sum(shapely.get_num_coordinates(each.geometry()) for each in surfaces if each.has_shape)
    if vertices > limits.VERTICES:
        cause = f"the terrain's outlines have {vertices} vertices, over the limit"
        raise SceneError(cause, f"Simplify them to at most {limits.VERTICES}", ("terrain",))
    layers = lay(ground, surfaces, _modelled(relief))
    return sew(ground, layers + raked([each for each in relief.surfaces if isinstance(each, Chairs)], layers))


def _modelled(relief: Relief) -> list[Layer]:
    """The floors of the ground's set, and on them those of the other sets from the largest to the smallest."""
    listed = [each for each in relief.surfaces if isinstance(each, Surface) and each.is_modelled]
    listed.sort(key=lambda surface: -surface.geometry().area)
    parts = [each for each in relief.surfaces if isinstance(each, MeshPart)]
    parts += [part for each in listed if each.file != relief.ground.file and (part := each.mesh_part)]
    return [Layer(("terrain",), area, [patch], part.steepest) for part in parts for area, patch in part.site.floors]


@lru_cache(maxsize=2)
def _barriers(relief: Relief) -> shapely.Geometry:
    barriers = barriers_of(relief.quilt)
    if relief.ground.geometry().difference(barriers).area < limits.AREA:
        remedy = "Lower the terrain's heights, or raise its max_slope"
        raise SceneError("all of the ground is too steep to walk", remedy, ("terrain",))
    return barriers
