"""What can still be drawn of a scene that is refused. The result is unchecked: it is for pictures, never for a run."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

import shapely

from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError, name_of
from crowdwright.scene.file_table import spread
from crowdwright.scene.groups import Group
from crowdwright.scene.itinerary import Goal, Spawn
from crowdwright.scene.plan_frames import in_one_frame
from crowdwright.scene.scene import Scene
from crowdwright.scene.shapes import Obstacle, Shape

Kind = TypeVar("Kind", bound=Shape)


def salvaged(data: object) -> Scene | None:
    """Its fixed shapes that are sound. With no sound ground, it has the rectangle round its obstacles."""
    if not isinstance(data, Mapping):
        return None
    with suppress(SceneError):
        data = spread(data)
    obstacles = tuple(_sound(Obstacle, data.get("obstacles"), limits.OBSTACLES))
    ground = next(_sound(Shape, data.get("ground"), 1), None)
    if ground is None and not obstacles:
        return None
    groups = tuple(
        Group.model_construct(
            name=name_of(group) or "?",
            spawn=next(_sound(Spawn, group.get("spawn"), 1), None),
            goals=tuple(_sound(Goal, group.get("goals"), limits.GOALS)),
        )
        for group in _records(data.get("groups"), limits.GROUPS)
    )
    scene = Scene.model_construct(duration=1.0, ground=ground, obstacles=obstacles, groups=groups)
    with suppress(SceneError):
        scene = scene.model_copy(update=in_one_frame(scene))
    if ground is None:
        extent = shapely.total_bounds([obstacle.geometry() for obstacle in scene.obstacles])
        scene = scene.model_copy(update={"ground": Shape.model_construct(rect=tuple(extent))})
    return scene


def _records(value: object, most: int) -> Iterator[Mapping[str, Any]]:
    given = value if isinstance(value, list | tuple) else [value]
    return (each for each in islice(given, most) if isinstance(each, Mapping))


def _sound(kind: type[Kind], value: object, most: int) -> Iterator[Kind]:
    for record in _records(value, most):
        if "follow" not in record and "seats" not in record:
            keys = {*Shape.model_fields, "points"} & kind.model_fields.keys()
            with suppress(SceneError):
                yield kind._from_data({key: each for key, each in record.items() if key in keys})
