"""Cues: actions, such as a cheer, that pass through a crowd. They change the poses and never the paths."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, model_validator

from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError, figure
from crowdwright.scene.keys import Time
from crowdwright.scene.names import GroupName, Name
from crowdwright.scene.part import SparsePart, list_of
from crowdwright.scene.shapes import IN_METRES
from crowdwright.scene.values import COORDINATE, Flag, Range, several

SHORTEST = 0.5  # seconds

Spot = Annotated[tuple[float, float], several(COORDINATE, (2,), "[x, y]")]


def _one_or_more(value: object) -> object:
    if isinstance(value, list | tuple) and not value:
        raise SceneError("no group is listed", "List the groups to cue, or leave this key out to cue them all")
    return [value] if isinstance(value, str | int | float) else value


class Cue(SparsePart):
    """An action that groups perform, all at once or as a wave."""

    _examples: ClassVar[Mapping[str, str]] = {"t": "10", "action": "cheer"}
    _left_out_if_empty: ClassVar[tuple[str, ...]] = ("groups",)

    t: Time
    """When the first begins."""
    action: Name = "cheer"
    """Cheer, or a clip of the groups' characters."""
    groups: Annotated[tuple[GroupName, ...], list_of("groups", limits.GROUPS), BeforeValidator(_one_or_more)] = ()
    """Who performs it. Left out, it is everyone whose character has the action."""
    duration: Annotated[float, Range(SHORTEST, limits.DURATION, "s")] = 3.0
    """How long each one performs."""
    origin: Annotated[Spot | None, IN_METRES] = None
    """Where a wave starts. Each agent is late by its distance from here."""
    around: Annotated[Spot | None, IN_METRES] = None
    """The middle of a stadium. The wave goes clockwise round it from the origin, instead of spreading."""
    speed: Annotated[float, Range(0.1, 1e6, "m/s")] = 12.0
    """How fast a wave travels."""
    every: Annotated[float, Range(SHORTEST, limits.DURATION, "s")] | None = None
    """The time after which it begins again. Left out, it happens once."""
    rise: Flag = True
    """Whether those who sit get to their feet for it."""

    @model_validator(mode="after")
    def _check_wave(self) -> Self:
        if self.around is not None and self.origin in (None, self.around):
            remedy = "Add origin: [x, y], a spot in the stand where it begins"
            raise SceneError("a wave that goes around a middle needs an origin apart from it", remedy, ("around",))
        if self.every is not None and self.every < self.duration:
            cause = f"the cue would begin again before its {figure(self.duration)} s are over"
            raise SceneError(cause, f"Use at least {figure(self.duration)}, or shorten the duration", ("every",))
        return self
