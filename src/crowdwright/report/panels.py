"""The report's picture, panel by panel. Importing this loads Matplotlib."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from crowdwright.report.direction import FAINT, INK, WALL, draw_direction, outline, shortened
from crowdwright.report.findings import Findings, Table
from crowdwright.report.scenery import draw_bodies, draw_scenery
from crowdwright.report.stills import chosen_stills, draw_still
from crowdwright.report.survey import Survey, survey
from crowdwright.report.text import headline
from crowdwright.scene import Scene
from crowdwright.take import Take

FLOOR = "#f7f6f2"
HEAT = LinearSegmentedColormap.from_list("heat", [FLOOR, "#f8dd94", "#f09a4a", "#d1444a", "#7a1f66", "#24103f"])
STYLE: dict[str, Any] = {
    "text.parse_math": False,  # a $ in a name is a dollar sign
    "figure.constrained_layout.w_pad": 0.14,
    "figure.constrained_layout.h_pad": 0.1,
    "font.size": 9,
    "text.color": INK,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": WALL,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-9, 9),
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "legend.frameon": False,
}
WIDTH = 12.0  # inches
THUMBNAIL_WIDTH = 5.0  # inches
STILL_HEIGHT = 2.8  # inches
MOST_NAMED = 12  # groups in the legend
MOST_MARKS = 500  # of each kind of fault


def compose(take: Take, scene: Scene, found: Findings) -> Figure:
    x0, y0, x1, y1 = scene.ground.geometry().bounds
    aspect = (y1 - y0) / (x1 - x0)
    if aspect < 0.45:  # a long, low set reads better with its maps one above the other
        height = max(0.9 * WIDTH * aspect, 0.6) + 0.6
        layout, heights = [["paths"], ["density"], ["arrivals"]], [height, height, 2.0]
    else:
        layout, heights = [["paths", "density"], ["arrivals", "arrivals"]], [min(0.44 * WIDTH * aspect, 8) + 0.5, 2.0]
    if stills := chosen_stills(scene, found):
        layout.insert(-1, ["stills"] * len(layout[0]))
        heights.insert(-1, STILL_HEIGHT)
    figure = Figure(figsize=(WIDTH, sum(heights) + 1.7), dpi=150, layout="constrained")
    axes = figure.subplot_mosaic(layout, height_ratios=heights)  # type: ignore[arg-type]
    state = "" if found.complete else f", incomplete: {found.planned_frames:,} frames were planned"
    figure.suptitle(headline(found) + state, x=0.012, ha="left", size=14, weight="bold", wrap=True)

    sample = survey(take, scene.walkable())
    _paths(axes["paths"], take, scene, sample)
    colours, end = [group.colour for group in take.groups], float(max(len(take) - 1, 0) / take.fps)
    marks = draw_direction(axes["paths"], scene, colours, end) + _faults(axes["paths"], found)
    _density(axes["density"], scene, sample)
    _arrivals(axes["arrivals"], take, found)
    marks += _deadlines(axes["arrivals"], take, scene, found)
    if stills:
        row = axes["stills"].get_subplotspec()
        assert row is not None
        axes["stills"].remove()
        for cell, formed in zip(row.subgridspec(1, len(stills)), stills, strict=True):  # type: ignore[call-overload]
            draw_still(figure.add_subplot(cell), take, scene, formed)
    _legend(figure, take, marks)
    return figure


def compose_thumbnail(take: Take, scene: Scene, found: Findings) -> Figure:
    """The paths and the faults alone, with no words."""
    x0, y0, x1, y1 = scene.ground.geometry().bounds
    figure = Figure(figsize=(THUMBNAIL_WIDTH, THUMBNAIL_WIDTH * np.clip((y1 - y0) / (x1 - x0), 0.2, 1.2)), dpi=130)
    axes = figure.add_axes((0, 0, 1, 1))
    _paths(axes, take, scene, survey(take, scene.walkable()))
    _faults(axes, found)
    axes.set_title("")
    axes.set_title("", loc="right")
    axes.set_axis_off()
    return figure


def _set(axes: Axes, scene: Scene) -> PathPatch:
    """Draw the ground and its obstacles, and return the floor."""
    ground = scene.ground.geometry()
    floor = PathPatch(outline(scene.walkable()), facecolor=FLOOR, edgecolor="none", zorder=0.5)
    edge = 0.25 if scene.stands else 0.8  # bold seat backs would hide the rows
    # add_patch would walk every vertex to find limits that are set below anyway.
    axes.add_artist(PathPatch(outline(ground), facecolor=WALL, edgecolor="none", zorder=0))
    axes.add_artist(floor)
    axes.add_artist(PathPatch(floor.get_path(), facecolor="none", edgecolor=INK, linewidth=edge, zorder=3))
    x0, y0, x1, y1 = ground.bounds
    margin = 0.015 * max(x1 - x0, y1 - y0)
    axes.set(xlim=(x0 - margin, x1 + margin), ylim=(y0 - margin, y1 + margin), aspect="equal", xlabel="metres")
    if max(abs(x0), abs(x1)) >= 10_000:  # map coordinates make long labels
        axes.xaxis.set_major_locator(MaxNLocator(4))
    axes.spines[:].set_visible(False)
    return floor


def _paths(axes: Axes, take: Take, scene: Scene, sample: Survey) -> None:
    draw_scenery(axes, scene, _set(axes, scene))
    shown, everyone = len(sample.ids), len(take.agents)
    axes.set_title("Paths" if shown == everyone else f"Paths of {shown:,} of {everyone:,} agents")
    colours = np.array([group.colour for group in take.groups])[take.agents["group"][sample.ids]]
    if len(take):
        order = np.random.default_rng(0).permutation(shown)  # so that the last group does not hide the others
        alpha = float(np.clip(4 / np.sqrt(shown), 0.25, 0.9))
        lines = LineCollection(list(sample.paths[order]), colors=colours[order], linewidths=0.7, alpha=alpha, zorder=1)
        axes.add_collection(lines, autolim=False)
        if scene.stands:  # with only a sample, taken seats would look empty
            draw_bodies(axes, take, take.start_frame + len(take) - 1)
        else:
            x, y = sample.paths[:, -1].T
            axes.scatter(x, y, s=7, c=colours, edgecolors=INK, linewidths=0.3, zorder=4)


def _faults(axes: Axes, found: Findings) -> list[Line2D]:
    kinds: list[tuple[str, Table, str, str]] = [
        ("body contacts", found.body_contacts, "x", "#d00000"),
        ("wall contacts", found.wall_contacts, "+", "#d00000"),
        ("stuck", found.stuck, "o", INK),
    ]
    if found.deadlines:
        kinds.append(("late", found.late, "^", "#d00000"))
    if found.flight:
        kinds += [("stalled", found.flight.stalls, "v", "#d00000"), ("strayed", found.flight.strays, "s", "#d00000")]
    marks = []
    for label, table, marker, colour in kinds:
        if len(table):
            x, y = (table.columns[axis][:MOST_MARKS] for axis in "xy")
            name = f"{label}: {len(table):,}"
            marks += axes.plot(x, y, marker, color=colour, fillstyle="none", markersize=7, zorder=5, label=name)
    return marks


def _density(axes: Axes, scene: Scene, sample: Survey) -> None:
    top = max(float(sample.peak_density.max()), 0.01)
    image = axes.imshow(
        sample.peak_density, HEAT, vmin=0, vmax=top, extent=sample.extent, origin="lower", interpolation="bilinear"
    )
    image.set(clip_path=_set(axes, scene), zorder=1)
    axes.set_title("Peak density")
    bar = axes.inset_axes((1.0, 0, 0, 1))
    bar.set_axes_locator(lambda _, __: _beside(axes))
    axes.figure.colorbar(image, cax=bar, label="agents per m²").outline.set_visible(False)


def _beside(axes: Axes) -> Bbox:
    """A strip of fixed width to the right of a map, as tall as the map is drawn."""
    box = axes.get_position()
    return Bbox.from_bounds(box.x1 + 0.008, box.y0, 0.012, box.height)


def _arrivals(axes: Axes, take: Take, found: Findings) -> None:
    end = max(len(take), 1) / float(take.fps)
    groups = take.agents["group"][found.arrivals.columns["id"]]
    times = (found.arrivals.columns["frame"] - take.start_frame) / float(take.fps)
    for index, group in enumerate(found.groups):
        if group.has_goal:
            moments, counts = np.unique(times[groups == index], return_counts=True)
            share = np.r_[0, np.cumsum(counts), group.arrived] * 100 / group.agents
            axes.step(np.r_[0, moments, end], share, where="post", color=take.groups[index].colour, linewidth=1.6)
    expected = sum(group.agents for group in found.groups if group.has_goal)
    axes.set_title(f"Arrived: {len(times):,} of {expected:,}" if expected else "Arrived: no group has a goal")
    axes.set(xlim=(0, end), ylim=(-3, 103), xlabel="seconds", ylabel="% of group", yticks=[0, 50, 100])
    axes.grid(axis="y", color=WALL, alpha=0.4)


def _deadlines(axes: Axes, take: Take, scene: Scene, found: Findings) -> list[Line2D]:
    """A line at each deadline, and a dot where its last member came. Returns the entry for the legend."""
    for deadline in found.deadlines[:MOST_MARKS]:
        colour = take.groups[scene.group_index(deadline.group)].colour
        axes.axvline(deadline.by_s, color=colour, linestyle="-.", linewidth=1.0)
        if deadline.last_s is not None:
            axes.plot(deadline.last_s, 100, "o", color="#d00000" if deadline.late else colour, markersize=4)
    entry = Line2D(
        [], [], color=FAINT, linestyle="-.", marker="o", markersize=4, label="deadline, and the last to come"
    )
    return [entry] if found.deadlines else []


def _legend(figure: Figure, take: Take, marks: list[Line2D]) -> None:
    groups = take.groups[:MOST_NAMED]
    handles = [Line2D([], [], color=group.colour, linewidth=3) for group in groups]
    labels = [shortened(group.name) for group in groups]
    if len(take.groups) > len(groups):
        handles.append(Line2D([], [], linestyle="none"))
        labels.append(f"and {len(take.groups) - len(groups):,} more groups")
    labels += [str(mark.get_label()) for mark in marks]
    # The leading space keeps a name that starts with an underscore, which Matplotlib takes to mean hidden.
    figure.legend(handles + marks, [f" {label}" for label in labels], loc="outside lower left", ncols=5)
