"""Makes the shapes of a scene agree on where each plan lies, so that it need be said only once."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from crowdwright.scene.faults import FieldPath, SceneError
from crowdwright.scene.mesh_frames import with_one_reading
from crowdwright.scene.shapes import Shape

if TYPE_CHECKING:
    from crowdwright.scene.scene import Scene


def file_shapes(scene: "Scene") -> Iterator[tuple[FieldPath, Shape]]:
    """The shapes that name a file, from the ground on."""
    places: list[tuple[FieldPath, Shape | None]] = [(("ground",), scene.ground)]
    places += [((key, k), shape) for key in ("obstacles", "terrain") for k, shape in enumerate(getattr(scene, key))]
    for index, group in enumerate(scene.groups):
        places.append((("groups", index, "spawn"), group.spawn))
        for order, goal in enumerate(group.goals):
            places.append((("groups", index, "goals", order), goal))
            places += [(("groups", index, "goals", order, "any", k), each) for k, each in enumerate(goal.any or ())]
    return ((path, shape) for path, shape in places if shape is not None and shape.file is not None)


def in_one_frame(scene: "Scene") -> dict[str, Any]:
    """The keys of the scene that change when what one shape says of a file is filled in for the others."""
    given, whole = dict(file_shapes(scene)), scene
    for path, shape in agreeing(given).items():
        try:
            shape._check_geometry()
        except SceneError as fault:
            raise fault.under(*path) from None
        if shape is not given[path]:
            whole = _replaced(whole, path, shape)
    return {key: getattr(whole, key) for key in ("ground", "obstacles", "terrain", "groups")}


def agreeing(given: dict[FieldPath, Shape]) -> dict[FieldPath, Shape]:
    """A shape whose plan cannot be read is left for its own check to refuse."""
    scaled = with_one_reading(_with_one_scale(given))
    shapes = _with_one_origin({path: shape for path, shape in scaled.items() if _is_readable(shape)})
    ground, walled = shapes.get(("ground",)), {shape.file for path, shape in shapes.items() if path[0] == "obstacles"}
    if ground and ground.file in walled and ground.extract and (floor := ground.extract.floor()):
        # The obstacles are listed, perhaps with another width, so the ground does not cut them out as well.
        shapes["ground",] = ground.model_copy(update={"layer": floor.layer, "use": floor.use})
    return scaled | shapes


def _is_readable(shape: Shape) -> bool:
    try:
        if extract := shape.extract:
            extract.plan.map_origin()
            return bool(extract.plan.drawing)
    except SceneError:
        return False
    return True


def _with_one_scale(shapes: dict[FieldPath, Shape]) -> dict[FieldPath, Shape]:
    scaled = {each.file: each for each in reversed(shapes.values()) if each.extract and (each.units or each.fit)}
    return {
        path: shape.model_copy(update={"units": first.units, "fit": first.fit})
        if (first := scaled.get(shape.file)) and not (shape.units or shape.fit)
        else shape
        for path, shape in shapes.items()
    }


def _with_one_origin(shapes: dict[FieldPath, Shape]) -> dict[FieldPath, Shape]:
    """The first that is given; or else the first map grid, whose numbers its user knows; or else the first map's."""
    maps = {path: shape.extract.plan for path, shape in shapes.items() if shape.extract and shape.extract.plan.crs}
    plans = sorted(
        dict.fromkeys(maps.values()),
        key=lambda plan: (not plan.origin, isinstance(plan.map_origin(), tuple) and not plan.origin),
    )
    lacking = (path for path, plan in maps.items() if plan.origin is None)
    return shapes | {path: shapes[path].model_copy(update={"origin": plans[0].map_origin()}) for path in lacking}


def _replaced(parent: Any, path: FieldPath, shape: Shape) -> Any:
    if not path:
        return shape
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*parent[:step], _replaced(parent[step], rest, shape), *parent[step + 1 :])
    return parent.model_copy(update={step: _replaced(getattr(parent, step), rest, shape)})
