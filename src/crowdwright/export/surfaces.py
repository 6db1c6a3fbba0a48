"""What GLB and FBX both make of a look and of a prop."""

from dataclasses import dataclass

import numpy as np

from crowdwright.export.shot import Prop, Shot
from crowdwright.rig import turns
from crowdwright.rig.mesh import Colour

ROUGHNESS = 0.85  # Cloth, skin and concrete are all nearly matt.
CLIPPING = (0.2, 20_000.0)  # metres from the camera: far enough to frame the largest ground


@dataclass(frozen=True)
class Paint:
    """A material in one colour. Looks that wear the same share it."""

    name: str
    colour: Colour
    texture: bytes | None = None
    two_sided: bool = False


def paints_of(shot: Shot, look: int) -> list[Paint]:
    """One for each material of the look's character."""
    worn = shot.cast.looks[look]
    figure, paints = shot.figures[worn.character], []
    for name, material, colour in zip(figure.material_names, figure.character.materials, worn.colours, strict=True):
        red, green, blue = np.clip(colour, 0, 1).tolist()
        shade = bytes(round(255 * part ** (1 / 2.2)) for part in (red, green, blue)).hex()
        paints.append(Paint(f"{figure.name}_{name}_{shade}", (red, green, blue), material.texture, material.two_sided))
    return paints


def is_png(texture: bytes) -> bool:
    """Otherwise it is a JPEG."""
    return texture.startswith(b"\x89PNG")


def prop_size(prop: Prop) -> tuple[int, int]:
    """The vertices and triangles that `prop_mesh` gives."""
    copies = 1 if prop.copies is None else len(prop.copies)
    return copies * len(prop.vertices), copies * len(prop.piece.triangles)


def prop_mesh(prop: Prop) -> tuple[np.ndarray, np.ndarray]:
    """With its copies as one mesh: a node for each seat would make a stadium slow to open."""
    vertices, triangles = prop.vertices, prop.piece.triangles
    if prop.copies is None:
        return vertices, triangles
    axes = turns.turned(prop.copies[:, None, :4], np.eye(3)).astype(np.float32)
    merged = vertices @ axes + prop.copies[:, None, 4:].astype(np.float32)
    firsts = len(vertices) * np.arange(len(axes), dtype=np.int32)
    return merged.reshape(-1, 3), (triangles + firsts[:, None, None]).reshape(-1, 3)
