"""The whole scene, and the checks that span its parts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import cycle
from typing import Annotated, Any, ClassVar, Literal, Self

import shapely
from pydantic import BeforeValidator, PrivateAttr, WithJsonSchema, model_validator
from pydantic.json_schema import GenerateJsonSchema

from crowdwright.scene import limits, values
from crowdwright.scene.colours import PALETTE, to_hex
from crowdwright.scene.faults import FieldPath, SceneError, Source, figure, group_at
from crowdwright.scene.groups import Group
from crowdwright.scene.part import Part, Repeated, list_of
from crowdwright.scene.shapes import Obstacle, Shape
from crowdwright.scene.values import Range

_SEED = Range(0, limits.SEED)
_FPS_SCHEMA = {
    "anyOf": [
        {"type": "number", "minimum": limits.FPS[0], "maximum": limits.FPS[1]},
        {"type": "string", "pattern": "^[0-9]+/[0-9]+$"},
    ],
    "x-unit": "frames/s",
}


def _version(value: object) -> int:
    version = values.whole(value)
    if version > limits.VERSION:
        raise SceneError(
            f"the scene is version {version}, and this Crowdwright reads only version {limits.VERSION}",
            "Upgrade Crowdwright",
        )
    if version < 1:
        raise SceneError(f"there is no version {version}", f"Write version: {limits.VERSION}")
    return version


def _fps(value: object) -> int | float | str:
    rate = values.frame_rate(value)
    if rate.denominator == 1:
        return rate.numerator
    return str(rate) if isinstance(value, Fraction) or "/" in str(value) else values.real(value)


@dataclass(frozen=True)
class _Provenance:
    """Scenes that say the same thing are equal, wherever they came from."""

    source: Source | None = field(default=None, compare=False)


class Scene(Part):
    """A shot: the ground, its obstacles and the crowd. Metres, seconds and degrees; Z is up."""

    _examples: ClassVar[Mapping[str, str]] = {
        "duration": "30",
        "ground": "{rect: [0, 0, 40, 20]}",
        "groups": "[{name: visitors, count: 50, spawn: {rect: [0, 0, 10, 10]}}]",
    }
    _reserved: ClassVar[Mapping[str, str]] = {
        "markers": "Remove them, and give each shape where it stays",
        "guides": "Remove them, and direct the groups with goals and obstacles",
        "stands": "Remove them, and give the places as a goal's points",
    }
    _provenance: _Provenance = PrivateAttr(default=_Provenance())

    version: Annotated[Literal[1], BeforeValidator(_version)] = 1
    """The version of the scene format."""
    duration: Annotated[float, Range(0, limits.DURATION, "s", above=True)]
    """The length of the shot. It has round(duration * fps) frames."""
    fps: Annotated[int | float | str, BeforeValidator(_fps), WithJsonSchema(_FPS_SCHEMA)] = 24
    """Frames a second: a number, or a ratio such as 24000/1001."""
    start_frame: Annotated[int, Range(-limits.START_FRAME, limits.START_FRAME)] = 0
    """The number of the first frame, which shows time 0."""
    seed: Annotated[int, _SEED] = 0
    """Another seed gives another performance of the same scene."""
    ground: Shape
    """Where agents may walk."""
    obstacles: Annotated[tuple[Obstacle, ...], list_of("obstacles", limits.OBSTACLES)] = ()
    """Areas cut out of the ground."""
    groups: Annotated[tuple[Group, ...], list_of("groups", limits.GROUPS, least=1)]
    """The crowd."""

    @property
    def frame_rate(self) -> Fraction:
        """`fps` as an exact ratio."""
        return values.frame_rate(self.fps)

    @property
    def frame_count(self) -> int:
        return round(self.duration * float(self.frame_rate))

    def walkable(self) -> shapely.Geometry:
        """The ground without its obstacles, as a Polygon or MultiPolygon in metres."""
        return _walkable(self.ground, self.obstacles)

    def colours(self) -> list[str]:
        """A "#rrggbb" for each group."""
        spare = cycle(PALETTE)
        return [to_hex(group.colour) if group.colour else next(spare) for group in self.groups]

    def with_seed(self, seed: int) -> Self:
        """The same scene with another seed."""
        try:
            return self.model_copy(update={"seed": _SEED.check(values.whole(seed))})
        except SceneError as fault:
            raise SceneError(fault.cause, fault.remedy, ("seed",)) from None

    def fault(self, field: Sequence[str | int], cause: str, remedy: str) -> SceneError:
        """An error, to raise, about the value at a path such as ("groups", 0, "spawn")."""
        return SceneError(cause, remedy, field).placed(self._provenance.source, group_at(self, tuple(field)))

    @classmethod
    def _as_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping):
            return super()._as_keys(data)
        # A newer file has keys unknown here, and its version explains them better than any of them would.
        if "version" in data and not isinstance(data["version"], Repeated):
            try:
                _version(data["version"])
            except SceneError as fault:
                raise SceneError(fault.cause, fault.remedy, ("version",)) from None
        return {key: value for key, value in data.items() if key != "$schema"}

    @model_validator(mode="after")
    def _check_frames(self) -> Self:
        if self.frame_count == 0:
            raise SceneError(
                f"{figure(self.duration)} s at {self.fps} frames a second makes no frames",
                f"Use at least {float(1 / self.frame_rate):.3g} s",
                ("duration",),
            )
        return self

    @model_validator(mode="after")
    def _check_crowd(self) -> Self:
        names: set[str] = set()
        room = limits.AGENTS
        for index, group in enumerate(self.groups):
            if group.name in names:
                raise SceneError("an earlier group has the same name", "Rename one", ("groups", index, "name"))
            if group.size > room:
                raise SceneError(
                    f"the scene has {sum(each.size for each in self.groups)} agents, over the limit",
                    f"Use at most {limits.AGENTS} in all; the earlier groups leave {room} for this one",
                    ("groups", index, "count"),
                )
            names.add(group.name)
            room -= group.size
        return self

    @model_validator(mode="after")
    def _check_set(self) -> Self:
        x0, y0, x1, y1 = self.ground.geometry().bounds
        if max(x1 - x0, y1 - y0) > limits.GROUND_SPAN + 1e-6:
            raise SceneError(
                f"the ground is {x1 - x0:.7g} m by {y1 - y0:.7g} m, over the limit",
                f"Keep it within {figure(limits.GROUND_SPAN)} m each way, and check that its numbers are in metres",
                ("ground",),
            )
        vertices = 0
        for path, area in self._areas():
            vertices += shapely.get_num_coordinates(area) - len(shapely.get_rings(shapely.get_parts(area)))
            if vertices > limits.VERTICES:
                raise SceneError(
                    f"with this shape the scene's outlines have {vertices} vertices, over the limit",
                    f"Simplify them to at most {limits.VERTICES} in all; a circle counts as 128",
                    path,
                )
        if self.walkable().area < limits.AREA:
            raise SceneError(
                "the obstacles cover all of the ground, so nothing is walkable",
                "Shrink or remove one. An obstacle is solid: draw a room's walls with line and width",
                ("obstacles",),
            )
        return self

    def _areas(self) -> Iterator[tuple[FieldPath, shapely.Geometry]]:
        yield ("ground",), self.ground.geometry()
        for index, obstacle in enumerate(self.obstacles):
            yield ("obstacles", index), obstacle.geometry()
        for index, group in enumerate(self.groups):
            if group.spawn.points is None:
                yield ("groups", index, "spawn"), group.spawn.geometry()
            for order, goal in enumerate(group.goals):
                if goal.points is None:
                    yield ("groups", index, "goals", order), goal.geometry()


@lru_cache(maxsize=2)
def _walkable(ground: Shape, obstacles: tuple[Obstacle, ...]) -> shapely.Geometry:
    if not obstacles:
        return ground.geometry()
    return ground.geometry().difference(shapely.union_all([obstacle.geometry() for obstacle in obstacles]))


def scene_from_dict(data: Mapping[str, Any]) -> Scene:
    """A scene from plain data under the file's keys, such as `Scene.to_dict()` gives."""
    return Scene._from_data(data)


def scene_from_source(data: object, source: Source) -> Scene:
    """A scene whose faults, now and later, name their file and line."""
    try:
        scene = Scene._from_data(data)
    except SceneError as fault:
        raise fault.placed(source, fault.group) from None
    scene._provenance = _Provenance(source)
    return scene


class _LeftOutNotNull(GenerateJsonSchema):
    """An optional key is described by its own type, which is what an editor needs to draw a control."""

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        described = super().default_schema(schema)
        return {key: value for key, value in described.items() if (key, value) != ("default", None)}


def scene_schema() -> dict[str, Any]:
    """The JSON Schema of a scene file. Units are under `x-unit`."""
    schema = Scene.model_json_schema(schema_generator=_LeftOutNotNull)
    schema["properties"]["$schema"] = {"type": "string", "description": "Where a text editor finds this schema."}
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}
