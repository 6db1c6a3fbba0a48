"""A modelled set's file, and how it lies in the scene: its units, its up axis and its names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.meshes import mesh_needs, read_mesh
from crowdwright.importers.meshes.model import Model
from crowdwright.scene import limits
from crowdwright.scene.attachments import Attachment, bundle
from crowdwright.scene.faults import SceneError, shown
from crowdwright.scene.plan_choice import unknown
from crowdwright.scene.plan_keys import UNITS
from crowdwright.scene.plans import naming

UNITS_REMEDY = f"If that is wrong, add units: {', '.join(UNITS)}, or the metres in one of its units"
TALLEST_WALL = 6.0  # m. What is longer than this in y, and lower in z, is a floor with Z up and not a wall with Y up.


def with_buffers(value: object) -> Attachment:
    """A shape's file, with the buffers that a glTF file names."""
    return bundle(value, _needs)


def _needs(file: Attachment) -> list[str]:
    with naming(file):
        return mesh_needs(file.data, file.ending)


@dataclass(frozen=True)
class MeshFile:
    file: Attachment
    units: str | float | None = None
    up: str | None = None

    @property
    def model(self) -> Model:
        if isinstance(read := _read(self.file), UnreadableError):
            raise SceneError(f"{shown(self.file.name)} {read.cause}", read.remedy)
        return read

    @property
    def unit(self) -> float:
        """In metres."""
        return UNITS[self.units] if isinstance(self.units, str) else self.units or self.model.unit or 1.0

    @property
    def up_axis(self) -> str:
        return self.up or ("y" if self.model.is_y_up else _likely_up(self.model, self.unit))

    @property
    def seems_on_its_side(self) -> bool:
        return self.up is None and self.model.is_y_up and _likely_up(self.model, self.unit) == "z"

    def triangles(self, chosen: np.ndarray) -> np.ndarray:
        """In the scene's metres and axes. Y up is turned as the exporters turn it back."""
        corners = self.model.triangles[chosen] * self.unit
        if (farthest := np.abs(corners).max(initial=0)) > limits.COORDINATE:
            cause = f"{self.scale_in_words()}, and reaches {farthest:.4g} m from (0, 0), over the limit"
            raise SceneError(cause, UNITS_REMEDY)
        return corners[..., [0, 2, 1]] * (1, -1, 1) if self.up_axis == "y" else corners

    def spelt(self, name: str, key: str) -> list[str]:
        """The file's names that one stands for: itself, or else those that differ in letter case."""
        known = self.model.names
        if not (found := [name] if name in known else [each for each in known if each.casefold() == name.casefold()]):
            raise unknown("object", name, list(known), key)
        return found

    def named(self, names: Sequence[str], key: str) -> np.ndarray:
        """By triangle."""
        objects = [each for name in names for own in self.spelt(name, key) for each in self.model.names[own]]
        return np.isin(self.model.objects, objects)

    def scale_in_words(self) -> str:
        """Reads on from the file's name."""
        name = next((name for name, metres in UNITS.items() if metres == self.unit), f"units of {self.unit:.6g} m")
        says = f"says that it is in {name}" if self.model.unit else "states no units, and is read in m"
        return f"{says if self.units is None else f'is read in {name}'}, with {self.up_axis.upper()} up"


@lru_cache(maxsize=8)
def _read(file: Attachment) -> Model | UnreadableError:
    """A refusal is remembered too, as every shape of the file would meet it again."""
    try:
        return read_mesh(file.data, file.ending, dict(file.beside))
    except UnreadableError as error:
        return UnreadableError(error.cause, error.remedy)


@lru_cache(maxsize=8)
def _likely_up(model: Model, unit: float) -> str:
    a, b, c = np.moveaxis(model.triangles, 1, 0)
    _, facing_y, facing_z = np.abs(np.cross(b - a, c - a)).sum(axis=0)
    _, along_y, along_z = np.ptp(model.triangles, axis=(0, 1)) * unit
    return "z" if facing_z > facing_y and along_y > max(along_z, TALLEST_WALL) else "y"
