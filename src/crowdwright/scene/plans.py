"""A shape from a floor plan or a map: read the file, choose figures, put them in metres, and cover them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.filling import mended
from crowdwright.importers.plans import conventions, read_plan
from crowdwright.importers.plans.conventions import Role
from crowdwright.importers.plans.covering import Sketch, Use, cover
from crowdwright.importers.plans.drawing import LONGITUDE_LATITUDE, Drawing, Figure
from crowdwright.scene import limits, plan_choice
from crowdwright.scene.attachments import Attachment
from crowdwright.scene.faults import SceneError, figure, shown
from crowdwright.scene.outlines import Box, fitting
from crowdwright.scene.plan_keys import DEGREES, UNITS

SLACK = 0.02  # m between two ends that were meant to meet,
SLACK_SHARE = 1e-3  # or this share of the whole drawing, if that is less.
CHORD_SAG = 0.002  # m by which the sides of a curve may leave it.
WIDEST_MAP = 1.0  # degrees. Figures that span more were not drawn in degrees.


@dataclass(frozen=True)
class Plan:
    """A file, and where its coordinates lie in the scene."""

    file: Attachment
    units: str | float | None = None
    fit: Box | None = None
    origin: tuple[float, float] | str | None = None

    @property
    def drawing(self) -> Drawing:
        return _drawing(self.file)

    @property
    def crs(self) -> str | None:
        """None unless it is read as a map."""
        if self.units is None:
            return self.drawing.crs
        return LONGITUDE_LATITUDE if self.units == DEGREES else None

    @property
    def unit(self) -> float:
        """In metres, unless it is a map or is fitted."""
        if self.units is None:
            return self.drawing.unit or 1.0
        return UNITS.get(self.units, 1.0) if isinstance(self.units, str) else self.units

    def map_origin(self) -> tuple[float, float] | str | None:
        if self.crs is None or self.origin is not None:
            return self.origin
        return _own_origin(self.file, self.crs)

    def scale_in_words(self) -> str:
        """Reads on from the file's name."""
        if self.fit is not None:
            return "is scaled to its fit"
        if self.crs is not None:
            origin = self.map_origin()
            if isinstance(origin, tuple):
                return f"is a map, with longitude {figure(origin[0])} and latitude {figure(origin[1])} at (0, 0)"
            return f"is a map, in metres of the grid {origin}"
        name = next((name for name, metres in UNITS.items() if metres == self.unit), f"units of {self.unit:.6g} m")
        if self.units is not None:
            return f"is read in {name}"
        return f"says that it is in {name}" if self.drawing.unit else "states no units, and is read in m"

    def to_metres(self) -> Callable[[np.ndarray], np.ndarray]:
        """The same for every figure of the file, so that its layers stay on top of each other."""
        if self.fit is not None:
            unfitted = replace(self, fit=None).to_metres()
            corners = unfitted(shapely.get_coordinates([each.geometry for each in self.drawing.shown]))
            fitted = fitting((*corners.min(axis=0), *corners.max(axis=0)), self.fit)
            return lambda at: fitted(unfitted(at))
        if self.crs is not None and (origin := self.map_origin()) is not None:
            from crowdwright.importers.plans.projection import projection

            return projection(self.crs, origin)
        return lambda at: at * self.unit


@dataclass(frozen=True)
class Extract:
    """The part of a plan that a shape stands for."""

    plan: Plan
    role: Role
    layer: tuple[str, ...] | None = None
    id: tuple[str, ...] | None = None
    where: Mapping[str, tuple[str, ...]] | None = None
    width: float | None = None
    use: Use | None = None

    @property
    def is_bare(self) -> bool:
        return not (self.layer or self.id or self.where)

    def figures(self) -> list[list[Figure]]:
        drawing = self.plan.drawing
        if not self.is_bare:
            return plan_choice.chosen(drawing, self.role, self.layer, self.id, self.where)
        if self.use == "extent":
            return [drawing.shown]
        return plan_choice.usual(drawing, self.role) or plan_choice.everything(drawing, self.role)

    def parts(self) -> tuple["Extract", ...]:
        """Itself; or else its floor, and the obstacles to cut out of that."""
        return (floor, Extract(self.plan, "obstacle")) if (floor := self.floor()) else (self,)

    def floor(self) -> "Extract | None":
        """For a ground that names no part of a plan that has obstacles: the same, before those are cut out of it."""
        if (
            self.role != "ground"
            or not self.is_bare
            or self.use
            or not plan_choice.usual(self.plan.drawing, "obstacle")
        ):
            return None
        shown = self.plan.drawing.shown
        if layers := conventions.layers_serving("ground", shown):
            return replace(self, layer=layers)
        return replace(self, use="extent") if conventions.built(shown) else None


@lru_cache(maxsize=8192)
def area_of(extract: Extract) -> shapely.Geometry:
    plan = extract.plan
    if len(parts := extract.parts()) > 1:
        area = polygons_of(shapely.difference(*map(area_of, parts)))
        if area.area < limits.AREA:
            cause = f"the obstacles of {shown(plan.file.name)} cover all of its floor"
            raise SceneError(cause, "If they are walls round it, list the file under obstacles, with use: lines")
    else:
        with naming(plan.file), np.errstate(all="ignore"):
            area = _covered(extract)
    if area.area < limits.AREA:
        raise SceneError(f"the shape has no area: {shown(plan.file.name)} {plan.scale_in_words()}", units_remedy(plan))
    return area


def units_remedy(plan: Plan) -> str:
    printed = plan.drawing.printed_unit
    page = f". At the size that its page states, that is units: {figure(printed)}" if printed else ""
    return f"If that is wrong, add units: {', '.join(UNITS)}, {DEGREES}, or the metres in one of its units{page}"


@contextmanager
def naming(file: Attachment) -> Iterator[None]:
    """Puts the file's name before the cause of a refusal."""
    name = shown(file.name)
    try:
        yield
    except (UnreadableError, SceneError) as error:
        cause = error.cause if error.cause.startswith(name) else f"{name} {error.cause}"
        raise SceneError(cause, error.remedy, getattr(error, "field", ())) from None


def _drawing(file: Attachment) -> Drawing:
    if isinstance(read := _read(file), UnreadableError):
        raise SceneError(f"{shown(file.name)} {read.cause}", read.remedy)
    return read


@lru_cache(maxsize=32)
def _read(file: Attachment) -> Drawing | UnreadableError:
    """A refusal is remembered too, as every shape of the file would meet it again."""
    try:
        return read_plan(file.data, file.ending)
    except UnreadableError as error:
        return UnreadableError(error.cause, error.remedy)


@lru_cache(maxsize=8)
def _own_origin(file: Attachment, crs: str) -> tuple[float, float] | str:
    from crowdwright.importers.plans.projection import own_origin  # PROJ is slow to load.

    with naming(file):
        return own_origin(crs, _drawing(file).bounds)


def _covered(extract: Extract) -> shapely.Geometry:
    plan, groups = extract.plan, extract.figures()
    if extract.use == "extent":
        groups = [[each for group in groups for each in group]]
    if plan.crs == LONGITUDE_LATITUDE:
        _check_degrees([each.geometry for group in groups for each in group])
    if (
        not np.ptp(plan.drawing.bounds[:, 1])
        and plan.drawing.mixes_layers
        and extract.role == "ground"
        and not extract.width
    ):
        raise SceneError("is one line when seen from above", "If the plan stands upright, turn it into the XY plane")
    to_metres = plan.to_metres()
    span = np.hypot(*np.ptp(to_metres(plan.drawing.bounds), axis=0))
    scale = span / (np.hypot(*np.ptp(plan.drawing.bounds, axis=0)) or 1.0)
    parts = []
    for group in groups:
        geometries = shapely.transform([each.geometry for each in group], to_metres)
        if not (farthest := np.abs(shapely.get_coordinates(geometries)).max()) <= limits.COORDINATE:
            cause = f"{plan.scale_in_words()}, and reaches {farthest:.4g} m from (0, 0), over the limit"
            raise SceneError(cause, units_remedy(plan))
        if plan.drawing.is_drafted:
            geometries = shapely.simplify(geometries, min(CHORD_SAG, SLACK_SHARE * span / 10))
        widths = scale * np.array([each.width for each in group])
        sketch = Sketch(geometries, widths, plan.drawing.is_drafted, float(np.fmin(SLACK, SLACK_SHARE * span)))
        parts.append(cover(sketch, is_solid=extract.role == "obstacle", width=extract.width, use=extract.use))
    area = shapely.union_all(parts) if len(parts) > 1 else parts[0]
    area = polygons_of(mended(area.simplify(0)))  # Without repeated corners, or those on a straight side.
    return area.geoms[0] if len(area.geoms) == 1 else area


def _check_degrees(geometries: list[shapely.Geometry]) -> None:
    corners = shapely.get_coordinates(geometries)
    across = min(np.ptp(corners[:, 0]), np.ptp(corners[:, 0] % 360))  # It may lie on the date line.
    if (span := max(across, np.ptp(corners[:, 1]))) > WIDEST_MAP:
        raise SceneError(
            f"is read as longitudes and latitudes, and so spans {span:.4g} degrees, or about {111 * span:,.0f} km",
            "If its numbers are lengths, add units: m. Otherwise choose or export a smaller part",
        )
