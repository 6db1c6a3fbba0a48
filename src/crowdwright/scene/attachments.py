"""Files that a scene names. Each is kept in it, so that a take still opens after they have moved."""

import base64
import binascii
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError, shown

_MOST_BYTES = limits.ATTACHMENT_MEGABYTES * 1_000_000
# However many shapes name them, so they count once.
STORED_ONCE = (".dxf", ".geojson", ".json", ".wkt", ".obj", ".glb", ".gltf", ".bin")


@dataclass(frozen=True)
class Attachment:
    name: str  # Without its folder, which is nobody's business once a take is passed on.
    data: bytes = field(repr=False)
    beside: tuple[tuple[str, bytes], ...] = field(default=(), repr=False)  # Files that it needs, by its paths for them.

    @property
    def ending(self) -> str:
        return Path(self.name).suffix.lower()

    @cached_property
    def as_text(self) -> str:
        return base64.b64encode(self.data).decode()


@dataclass
class _Reading:
    folder: Path | None
    is_confined: bool = False
    size: int = 0  # Of the files read so far.
    plans: dict[Path, Attachment] = field(default_factory=dict)


_reading: ContextVar[_Reading | None] = ContextVar("reading", default=None)


@contextmanager
def files_beside(folder: Path | None, *, confined: bool = False) -> Iterator[None]:
    """Paths in scenes made within the block are relative to `folder`. With None, they are refused.

    If `confined`, so are those that lead out of it.
    """
    token = _reading.set(_Reading(folder, confined))
    try:
        yield
    finally:
        _reading.reset(token)


def is_stored() -> bool:
    """Whether the scene that is being made is a take's, which was checked when it was baked."""
    reading = _reading.get()
    return reading is not None and reading.folder is None


def is_embedded(value: object) -> bool:
    return isinstance(value, Mapping) and "name" in value and isinstance(value.get("base64"), str)


def embedded(file: Attachment) -> dict[str, Any]:
    beside = {path: base64.b64encode(data).decode() for path, data in file.beside}
    return {"name": file.name, "base64": file.as_text} | ({"beside": beside} if beside else {})


def bundle(value: object, needs: Callable[[Attachment], list[str]]) -> Attachment:
    """A file together with those that it `needs`, which are given as paths from its folder."""
    if isinstance(value, Mapping) and isinstance(beside := value.get("beside"), Mapping):
        others = tuple((str(path), attach({"name": path, "base64": text}).data) for path, text in beside.items())
        return replace(attach({key: each for key, each in value.items() if key != "beside"}), beside=others)
    file = attach(value)
    if not isinstance(value, str | os.PathLike):
        return file
    return replace(file, beside=tuple((path, _read_beside(_as_path(value), path)) for path in needs(file)))


def _read_beside(main: Path, path: str) -> bytes:
    """Only from its own folder: a file from a stranger must not draw others of this machine into a take."""
    reading = _reading.get()
    whole = (reading.folder if reading and reading.folder else Path()) / main
    wanted, cause = Path(os.path.realpath(whole.parent / path)), f"{shown(main.name)} needs {shown(path)}"
    if not any(map(wanted.is_relative_to, (whole.parent.resolve(), whole.resolve().parent))):
        raise SceneError(
            f"{cause}, which is outside its folder", "Export it as one .glb file, or with its files beside it"
        )
    if not os.path.isfile(wanted):  # noqa: PTH113 (pathlib raises for a name that is too long)
        found = sorted(each.name for each in whole.parent.iterdir() if not each.name.startswith("."))
        found.sort(key=lambda name: Path(name).suffix.lower() != wanted.suffix.lower())  # It may have been renamed.
        there = ", ".join(map(shown, found[:12])) + (", ..." if len(found) > 12 else "")
        raise SceneError(
            f"{cause}, which is missing. Its folder holds {there}", "Copy it there, or export one .glb file"
        )
    return _within_limit(_read(main.parent / path)).data


def _as_path(value: str | os.PathLike[str]) -> Path:
    return Path(os.fspath(value).strip().replace("\\", "/"))


def attach(value: object) -> Attachment:
    if isinstance(value, Attachment):
        return value
    if isinstance(value, str | os.PathLike):
        attachment = _read(_as_path(value))
    elif isinstance(value, Mapping) and set(value) == {"name", "base64"}:
        try:
            attachment = Attachment(str(value["name"]), base64.b64decode(str(value["base64"]), validate=True))
        except (binascii.Error, ValueError):
            raise SceneError("the embedded file is damaged", "Give the file's path instead") from None
    else:
        raise SceneError(f"expected the path of a file, found {shown(value)}", "Write, for example, logo.svg")
    return _within_limit(attachment)


def _within_limit(attachment: Attachment) -> Attachment:
    if len(attachment.data) > _MOST_BYTES:
        cause = f"{shown(attachment.name)} is over the limit of {limits.ATTACHMENT_MEGABYTES} MB"
        raise SceneError(cause, "Save a smaller or simpler one")
    return attachment


def _read(path: Path) -> Attachment:
    reading = _reading.get() or _Reading(Path())
    if (folder := reading.folder) is None:
        raise SceneError(f"a take holds its own files, but this one names {shown(str(path))}", "Bake the scene again")
    if reading.is_confined and not Path(os.path.realpath(folder / path)).is_relative_to(os.path.realpath(folder)):
        raise SceneError(f"{shown(str(path))} is outside the scene's folder", "For the studio, put a copy inside it")
    if path in reading.plans:
        return reading.plans[path]
    try:
        if not (folder / path).is_file():  # A pipe or a device could block for ever.
            raise SceneError(f"there is no file {shown(str(path))}", "Give its path, relative to the scene")
        reading.size += min((folder / path).stat().st_size, _MOST_BYTES)
        if reading.size > limits.ALL_ATTACHMENTS_MEGABYTES * 1_000_000:
            cause = f"the files that the scene names are over the limit of {limits.ALL_ATTACHMENTS_MEGABYTES} MB in all"
            raise SceneError(cause, "Use smaller ones; a picture or a table counts each time that it is named")
        with (folder / path).open("rb") as file:
            attachment = Attachment(path.name, file.read(_MOST_BYTES + 1))
    except OSError as error:
        raise SceneError(f"{shown(str(path))} cannot be read ({error.strerror})", "Check the path") from None
    if attachment.ending in STORED_ONCE:
        reading.plans[path] = attachment
    return attachment


_EMBEDDED: dict[str, Any] = {
    "type": "object",
    "properties": {"name": {"type": "string"}, "base64": {"type": "string"}},
    "required": ["name", "base64"],
}
_BESIDE = {"beside": {"type": "object", "additionalProperties": {"type": "string"}}}
_PATH = {"type": "string", "format": "path"}
BUNDLE_SCHEMA: dict[str, Any] = {"anyOf": [_PATH, _EMBEDDED | {"properties": _EMBEDDED["properties"] | _BESIDE}]}
AnyAttachment = Annotated[
    Attachment,
    PlainValidator(attach),
    PlainSerializer(embedded),
    WithJsonSchema({"anyOf": [_PATH, _EMBEDDED]}),
]
