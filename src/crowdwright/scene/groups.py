"""Groups: who the agents are, and what directs them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from crowdwright.scene import limits
from crowdwright.scene.characters import Look
from crowdwright.scene.colours import to_hex
from crowdwright.scene.faults import SceneError, figure
from crowdwright.scene.itinerary import Goal, Spawn
from crowdwright.scene.keys import Keyed, value_at
from crowdwright.scene.movement import AnySpeed, Fly, PlainSpeed, Speed, Vehicle, top_speed
from crowdwright.scene.names import MarkerName, Name
from crowdwright.scene.part import SparsePart, list_of
from crowdwright.scene.registry import AnyBehaviour
from crowdwright.scene.values import Range, truth, word

ChooserName = Literal["swarm", "paper", "q-learning", "tracking"]
Chooser = Annotated[ChooserName, word(*get_args(ChooserName))]


def _colour(value: object) -> object:
    to_hex(value)
    return value


class Group(SparsePart):
    """Agents that share a start, a body, a range of speeds, goals and behaviours."""

    _nested: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("rate", "heading", "points"), "spawn"),
        **dict.fromkeys(("wait", "then", "face", "assign", "by", "seats", "section", "seated"), "a goal"),
        **dict.fromkeys(("altitude", "min_speed"), "fly"),
        **dict.fromkeys(("mass", "max_force", "max_speed", "turn_damping", "decision_interval"), "vehicle"),
    }
    _examples: ClassVar[Mapping[str, str]] = {"name": "visitors", "spawn": "{rect: [0, 0, 10, 10]}"}
    _left_out_if_empty: ClassVar[tuple[str, ...]] = ("behaviours",)

    name: Name
    """Unique among groups and markers. It also seeds the group's random numbers."""
    count: Annotated[int, Range(1, limits.AGENTS, "agents")] | None = None
    """How many agents. May be left out when spawn lists points, or the group is keyed."""
    spawn: Spawn | None = None
    """Where the agents start. Required, unless the group is keyed."""
    radius: Annotated[float, Range(*limits.RADIUS, "m")] = 0.2
    """The radius of each body."""
    speed: AnySpeed = Speed(mean=1.34, sd=0.2)
    """One preferred speed for all, or a mean and a standard deviation. The speed or the mean can be keyed."""
    goals: Annotated[tuple[Goal, ...], Field(max_length=limits.GOALS), list_of("goals", limits.GOALS)] = ()
    """Where the agents go, in order. With none, and no guide or behaviour, they stand."""
    behaviours: Annotated[
        tuple[AnyBehaviour, ...], Field(max_length=limits.BEHAVIOURS), list_of("behaviours", limits.BEHAVIOURS)
    ] = ()
    """Steering that is added to the way that goals and guides give."""
    vehicle: Vehicle | None = None
    """The mass and the limits of the bodies that are steered."""
    chooser: Chooser | None = None
    """How each walker chooses its next velocity. Left out, it is the scene's."""
    keyed: MarkerName | None = None
    """A marker. The group is one agent, who is exactly on it and never yields."""
    fly: Fly | None = None
    """The group moves in three dimensions, and starts airborne at its speed."""
    character: Look = "person"
    """Person, bird, a file, one of the scene's characters, or several by share. Left out, fliers are birds."""
    colour: Annotated[str, BeforeValidator(_colour)] | None = Field(None, json_schema_extra={"format": "color"})
    """Any CSS colour. Left out, one is taken from a palette."""

    @property
    def size(self) -> int:
        """The head count, whether given by `count` or by the spawn's points."""
        return 1 if self.spawn is None else self.count or len(self.spawn.points or ())

    @property
    def pace(self) -> PlainSpeed:
        """`speed` as a mean and a standard deviation. If it is keyed, they are those at the fastest key."""
        return self._pace

    @property
    def speed_is_keyed(self) -> bool:
        return isinstance(self._mean_speed, Keyed)

    @property
    def starts_seated(self) -> int:
        """How many are in their seats when the shot begins. They have the group's first ids."""
        if self.spawn is not None and self.spawn.seats is not None:
            return self.size
        return round(self.size * (self.goals[0].seated or 0.0)) if self.goals else 0

    @property
    def visits_stands(self) -> bool:
        return any(shape is not None and shape.seats is not None for shape in (self.spawn, *self.goals))

    def pace_share(self, time: float) -> float:
        """The factor, from 0 to 1, on every member's own speed at a time."""
        return min(max(value_at(self._mean_speed, time) / self.pace.mean, 0.0), 1.0)

    def takes_places(self, goal: int) -> bool:
        """Whether the group stands in the goal with this index, instead of passing it or leaving by it."""
        is_last = goal in (-1, len(self.goals) - 1)
        stop = self.goals[goal]
        return stop.wait is not None or stop.seats is not None or (is_last and stop.then == "stay")

    @property
    def _mean_speed(self) -> float | Keyed:
        return self.speed.mean if isinstance(self.speed, Speed) else self.speed

    @cached_property
    def _pace(self) -> PlainSpeed:
        return PlainSpeed(mean=top_speed(self._mean_speed), sd=self.speed.sd if isinstance(self.speed, Speed) else 0.0)

    @classmethod
    def _as_keys(cls, data: object) -> object:
        if not isinstance(data, Mapping) or "fly" not in data:
            return super()._as_keys(data)
        flies = truth(data["fly"])
        fly = data["fly"] if flies is None else {} if flies else None
        return {**({} if fly is None else {"character": "bird"}), **data, "fly": fly}

    @model_validator(mode="after")
    def _check_keyed(self) -> Self:
        if self.keyed is None:
            return self
        for key in ("spawn", "goals", "behaviours", "vehicle"):
            if getattr(self, key):
                raise SceneError(
                    f"a keyed agent is always exactly on its marker, so it can have no {key}",
                    f"Remove {key}, or remove keyed",
                    (key,),
                )
        if self.count not in (None, 1):
            raise SceneError(
                f"a keyed group is one agent, but the count is {self.count}",
                "Write count: 1. For a crowd, use a guide, or a goal that follows the marker",
                ("count",),
            )
        return self

    @model_validator(mode="after")
    def _check_counts(self) -> Self:
        if self.spawn is None:
            if self.keyed is None:
                remedy = f"Write, for example, spawn: {self._examples['spawn']}"
                raise SceneError("this key is required and missing", remedy, ("spawn",))
        elif self.spawn.points is None:
            if self.count is None:
                remedy = "Add, for example, count: 50"
                raise SceneError("a group that spawns in a shape needs a count", remedy, ("count",))
        elif self.spawn.rate is None and self.size != (listed := len(self.spawn.points)):
            raise SceneError(
                f"the count is {self.size}, but the number of spawn points is {listed}",
                f"Write count: {listed}, leave count out, list one point for each agent, or give the spawn a rate",
                ("count",),
            )
        return self

    @model_validator(mode="after")
    def _check_goals(self) -> Self:
        for index, goal in enumerate(self.goals):
            if goal.then == "leave" and index < len(self.goals) - 1:
                raise SceneError(
                    "those who leave here would never reach the later goals",
                    "Put then: leave on the last goal only",
                    ("goals", index, "then"),
                )
            if goal.any is not None and self.takes_places(index):
                remedy = "Remove wait" if goal.wait is not None else "Add then: leave, or a later goal"
                raise SceneError(
                    "people pass or leave by alternative exits, and cannot stand in them",
                    remedy,
                    ("goals", index, "any"),
                )
            one_each = (self.takes_places(index) and self.fly is None) or goal.assign == "in-order"
            if one_each and goal.points is not None and len(goal.points) < self.size:
                raise SceneError(
                    f"each of the {self.size} agents needs a point of its own, but the goal lists {len(goal.points)}",
                    f"List {self.size} points, or lower the count to {len(goal.points)}",
                    ("goals", index, "points"),
                )
        return self

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        starts_in_stand = self.spawn is not None and self.spawn.seats is not None
        if self.fly is not None and self.visits_stands:
            raise SceneError("a group that flies cannot take seats", "Remove fly, or give it a shape", ("fly",))
        for index, goal in enumerate(self.goals):
            if goal.seated is not None and (index > 0 or starts_in_stand):
                cause = "the spawn seats everyone" if starts_in_stand else "only the first goal can start seated"
                raise SceneError(cause, "Remove it", ("goals", index, "seated"))
        return self

    @model_validator(mode="after")
    def _settle_flight(self) -> Self:
        if self.fly is None or self.keyed is not None:
            return self
        if "altitude" not in self.fly.model_fields_set:
            remedy = "Write, for example, fly: {altitude: [10, 60]}"
            raise SceneError("a group that flies needs an altitude", remedy, ("fly", "altitude"))
        mean = self._mean_speed
        share = min(key.value for key in mean.keys) / self.pace.mean if isinstance(mean, Keyed) else 1.0
        slowest = round((self.pace.mean - 2 * self.pace.sd) * share, 9)
        limit = self.vehicle.max_speed if self.vehicle and self.vehicle.max_speed else slowest
        if "min_speed" not in self.fly.model_fields_set:
            self.__dict__["fly"] = Fly(altitude=self.fly.altitude, min_speed=min(slowest, limit) / 2)
        elif self.fly.min_speed > min(slowest, limit):
            what = "vehicle's max_speed" if limit < slowest else "group's speed"
            raise SceneError(
                f"the slowest flier would stall: it flies at {figure(min(slowest, limit))} m/s",
                f"Use at most that, or raise the {what}",
                ("fly", "min_speed"),
            )
        return self
