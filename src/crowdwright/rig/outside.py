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
        return np.einsum("nc,ncv->nv", self.shares, values[self.corners])


def visible_spots(points: np.ndarray, triangles: np.ndarray) -> Spots:
    """Of a surface that has some area, and spans about 1."""
    normals = faces(points, triangles)
    areas = np.cumsum(np.linalg.norm(normals, axis=1))
    chosen = np.searchsorted(areas, (np.arange(SPOTS) + 0.5) / SPOTS * areas[-1])
    shares = np.random.default_rng(0).dirichlet(np.ones(3), SPOTS)
    spots = Spots(triangles[chosen], shares, turns.unit(normals)[chosen])
    places, sides = spots.of(points), np.zeros(SPOTS)
    for axis in _AXES:
        across = turns.unit(np.cross(axis, turns.X if abs(axis[0]) < 0.9 else turns.Y))
        screen = np.array([across, np.cross(axis, across)]).T
        pixels, within = np.divmod(places @ screen / PIXEL, 1)
        pixels = (pixels - pixels.min(axis=0)).astype(int)
        pixel = pixels[:, 0] * (pixels[:, 1].max() + 1) + pixels[:, 1]
        cosines = spots.normals @ axis
        facing = np.abs(cosines) > FACING
        # Layers lie closer than a slope rises over a pixel, so each spot's plane is followed to the pixel's middle.
        rises = ((within - 0.5) * PIXEL * (spots.normals @ screen)).sum(axis=1) / np.where(facing, cosines, np.inf)
        depths = places @ axis + rises + 1e-6 * cosines  # Of a sheet's two sides, the one that faces the eye wins.
        for way in (1, -1):
            nearest = np.full(pixel.max() + 1, -np.inf)
            np.maximum.at(nearest, pixel, way * depths)
            sides += np.where(facing & (way * depths == nearest[pixel]), way * cosines, 0)
    seen = sides != 0 if sides.any() else np.ones(SPOTS, bool)
    return Spots(spots.corners[seen], shares[seen], (spots.normals * np.where(sides < 0, -1, 1)[:, None])[seen])
