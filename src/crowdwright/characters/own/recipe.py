"""What a scene says of a character, as plain values that fitting can be cached by."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from crowdwright.importers.faults import UnreadableError

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}  # in metres
MOST_LISTED = 60  # names in one message
MOST_CHARACTERS = 64  # of one scene. So many are kept once they are fitted.


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    beside: tuple[tuple[str, bytes], ...] = field(default=(), repr=False)  # A .gltf's buffers and images, by path.


@dataclass(frozen=True)
class Source:
    """Where a clip comes from: the figure's own file, by name, or else a capture."""

    clip: str | None = None
    capture: File | None = None
    start: float | None = None
    end: float | None = None
    speed: float | None = None
    up: str | None = None
    units: float | None = None


@dataclass(frozen=True)
class Recipe:
    name: str
    file: File | None = None  # With none, it is the built-in person.
    clips: tuple[tuple[str | None, Source], ...] = ()  # One with no role takes the state that it looks like.
    units: float | None = None
    height: float | None = None
    up: str | None = None
    front: str | None = None
    tint: tuple[str, ...] = ()


class FitError(UnreadableError):
    """`keys` leads from the character's entry in the scene to what is at fault."""

    def __init__(self, cause: str, remedy: str, *keys: str) -> None:
        super().__init__(cause, remedy)
        self.keys = keys


@contextmanager
def reading(file: File, *keys: str) -> Iterator[None]:
    """A reader's cause reads on from the name of its file."""
    try:
        yield
    except UnreadableError as error:
        raise FitError(f"{quoted(file.name)} {error.cause}", error.remedy, *keys) from None


def quoted(name: str) -> str:
    return '"' + "".join(filter(str.isprintable, name)) + '"'


def listed(names: Iterable[str]) -> str:
    names = list(names)
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(map(quoted, names[:MOST_LISTED])) + more if names else "none"


def spelling(name: str) -> str:
    """What is left of a name without its letter case, spaces and marks."""
    return "".join(filter(str.isalnum, name.casefold())) or name
