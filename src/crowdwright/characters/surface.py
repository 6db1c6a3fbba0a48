"""Builds a skinned mesh from rings of points, as a modeller lofts one."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.rig import Mesh, Skeleton, turns
from crowdwright.rig.mesh import Colour

Weights = Mapping[str, ArrayLike]  # By joint: one number, or one for each point. They need not add up to 1.
ACROSS = np.array([1, -1, 1])  # From the left side to the right.


class Surface:
    """Faces that share a point are shaded smoothly across it."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.names = skeleton.names
        self.points = np.zeros((0, 3))
        self.weights = np.zeros((0, len(skeleton)))
        self.faces = np.zeros((0, 4), int)  # Three points and a material.

    def add(self, points: ArrayLike, weights: Weights | str) -> np.ndarray:
        """The numbers by which faces name these points, in the points' own arrangement."""
        points = np.asarray(points, float)
        shares = np.zeros((*points.shape[:-1], len(self.names)))
        for name, weight in ({weights: 1} if isinstance(weights, str) else weights).items():
            shares[..., self.names.index(name)] = weight
        first = len(self.points)
        self.points = np.concatenate([self.points, points.reshape(-1, 3)])
        self.weights = np.concatenate([self.weights, shares.reshape(-1, len(self.names))])
        return np.arange(first, len(self.points)).reshape(points.shape[:-1])

    def creased(self, numbers: np.ndarray) -> np.ndarray:
        """Twins of some points, which move with them but are shaded apart."""
        return self.add(self.points[numbers], dict(zip(self.names, self.weights[numbers].T, strict=True)))

    def join(self, triangles: ArrayLike, material: ArrayLike) -> None:
        corners = np.reshape(triangles, (-1, 3))
        faces = np.column_stack([corners, np.broadcast_to(material, len(corners))])
        self.faces = np.concatenate([self.faces, faces[(corners != corners[:, [1, 2, 0]]).all(axis=1)]])

    def loft(self, rows: Sequence[np.ndarray] | np.ndarray, material: ArrayLike, closed: bool = True) -> None:
        """Seen from outside, each row runs to the right and the next lies above it. A row may be a single point.

        The material is one for all, or is broadcast to (bands, quads in a band).
        """
        grid = np.stack(np.broadcast_arrays(*rows))
        if closed:
            grid = np.concatenate([grid, grid[:, :1]], axis=1)
        quads = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=-1)
        self.join(quads[..., [0, 1, 2, 0, 2, 3]], np.repeat(np.broadcast_to(material, quads.shape[:2]), 2))

    def cap(self, ring: np.ndarray, material: int) -> None:
        """Fills a convex ring that is counter-clockwise from outside."""
        self.loft([ring[1:], ring[0]], material, closed=False)

    def closed(self, rings: np.ndarray, weights: Weights | str, material: ArrayLike) -> None:
        """Lofts rings of which the first and the last have shrunk to points."""
        rows = self.add(rings, weights)
        self.loft([rows[0, 0], *rows[1:-1], rows[-1, 0]], material)

    def mirror(self) -> None:
        """Adds the right side to the left, welded where they meet."""
        apart = np.abs(self.points[:, 1]) > 1e-9
        twins = np.where(apart, len(self.points) + np.cumsum(apart) - 1, np.arange(len(apart)))
        swapped = self.weights[:, [self.names.index(opposite(name)) for name in self.names]]
        self.weights = np.concatenate([self.weights + swapped * ~apart[:, None], swapped[apart]])
        self.points = np.concatenate([self.points, self.points[apart] * ACROSS])
        self.faces = np.concatenate([self.faces, np.column_stack([twins[self.faces[:, 2::-1]], self.faces[:, 3]])])

    def facet(self) -> None:
        """Makes every edge a crease. The faces of one plane still share their points."""
        corners = self.points[self.faces[:, :3]]
        facing = turns.unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
        keys = np.column_stack([self.faces[:, :3].ravel(), np.repeat(np.rint(1000 * facing), 3, axis=0)]).astype(int)
        kept, numbers = np.unique(keys, axis=0, return_inverse=True)
        self.points, self.weights = self.points[kept[:, 0]], self.weights[kept[:, 0]]
        self.faces[:, :3] = numbers.reshape(-1, 3)

    def mesh(self) -> Mesh:
        """A point is split between its materials, with one normal and one set of weights, so no crack opens."""
        count = len(self.points)
        keys, triangles = np.unique(self.faces[:, :3] + count * self.faces[:, 3:], return_inverse=True)
        materials, source = np.divmod(keys, count)
        joints = np.argsort(-self.weights[source], axis=1, kind="stable")[:, :4]
        weights = np.take_along_axis(self.weights[source], joints, axis=1)
        spare = ((0, 0), (0, 4 - joints.shape[1]))
        return Mesh(
            vertices=self.points[source].astype(np.float32),
            normals=self._normals()[source].astype(np.float32),
            triangles=triangles.reshape(-1, 3).astype(np.int32),
            joints=np.pad(np.where(weights > 0, joints, 0), spare).astype(np.int32),
            weights=np.pad(weights / weights.sum(axis=1, keepdims=True), spare).astype(np.float32),
            materials=materials.astype(np.int32),
            shades=np.ones((len(source), 3), np.float32),
        )

    def _normals(self) -> np.ndarray:
        """Weighted by each face's angle at the point, so that it does not matter how a quad was cut."""
        corners = self.points[self.faces[:, :3]]
        edges = turns.unit(corners[:, [1, 2, 0]] - corners)
        angles = np.arccos(np.clip(-(edges * edges[:, [2, 0, 1]]).sum(axis=-1), -1, 1))
        normals = np.zeros_like(self.points)
        np.add.at(normals, self.faces[:, :3], turns.unit(np.cross(edges[:, :1], edges[:, 1:2])) * angles[..., None])
        return turns.unit(normals)


def circle(sides: int) -> tuple[np.ndarray, np.ndarray]:
    """Cosines and sines at equal steps, as columns to multiply a ring's two axes."""
    angles = np.arange(sides)[:, None] * 2 * np.pi / sides
    return np.cos(angles), np.sin(angles)


def tube(centres: ArrayLike, radii: ArrayLike, sides: int, across: np.ndarray = turns.Y) -> np.ndarray:
    """(rings, sides, 3) round a path, to be lofted. Each ring starts towards `across`."""
    along = turns.unit(np.gradient(np.asarray(centres, float), axis=0))
    second = turns.unit(np.cross(along, across))[:, None]
    cosine, sine = circle(sides)
    ring = cosine * np.cross(second, along[:, None]) + sine * second
    return np.asarray(centres)[:, None] + np.reshape(radii, (-1, 1, 1)) * ring


def opposite(name: str) -> str:
    return name.replace("Left", "Right") if name.startswith("Left") else name.replace("Right", "Left")


def skeleton_of(joints: Sequence[tuple[str, str | None, ArrayLike]]) -> Skeleton:
    """From names, parents and positions. Each joint on the left gets its twin on the right."""
    twins = [(opposite(name), opposite(parent or ""), ACROSS * at) for name, parent, at in joints if "Left" in name]
    names, parents, positions = zip(*joints, *twins, strict=True)
    numbers = [names.index(parent) if parent else -1 for parent in parents]
    return Skeleton(names, np.array(numbers, np.int32), np.array(positions, float))


def linear(colour: str) -> Colour:
    """Of an sRGB colour such as #c08060."""
    encoded = np.array(list(bytes.fromhex(colour[1:]))) / 255
    red, green, blue = np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4).tolist()
    return red, green, blue
