"""Where a group starts, and where it goes."""

from typing import Annotated, ClassVar, Literal, Self

import shapely
from pydantic import Field, model_validator

from crowdwright.importers.plans.conventions import Role
from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError
from crowdwright.scene.formations import Formation
from crowdwright.scene.keys import Time
from crowdwright.scene.names import StandName
from crowdwright.scene.part import list_of
from crowdwright.scene.shapes import Shape, ShapeOrPoints
from crowdwright.scene.stands import Section
from crowdwright.scene.values import ANGLE, Range, word

Angle = Annotated[float, ANGLE]


class OrSeats(ShapeOrPoints):
    seats: StandName | None = None
    """A stand, instead of an area. Each agent has a seat of its own in it."""
    section: Section | None = None
    """The rows and blocks of the stand to keep to."""

    def _refuse_with_seats(self, **reasons: str) -> None:
        """Refuse keys that make no sense beside `seats`."""
        for key, reason in {"follow": "a stand cannot move", **reasons}.items():
            if self.seats is not None and getattr(self, key) != type(self).model_fields[key].default:
                raise SceneError(reason, f"Remove {key}", (key,))
        if self.seats is None and self.section is not None:
            raise SceneError("only seats have sections", "Remove it, or give seats: STAND", ("section",))


class Spawn(OrSeats):
    """Where a group starts: spread over a shape, one agent on each point, or seated in a stand."""

    _kinds: ClassVar[tuple[str, ...]] = (*ShapeOrPoints._kinds, "seats")

    heading: Angle | None = None
    """The facing on entering, counter-clockwise from +X. Left out, each agent faces the way it will go."""
    rate: Annotated[float, Range(*limits.RATE, "agents/s")] | None = None
    """Agents enter one by one, this many a second, and wait for room. Left out, all enter together."""
    start: Time | None = None
    """When the first enters. Left out, it is at the beginning of the pre-roll."""

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        together = "those who start seated are all there from the beginning"
        self._refuse_with_seats(rate=together, start=together, heading="each seat has its own facing")
        return self


class Alternative(Shape):
    """One of the exits or waypoints that a goal offers."""

    _role: ClassVar[Role] = "goal"

    @classmethod
    def _unknown(cls, key: str, value: object) -> SceneError:
        if key in ("points", "seats", "any"):
            return SceneError("an alternative is one shape", "Give each its own, such as circle: [x, y, 0.5]", (key,))
        if key in Goal.model_fields:
            return SceneError("this belongs to the whole goal", "Move it out of the list, beside any", (key,))
        return super()._unknown(key, value)


class Goal(OrSeats, Formation):
    """Where a group goes: a shape or points to pass, to stand in or to leave by, or seats to sit in."""

    _kinds: ClassVar[tuple[str, ...]] = (*Formation._kinds, "seats", "any")

    any: (
        Annotated[
            tuple[Alternative, ...],
            Field(min_length=1, max_length=limits.EXITS),
            list_of("exits", limits.EXITS, least=1),
        ]
        | None
    ) = None
    """Alternative exits or waypoints. Each agent takes the one that it would reach first, allowing for the queues."""
    then: Annotated[Literal["stay", "leave"], word("stay", "leave")] = "stay"
    """In the last goal: with stay, each agent takes a place and stands. With leave, it is removed on entering."""
    assign: Annotated[Literal["nearest", "in-order"], word("nearest", "in-order")] = "nearest"
    """With nearest, places are matched for short walks. With in-order, agent i takes point i."""
    face: Angle | None = None
    """The final heading of those who stay, counter-clockwise from +X."""
    wait: Annotated[float, Range(0, limits.DURATION, "s")] | None = None
    """The group takes places here, and moves on this long after its last member has settled."""
    by: Annotated[float, Range(0, limits.DURATION, "s", above=True)] | None = None
    """The scene time at which the last member settles here, passes or leaves."""
    seated: Annotated[float, Range(0, 1)] | None = None
    """In a first goal of seats: the share of the group that is already sitting there when the shot begins."""

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        self._refuse_with_seats(face="each seat has its own facing", then="people leave a stand by a later goal")
        if self.seats is None and self.seated is not None:
            raise SceneError("only a goal of seats can start seated", "Remove it, or give seats: STAND", ("seated",))
        return self

    def geometry(self) -> shapely.Geometry:
        return super().geometry() if self.any is None else shapely.union_all([each.geometry() for each in self.any])

    def _check_geometry(self) -> None:
        if self.any is None:  # Alternatives check their own.
            super()._check_geometry()

    @model_validator(mode="after")
    def _check_assign(self) -> Self:
        if self.assign == "in-order" and self.points is None:
            raise SceneError("in-order needs a goal of points", "List the points, or remove assign", ("assign",))
        return self
