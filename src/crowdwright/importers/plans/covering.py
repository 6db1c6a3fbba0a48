"""The area that chosen figures cover: as a floor, where an open line is a stray, or as solids, where it is a wall."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans import linework
from crowdwright.importers.plans.linework import NO_PARENT
from crowdwright.importers.plans.tangles import refuse_if_stacked, refuse_if_tangled

WALL_WIDTH = 0.2  # m, of a line that has none.
THINNEST = 0.02  # m: a hairline still makes a wall.
ROOM = 2.0  # m across. A narrower outline is a pillar, a desk, or the two faces of a wall.
FURNISHED = 0.1  # Share of a room that the outlines in it cover at most. More, and they are courtyards.
STUB = 0.1  # Share of a floor's size by which its sides may run on past its corners.
WIDEST_GAP = 0.65  # Of an outline that was left unclosed, as a share of its length. A triangle's can be 0.5.

Use = Literal["areas", "filled", "lines", "extent"]


@dataclass(frozen=True)
class Sketch:
    """Figures in metres."""

    geometries: np.ndarray
    widths: np.ndarray  # 0 where the file gives none.
    is_drafted: bool
    slack: float  # Ends this near each other were meant to meet.

    def of_dimension(self, dimension: int) -> np.ndarray:
        return shapely.get_dimensions(self.geometries) == dimension

    @property
    def areas(self) -> np.ndarray:
        return linework.valid(self.geometries[self.of_dimension(2)])

    @property
    def lines(self) -> np.ndarray:
        return self.geometries[self.of_dimension(1)]


def cover(sketch: Sketch, *, is_solid: bool, width: float | None, use: Use | None) -> shapely.Geometry:
    if use == "extent":
        return shapely.box(*shapely.total_bounds(sketch.geometries))
    refuse_if_stacked(sketch.geometries, sketch.slack)
    refuse_if_tangled(sketch.geometries)
    if use == "lines":
        parts = [_walls(sketch, width), *_strips(shapely.get_rings(shapely.get_parts(sketch.areas)), width)]
    elif is_solid:
        parts = _solids(sketch, width, finds_rooms=use is None)
    else:
        parts = _floors(sketch, width)
    if width is not None:
        parts += [*shapely.buffer(sketch.geometries[sketch.of_dimension(0)], width / 2, quad_segs=8)]
    if use == "filled":
        outlines = linework.sorted_out(sketch.lines, sketch.slack)[0]
        parts = [*linework.outlines_of(np.array([polygons_of(shapely.union_all([*parts, *outlines]))]))]
    area = polygons_of(shapely.union_all(parts))
    if area.is_empty and not len(sketch.lines) and sketch.of_dimension(0).any():
        raise UnreadableError("has only points there", "Add width: 2 to make each a disc 2 m across")
    return area


def _floors(sketch: Sketch, width: float | None) -> list[shapely.Geometry]:
    """With a width, lines are paths. Without, they are outlines."""
    if width is not None:
        return [*sketch.areas, _walls(sketch, width)]
    outlines, open_ones = linework.sorted_out(sketch.lines, sketch.slack)
    stated = sketch.areas
    if sketch.is_drafted:
        outlines, stated = np.r_[outlines, linework.outlines_of(stated)], stated[:0]
    outlines = np.r_[outlines, _left_open(open_ones, np.r_[outlines, stated])]
    outlines, parents = linework.nested(outlines, sketch.slack)
    is_floor = np.ones(len(outlines), bool)
    for k, parent in enumerate(parents):
        is_floor[k] = parent == NO_PARENT or not is_floor[parent]
    seams = linework.seams(outlines[parents == NO_PARENT], sketch.slack)
    return [*stated, linework.carved(outlines, parents, is_floor), *seams]


def _left_open(lines: np.ndarray, closed: np.ndarray) -> np.ndarray:
    """The outlines that lack only their last side. Other open lines must be strays beside what is closed."""
    enclosed = shapely.union_all(closed)
    shapely.prepare(enclosed)
    lines = lines[~shapely.intersects(enclosed, shapely.line_interpolate_point(lines, 0.5, normalized=True))]
    lines = lines[~(shapely.intersects(enclosed, lines) & (shapely.length(lines) < STUB * np.sqrt(enclosed.area)))]
    if not len(lines) or shapely.multilinestrings(lines).convex_hull.area < enclosed.area:
        return closed[:0]
    longest = lines[shapely.length(lines).argmax()]
    corners = shapely.get_coordinates(longest)
    if len(corners) > 2 and np.hypot(*(corners[0] - corners[-1])) < WIDEST_GAP * longest.length:
        shut = shapely.Polygon(corners)
        if shut.is_valid and shapely.length(shapely.difference(lines, shut)).sum() < 0.05 * longest.length:
            return np.array([shut])
    x, y = corners[-1]
    raise UnreadableError(
        f"has lines there that close no outline: one ends at ({x:.2f}, {y:.2f})",
        "Close them, or add use: extent for the rectangle round them, or a width to walk along them",
    )


def _solids(sketch: Sketch, width: float | None, *, finds_rooms: bool) -> list[shapely.Geometry]:
    """An outline is solid, unless it is a hole in a solid one, or plainly the walls of a room."""
    if not len(sketch.lines):
        return [*sketch.areas]
    outlines, open_ones = linework.sorted_out(sketch.lines, sketch.slack)
    outlines, parents = linework.nested(outlines, sketch.slack)
    rest = linework.without_children(outlines, parents)
    cores = shapely.buffer(rest, -ROOM / 2, quad_segs=2)
    drawn_wide = sketch.geometries[sketch.of_dimension(1) & (sketch.widths > 0)]
    taken = 1 - shapely.area(rest) / shapely.area(outlines)
    is_room = np.full(len(outlines), width is not None) | ((taken > 0) & (taken < FURNISHED))
    is_room[shapely.STRtree(open_ones).query(shapely.buffer(rest, -ROOM / 8, quad_segs=2), "intersects")[0]] = True
    is_room[shapely.STRtree(drawn_wide).query(shapely.boundary(outlines), "dwithin", sketch.slack)[0]] = True
    is_room &= ~shapely.is_empty(cores) & finds_rooms
    is_solid = np.zeros(len(outlines), bool)
    for k, parent in enumerate(parents):
        is_hole = parent != NO_PARENT and is_solid[parent]
        is_solid[k], is_room[k] = not (is_hole or is_room[k]), is_room[k] and not is_hole
    solid = shapely.union_all([*sketch.areas, *rest[is_solid]])
    return [solid, _walls(sketch, width, except_round=solid)]


def _walls(sketch: Sketch, width: float | None, except_round: shapely.Geometry | None = None) -> shapely.Geometry:
    """Each line as a strip. Those that only outline something solid do not thicken it."""
    is_line = sketch.of_dimension(1)
    own = np.where(sketch.widths > 0, np.maximum(sketch.widths, THINNEST), WALL_WIDTH).round(4)
    widths = own if width is None else np.full(len(own), width)
    if except_round is not None and not except_round.is_empty:
        grown = except_round.buffer(1.5 * sketch.slack, join_style="mitre")
        shapely.prepare(grown)
        is_line &= ~shapely.covers(grown, sketch.geometries)
    strips = []
    for each in np.unique(widths[is_line]):
        lines = linework.snapped(sketch.geometries[is_line & (widths == each)], sketch.slack)
        lines = lines[shapely.length(lines) > sketch.slack]
        strips += _strips(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines))), each)
    return shapely.union_all(strips)


def _strips(lines: np.ndarray, width: float | None) -> list[shapely.Geometry]:
    return [*shapely.buffer(lines, (width or WALL_WIDTH) / 2, cap_style="flat", join_style="mitre", mitre_limit=2)]
