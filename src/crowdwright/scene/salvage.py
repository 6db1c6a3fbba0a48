"""What can still be drawn of a scene that is refused. The result is unchecked: it is for pictures, never for a run."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import shapely

from crowdwright.scene import limits
from crowdwright.scene.faults import FieldPath, SceneError, name_of
from crowdwright.scene.file_table import spread
from crowdwright.scene.groups import Group
from crowdwright.scene.itinerary import Goal, Spawn
from crowdwright.scene.plan_frames import agreeing
from crowdwright.scene.scene import Scene
from crowdwright.scene.shapes import Obstacle, Shape, plans_put_off


def salvaged(data: object) -> Scene | None:
    """Its fixed shapes that are sound. With no sound ground, it has the rectangle round its obstacles."""
    if not isinstance(data, Mapping):
        return None
    with suppress(SceneError):
        data = spread(data)
    groups = list(_records(data.get("groups"), limits.GROUPS))
    found = _made(Shape, ("ground",), data.get("ground"), 1)
    found |= _made(Obstacle, ("obstacles",), data.get("obstacles"), limits.OBSTACLES)
    for index, group in enumerate(groups):
        found |= _made(Spawn, ("groups", index, "spawn"), group.get("spawn"), 1)
        goals = _records(group.get("goals"), limits.GOALS)
        areas = [each for goal in goals for each in _records(goal.get("any") or goal, limits.EXITS)]
        found |= _made(Goal, ("groups", index, "goals"), areas, limits.GOALS)
    found |= agreeing({path: shape for path, shape in found.items() if shape.file})
    sound: dict[FieldPath, list[Any]] = defaultdict(list)
    for path, shape in found.items():
        with suppress(SceneError):
            shape.geometry()
            sound[path[:3] if path[0] == "groups" else path[:1]].append(shape)
    grounds, obstacles = sound["ground",], tuple(sound["obstacles",])
    if not grounds and not obstacles:
        return None
    extent = shapely.total_bounds([shape.geometry() for shape in grounds or obstacles])
    crowd = (
        Group.model_construct(
            name=name_of(group) or "?",
            spawn=next(iter(sound["groups", index, "spawn"]), None),
            goals=tuple(sound["groups", index, "goals"]),
        )
        for index, group in enumerate(groups)
    )
    ground = grounds[0] if grounds else Shape.model_construct(rect=tuple(extent))
    return Scene.model_construct(duration=1.0, ground=ground, obstacles=obstacles, groups=tuple(crowd))


def _records(value: object, most: int) -> Iterator[Mapping[str, Any]]:
    given = value if isinstance(value, list | tuple) else [value]
    return (each for each in islice(given, most) if isinstance(each, Mapping))


def _made(kind: type[Shape], path: FieldPath, value: object, most: int) -> dict[FieldPath, Shape]:
    """Whatever their other keys say."""
    shapes, keys = {}, {*Shape.model_fields, "points"} & kind.model_fields.keys()
    for index, record in enumerate(_records(value, most)):
        if "follow" not in record and "seats" not in record:
            with suppress(SceneError), plans_put_off():
                shape = kind._from_data({key: each for key, each in record.items() if key in keys})
                shapes[path if most == 1 else (*path, index)] = shape
    return shapes
