"""Catches a plan that was read at the wrong scale, or otherwise than its user can have meant."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.importers.plans.conventions import role_of
from crowdwright.importers.plans.drawing import EXTERNAL
from crowdwright.importers.plans.linework import outlines_of
from crowdwright.scene import limits
from crowdwright.scene.faults import FieldPath, SceneError, shown
from crowdwright.scene.plan_choice import listed
from crowdwright.scene.plan_frames import file_shapes
from crowdwright.scene.plan_keys import UNITS
from crowdwright.scene.plans import Extract, Plan, units_remedy
from crowdwright.scene.shapes import Shape

if TYPE_CHECKING:
    from crowdwright.scene.scene import Scene

# In metres, each way. Outside these, units that the scene does not confirm are taken to be wrong.
LEAST_GROUND, LEAST_DRAWING = 1.8, 0.25
MOST_UNITLESS = 500.0  # Of a CAD drawing, which is more often in millimetres or centimetres than in metres.
DOUBTFUL = 1_500.0  # Of any other file that is not a map. It only brings a warning.
MOST_IN_INCHES = 200.0  # Of a CAD drawing that says so. Inches are a template's default, whatever is drawn in it.
FULL_SCALE = 2.0  # m of paper. A larger page is a plan drawn at full size.
STRAY = 1.0  # m of lines on a ground, beyond which they were drawn on purpose.
THIN_INK = 0.2  # Share of what it encloses, below which a picture's ink is an outline.


def check_scale(path: FieldPath, shape: Shape) -> None:
    if shape.fit is not None or (plan := _as_plan(shape)) is None:
        return
    span, is_ground = _span(shape.geometry().bounds), path == ("ground",)
    is_vast = span > limits.GROUND_SPAN + 1e-6
    if is_ground and is_vast:
        remedy = "Draw a smaller one, such as a rect" if shape.extract and plan.crs else units_remedy(plan)
        raise SceneError(f"{_measured(shape, plan)}, over the limit of {limits.GROUND_SPAN:g} m", remedy, path)
    if shape.extract and shape.units is None and plan.crs is None:
        drawing = plan.drawing
        is_large = is_vast or (drawing.mixes_layers and drawing.unit is None and span > MOST_UNITLESS)
        is_small = (is_ground and span < LEAST_GROUND) or plan.unit * _span(drawing.bounds) < LEAST_DRAWING
        if is_large or is_small:
            remedy = f"{units_remedy(plan)}. If it is right, give those units to say so"
            raise SceneError(_measured(shape, plan), remedy, path)


def doubts(scene: "Scene") -> Iterator[tuple[FieldPath, str, str]]:
    """The place, the cause and the remedy of what is allowed, but likelier to be a mistake."""
    told: set[tuple[Plan, str]] = set()
    for path, shape in file_shapes(scene):
        if path == ("ground",) and (part := shape.mesh_part) and part.mesh.seems_on_its_side:
            cause = f"{shown(part.mesh.file.name)} is read with Y up, as glTF should be, but seems to stand on its side"
            yield path, cause, "If it was exported with Z up, add up: z. If it is right, add up: y"
        if path[0] not in ("ground", "obstacles") or (plan := _as_plan(shape)) is None:
            continue
        area, name = shape.geometry(), shown(plan.file.name)
        if path == ("ground",):
            yield from ((path, *doubt) for doubt in _of_ground(scene, plan))
        if shape.extract and (layers := [each for each in _missed(shape.extract) if (plan, each) not in told]):
            told |= {(plan, layer) for layer in layers}
            kinds = ", ".join(sorted(set().union(*(plan.drawing.missed[layer] for layer in layers))))
            cause = f"{name} has {kinds} on {listed(layers)}, which are not read"
            yield path, cause, "If they are walls or floors, explode or bind them. If not, freeze their layer"
        if shape.units is None and shape.fit is None and _has_doubtful_scale(plan, _span(area.bounds)):
            yield path, _measured(shape, plan), f"{units_remedy(plan)}. If it is right, {_confirming(plan)}"
        elif shape.extract and not getattr(shape, "follow", None) and not area.intersects(scene.ground.geometry()):
            cause = f"none of it is on the ground: {name} {plan.scale_in_words()}, and this part lies at {_at(area)}"
            yield path, cause, "Move the ground there, or correct the units. `check --plot` shows both"


def _missed(extract: Extract) -> list[str]:
    """The layers that it means, on which some of the set may be left out. A reference brings layers of its own."""
    named = {name.casefold() for name in extract.layer or ()}
    roles = ("ground", "obstacle") if extract.role == "ground" else (extract.role,)
    return [
        layer
        for layer, kinds in extract.plan.drawing.missed.items()
        if layer.casefold() in named or (extract.is_bare and (EXTERNAL in kinds or role_of(layer) in roles))
    ]


def _confirming(plan: Plan) -> str:
    return "give those units to say so" if plan.drawing.unit else "add units: m"


def _of_ground(scene: "Scene", plan: Plan) -> Iterator[tuple[str, str]]:
    area, extract, name = scene.ground.geometry(), scene.ground.extract, shown(plan.file.name)
    if extract is None:
        if _is_outline(area):
            cause = f"{name} is read as a picture, so the ground is only its ink, which is thin lines"
            yield cause, "To walk on what they enclose, add use: areas. For its scale, add units"
        return
    if extract.width or extract.use or extract.floor():
        return
    if plan.drawing.is_drafted and _is_outline(area):
        cause = f"in {name} one outline lies just inside another, so the ground is only the strip between them"
        yield cause, "If that is a wall, add use: filled, and list the file under obstacles. If not, add use: areas"
    elif not any(obstacle.file == plan.file for obstacle in scene.obstacles):
        lines = [
            each.geometry for group in extract.figures() for each in group if each.geometry.geom_type == "LineString"
        ]
        if (
            metres := _length_within(area, shapely.transform(shapely.MultiLineString(lines), plan.to_metres()))
        ) > STRAY:
            cause = f"{name} has {metres:.0f} m of lines across the ground, which people walk through"
            yield cause, "If they are walls, list the file under obstacles too. If not, add use: areas"


def _length_within(area: shapely.Geometry, lines: shapely.Geometry) -> float:
    return 0.0 if lines.is_empty else lines.intersection(area.buffer(-0.05, quad_segs=1)).length


def _as_plan(shape: Shape) -> Plan | None:
    """An SVG picture has a scale too."""
    if shape.extract:
        return shape.extract.plan
    return Plan(shape.file) if shape.file and shape.file.ending.startswith(".svg") else None


def _has_doubtful_scale(plan: Plan, span: float) -> bool:
    try:
        drawing = plan.drawing
    except SceneError:  # A picture need not be a plan.
        return False
    if printed := drawing.printed_unit:
        return printed != 1 and printed * _span(drawing.bounds) > FULL_SCALE
    if drawing.unit == UNITS["in"]:
        return span > MOST_IN_INCHES
    return drawing.crs is None and span > DOUBTFUL


def _is_outline(ink: shapely.Geometry) -> bool:
    return ink.area < THIN_INK * shapely.union_all(outlines_of(np.array([polygons_of(ink)]))).area


def _measured(shape: Shape, plan: Plan) -> str:
    across, along = np.ptp(np.reshape(shape.geometry().bounds, (2, 2)), axis=0)
    return f"{shown(plan.file.name)} {plan.scale_in_words()}, which makes this {across:.6g} m by {along:.6g} m"


def _span(bounds: np.ndarray) -> float:
    return float(np.ptp(np.reshape(bounds, (2, 2)), axis=0).max())


def _at(area: shapely.Geometry) -> str:
    x0, y0, x1, y1 = area.bounds
    return f"x {x0:.1f} to {x1:.1f}, y {y0:.1f} to {y1:.1f}"
