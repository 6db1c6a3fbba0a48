"""The area that a picture file shows."""

from collections.abc import Callable

import numpy as np
import shapely

from crowdwright.importers.bitmap import read_bitmap
from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.filling import mended
from crowdwright.importers.meshes import MESHES
from crowdwright.importers.plans import READERS
from crowdwright.importers.svg import read_svg

DETAIL = 1e-4  # Share of a picture's size below which detail is dropped.

_OTHER_MODELS = (".fbx", ".blend", ".max", ".ma", ".mb", ".usd", ".usda", ".usdc", ".usdz", ".abc", ".dae", ".stl")
_READERS: dict[str, Callable[[bytes], shapely.Geometry]] = {
    **dict.fromkeys((".svg", ".svgz"), read_svg),
    **dict.fromkeys((".png", ".jpg", ".jpeg"), read_bitmap),
}


def read_picture(data: bytes, ending: str) -> shapely.Geometry:
    """In the picture's own units, with y up. The cause of a refusal reads on from the file's name."""
    if ending not in _READERS:
        remedy = "Save it as DXF" if ending == ".dwg" else f"Use one of {', '.join([*_READERS | READERS, *MESHES])}"
        remedy = "Export it as glTF Binary (.glb) or OBJ" if ending in _OTHER_MODELS else remedy
        raise UnreadableError("is not a kind of file that gives a shape", remedy)
    if not data.strip():
        raise UnreadableError("is empty", "Export it again")
    area = mended(_READERS[ending](data))
    detail = DETAIL * np.ptp(np.reshape(area.bounds, (2, 2)), axis=0).max()
    # Shapes that abut in a drawing leave hairline cracks between them.
    closed = area.simplify(detail / 2).buffer(detail, join_style="mitre").buffer(-detail, join_style="mitre")
    return area if closed.is_empty else mended(closed.simplify(detail / 2))
