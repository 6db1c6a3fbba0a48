"""Skinned triangles and what they are made of."""

from dataclasses import dataclass, field

import numpy as np

from crowdwright.rig import turns
from crowdwright.rig.skeleton import Skeleton

Colour = tuple[float, float, float]  # Linear, not sRGB.


@dataclass(frozen=True)
class Material:
    name: str
    colour: Colour
    others: tuple[Colour, ...] = ()  # An agent wears `colour` or one of these.
    of_group: bool = False  # It is a shade of the group's colour instead.
    texture: bytes | None = field(default=None, repr=False)  # A PNG or JPEG file, which the colour multiplies.
    two_sided: bool = False


@dataclass(frozen=True, eq=False)
class Mesh:
    """In the bind pose. A vertex shows its material's colour times its shade."""

    vertices: np.ndarray  # (n, 3) float32
    normals: np.ndarray  # (n, 3) float32, unit
    triangles: np.ndarray  # (m, 3) int32, counter-clockwise from outside
    joints: np.ndarray  # (n, 4) int32; 0 where the weight is 0
    weights: np.ndarray  # (n, 4) float32, largest first, adding up to 1
    materials: np.ndarray  # (n,) int32, into the character's materials. A triangle's three agree.
    shades: np.ndarray  # (n, 3) float32, linear: the vertex's own colour and its spot of the texture, or else 1
    uvs: np.ndarray | None = None  # (n, 2) float32, from the top left of the texture, as in glTF

    def skinned(self, skeleton: Skeleton, placed: np.ndarray, which: np.ndarray | slice = slice(None)) -> np.ndarray:
        """(..., n, 3): some vertices, for joints (..., joints, 7) that are in the character's frame."""
        joints = self.joints[which]
        bones = placed[..., joints, :]
        moved = bones[..., 4:] + turns.turned(bones[..., :4], self.vertices[which, None] - skeleton.positions[joints])
        return (moved * self.weights[which, :, None]).sum(axis=-2)
