"""Reads well-known text: any number of geometries, each of which may state its SRID. Their ids count from 1."""

import re
from collections.abc import Iterator

import numpy as np
import shapely

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans.drawing import Drawing, Figure, check_size, pieces_of, text_of

DEEPEST = 32  # GEOS parses by recursion.

_EXAMPLE = "Write, for example, POLYGON ((0 0, 4 0, 4 3, 0 0)), with a point for decimals"
_BETWEEN = re.compile(r"""(?:[\s,;"']|#.*|wkt\b)*+""", re.IGNORECASE)  # A table's one column is headed WKT.
_START = re.compile(r"(?:SRID\s*=\s*(\d{1,9})\s*;\s*)?([A-Z]+(?:\s+[ZM]{1,2})?\s*+(EMPTY|\())", re.IGNORECASE)
_BRACKET = re.compile(r"[()]")


def read(data: bytes) -> Drawing:
    text = text_of(data)
    check_size(0, text.count(","))
    figures: list[Figure] = []
    grids = set()
    for number, (grid, start, end) in enumerate(_geometries(text), 1):
        try:
            with np.errstate(all="ignore"):
                # Mending closes open rings, but keeps quiet about what it cannot mend.
                geometry = shapely.from_wkt(text[start:end], on_invalid="fix")
                geometry = shapely.from_wkt(text[start:end]) if geometry is None else geometry
        except (shapely.errors.ShapelyError, NotImplementedError) as error:
            raise _fault(text, start, str(error).strip()[:120]) from None
        figures += [Figure(piece, ids=(str(number),)) for piece in pieces_of(geometry)]
        check_size(max(number, len(figures)), 0)
        grids |= {grid} - {0}
    if len(grids) > 1:
        raise UnreadableError(f"mixes the SRIDs {min(grids)} and {max(grids)}", "Export all of it in one")
    return Drawing(tuple(figures), crs=f"EPSG:{grids.pop()}" if grids else None)


def _geometries(text: str) -> Iterator[tuple[int, int, int]]:
    """The SRID of each, or 0, and where it starts and ends."""
    end = 0
    while (between := _BETWEEN.match(text, end)) and between.end() < len(text):
        if not (head := _START.match(text, between.end())):
            raise _fault(text, between.end(), f"no geometry starts at {text[between.end() :][:20]!r}")
        end = _closing(text, head.start(3)) if head[3] == "(" else head.end()
        yield int(head[1] or 0), head.start(2), end


def _closing(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "(" else -1
        if depth > DEEPEST:
            raise _fault(text, start, f"its brackets are nested over {DEEPEST} levels deep")
        if depth == 0:
            return bracket.end()
    raise _fault(text, start, "a bracket is never closed")


def _fault(text: str, at: int, cause: str) -> UnreadableError:
    line = text.count("\n", 0, at) + 1
    return UnreadableError(f"is not readable WKT on line {line} ({cause})", _EXAMPLE)
