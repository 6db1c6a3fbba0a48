"""Draws a scene's set from above, so that a wrong layer, a wrong scale or a shut door shows."""

import math

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.patches import Patch
from matplotlib.transforms import ScaledTranslation
from mpl_toolkits.axes_grid1.anchored_artists import AnchoredSizeBar
from shapely.plotting import patch_from_polygon

from crowdwright.areas import polygons_of
from crowdwright.scene import Scene
from crowdwright.scene.plan_notes import plans_of

FLOOR, WALL, INK = "#f6f4ef", "#8d8a84", "#26241f"
SEALED, OFF_GROUND, UNUSED = "#e6c8ee", "#dfe4ea", "#5b8fc7"
BODY = 0.2  # m: the radius by which to judge gaps where nobody walks yet.


def view_of(scene: Scene) -> np.ndarray:
    """The bounds of the ground, and of whatever has missed it altogether."""
    ground = scene.ground.geometry()
    shapely.prepare(ground)
    shapes = [*scene.obstacles, *(shape for group in scene.groups for shape in (group.spawn, *group.goals) if shape)]
    areas = np.array([scene.outline(shape) for shape in shapes if shape.follow is None], object)
    return shapely.total_bounds([ground, *areas[~shapely.intersects(ground, areas)]])


def draw_set(axes: Axes, scene: Scene) -> list[Patch]:
    """Returns the entries of the legend."""
    axes.set_facecolor(OFF_GROUND)
    fixed = [obstacle.geometry() for obstacle in scene.obstacles if obstacle.follow is None]
    solid = polygons_of(shapely.union_all([scene.ground.geometry(), *fixed]))
    sealed = sealed_off(scene)
    fill(axes, solid, facecolor=WALL, edgecolor="none", zorder=0)
    fill(axes, scene.walkable(), facecolor=FLOOR, edgecolor="none", zorder=0)
    fill(axes, sealed, facecolor=SEALED, edgecolor="none", zorder=0)
    legend = {"walkable": FLOOR, "obstacle": WALL, "off the ground": OFF_GROUND}
    legend |= {} if sealed.is_empty else {"sealed off": SEALED}
    entries = [Patch(facecolor=colour, edgecolor=INK, linewidth=0.5, label=name) for name, colour in legend.items()]
    if lines := _plan_lines(scene):
        axes.add_collection(LineCollection(lines, colors=UNUSED, linewidths=0.5, alpha=0.6, zorder=0), autolim=False)
        entries.append(Patch(facecolor="none", edgecolor=UNUSED, linewidth=0.8, label="rest of the plan"))
    fill(axes, scene.walkable(), facecolor="none", edgecolor=INK, linewidth=0.8, zorder=0)
    for obstacle in scene.obstacles:
        if obstacle.follow is not None:
            fill(axes, scene.placed(obstacle, 0.0), facecolor=WALL, edgecolor=INK, linestyle="--", alpha=0.7)
    axes.grid(color=INK, alpha=0.12, linewidth=0.5)
    return entries


def draw_scale(axes: Axes, across: float) -> None:
    """A bar of a round length, under the lower right corner."""
    power = 10.0 ** math.floor(math.log10(across / 5))
    metres = max(step * power for step in (1, 2, 5) if step * power <= across / 4.99)
    label = f"{metres / 1000:g} km" if metres >= 1000 else f"{metres:g} m" if metres >= 1 else f"{metres * 1000:g} mm"
    below = axes.transAxes + ScaledTranslation(0, -0.25, axes.figure.dpi_scale_trans)
    corner = {"bbox_to_anchor": (1, 0), "bbox_transform": below, "borderpad": 0, "pad": 0, "frameon": False}
    bar = AnchoredSizeBar(axes.transData, metres, label, "upper right", size_vertical=across / 300, sep=3, **corner)
    axes.add_artist(bar)


def sealed_off(scene: Scene) -> shapely.Geometry:
    """Where no walker can get from its spawn. With no spawn on the ground, all but the largest part."""
    walkers = [group for group in scene.groups if not group.fly and not group.keyed]
    if scene.stands or (scene.groups and not walkers):  # Rows of seats are narrower than a body, yet not sealed.
        return shapely.Polygon()
    radius, walkable = min((group.radius for group in walkers), default=BODY), scene.walkable()
    rooms = shapely.get_parts(polygons_of(walkable.buffer(-radius, quad_segs=4)))
    if not len(rooms):
        return walkable
    spawns = np.array([scene.placed(group.spawn, 0.0) for group in walkers if group.spawn], object)
    reached = shapely.STRtree(rooms).query(spawns, "intersects")[1]
    is_open = np.isin(np.arange(len(rooms)), reached if len(reached) else shapely.area(rooms).argmax())
    shut = shapely.union_all(shapely.buffer(rooms[~is_open], radius, join_style="mitre", mitre_limit=2))
    parts = shapely.get_parts(walkable)
    islands = np.delete(parts, shapely.STRtree(parts).query(rooms[is_open], "intersects")[1])
    return polygons_of(shapely.union_all([shut.intersection(walkable), *islands]))


def fill(axes: Axes, area: shapely.Geometry, **look: object) -> None:
    if not area.is_empty:
        axes.add_artist(patch_from_polygon(shapely.orient_polygons(area), **look))


def _plan_lines(scene: Scene) -> list[np.ndarray]:
    """The figures that no shape takes. They show what has been left out, and are landmarks to place things by."""
    lines: list[np.ndarray] = []
    for plan, extracts in plans_of(scene).items():
        parts = (part for whole in extracts for part in whole.parts() if part.use != "extent")
        taken = {figure for part in parts for group in part.figures() for figure in group}
        rest = np.array([figure.geometry for figure in plan.drawing.shown if figure not in taken], object)
        kinds = shapely.get_dimensions(rest)
        outlines = shapely.transform(np.r_[rest[kinds == 1], shapely.get_rings(rest[kinds == 2])], plan.to_metres())
        lines += map(shapely.get_coordinates, outlines)
    return lines
