"""Makes the shapes of a scene agree on how each modelled set is read, so that it need be said only once."""

from contextlib import suppress
from dataclasses import replace

from crowdwright.scene.faults import FieldPath, SceneError
from crowdwright.scene.mesh_parts import MeshPart
from crowdwright.scene.shapes import Shape

SHARED = ("units", "up", "max_slope", "without")
COVERED = 0.5  # The share of an object's outline that is blocked, from which it is a marker and not a floor.


def with_one_reading(shapes: dict[FieldPath, Shape]) -> dict[FieldPath, Shape]:
    """The first shape of a file that gives a key gives it for the others."""
    meshes = {path: shape for path, shape in shapes.items() if shape.mesh_part}
    for key in SHARED:
        given = {shape.file: value for shape in reversed(meshes.values()) if (value := getattr(shape, key))}
        lacking = [path for path, shape in meshes.items() if shape.file in given and not getattr(shape, key)]
        meshes |= {path: meshes[path].model_copy(update={key: given[meshes[path].file]}) for path in lacking}
    parts = [part for shape in meshes.values() if (part := shape.mesh_part)]
    wholes = (part for part in reversed(parts) if part.role == "ground" or (part.role == "obstacle" and not part.id))
    for file, whole in {part.mesh.file: part for part in wholes}.items():
        if markers := _markers(whole, parts):
            update = {"without": (*(whole.without or ()), *markers)}
            meshes |= {path: shape.model_copy(update=update) for path, shape in meshes.items() if shape.file == file}
    return shapes | meshes


def _markers(whole: MeshPart, parts: list[MeshPart]) -> list[str]:
    """A box that marks a spawn or a goal would be in the way of those who are sent there."""
    markers = []
    for place in (part for part in parts if part.role in ("spawn", "goal") and part.mesh == whole.mesh):
        with suppress(SceneError):  # The shape's own check will refuse it.
            for name in (name for name in place.names() if name not in (*(whole.without or ()), *(whole.id or ()))):
                outline = replace(place, id=(name,)).geometry()
                covered = outline & (whole.site.blocked if whole.role == "ground" else whole.geometry())
                markers += [name] * (covered.area > COVERED * outline.area)
    return list(dict.fromkeys(markers))
