"""Draws a scene from above: the set, spawns, goals, the paths of markers, and the fields of guides."""

import textwrap
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import matplotlib.style
import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from crowdwright.errors import InputError
from crowdwright.files import StrPath, atomic_path
from crowdwright.guides.plan_set import INK, draw_scale, draw_set, fill, view_of
from crowdwright.scene import Marker, Scene
from crowdwright.scene.mesh_notes import mesh_notes
from crowdwright.scene.plan_notes import ground_note, plan_notes

if TYPE_CHECKING:
    from crowdwright.guides.field import GuideField

FAULT = "#b3261e"
LONG_SIDE, NARROWEST = 12.0, 8.0  # Inches.
LETTERS_AN_INCH = 13
ARROWS = 64  # Along the long side.
MOST_LABELS = 60  # Of each kind; more would hide the plan.
MOST_MARKERS = 200
PATH_SAMPLES = 500


def draw_plan(scene: Scene, fields: Sequence["GuideField"], path: StrPath, fault: str = "") -> None:
    if Path(path).suffix.lower() != ".png":
        raise InputError(f"{path}: the picture is a PNG. End the name with .png.")
    style: list[Any] = ["default", {"text.parse_math": False, "font.size": 9}]
    with atomic_path(path) as draft, matplotlib.style.context(style), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # A letter that the font lacks is drawn as a box.
        _compose(scene, fields, fault).savefig(draft, format="png", bbox_inches="tight")


def _compose(scene: Scene, fields: Sequence["GuideField"], fault: str) -> Figure:
    left, bottom, right, top = view_of(scene)
    side = max(right - left, top - bottom)
    inches = np.maximum(LONG_SIDE * np.array([right - left, top - bottom]) / side, (NARROWEST, 2.0)) + 0.6
    notes = [ground_note(scene), *(plan_notes(scene) + mesh_notes(scene))[:3]]
    lines = [line for note in notes for line in _wrapped(note, inches[0])]
    faults = _wrapped(fault, inches[0])
    figure = Figure(figsize=(inches[0], inches[1] + 0.3 + 0.17 * len(lines + faults)), dpi=120, layout="constrained")
    axes = figure.add_subplot(xlabel="x (m)", ylabel="y (m)")
    axes.set_title("\n".join(lines), loc="left", fontsize=9)
    if faults:
        above = (0, 10 + 12 * len(lines))
        axes.annotate("\n".join(faults), (0, 1), above, "axes fraction", "offset points", color=FAULT, va="bottom")
    legend = draw_set(axes, scene)
    legend.append(Patch(facecolor=INK, edgecolor=INK, alpha=0.3, label="spawn"))
    legend.append(Patch(facecolor="none", edgecolor=INK, hatch="////", alpha=0.6, label="goal"))
    figure.legend(handles=legend, loc="outside lower center", ncols=len(legend), frameon=False, columnspacing=1)
    draw_scale(axes, right - left)
    colours = scene.colours()
    for field in fields:
        first = next(k for k in range(len(colours)) if field.name in scene.guided_by(k))
        _draw_field(axes, field, colours[first], side / ARROWS)
        band = shapely.linestrings(field.trail).buffer(scene.guides[field.name].width / 2)
        fill(axes, band, facecolor="none", edgecolor=colours[first], linewidth=0.8, linestyle="--")
        _draw_keys(axes, scene.guides[field.name], field.name, colours[first])
    _draw_groups(axes, scene, colours)
    for name, marker in list(scene.markers.items())[:MOST_MARKERS]:
        times = np.union1d(np.linspace(marker.times[0], marker.times[-1], PATH_SAMPLES), marker.times)
        axes.plot(*marker.sample(times[: len(times) - marker.loop]).position.T[:2], ":", color=INK, linewidth=1)
        _draw_keys(axes, marker, name, INK)
    margin = side / 50
    axes.set(xlim=(left - margin, right + margin), ylim=(bottom - margin, top + margin), aspect="equal")
    axes.ticklabel_format(useOffset=False, style="plain")
    return figure


def _wrapped(text: str, inches: float) -> list[str]:
    return textwrap.wrap(text, int(LETTERS_AN_INCH * inches), max_lines=3)


def _draw_field(axes: Axes, field: "GuideField", colour: str, between_arrows: float) -> None:
    axes.plot(*field.trail.T, color=colour, linewidth=1.5)
    if min(field.weight.shape) < 2:
        return
    step = field.x[1] - field.x[0]
    wash = np.dstack([np.broadcast_to(to_rgb(colour), (*field.weight.shape, 3)), 0.14 * field.weight])
    extent = field.x[0] - step / 2, field.x[-1] + step / 2, field.y[0] - step / 2, field.y[-1] + step / 2
    axes.imshow(wash, extent=extent, origin="lower", zorder=1)
    every = np.s_[:: max(1, round(between_arrows / step))]
    weight, (x, y) = field.weight[every, every], np.meshgrid(field.x[every], field.y[every])
    felt = weight > 0.01
    if felt.any():
        velocity = field.velocity[every, every][felt]
        scale = np.hypot(*velocity.T).max() / (0.8 * between_arrows)
        look: dict[str, Any] = {
            "angles": "xy",
            "scale_units": "xy",
            "pivot": "middle",
            "width": 0.0015,
            "color": colour,
        }
        axes.quiver(x[felt], y[felt], *velocity.T, scale=scale, alpha=weight[felt] / weight.max(), **look)


def _draw_keys(axes: Axes, marker: Marker, name: str, colour: str) -> None:
    keys = sorted((key.t, key.position[:2]) for key in marker.keys if key.position) or [(0.0, (0.0, 0.0))]
    axes.plot(*np.array([at for _, at in keys]).T, "o", color=colour, markeredgecolor="white", markersize=7)
    labels = {keys[0][1]: [name]}
    for time, at in keys[:MOST_LABELS]:
        labels.setdefault(at, []).append(f"{time:g} s")
    for at, words in labels.items():
        _label(axes, ", ".join(words[:4] + ["..."] * (len(words) > 4)), at, colour, 9)


def _draw_groups(axes: Axes, scene: Scene, colours: list[str]) -> None:
    """Spawns are filled and goals are outlined, where they are at time 0. A shared one names all its groups."""
    labels: dict[tuple[float, float], list[str]] = {}
    for group, colour in zip(scene.groups, colours, strict=True):
        for k, shape in enumerate([group.spawn, *group.goals]):
            if shape is None:
                continue
            area = scene.placed(shape, 0.0)
            if shape.points is not None:
                axes.plot(*shapely.get_coordinates(area).T, "x" if k else ".", color=colour, markersize=4)
            elif k:
                fill(axes, area, facecolor="none", edgecolor=colour, linewidth=1.5, hatch="//", alpha=0.6)
            else:
                fill(axes, area, facecolor=colour, edgecolor=colour, alpha=0.3)
            goal = " goal" + f" {k}" * (len(group.goals) > 1)
            labels.setdefault(area.point_on_surface().coords[0], []).append(group.name + goal * (k > 0))
    for at, names in list(labels.items())[:MOST_LABELS]:
        _label(axes, "\n".join(names[:4] + ["..."] * (len(names) > 4)), at, INK, -9)


def _label(axes: Axes, text: str, at: Sequence[float], colour: str, lift: float) -> None:
    box = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": "none", "alpha": 0.8}
    axes.annotate(
        text, (at[0], at[1]), (0, lift), textcoords="offset points", ha="center", va="center", color=colour, bbox=box
    )
