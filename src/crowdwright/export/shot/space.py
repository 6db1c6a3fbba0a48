"""From our metres with Z up to a file's units and up axis."""

from dataclasses import dataclass

import numpy as np

from crowdwright.rig import turns

Z_TO_Y = turns.about(turns.X, -np.pi / 2)  # x, y, z becomes x, z, -y, which every importer undoes.


@dataclass(frozen=True)
class Space:
    """The numbers themselves are converted, so no node has to carry a scale or a quarter turn."""

    metres_per_unit: float
    up: str

    @property
    def turn(self) -> np.ndarray:
        return Z_TO_Y if self.up == "y" else turns.IDENTITY

    def directions(self, vectors: np.ndarray) -> np.ndarray:
        return vectors[..., [0, 2, 1]] * np.array([1, 1, -1], vectors.dtype) + 0 if self.up == "y" else vectors

    def points(self, points: np.ndarray) -> np.ndarray:
        return self.directions(points) / self.metres_per_unit

    def scales(self, factors: np.ndarray) -> np.ndarray:
        return factors[..., [0, 2, 1]] if self.up == "y" else factors

    def transforms(self, transforms: np.ndarray) -> np.ndarray:
        """(..., 7), for frames whose contents are converted too."""
        axes, moves = self.directions(transforms[..., :3]), self.points(transforms[..., 4:])
        return np.concatenate([axes, transforms[..., 3:4], moves], axis=-1)
