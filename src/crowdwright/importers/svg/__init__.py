"""Reads an SVG drawing as the area that its ink covers. Nothing outside the file is ever opened."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import shapely
import shapely.affinity

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.svg.document import Document
from crowdwright.importers.svg.ink import ink_of
from crowdwright.importers.svg.painter import Painter


@contextmanager
def making_sense() -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):
            yield
    except UnreadableError:
        raise
    except (ValueError, ArithmeticError, shapely.errors.ShapelyError):
        raise UnreadableError("has a size or a transform that makes no sense", "Export it again as plain SVG") from None


def read_svg(data: bytes) -> shapely.Geometry:
    """In the drawing's own units, with y up and the origin at the lower left corner of its page."""
    document = Document(data)
    with making_sense():
        paints, page = Painter(document).page()
        ink = ink_of(paints, page)
    if ink.is_empty:
        if page is not None and paints and not any(paint.area.intersects(page) for paint in paints):
            raise UnreadableError("is empty: all that is drawn lies off its page", "Fit the page to the drawing")
        raise UnreadableError("is empty: nothing in it is visible", "Draw the shape with a fill or a stroke")
    left, top, _, bottom = (ink if page is None else page).bounds
    move = [0, top + bottom] if page is None else [-left, bottom]
    return shapely.affinity.affine_transform(ink, [1, 0, 0, -1, *move])
