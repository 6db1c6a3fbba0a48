"""The whole scene, and the checks that span its parts."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import cycle
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
import shapely
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    WithJsonSchema,
    model_validator,
)

from crowdwright.characters.character import Character
from crowdwright.scene import casting, limits, values
from crowdwright.scene.attachments import is_stored
from crowdwright.scene.camera import Camera
from crowdwright.scene.chair_rows import chair_backs
from crowdwright.scene.chairs import Chairs
from crowdwright.scene.characters import Characters
from crowdwright.scene.colours import PALETTE, to_hex
from crowdwright.scene.cues import Cue
from crowdwright.scene.faults import FieldPath, SceneError, Source, figure, group_at, shown
from crowdwright.scene.file_table import gathered, spread
from crowdwright.scene.groups import Chooser, ChooserName, Group
from crowdwright.scene.itinerary import OrSeats
from crowdwright.scene.markers import Guide, Marker
from crowdwright.scene.mesh_solids import standing
from crowdwright.scene.names import Named, by_name, suggestion
from crowdwright.scene.part import Repeated, SparsePart, list_of
from crowdwright.scene.plan_checks import check_scale, doubts
from crowdwright.scene.plan_frames import file_shapes, in_one_frame
from crowdwright.scene.references import check_actions, check_casting, check_references
from crowdwright.scene.shapes import MovableShape, Obstacle, Shape, plans_put_off
from crowdwright.scene.stands import Stand
from crowdwright.scene.swarming import SwarmSettings
from crowdwright.scene.terrain import Relief, Surface
from crowdwright.scene.values import Range

log = logging.getLogger(__name__)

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


def _as_list(value: object) -> object:
    return [value] if isinstance(value, Mapping | Surface) else value


def _stand(value: object) -> object:
    """A union would report the faults of both kinds."""
    if isinstance(value, Stand | Chairs):
        return value
    return (Chairs if isinstance(value, Mapping) and "file" in value else Stand)._from_data(value)


AnyStand = Annotated[Stand | Chairs, BeforeValidator(_stand)]


@dataclass(frozen=True)
class _Provenance:
    """Scenes that say the same thing are equal, wherever they came from."""

    source: Source | None = field(default=None, compare=False)


class Scene(SparsePart):
    """A shot: the ground, its obstacles and the crowd. Metres, seconds and degrees; Z is up."""

    _examples: ClassVar[Mapping[str, str]] = {
        "duration": "30",
        "ground": "{rect: [0, 0, 40, 20]}",
        "groups": "[{name: visitors, count: 50, spawn: {rect: [0, 0, 10, 10]}}]",
    }
    _left_out_if_empty: ClassVar[tuple[str, ...]] = (
        "preroll",
        "markers",
        "guides",
        "stands",
        "terrain",
        "characters",
        "cues",
    )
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
    preroll: Annotated[float, Range(0, limits.PREROLL, "s")] = 0.0
    """The simulation begins this long before the first frame, so that the shot opens in full swing."""
    ground: Shape
    """Where agents may walk."""
    obstacles: Annotated[tuple[Obstacle, ...], list_of("obstacles", limits.OBSTACLES)] = ()
    """Areas cut out of the ground."""
    terrain: Annotated[tuple[Surface, ...], list_of("surfaces", limits.SURFACES), BeforeValidator(_as_list)] = ()
    """Steps, ramps, platforms and height maps. Elsewhere the ground is at height 0."""
    stands: Annotated[
        Mapping[str, AnyStand], by_name("stand", limits.STANDS, "{rect: [...], facing: -90}"), AfterValidator(Named)
    ] = Field(default_factory=Named)
    """Grandstands, and seats from files, by name."""
    markers: Annotated[Mapping[str, Marker], by_name("marker", limits.MARKERS), AfterValidator(Named)] = Field(
        default_factory=Named
    )
    """Keyframed transforms, by name."""
    guides: Annotated[Mapping[str, Guide], by_name("guide", limits.GUIDES), AfterValidator(Named)] = Field(
        default_factory=Named
    )
    """Control particles that lead groups, by name."""
    chooser: Chooser | None = None
    """How each walker chooses its next velocity, unless its group says otherwise. Left out, it is swarm."""
    swarm: SwarmSettings | None = None
    """The settings of the walkers' particle swarms."""
    characters: Characters = Field(default_factory=Named)
    """Figures of your own, and the built-in person with other clips, by name."""
    groups: Annotated[tuple[Group, ...], list_of("groups", limits.GROUPS, least=1)]
    """The crowd."""
    cues: Annotated[tuple[Cue, ...], list_of("cues", limits.CUES)] = ()
    """Actions that groups perform. Where two overlap, the one that is listed later wins."""
    camera: Camera | None = None
    """What `render` looks through. Left out, a camera frames the action by itself."""

    @property
    def frame_rate(self) -> Fraction:
        """`fps` as an exact ratio."""
        return values.frame_rate(self.fps)

    @property
    def frame_count(self) -> int:
        return round(self.duration * float(self.frame_rate))

    def walkable(self) -> shapely.Geometry:
        """The ground without its fixed obstacles, seat backs and steep parts: a Polygon or MultiPolygon in metres."""
        fixed = tuple(obstacle for obstacle in self.obstacles if obstacle.follow is None)
        return _walkable(self.ground, fixed, tuple(self.stands.values()), self.relief)

    @cached_property
    def relief(self) -> Relief:
        raked = (stand for stand in self.stands.values() if isinstance(stand, Chairs) and stand.has_heights)
        modelled = [part] if (part := self.ground.mesh_part) and not part.site.is_level else []
        return Relief(self.ground, (*modelled, *self.terrain, *raked))

    @cached_property
    def solids(self) -> tuple[Obstacle, ...]:
        """The obstacles with their heights. Each thing in a modelled set is one, even if it came with the ground."""
        return standing(self.ground, self.obstacles)

    @property
    def grandstands(self) -> dict[str, Stand]:
        """The stands that have rows and aisles."""
        return {name: stand for name, stand in self.stands.items() if isinstance(stand, Stand)}

    def chooser_of(self, group: int) -> ChooserName:
        return self.groups[group].chooser or self.chooser or "swarm"

    def characters_of(self, group: int) -> Sequence[tuple[Character, float]]:
        """What the group with this index looks like: each character with its share of the agents."""
        return casting.characters_of(self, group)

    def outline(self, shape: Shape) -> shapely.Geometry:
        """A shape's geometry; for seats, the ground that their stand covers."""
        if isinstance(shape, OrSeats) and shape.seats is not None:
            return self.stands[shape.seats].footprint()
        return shape.geometry()

    def placed(self, shape: Shape, time: float) -> shapely.Geometry:
        """A shape or its points at a time, in world metres: scaled, turned and moved by any marker that it follows."""
        if not isinstance(shape, MovableShape) or shape.follow is None:
            return self.outline(shape)
        pose = self.markers[shape.follow].sample(time)
        cos, sin = np.cos(np.radians(pose.heading)), np.sin(np.radians(pose.heading))
        x_axis, y_axis = pose.scale[0] * np.array([cos, sin]), pose.scale[1] * np.array([-sin, cos])
        return shapely.transform(
            shape.geometry(), lambda at: at[:, :1] * x_axis + at[:, 1:] * y_axis + pose.position[:2]
        )

    def group_index(self, name: str) -> int:
        """Where the group of this name is in `groups`."""
        names = [group.name for group in self.groups]
        if name not in names:
            raise SceneError(f"there is no group called {shown(name)}", suggestion(name, names, "add it"))
        return names.index(name)

    def guided_by(self, group: int) -> list[str]:
        """The names of the guides that lead the group with this index."""
        led = self.groups[group]
        if led.keyed is not None:
            return []
        return [name for name, guide in self.guides.items() if not guide.groups or led.name in guide.groups]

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

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data under the file's keys, with defaults filled in and files embedded."""
        plans = {path: each.file for path, each in file_shapes(self) if each.file and (each.extract or each.mesh_part)}
        return gathered(super().to_dict(), plans)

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
        return {key: value for key, value in spread(data).items() if key != "$schema"}

    @model_validator(mode="wrap")
    @classmethod
    def _put_off_plans(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        with plans_put_off():
            return validate(data)

    @model_validator(mode="after")
    def _share_plans(self) -> Self:
        self.__dict__.update(in_one_frame(self))  # It is frozen, but nobody has seen it yet.
        for path, shape in () if is_stored() else file_shapes(self):
            check_scale(path, shape)
        return self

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
        check_references(self.markers, self.guides, self.stands, self.obstacles, self.groups)
        return self

    @model_validator(mode="after")
    def _check_stands(self) -> Self:
        names, seats = list(self.grandstands), 0
        for name, stand in self.stands.items():
            if (seats := seats + len(stand.seats())) > limits.SEATS:
                cause = f"with this stand the scene has {seats} seats, over the limit"
                raise SceneError(cause, f"Use at most {limits.SEATS} in all", ("stands", name))
        cores = [stand.footprint().buffer(-0.001) for stand in self.grandstands.values()]
        for later, earlier in shapely.STRtree(cores).query(np.array(cores, object), "intersects").T:
            if earlier < later:
                raise SceneError(
                    f"it overlaps the stand {shown(names[earlier])}, and floors cannot be stacked",
                    "Move them apart. For a second tier, make one deeper stand",
                    ("stands", names[later], "rect"),
                )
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
                "Shrink or remove one. An obstacle is solid: draw a room's walls with line and width"
                + ", or give a plan's outlines use: lines" * any(each.extract for each in self.obstacles),
                ("obstacles",),
            )
        return self

    @model_validator(mode="after")
    def _check_cast(self) -> Self:
        check_casting(self.characters, self.groups, self.cues)
        if not is_stored():
            casting.fit_characters(self)
            check_actions(self.characters, self.groups, self.cues)
        return self

    def _areas(self) -> Iterator[tuple[FieldPath, shapely.Geometry]]:
        yield ("ground",), self.ground.geometry()
        for index, obstacle in enumerate(self.obstacles):
            yield ("obstacles", index), obstacle.geometry()
        for index, group in enumerate(self.groups):
            if group.spawn is not None and group.spawn.points is None:
                yield ("groups", index, "spawn"), self.outline(group.spawn)
            for order, goal in enumerate(group.goals):
                if goal.points is None:
                    yield ("groups", index, "goals", order), self.outline(goal)


@lru_cache(maxsize=2)
def _walkable(
    ground: Shape, obstacles: tuple[Obstacle, ...], stands: tuple[Stand | Chairs, ...], relief: Relief
) -> shapely.Geometry:
    solids = [obstacle.geometry() for obstacle in obstacles]
    solids += [stand.barriers() if isinstance(stand, Stand) else chair_backs(stand.seats()) for stand in stands]
    if relief.surfaces:
        solids.append(relief.barriers())
    floor = ground.geometry() if ground.mesh_part is None else ground.mesh_part.site.walkable
    return floor.difference(shapely.union_all(solids)) if solids else floor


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
    for doubt in doubts(scene):
        log.warning("%s", scene.fault(*doubt))
    return scene
