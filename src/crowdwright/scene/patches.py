"""The two kinds of smooth height from which the ground is pieced together. Points are complex numbers, x + iy."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

KERB = 0.25  # m: the highest step that people take. A higher one is a ledge.
MAX_SLOPE = 35.0  # Degrees: the steepest slope that people take.
ROUNDING = 1e-6  # m by which a step may exceed that.
FINEST_CELL = 0.125  # m
BLUR = 0.2  # m: the deviation of the Gaussian that smooths a grid. A foot bridges finer detail.

Bounds = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class Plane:
    level: float
    anchor: complex = 0j  # Where it is at that level.
    gradient: complex = 0j

    def at(self, points: np.ndarray) -> np.ndarray:
        return self.level + ((points - self.anchor) * self.gradient.conjugate()).real


@dataclass(frozen=True, eq=False)
class Lattice:
    """Nodes from one corner of a box to the other."""

    corner: complex
    cell: complex  # Its width and its depth.
    shape: tuple[int, int]  # Along y, and along x.

    @classmethod
    def over(cls, bounds: Bounds, most: int) -> Self:
        """The finest that has at most so many cells each way."""
        x0, y0, x1, y1 = bounds
        across, up = (min(max(math.ceil(side / FINEST_CELL), 2), most) for side in (x1 - x0, y1 - y0))
        return cls(complex(x0, y0), complex((x1 - x0) / across, (y1 - y0) / up), (up + 1, across + 1))

    @property
    def spacing(self) -> tuple[float, float]:
        """Along each axis of an array."""
        return self.cell.imag, self.cell.real

    @property
    def axes(self) -> tuple[np.ndarray, np.ndarray]:
        """The nodes' x, and their y."""
        up, across = self.shape
        return self.corner.real + np.arange(across) * self.cell.real, self.corner.imag + np.arange(up) * self.cell.imag

    def points(self) -> np.ndarray:
        x, y = self.axes
        return x + 1j * y[:, None]

    def blurred(self, heights: np.ndarray) -> np.ndarray:
        from scipy import ndimage  # Slow to load, and most scenes are level.

        return ndimage.gaussian_filter(heights, BLUR / np.array(self.spacing).clip(FINEST_CELL / 4), mode="nearest")


@dataclass(frozen=True, eq=False)
class Grid:
    """The quadratic B-spline of heights on a lattice, so that its slope is continuous. `nodes` has a spare rim."""

    lattice: Lattice
    nodes: np.ndarray

    @classmethod
    def through(cls, lattice: Lattice, heights: np.ndarray) -> Self:
        return cls(lattice, np.pad(heights, 1, "reflect", reflect_type="odd").astype(np.float32))

    @property
    def heights(self) -> np.ndarray:
        return self.nodes[1:-1, 1:-1]

    def at(self, points: np.ndarray) -> np.ndarray:
        offset, (up, across), cell = points - self.lattice.corner, self.lattice.shape, self.lattice.cell
        (row, ups), (column, acrosses) = _knots(offset.imag / cell.imag, up), _knots(offset.real / cell.real, across)
        terms = (self.nodes[row + j, column + i] * ups[j] * acrosses[i] for j in range(3) for i in range(3))
        return sum(terms, np.zeros(np.shape(points)))


Patch = Plane | Grid


def _knots(place: np.ndarray, count: int) -> tuple[np.ndarray, tuple[np.ndarray, ...]]:
    place = np.clip(place, 0, count - 1)
    nearest = np.floor(place + 0.5)
    t = place - nearest
    return nearest.astype(int), ((0.5 - t) ** 2 / 2, 0.75 - t * t, (0.5 + t) ** 2 / 2)
