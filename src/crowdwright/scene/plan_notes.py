"""Tells in words how a scene's plans were understood."""

from typing import TYPE_CHECKING

from crowdwright.importers.plans.drawing import layers_of
from crowdwright.scene.faults import shown
from crowdwright.scene.plan_choice import listed
from crowdwright.scene.plan_frames import file_shapes
from crowdwright.scene.plans import Extract, Plan

if TYPE_CHECKING:
    from crowdwright.scene.scene import Scene


def plans_of(scene: "Scene") -> dict[Plan, list[Extract]]:
    plans: dict[Plan, list[Extract]] = {}
    for _, shape in file_shapes(scene):
        if extract := shape.extract:
            plans.setdefault(extract.plan, []).append(extract)
    return plans


def plan_notes(scene: "Scene") -> list[str]:
    """For each plan: its scale, and which layers serve as what."""
    notes = []
    for plan, extracts in plans_of(scene).items():
        unused = dict.fromkeys(layers_of(plan.drawing.shown))
        roles: dict[str, dict[str, None]] = {}
        for extract in (part for whole in extracts for part in whole.parts() if part.use != "extent"):
            layers = layers_of(figure for group in extract.figures() for figure in group)
            roles.setdefault(extract.role, {}).update(dict.fromkeys(layers))
            unused = {layer: None for layer in unused if layer not in layers}
        uses = [f"{role}: {listed(layers)}" for role, layers in (roles | {"unused": unused}).items() if layers]
        layers_used = f" Layers: {'; '.join(uses)}." if uses and plan.drawing.mixes_layers else ""
        notes.append(f"{shown(plan.file.name)} {plan.scale_in_words()}.{layers_used}")
    return notes


def ground_note(scene: "Scene") -> str:
    x0, y0, x1, y1 = scene.ground.geometry().bounds
    left, low, right, high = (f"{each:z.2f}" for each in (x0, y0, x1, y1))
    return f"The ground is {x1 - x0:,.5g} m by {y1 - y0:,.5g} m: x from {left} to {right}, y from {low} to {high}."
