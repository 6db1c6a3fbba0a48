"""Surfaces as heights, laid one on another from the largest to the smallest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.scene.faults import FieldPath, SceneError
from crowdwright.scene.height_maps import read_height_map
from crowdwright.scene.patches import FINEST_CELL, KERB, ROUNDING, Grid, Lattice, Patch, Plane
from crowdwright.scene.surfaces import ONE_FLOOR, Surface

HEADROOM = 2.0  # m between two surfaces from which one is taken for a floor over the other.
SLIGHT = 0.3  # m of overlap between two surfaces that is taken for a loose fit.
MOST_CELLS = 1024  # Along a side of one grid.
ALL_NODES = 8_000_000  # Of all the grids.
ALL_STEPS = 10_000
CUT_OVERHANG = 0.001  # m by which a riser's line passes the flight's edge, to be sure of cutting it.


@dataclass(frozen=True, eq=False)
class Layer:
    """`field` is its place in the scene. Steps have one patch for each `going` along `uphill` from `foot`."""

    field: FieldPath
    area: shapely.Geometry
    patches: Sequence[Patch]
    steepest: float  # Degrees.
    pitch: float = 0.0  # Degrees, of a ramp or steps.
    foot: complex = 0j
    uphill: complex = 1
    going: float = math.inf
    risers: Sequence[shapely.Geometry] = ()

    def patch_at(self, points: np.ndarray) -> np.ndarray:
        along = ((points - self.foot) * self.uphill.conjugate()).real
        return np.clip(along / self.going, 0, len(self.patches) - 1).astype(int)

    def at(self, points: np.ndarray) -> np.ndarray:
        if len(self.patches) == 1:
            return self.patches[0].at(points)
        return np.array([patch.at(np.array(self.foot)) for patch in self.patches])[self.patch_at(points)]


def lay(ground: shapely.Geometry, surfaces: Sequence[Surface], modelled: Sequence[Layer] = ()) -> list[Layer]:
    """The lowest first, from the floors of modelled sets on."""
    if (steps := sum(surface.step_count for surface in surfaces)) > ALL_STEPS:
        raise SceneError(f"the terrain has {steps} steps, over the limit", f"Use at most {ALL_STEPS}", ("terrain",))
    areas = [surface.geometry() if surface.has_shape else ground.envelope for surface in surfaces]
    grids = sum(surface.hill is not None or surface.heightmap is not None for surface in surfaces)
    cells, tree = min(MOST_CELLS, math.isqrt(ALL_NODES // max(grids, 1))), shapely.STRtree(areas)
    shapely.prepare(areas)
    laid: dict[int, Layer] = {}
    for k in sorted(range(len(areas)), key=lambda k: (-round(areas[k].area, 6), surfaces[k].hill is not None)):
        surface, area, where, near = surfaces[k], areas[k], ("terrain", k), set(tree.query(areas[k]))
        if ground.intersection(area).area == 0:
            raise SceneError("all of this surface is off the ground", "Move it, or widen the ground to cover it", where)
        if surface.is_modelled:
            continue
        beneath = [layer for index, layer in laid.items() if index in near]
        if surface.hill is not None or surface.heightmap is not None:
            lattice = Lattice.over(area.bounds, cells)
            heights = (
                _mapped(surface, lattice)
                if surface.hill is None
                else _hill(surface.hill, lattice, [*modelled, *beneath])
            )
            laid[k] = Layer(where, area, [Grid.through(lattice, heights)], surface.steepest)
        elif surface.heading is not None:
            laid[k] = _incline(where, area, surface, surface.heading)
        else:
            laid[k] = Layer(where, area, [Plane(surface.span[1])], surface.steepest)
        if surface.hill is None and not surface.solid:
            _refuse_stacking(laid[k], [layer for layer in beneath if not surfaces[int(layer.field[1])].solid], beneath)
    return [*modelled, *laid.values()]


def height_of(layers: Sequence[Layer], points: np.ndarray) -> np.ndarray:
    heights = np.zeros(points.shape)
    for layer in layers:
        inside = shapely.intersects_xy(layer.area, points.real, points.imag)
        heights[inside] = layer.at(points[inside])
    return heights


def _incline(where: FieldPath, area: shapely.Geometry, surface: Surface, heading: float) -> Layer:
    (low, high), count = sorted(surface.span), surface.step_count
    uphill = complex(np.exp(1j * math.radians(heading))) * (1 if surface.span[0] <= surface.span[1] else -1)
    corners = as_vectors(shapely.get_coordinates(area))
    own = (corners - corners[0]) * uphill.conjugate()
    foot, run = complex(corners[own.real.argmin()]), float(np.ptp(own.real))
    pitch = math.degrees(math.atan2(high - low, run)) * (high - low > KERB + ROUNDING)
    if not count:
        return Layer(where, area, [Plane(low, foot, uphill * (high - low) / run)], surface.steepest, pitch)
    treads = [Plane(float(level)) for level in np.linspace(low, high, count + 1)[1:]]
    ends = foot + uphill * (np.arange(1, count)[:, None] * run / count + np.array([2j, -2j]) * np.ptp(own.imag))
    lines = shapely.linestrings(as_xy(ends)) if count > 1 else np.zeros(0, object)
    risers = shapely.intersection(lines, area.buffer(CUT_OVERHANG, join_style="mitre"))
    return Layer(where, area, treads, surface.steepest, pitch, foot, uphill, run / count, list(risers))


def _hill(height: float, lattice: Lattice, beneath: Sequence[Layer]) -> np.ndarray:
    up, across = (np.linspace(-1, 1, count) for count in lattice.shape)
    outward = np.minimum(np.hypot(across, up[:, None]), 1)
    return height * np.cos(outward * np.pi / 2) ** 2 + lattice.blurred(height_of(beneath, lattice.points()))


def _mapped(surface: Surface, lattice: Lattice) -> np.ndarray:
    from scipy import ndimage  # Slow to load, and most scenes are level.

    assert surface.heightmap is not None
    found, (low, high) = read_height_map(surface.heightmap), surface.span
    values = found.values[::-1]
    if found.shades is None and surface.height is not None:
        values = (values - values.min()) / (np.ptp(values) or 1)
    pixels = (np.array(values.shape) - 1) / (np.array(lattice.shape) - 1)  # In a cell, each way.
    if found.shades is not None and abs(high - low) / found.shades > FINEST_CELL / 10 and pixels.max() < 2:
        # Few shades make terraces of a gentle slope. This finds a smoother one that rounds to the same picture.
        least, most = values - 0.5 / found.shades, values + 0.5 / found.shades
        for _ in range(4):
            values = np.clip(ndimage.uniform_filter(values, 5, mode="nearest"), least, most)
    values = ndimage.uniform_filter(values, pixels.astype(int) // 2 * 2 + 1, mode="nearest")
    values = ndimage.affine_transform(values, pixels, output_shape=lattice.shape, output=float, order=1, mode="nearest")
    return lattice.blurred(values if surface.height is None else low + (high - low) * values)


def _refuse_stacking(top: Layer, suspects: Sequence[Layer], beneath: Sequence[Layer]) -> None:
    """A surface may stand on another, or be sunk into it. It may not hide it, span it, or hang well above it."""
    for under in suspects:
        if not top.area.intersects(under.area):
            continue
        covered = shapely.union_all([layer.area for layer in beneath[beneath.index(under) + 1 :]])
        shared = top.area.intersection(under.area).difference(covered)
        if shared.buffer(-SLIGHT / 2).is_empty:
            continue
        points = _probes(shared)
        gaps = np.abs(top.at(points) - under.at(points))
        is_level = len(top.patches) == 1 and np.ptp(top.at(points)) == 0
        meets, rest = gaps.min() <= KERB + ROUNDING, under.area.difference(top.area)
        is_split = shapely.get_num_geometries(rest) > shapely.get_num_geometries(under.area)
        if gaps.max() <= KERB + ROUNDING or (meets and not is_level and not rest.is_empty):
            continue
        if gaps.max() >= HEADROOM or rest.is_empty or (is_split and not meets):
            spot = points[gaps.argmax()]
            raise SceneError(
                f"this surface and terrain[{under.field[1]}] lie one over the other, {gaps.max():.3g} m apart at "
                f"({round(spot.real, 2):.12g}, {round(spot.imag, 2):.12g}), and {ONE_FLOOR}",
                "Move one aside. If this one is a solid block or a pit, and not a bridge or a storey, add solid: true",
                top.field,
            )


def _probes(area: shapely.Geometry) -> np.ndarray:
    """Points round an area and inside it."""
    inner = Lattice.over(area.bounds, 32).points().ravel()
    rim = as_vectors(shapely.get_coordinates(area.segmentize(area.length / 200)))
    return np.append(rim, inner[shapely.contains_xy(area, inner.real, inner.imag)])
