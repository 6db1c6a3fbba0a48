"""The scenes of a wedge: every combination of its seeds and values."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path

from crowdwright.errors import InputError
from crowdwright.files import StrPath
from crowdwright.scene import Scene, SceneError, limits, scene_from_dict
from crowdwright.scene.attachments import files_beside
from crowdwright.scene.faults import FieldPath, shown
from crowdwright.scene.loading import read_scene_data
from crowdwright.scene.scene import scene_from_source
from crowdwright.wedge.paths import locate, replaced
from crowdwright.wedge.values import HOW, MOST_TAKES, as_text, looks_like_a_range, plain, read_values

USUAL_SEEDS = 8  # When nothing at all is asked to vary.

Values = str | Iterable[object]


@dataclass(frozen=True)
class Axis:
    path: str
    field: FieldPath
    values: list[object]


@dataclass(frozen=True)
class Variant:
    """It holds no scene, since a thousand with their attachments might not fit in memory."""

    script: "Script"
    changes: tuple[tuple[Axis, object], ...]

    @property
    def values(self) -> dict[str, object]:
        return {axis.path: plain(value) for axis, value in self.changes if axis.field != ("seed",)}

    @property
    def label(self) -> str:
        return ", ".join(f"{axis.path}={shown(as_text(plain(value)))[1:-1]}" for axis, value in self.changes)

    def scene(self) -> Scene:
        data = self.script.data
        for axis, value in self.changes:
            data = replaced(data, self.script.scene, axis.field, value)
        try:
            return self.script.read(data)
        except SceneError as fault:
            hint = f" {HOW}." * any(looks_like_a_range(value) for _, value in self.changes)
            raise self.refusal(f"{fault}{hint}") from None

    def refusal(self, fault: str) -> InputError:
        return InputError(f"with {self.label}: {fault}")


class Script:
    """The scene that the variants start from, as it was written and as it is understood."""

    def __init__(self, given: Scene | StrPath) -> None:
        self.file = None if isinstance(given, Scene) else Path(given)
        self.data: object = given
        if self.file is not None:
            self.data, self._source = read_scene_data(self.file)
        self.scene = given if isinstance(given, Scene) else self.read(self.data)

    def read(self, data: object) -> Scene:
        if self.file is None:
            assert isinstance(data, Mapping)
            return scene_from_dict(data)
        with files_beside(self.file.parent):
            return scene_from_source(data, self._source)


def variants_of(script: Script, seeds: int | Values | None, vary: Mapping[str, Values]) -> list[Variant]:
    axes = [Axis(path.strip(), locate(script.scene, path), read_values(path, vary[path])) for path in vary]
    if seeds is not None or not axes:
        axes.append(Axis("seed", ("seed",), _seeds(script.scene.seed, USUAL_SEEDS if seeds is None else seeds)))
    for one, other in combinations(axes, 2):
        if all(a == b for a, b in zip(one.field, other.field, strict=False)):
            raise InputError(f"{one.path} and {other.path} set the same value. Vary only one of them.")
    if (count := math.prod(len(axis.values) for axis in axes)) > MOST_TAKES:
        sizes = " x ".join(f"{len(axis.values)} of {axis.path}" for axis in axes)
        raise InputError(f"{sizes} make {count:,} takes, over the limit of {MOST_TAKES}. Use fewer values or seeds.")
    picks = product(*(axis.values for axis in axes))
    return [Variant(script, tuple(zip(axes, values, strict=True))) for values in picks]


def _seeds(first: int, given: int | Values) -> list[object]:
    """A lone number is a count, from the scene's own seed."""
    if isinstance(given, str) and re.fullmatch(r"\s*-?[0-9]{1,30}\s*", given):
        given = int(given)
    if isinstance(given, str):
        return read_values("seeds", re.sub(r"(?<=\d)\s*-\s*(?=\d)", "..", given))  # As in --frames 1-100.
    if not isinstance(given, int):
        return read_values("seeds", given)
    if not 1 <= given <= MOST_TAKES:
        raise InputError(f"seeds: a lone number is how many, from 1 to {MOST_TAKES}. For one seed, vary seed={given}.")
    return [(first + k) % (limits.SEED + 1) for k in range(given)]
