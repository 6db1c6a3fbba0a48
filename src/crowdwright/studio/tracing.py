"""The outlines of shapes that are in files, which the page cannot read. It asks even while the scene is invalid."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import shapely
from pydantic import BaseModel, Field

from crowdwright.importers.plans import READERS
from crowdwright.importers.plans.drawing import layers_of
from crowdwright.scene import Goal, Obstacle, SceneError, Shape, Spawn, plan_choice
from crowdwright.scene.attachments import attach, files_beside
from crowdwright.scene.faults import FieldPath
from crowdwright.scene.mesh_files import with_buffers
from crowdwright.scene.plan_checks import check_scale
from crowdwright.scene.plan_frames import agreeing
from crowdwright.scene.plans import Plan
from crowdwright.scene.shapes import plans_put_off
from crowdwright.studio.worker import fault_of

MOST_SHAPES, MOST_LAYERS = 2_000, 100
MOST_CORNERS = 10_000  # Of one shape: the page projects them all for each move of the pointer.
HALVINGS = 12

_KINDS: dict[str, type[Shape]] = {"obstacle": Obstacle, "spawn": Spawn, "goal": Goal}


class FileShape(BaseModel):
    kind: Literal["ground", "obstacle", "terrain", "spawn", "goal"]
    path: tuple[str | int, ...] = Field(min_length=1, max_length=6)  # The longest leads to one of a goal's `any`.
    value: dict[str, Any]


class Question(BaseModel):
    shapes: list[FileShape] = Field(max_length=MOST_SHAPES)


def traced(question: Question, folder: Path) -> list[dict[str, Any]]:
    """For each shape: the `layers` of its file, and its `rings` or its `fault`. Holes run clockwise."""
    answers: dict[FieldPath, dict[str, Any]] = {each.path: {} for each in question.shapes}
    shapes: dict[FieldPath, Shape] = {}
    with files_beside(folder, confined=True), plans_put_off():
        for each in question.shapes:
            keys = {key: value for key, value in each.value.items() if key in Shape.model_fields}
            with suppress(SceneError):  # The shape's own fault will say so.
                if (file := with_buffers(keys.get("file"))).ending in READERS:
                    answers[each.path]["layers"] = layers_of(Plan(file).drawing.figures)[:MOST_LAYERS]
                keys["file"] = file
            try:
                shapes[each.path] = _KINDS.get(each.kind, Shape)._from_data(keys)
            except SceneError as fault:
                answers[each.path]["fault"] = fault_of(fault.under(*each.path))
    for path, shape in agreeing({path: shape for path, shape in shapes.items() if shape.file}).items():
        try:
            shape._check_geometry()
            check_scale(path, shape)
            if shape.extract or shape.fit is None:  # A fitted picture is shown by its box.
                answers[path]["rings"] = _rings(shape.geometry())
        except SceneError as fault:
            answers[path]["fault"] = fault_of(SceneError(fault.cause, fault.remedy, path))
    return [answers[each.path] for each in question.shapes]


def has_obstacles(name: str, folder: Path) -> bool:
    """Whether a file is a plan that says which its obstacles are."""
    with files_beside(folder, confined=True), suppress(SceneError):
        file = attach(name)
        return file.ending in READERS and plan_choice.usual(Plan(file).drawing, "obstacle") is not None
    return False


def _rings(area: shapely.Geometry) -> list[Any]:
    coarsest = max(area.bounds[2] - area.bounds[0], area.bounds[3] - area.bounds[1]) / 50
    for halvings in reversed(range(HALVINGS)):
        if shapely.get_num_coordinates(area) > MOST_CORNERS:
            area = area.simplify(coarsest / 2**halvings, preserve_topology=False)
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
    return [shapely.get_coordinates(ring)[:-1].round(3).tolist() for ring in rings]
