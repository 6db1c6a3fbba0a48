"""Shapes: the ground, obstacles, and the areas where groups start and end."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import Annotated, Any, ClassVar, Self

import shapely
from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from crowdwright.importers.meshes import MESHES
from crowdwright.importers.plans import READERS
from crowdwright.importers.plans.conventions import Role
from crowdwright.scene import limits, outlines
from crowdwright.scene.faults import SceneError, shown
from crowdwright.scene.mesh_files import MeshFile
from crowdwright.scene.mesh_keys import MESH_KEYS, ShapeFile, UpAxis, check_mesh_keys
from crowdwright.scene.mesh_parts import MeshPart
from crowdwright.scene.names import MarkerName
from crowdwright.scene.part import Part
from crowdwright.scene.plan_keys import Names, Origin, PlanUnits, PlanUse, Where
from crowdwright.scene.plans import Extract, Plan, area_of
from crowdwright.scene.values import Point, Range, coordinates, point_list

IN_METRES: Any = Field(json_schema_extra={"x-unit": "m"})
PLAN_KEYS = ("layer", "id", "where", "units", "use", "origin")
PICTURES = (".svg", ".svgz", ".png", ".jpg", ".jpeg")  # An SVG is a plan only with one of a plan's keys.

Rect = Annotated[
    tuple[float, float, float, float], BeforeValidator(lambda value: coordinates(value, "x0", "y0", "x1", "y1"))
]
Circle = Annotated[tuple[float, float, float], BeforeValidator(lambda value: coordinates(value, "x", "y", "radius"))]
Length = Annotated[float, Range(0, limits.GROUND_SPAN, "m", above=True)]


_in_a_scene = ContextVar("in_a_scene", default=False)


@contextmanager
def plans_put_off() -> Iterator[None]:
    """Shapes made within the block do not yet read their plans, whose scale another shape may give."""
    token = _in_a_scene.set(True)
    try:
        yield
    finally:
        _in_a_scene.reset(token)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise SceneError(f"expected text, found {shown(value)}", "Put the well-known text in quotes")
    return value


def _words(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | Real):
        raise SceneError(
            f"expected text, found {shown(value)}", 'Put it in quotes, with \\n between lines: "GO\\nTEAM"'
        )
    return str(value)


def _one_kind(schema: dict[str, Any], shape: type["Shape"]) -> None:
    schema["oneOf"] = [{"required": [kind]} for kind in shape._kinds]
    schema["dependentRequired"] = {"line": ["width"], "text": ["fit"]} | {
        key: ["file"] for key in (*PLAN_KEYS, *MESH_KEYS)
    }
    schema["dependentSchemas"] = {"width": {"anyOf": [{"required": ["line"]}, {"required": ["file"]}]}}


class Shape(Part):
    """An area, given in exactly one of several ways."""

    model_config = ConfigDict(json_schema_extra=_one_kind)
    _kinds: ClassVar[tuple[str, ...]] = ("rect", "circle", "polygon", "line", "wkt", "text", "file")
    _examples: ClassVar[Mapping[str, str]] = {"rect": "[0, 0, 20, 10]"}
    _role: ClassVar[Role] = "ground"

    rect: Annotated[Rect | None, IN_METRES] = None
    """Two opposite corners: [x0, y0, x1, y1]."""
    circle: Annotated[Circle | None, IN_METRES] = None
    """Centre and radius: [x, y, radius]."""
    polygon: Annotated[Annotated[tuple[Point, ...], point_list(3, limits.VERTICES)] | None, IN_METRES] = None
    """Corners in order round the outline, either way: [[x, y], ...]."""
    line: Annotated[Annotated[tuple[Point, ...], point_list(2, limits.VERTICES)] | None, IN_METRES] = None
    """The centre line of a strip with flat ends and mitred joints: [[x, y], ...]. Needs width."""
    width: Length | None = None
    """The full width of a line, or of the lines in a plan. There, a wall is otherwise as drawn, or 0.2 m."""
    wkt: Annotated[str, BeforeValidator(_text)] | None = None
    """Polygons as well-known text, in metres. They may have holes."""
    text: Annotated[str, BeforeValidator(_words)] | None = None
    """Words in bold letters, on one line or several. Needs fit."""
    file: ShapeFile | None = None
    """A DXF, GeoJSON, WKT or SVG plan; an OBJ or glTF set; or an SVG, PNG or JPEG picture, whose ink is the area."""
    layer: Names | None = None
    """The layers of a plan to take. Left out, they are told by their names, such as floor, walls and exits."""
    id: Names | None = None
    """The things to take: by a set's object, SVG or GeoJSON id or name, DXF block or handle, or place in a WKT file."""
    where: Where | None = None
    """The features of a GeoJSON file to take, by their properties: building, or {barrier: [wall, fence]}."""
    units: PlanUnits | None = None
    """What a plan's numbers are, or the metres in one. Left out, what the file or another shape of it says, or m."""
    use: PlanUse | None = None
    """What a plan's outlines give: areas with their holes, filled areas, only the lines, or the extent of it all."""
    origin: Origin | None = None
    """The [longitude, latitude] of (0, 0) in a map, or a grid such as EPSG:25832. Left out, all maps share one."""
    up: UpAxis | None = None
    """The axis that points up in an OBJ or glTF set. Left out, it is y, unless an OBJ plainly lies the other way."""
    without: Names | None = None
    """The objects of a set to leave out, such as doors, grass, water or the sky."""
    max_slope: Annotated[float, Range(1, 80, "degrees")] | None = None
    """Nobody walks where a set is steeper. Left out, it is 35 degrees."""
    fit: Annotated[Rect | None, IN_METRES] = None
    """The box in which a text or a file is centred, as large as its proportions allow: [x0, y0, x1, y1].

    Without it, one unit or pixel of a picture is a metre, and the lower left corner of its page is at (0, 0).
    """

    @property
    def extract(self) -> Extract | None:
        """The part of a plan that this is, if it is one."""
        if self.file is None or self.file.ending not in READERS:
            return None
        if self.file.ending in PICTURES and all(getattr(self, key) is None for key in (*PLAN_KEYS, "width")):
            return None
        plan = Plan(self.file, self.units, self.fit, self.origin)
        return Extract(plan, self._role, self.layer, self.id, self.where, self.width, self.use)

    @property
    def mesh_part(self) -> MeshPart | None:
        """The part of a modelled set that this is, if it is one."""
        if self.file is None or self.file.ending not in MESHES:
            return None
        return MeshPart(MeshFile(self.file, self.units, self.up), self._role, self.id, self.without, self.max_slope)

    @property
    def is_artwork(self) -> bool:
        """Whether it is lettering or a picture, which people form and do not merely stand in."""
        return self.text is not None or (self.file is not None and not (self.extract or self.mesh_part))

    def geometry(self) -> shapely.Geometry:
        """The area as a valid Polygon or MultiPolygon, in metres."""
        if self.rect is not None:
            return outlines.rect(*self.rect)
        if self.circle is not None:
            return outlines.circle(*self.circle)
        if self.polygon is not None:
            return outlines.polygon(self.polygon)
        if self.line is not None and self.width is not None:
            return outlines.line(self.line, self.width)
        if self.text is not None and self.fit is not None:
            return outlines.text(self.text, self.fit)
        if extract := self.extract:
            return area_of(extract)
        if part := self.mesh_part:
            return part.geometry()
        if self.file is not None:
            return outlines.file(self.file, self.fit)
        assert self.wkt is not None
        return outlines.wkt(self.wkt)

    @classmethod
    def _as_keys(cls, data: object) -> object:
        if isinstance(data, shapely.Geometry):
            return {"wkt": shapely.to_wkt(data, rounding_precision=-1)}
        return super()._as_keys(data)

    @classmethod
    def _unknown(cls, key: str, value: object) -> SceneError:
        if key == "follow":
            return SceneError("the ground cannot move", "Remove it. An obstacle, a goal or a spawn can follow", (key,))
        return super()._unknown(key, value)

    @model_validator(mode="after")
    def _check_shape(self) -> Self:
        given = [kind for kind in self._kinds if getattr(self, kind) is not None]
        if not given:
            raise SceneError("no shape is given", f"Give one of {', '.join(self._kinds)}")
        if len(given) > 1:
            raise SceneError(
                f"both {given[0]} and {given[1]} are given",
                "Keep one. In a list, start each shape with its own dash",
                (given[1],),
            )
        if self.line is not None and self.width is None:
            raise SceneError("a line needs a width", "Add, for example, width: 0.2", ("line",))
        check_mesh_keys(self)
        self._check_plan_keys(given[0])
        if self.text is not None and self.fit is None:
            raise SceneError("a text needs a box to fill", "Add, for example, fit: [0, 0, 40, 10]", ("text",))
        if self.fit is not None and given[0] not in ("text", "file"):
            raise SceneError(f"only a text or a file is fitted, and this is given as {given[0]}", "Remove it", ("fit",))
        is_put_off = _in_a_scene.get() and self.file is not None and self.file.ending in (*READERS, *MESHES)
        if given[0] not in ("points", "seats") and not is_put_off:
            self._check_geometry()
        return self

    def _check_geometry(self) -> None:
        try:
            self.geometry()
        except SceneError as fault:
            kind = next(kind for kind in self._kinds if getattr(self, kind) is not None)
            raise SceneError(fault.cause, fault.remedy, fault.field or (kind,)) from None

    def _check_plan_keys(self, kind: str) -> None:
        if extract := self.extract:
            if self.origin is not None and extract.plan.crs is None:
                raise SceneError("only a map has an origin, and this file is not one", "Remove it", ("origin",))
            return
        if self.file is not None and self.file.ending not in PICTURES:
            return  # Reading it will say what kinds there are.
        what = f"given as {kind}" if self.file is None else "a picture"
        if self.line is None and self.width is not None:
            raise SceneError(f"only a line has a width, or a plan's lines, and this is {what}", "Remove it", ("width",))
        for key in PLAN_KEYS:
            if getattr(self, key) is not None:
                cause = f"only a DXF, GeoJSON, WKT or SVG file takes {key}, and this is {what}"
                raise SceneError(cause, "Remove it" + ". Scale a picture with fit" * (kind == "file"), (key,))


class MovableShape(Shape):
    follow: MarkerName | None = None
    """A marker. The shape is then given in the marker's frame, and moves, turns and scales with it."""


class Obstacle(MovableShape):
    """An area that nobody may enter."""

    _role: ClassVar[Role] = "obstacle"

    height: Length | None = None
    """Fliers may pass above this. Left out, it has no top for them. Walkers go round it whatever its height."""


class ShapeOrPoints(MovableShape):
    _kinds: ClassVar[tuple[str, ...]] = (*Shape._kinds, "points")
    _role: ClassVar[Role] = "spawn"

    points: Annotated[Annotated[tuple[Point, ...], point_list(1, limits.AGENTS)] | None, IN_METRES] = None
    """Exact positions, instead of an area: [[x, y], ...]."""

    def geometry(self) -> shapely.Geometry:
        """The area as a valid Polygon or MultiPolygon, or the points as a MultiPoint, in metres."""
        return super().geometry() if self.points is None else shapely.multipoints(self.points)
