"""Groups: who the agents are, where they start and where they go."""

import math
import unicodedata
from collections.abc import Mapping
from numbers import Real
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from crowdwright.scene import limits
from crowdwright.scene.colours import to_hex
from crowdwright.scene.faults import SceneError, figure, shown
from crowdwright.scene.part import Part, list_of
from crowdwright.scene.shapes import Shape, ShapeOrPoints
from crowdwright.scene.values import Range, real, word

_SPEED = Range(0, limits.SPEED, "m/s", above=True)
Angle = Annotated[float, Range(-3600, 3600, "degrees")]


class Speed(Part):
    """Preferred speeds, drawn from a normal distribution that is cut at two sd."""

    _examples: ClassVar[Mapping[str, str]] = {"mean": "1.34"}

    mean: Annotated[float, _SPEED]
    """The middle speed."""
    sd: Annotated[float, Range(0, limits.SPEED, "m/s")] = 0.0
    """The standard deviation; less than half the mean."""

    @model_validator(mode="after")
    def _check_spread(self) -> Self:
        slowest, fastest = self.mean - 2 * self.sd, self.mean + 2 * self.sd
        if slowest <= 0:
            raise SceneError(
                f"the slowest agent, at mean - 2 sd, would move at {slowest:.3g} m/s",
                f"Use an sd below {figure(self.mean / 2)}",
                ("sd",),
            )
        if fastest > limits.SPEED:
            raise SceneError(
                f"the fastest agent, at mean + 2 sd, would pass the limit of {figure(limits.SPEED)} m/s",
                f"Use an sd of at most {figure(math.floor((limits.SPEED - self.mean) * 500) / 1000)}",
                ("sd",),
            )
        return self


class Spawn(ShapeOrPoints):
    """Where a group starts: spread over a shape, or one agent on each point."""

    _reserved: ClassVar[Mapping[str, str]] = {**Shape._reserved, "rate": "Remove it: everyone starts at time 0"}

    heading: Angle | None = None
    """The facing at time 0, counter-clockwise from +X. Left out, each agent faces the way it will go."""


class Goal(ShapeOrPoints):
    """Where a group goes: a shape or points to stand in, or to leave by."""

    _reserved: ClassVar[Mapping[str, str]] = {
        **Shape._reserved,
        "seats": "Give the places as points",
        "wait": "Remove it: a group stays in its goal, or leaves at once",
        "by": "Remove it, and set the group's speed instead",
    }

    then: Annotated[Literal["stay", "leave"], word("stay", "leave")] = "stay"
    """With stay, each agent takes a place of its own and stands. With leave, it is removed on entering."""
    assign: Annotated[Literal["nearest", "in-order"], word("nearest", "in-order")] = "nearest"
    """With nearest, places are matched for short walks. With in-order, agent i takes point i."""
    face: Angle | None = None
    """The final heading of those who stay, counter-clockwise from +X."""

    @model_validator(mode="after")
    def _check_assign(self) -> Self:
        if self.assign == "in-order" and self.points is None:
            raise SceneError("in-order needs a goal of points", "List the points, or remove assign", ("assign",))
        return self


def _name(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | Real):
        raise SceneError(f"expected a name, found {shown(value)}", "Put the name in quotes")
    name = str(value).strip()
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise SceneError(f"the name has {len(name)} characters", f"Use 1 to {limits.NAME_LENGTH}")
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise SceneError("the name holds a line break or a control character", "Write it as one plain line")
    return name


def _speed(value: object) -> float | Speed:
    if isinstance(value, Mapping | Speed):
        return Speed._from_data(value)
    if isinstance(value, list | tuple):
        raise SceneError("expected one speed, found a list", "Write a number, or {mean: 1.34, sd: 0.2}")
    return _SPEED.check(real(value))


def _colour(value: object) -> object:
    to_hex(value)
    return value


def _character(value: object) -> str:
    if not isinstance(value, str) or value.strip().lower() != "person":
        raise SceneError(f"{shown(value)} is not supported by this version of Crowdwright", "Use person")
    return "person"


class Group(Part):
    """Agents that share a start, a body size, a range of speeds and a goal."""

    _examples: ClassVar[Mapping[str, str]] = {"name": "visitors", "spawn": "{rect: [0, 0, 10, 10]}"}
    _reserved: ClassVar[Mapping[str, str]] = {
        "behaviours": "Remove it, and direct the group with a goal",
        "keyed": "Give the group a spawn and a goal instead",
        "fly": "Remove it: every group walks",
    }

    name: Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH), BeforeValidator(_name)]
    """Unique in the scene. It also seeds the group's random numbers."""
    count: Annotated[int, Range(1, limits.AGENTS, "agents")] | None = None
    """How many agents. May be left out when spawn lists points."""
    spawn: Spawn
    """Where the agents start."""
    radius: Annotated[float, Range(*limits.RADIUS, "m")] = 0.2
    """The radius of each body."""
    speed: Annotated[Annotated[float, _SPEED] | Speed, BeforeValidator(_speed)] = Speed(mean=1.34, sd=0.2)
    """One preferred speed for all, or a mean and a standard deviation."""
    goals: Annotated[
        tuple[Goal, ...],
        Field(max_length=1),
        list_of("goals", 1, too_many="in one group are not supported by this version of Crowdwright"),
    ] = ()
    """Where the agents go. With none, they stand."""
    character: Annotated[Literal["person"], BeforeValidator(_character)] = "person"
    """The figure that is drawn."""
    colour: Annotated[str, BeforeValidator(_colour)] | None = Field(None, json_schema_extra={"format": "color"})
    """Any CSS colour. Left out, one is taken from a palette."""

    @property
    def size(self) -> int:
        """The head count, whether given by `count` or by the spawn's points."""
        return self.count or len(self.spawn.points or ())

    @property
    def pace(self) -> Speed:
        """`speed` as a mean and a standard deviation."""
        return self.speed if isinstance(self.speed, Speed) else Speed(mean=self.speed)

    @model_validator(mode="after")
    def _check_counts(self) -> Self:
        if self.spawn.points is None and self.count is None:
            raise SceneError("a group that spawns in a shape needs a count", "Add, for example, count: 50", ("count",))
        if self.spawn.points is not None and self.size != (listed := len(self.spawn.points)):
            raise SceneError(
                f"the count is {self.size}, but the number of spawn points is {listed}",
                f"Write count: {listed}, leave count out, or list one point for each agent",
                ("count",),
            )
        for index, goal in enumerate(self.goals):
            one_each = goal.then == "stay" or goal.assign == "in-order"
            if one_each and goal.points is not None and len(goal.points) < self.size:
                raise SceneError(
                    f"each of the {self.size} agents needs a point of its own, but the goal lists {len(goal.points)}",
                    f"List {self.size} points, or lower the count to {len(goal.points)}",
                    ("goals", index, "points"),
                )
        return self
