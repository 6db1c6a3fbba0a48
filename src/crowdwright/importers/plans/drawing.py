"""What every kind of plan is read into."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely

from crowdwright.importers.faults import UnreadableError

MOST_FIGURES = 200_000  # With every copy.
MOST_CORNERS = 2_000_000
FARTHEST = 1e15  # In the file's units. Beyond this, a number is damage.
SIMPLIFY = "Export only the layers and the part that the crowd needs"
EXTERNAL = "external references"
LONGITUDE_LATITUDE = "EPSG:4326"


@dataclass(frozen=True, eq=False)
class Figure:
    geometry: shapely.Geometry  # One polygon, line or point, with y up. It need not be valid.
    layers: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    properties: Mapping[str, str] = field(default_factory=dict)
    width: float = 0.0  # Of a line that the file draws with one.
    is_hidden: bool = False  # It then counts only if it is asked for by name.


@dataclass(frozen=True, eq=False)
class Drawing:
    figures: tuple[Figure, ...]
    unit: float | None = None  # In metres, if the file says.
    crs: str | None = None  # Of a map, as an EPSG code.
    is_drafted: bool = False  # Its curves were cut into chords, and a hole is one outline inside another.
    mixes_layers: bool = False  # Its layers are apt to hold dimensions and frames, so all of them make no shape.
    printed_unit: float | None = None  # In metres, on the paper that the file states.
    unread: Mapping[str, set[str]] = field(default_factory=dict)  # By layer, the kinds of thing that have no outline.
    missed: Mapping[str, set[str]] = field(default_factory=dict)  # Of those, the kinds that may be walls or floors.

    def __post_init__(self) -> None:
        if not self.figures:
            kinds = ", ".join(sorted(set().union(*self.unread.values()))[:8])
            remedy = "Draw the plan with lines, polylines or polygons; explode regions, and bind external references"
            raise UnreadableError("has no outlines" + f", only {kinds}" * bool(kinds), remedy)
        corners = shapely.get_coordinates([figure.geometry for figure in self.figures])
        check_size(len(self.figures), len(corners))
        if not (np.abs(corners) < FARTHEST).all():
            raise UnreadableError("has a coordinate that is not a finite number", "Correct it, or export it again")

    @cached_property
    def shown(self) -> list[Figure]:
        return [figure for figure in self.figures if not figure.is_hidden] or list(self.figures)

    @cached_property
    def by_id(self) -> dict[str, list[Figure]]:
        named: dict[str, list[Figure]] = {}
        for figure in self.figures:
            for name in figure.ids:
                named.setdefault(name, []).append(figure)
        return named

    @cached_property
    def bounds(self) -> np.ndarray:
        """The lower and the upper corner of what shows."""
        return shapely.total_bounds([figure.geometry for figure in self.shown]).reshape(2, 2)


def layers_of(figures: Iterable[Figure]) -> list[str]:
    return list(dict.fromkeys(layer for figure in figures for layer in figure.layers))


def pieces_of(geometry: shapely.Geometry) -> Iterator[shapely.Geometry]:
    """The single polygons, lines and points in it, without their heights."""
    if hasattr(geometry, "geoms"):
        for part in shapely.get_parts(geometry):
            yield from pieces_of(part)
    elif not geometry.is_empty:
        yield shapely.force_2d(geometry)


def check_size(figures: int, corners: int) -> None:
    if figures > MOST_FIGURES:
        raise UnreadableError(f"has over {MOST_FIGURES:,} figures, counting each copy", SIMPLIFY)
    if corners > MOST_CORNERS:
        raise UnreadableError(f"has over {MOST_CORNERS:,} corners, counting each copy", SIMPLIFY)


def text_of(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UnreadableError("is not UTF-8 text", "Save it as UTF-8") from None
