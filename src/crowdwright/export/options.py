"""What the user asked of an export, checked against the take and the format."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from crowdwright.errors import InputError
from crowdwright.export.formats import FORMATS, Format
from crowdwright.take import Take
from crowdwright.take.spans import frames_of

Progress = Callable[[int, int], None]

METRES_PER_UNIT = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
DETAILS = ("high", "medium", "low")
# Each program's factory settings. The reasons are in docs/importing.md.
PRESETS = {
    "blender": {"units": "m", "up": "z", "layout": "skeletons"},
    "maya": {"units": "cm", "up": "y", "layout": "skeletons"},
    "3dsmax": {"units": "in", "up": "z", "layout": "skeletons"},
    "houdini": {"units": "m", "up": "y", "layout": "instanceable"},
}
CHOICES: Mapping[str, Collection[str]] = {
    "units": METRES_PER_UNIT,
    "up": ("y", "z"),
    "layout": ("skeletons", "instanceable", "points"),
    "preset": PRESETS,
    "detail": DETAILS,
}
FLAGS = {"groups": "--group", "with_set": "--no-set"}  # The others are their own names.
LISTED_GROUPS = 12  # In a message, at most.


def _unwatched(done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Options:
    """Every choice, made. What the user left open comes from the preset, the format or the defaults here."""

    target: Path  # The name that the finished file will have. A writer is handed a draft beside it.
    frames: range  # Their numbers. Empty only if the take is.
    groups: tuple[int, ...]  # Into `Take.groups`, ascending.
    units: str = "m"
    up: str = "z"
    layout: str = "skeletons"
    preset: str | None = None
    detail: str = "high"
    with_set: bool = True
    blender: Path | None = None
    progress: Progress = _unwatched


def resolved(take: Take, path: Path, form: Format, given: Mapping[str, Any], progress: Progress | None) -> Options:
    """The options of `export_take` that were `given`, with the rest filled in."""
    for name in given:
        _require_use(path, form, name)
    words = {name: _word(name, value) for name, value in given.items() if name in CHOICES}
    for name, value in form.fixed.items():
        if words.get(name, value) != value:
            raise InputError(
                f"{path}: {form.name} always has {_flag(name)} {value}, and importers convert from that. "
                f"Leave {_flag(name)} out, or export to .usd or .fbx."
            )
    preset = PRESETS.get(words.get("preset", ""), {})
    settled: dict[str, Any] = {name: preset[name] for name in preset if name in form.options} | {**form.fixed} | words
    return Options(
        target=path,
        frames=frames_of(take, given.get("frames")),
        groups=_groups(take, given.get("groups")),
        with_set=given.get("with_set", True),
        blender=Path(given["blender"]) if "blender" in given else None,
        progress=progress or _unwatched,
        **settled,
    )


def everything(take: Take, path: Path) -> Options:
    """The whole take, with the defaults."""
    return Options(path, frames_of(take, None), _groups(take, None))


def _flag(name: str) -> str:
    return FLAGS.get(name, f"--{name}")


def _require_use(path: Path, form: Format, name: str) -> None:
    if name not in form.options:
        endings = ", ".join(ending for ending, other in FORMATS.items() if name in other.options)
        raise InputError(f"{path}: {_flag(name)} means nothing for {form.name}. Leave it out, or export to {endings}.")


def _word(name: str, value: object) -> str:
    word = str(value).lower()
    if word not in CHOICES[name]:
        raise InputError(f"{_flag(name)}: there is no {value!r}. Choose from {', '.join(CHOICES[name])}.")
    return word


def _groups(take: Take, wanted: Collection[str] | str | None) -> tuple[int, ...]:
    known = {group.name: index for index, group in enumerate(take.groups)}
    if wanted is None:
        return tuple(range(len(take.groups)))
    names = [wanted] if isinstance(wanted, str) else [str(name) for name in wanted]
    if not names:
        raise InputError("--group: no group is listed. Name at least one, or leave the option out to export them all.")
    for name in names:
        if name not in known:
            near = get_close_matches(name, known, n=1)
            listed = ", ".join(map(repr, [*known][:LISTED_GROUPS])) + ", ..." * (len(known) > LISTED_GROUPS)
            remedy = f"Did you mean {near[0]!r}?" if near else f"Choose from {listed}."
            raise InputError(f"--group: {take.path} has no group {name!r}. {remedy}")
    return tuple(sorted({known[name] for name in names}))
