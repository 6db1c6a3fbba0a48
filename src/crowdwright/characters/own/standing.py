"""Stand a file's figure at the origin, in metres, facing +X."""

import numpy as np

from crowdwright.characters.anatomy import Biped, Body, flesh_of, recognise
from crowdwright.characters.gait import measure_stride
from crowdwright.characters.loops import travel_of
from crowdwright.characters.own.hierarchy import with_direct_legs, with_feet_attached
from crowdwright.characters.own.recipe import UNITS, FitError, Recipe, quoted
from crowdwright.characters.retarget.frames import frame_of
from crowdwright.importers.rigged import Figure
from crowdwright.rig import turns

AXES = {
    sign + name: way * axis for name, axis in zip("xyz", np.eye(3), strict=True) for sign, way in (("+", 1), ("-", -1))
}
# In metres: the least, the usual and the most that a figure is believed to measure, unless the scene says so.
BIPED_SIZES, OTHER_SIZES = (0.25, 1.7, 4.0), (0.05, 1.5, 15.0)
POSSIBLE_SIZES = (0.005, 200.0)  # metres, whatever it says
# Units to try, each with how much less likely it is. Tools that take metres for centimetres leave the last two.
GUESSES = {"cm": 0.0, "mm": 0.0, "in": 0.7, "ft": 0.5, "100": 0.0, "1000": 0.3}
SOLES = 0.05  # Of the height: what is this near the floor is stood on.


def stood(figure: Figure, recipe: Recipe, gait: str | None, notes: list[str]) -> tuple[Figure, Biped | None]:
    """`gait` names a clip that shows which way a figure faces, if its anatomy does not."""
    usual_front = AXES["-y" if recipe.up == "z" else "+z"]
    ahead = 10 * AXES[recipe.front] if recipe.front else usual_front / 2
    attached = with_feet_attached(figure)
    biped = recognise(attached.skeleton, flesh=flesh_of(attached.skeleton, attached.mesh), ahead=ahead)
    up, front = AXES["+" + (recipe.up or "y")], AXES[recipe.front] if recipe.front else usual_front
    if biped is not None:
        figure, points = with_direct_legs(attached, biped), attached.skeleton.positions
        if recipe.up is None:
            up = nearest_axis(biped.hips(points) + biped.trunk(points) - biped.ankles(points))
        if recipe.front is None:
            front = np.cross(biped.left(points), up)
            front = nearest_axis(front) if np.abs(front).max() > 0.99 or not front.any() else front
    if abs(up @ front) > 0.5:
        cause = f"{quoted(recipe.name)} cannot face along its up axis, which is {'xyz'[np.abs(up).argmax()]}"
        raise FitError(cause, "Give the axes that the file has: in glTF, up is y and the front is +z", "front")
    figure = figure.moved(turns.inverse(frame_of(up, np.cross(up, front))))
    if biped is None and recipe.front is None and gait is not None:
        figure = figure.moved(turns.about(turns.Z, -_way_it_walks(figure, gait)))

    vertices = figure.mesh.vertices.astype(float)
    floor, height = vertices[:, 2].min(), np.ptp(vertices[:, 2])
    soles = vertices[vertices[:, 2] <= floor + SOLES * height]
    under = (soles.min(0) + soles.max(0)) / 2 if biped is None else biped.ankles(figure.skeleton.positions)
    scale = _scale(recipe, np.ptp(vertices, axis=0), biped is not None, notes)
    return figure.moved(turns.IDENTITY, scale, -scale * np.r_[under[:2], floor]), biped


def nearest_axis(direction: np.ndarray) -> np.ndarray:
    return max(AXES.values(), key=lambda axis: axis @ direction)


def _way_it_walks(figure: Figure, gait: str) -> float:
    """Radians from +X, in quarter turns."""
    gone = travel_of(Body(figure.skeleton, figure.mesh, None), figure.clips[gait])
    if not gone:
        both = (figure, figure.moved(turns.about(turns.Z, -np.pi / 2)))
        gone = complex(*(measure_stride(each.skeleton, each.mesh, each.clips[gait]) for each in both))
    is_clear = abs(gone) > SOLES * np.ptp(figure.mesh.vertices[:, 2])
    return float(np.round(np.angle(gone) / (np.pi / 2)) * np.pi / 2) if is_clear else 0.0


def _scale(recipe: Recipe, extent: np.ndarray, is_biped: bool, notes: list[str]) -> float:
    height, name = float(extent[2]), quoted(recipe.name)
    if height <= 1e-4 * extent.max():
        raise FitError(f"{name} has no height", "Check its mesh, and set up to the axis that points up in it", "file")
    size = height if is_biped else float(extent.max())
    least, usual, most = BIPED_SIZES if is_biped else OTHER_SIZES
    if recipe.height is not None:
        scale = recipe.height / height
    elif recipe.units is not None or least <= size <= most:
        scale = recipe.units or 1.0
    else:
        metres = {unit: UNITS.get(unit) or float(unit) for unit in GUESSES}
        unit = min(GUESSES, key=lambda each: abs(np.log(size * metres[each] / usual)) + GUESSES[each])
        scale = metres[unit]
        notes.append(
            f"{name} is {height:.3g} units tall, so it is read with units: {unit}, "
            f"which makes it {height * scale:.3g} m. To choose, give it units or a height under characters."
        )
    if not POSSIBLE_SIZES[0] <= size * scale <= POSSIBLE_SIZES[1]:
        remedy = "Give it units or a height that bring it between {} and {:.0f} m".format(*POSSIBLE_SIZES)
        raise FitError(f"{name} would measure {size * scale:.3g} m", remedy, "height" if recipe.height else "units")
    return scale
