"""The spots of a mesh that can be seen: a coat, and not the body under it."""

from dataclasses import dataclass

import numpy as np

from crowdwright.rig import turns
from crowdwright.rig.collapse import faces

SPOTS = 60_000  # Scattered over the whole surface, which puts several of each layer of clothing in a pixel.
PIXEL = 0.012  # Share of the figure's size.
FACING = 0.6  # Cosine of the angle to a view past which a spot's depth is too unsure for it to count as seen.
_AXES = turns.unit(np.indices((3, 3, 3)).reshape(3, -1).T[:13] - 1.0)  # A cube's, each looked along both ways.


@dataclass(frozen=True, eq=False)
class Spots:
    corners: np.ndarray  # (n, 3): the vertices of the triangle that each is on
    shares: np.ndarray  # (n, 3): how near it is to each of them
    normals: np.ndarray  # (n, 3), on the side that is seen

    def of(self, values: np.ndarray) -> np.ndarray:
        """What the vertices' values come to at the spots."""
        return np.einsum("nc,ncv->nv", self.shares, values.take(self.corners, axis=0))


def visible_spots(points: np.ndarray, triangles: np.ndarray) -> Spots:
    """Of a surface that has some area, and spans about 1."""
    normals = faces(points, triangles)
    areas = np.cumsum(np.linalg.norm(normals, axis=1))
    chosen = np.searchsorted(areas, (np.arange(SPOTS) + 0.5) / SPOTS * areas[-1])
    shares = np.random.default_rng(0).dirichlet(np.ones(3), SPOTS)
    spots = Spots(triangles[chosen], shares, turns.unit(normals)[chosen])
    places, outwards = (np.ascontiguousarray(each.T, np.float32) for each in (spots.of(points), spots.normals))
    sides = np.sum([_sides_seen(places, outwards, axis) for axis in _AXES], axis=0)
    seen = sides != 0 if sides.any() else np.ones(SPOTS, bool)
    return Spots(spots.corners[seen], shares[seen], (spots.normals * np.where(sides < 0, -1, 1)[:, None])[seen])


def _sides_seen(places: np.ndarray, normals: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """For spots (3, n), from both ends of an axis: above 0 if their front is seen, and below if their back is."""
    across = turns.unit(np.cross(axis, turns.X if abs(axis[0]) < 0.9 else turns.Y))
    view = np.array([across, np.cross(axis, across), axis], np.float32)
    places, normals = view @ places, view @ normals
    pixels, cosines = np.floor(places[:2] / PIXEL), normals[2]
    facing = np.abs(cosines) > FACING
    # Layers lie closer than a slope rises over a pixel, so each spot's plane is followed to the pixel's middle.
    rises = ((places[:2] - (pixels + 0.5) * PIXEL) * normals[:2]).sum(axis=0) / np.where(facing, cosines, np.inf)
    depths = places[2] + rises + 1e-6 * cosines  # Of a sheet's two sides, the one that faces the eye wins.
    columns, rows = (pixels - pixels.min(axis=1, keepdims=True)).astype(int)
    pixel, sides = columns * (rows.max() + 1) + rows, np.zeros_like(cosines)
    for way in (1, -1):
        nearest = np.full(pixel.max() + 1, -np.inf, np.float32)
        np.maximum.at(nearest, pixel, way * depths)
        sides += way * cosines * (facing & (way * depths == nearest[pixel]))
    return sides
