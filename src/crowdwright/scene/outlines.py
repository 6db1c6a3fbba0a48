"""Turn a shape's numbers, words or file into an area, or say why they make none."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np
import shapely

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.filling import mended
from crowdwright.scene import limits
from crowdwright.scene.attachments import Attachment
from crowdwright.scene.faults import SceneError, figure, shown
from crowdwright.scene.values import COORDINATE, Point

Box = tuple[float, float, float, float]

_WKT_EXAMPLE = 'Write, for example, "POLYGON ((0 0, 4 0, 4 3, 0 0))"'


def rect(x0: float, y0: float, x1: float, y1: float) -> shapely.Geometry:
    area = shapely.box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
    return _with_area(area, "Give two opposite corners, [x0, y0, x1, y1], that differ in both x and y")


def circle(x: float, y: float, radius: float) -> shapely.Geometry:
    area = shapely.Point(x, y).buffer(radius, quad_segs=32)
    return _with_area(area, f"Give [x, y, radius] with a radius of at least 0.001 m, not {figure(radius)}")


def polygon(corners: Sequence[Point]) -> shapely.Geometry:
    return _simple(shapely.Polygon(corners))


def line(points: Sequence[Point], width: float) -> shapely.Geometry:
    area = shapely.LineString(points).buffer(width / 2, cap_style="flat", join_style="mitre")
    return _with_area(area, "Give at least two different points, and a width of at least 0.001 m")


def wkt(text: str) -> shapely.Geometry:
    """The union of the polygons in well-known text, without their heights."""
    # GEOS parses by recursion, so depth is checked before it sees the text.
    depths = accumulate(1 if bracket == "(" else -1 for bracket in re.findall(r"[()]", text))
    if max(depths, default=0) > limits.NESTING:
        raise SceneError("its brackets are nested too deeply", f"Use at most {limits.NESTING} levels")
    if text.count(",") > 2 * limits.VERTICES:
        raise SceneError("its vertices are over the limit", f"Simplify it to at most {limits.VERTICES}")
    try:
        with np.errstate(all="ignore"):
            parts = np.array([shapely.from_wkt(text)])
    except (shapely.errors.ShapelyError, NotImplementedError, UnicodeError) as error:
        raise SceneError(f"this is not readable WKT ({str(error).strip()[:120]})", _WKT_EXAMPLE) from None
    while any(hasattr(part, "geoms") for part in parts):
        parts = shapely.get_parts(parts)
    parts = parts[~shapely.is_empty(parts)]
    if other := next((part.geom_type for part in parts if part.geom_type != "Polygon"), None):
        raise SceneError(f"a {other} has no area", "Use polygons only; for a wall, use line and width")
    corners = shapely.get_coordinates(parts)
    if not np.isfinite(corners).all():
        raise SceneError("a coordinate is NaN or infinity, not a finite number", "Write a number")
    COORDINATE.check(float(np.abs(corners).max(initial=0)))
    polygons = [_simple(part) for part in shapely.force_2d(parts)]
    return _with_area(polygons[0] if len(polygons) == 1 else shapely.union_all(polygons), _WKT_EXAMPLE)


@lru_cache(maxsize=256)
def text(words: str, fit: Box) -> shapely.Geometry:
    from crowdwright.importers.lettering import lettering  # Matplotlib is slow to load.

    try:
        return _fitted(lettering(words), fit)
    except UnreadableError as error:
        raise SceneError(error.cause, error.remedy) from None


@lru_cache(maxsize=256)
def file(picture: Attachment, fit: Box | None) -> shapely.Geometry:
    """Without a box, one unit or pixel of the picture is a metre."""
    area = _picture(picture)
    if fit is not None:
        return _fitted(area, fit)
    COORDINATE.check(float(np.abs(area.bounds).max()))
    return _with_area(area, "Give it a size with fit: [x0, y0, x1, y1]")


@lru_cache(maxsize=16)
def _picture(picture: Attachment) -> shapely.Geometry:
    from crowdwright.importers.pictures import read_picture  # Its libraries are slow to load.

    try:
        return read_picture(picture.data, picture.ending)
    except UnreadableError as error:
        raise SceneError(f"{shown(picture.name)} {error.cause}", error.remedy) from None


def fitting(bounds: Sequence[float], fit: Box) -> Callable[[np.ndarray], np.ndarray]:
    """Makes what has these bounds as large as the box holds with proportions kept, and centres it there."""
    low, high = np.reshape(bounds, (2, 2))
    first, second = np.reshape(fit, (2, 2))
    scale = (np.abs(second - first) / (high - low)).min()
    return lambda at: (at - (low + high) / 2) * scale + (first + second) / 2


def _fitted(area: shapely.Geometry, fit: Box) -> shapely.Geometry:
    area = shapely.transform(area, fitting(area.bounds, fit))
    return _with_area(mended(area), "Give fit two opposite corners, [x0, y0, x1, y1], that differ in both x and y")


def _simple(area: shapely.Geometry) -> shapely.Geometry:
    remedy = "Give at least three corners that are not on one line"
    _with_area(area.convex_hull, remedy)  # a bow tie's own area can cancel to nothing
    if not area.is_valid:
        reason, _, place = shapely.is_valid_reason(area).partition("[")
        where = ", ".join(figure(round(float(number), 3)) for number in place.rstrip("]").split()[:2])
        if "intersection" in reason:
            raise SceneError(
                f"the polygon crosses itself at ({where}), a self-intersection",
                "List its corners in order round the outline, or split it into two shapes",
            )
        raise SceneError(f"the polygon is not valid at ({where}): {reason.lower()}", "Redraw it there")
    return _with_area(area, remedy)


def _with_area(area: shapely.Geometry, remedy: str) -> shapely.Geometry:
    if area.area < limits.AREA:
        raise SceneError("the shape has no area", remedy)
    return area
