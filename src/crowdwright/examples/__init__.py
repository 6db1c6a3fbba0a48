"""The bundled scenes."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import takewhile

from crowdwright.errors import InputError


def _scenes() -> dict[str, Traversable]:
    found = {file.name.removesuffix(".yaml"): file for file in files(__name__).iterdir() if file.name.endswith(".yaml")}
    return dict(sorted(found.items()))


def example_named(name: str) -> Traversable:
    try:
        return _scenes()[name.lower().removesuffix(".yaml")]
    except KeyError:
        raise InputError(f"there is no example named {name}. Choose from {', '.join(_scenes())}.") from None


def example_titles() -> dict[str, str]:
    """What the comment at the top of each says."""
    lines = {name: file.read_text(encoding="utf-8").splitlines() for name, file in _scenes().items()}
    return {name: " ".join(line[2:] for line in takewhile(_is_comment, own)) for name, own in lines.items()}


def attachments_of(name: str) -> list[Traversable]:
    """The picture, table or plan that a copy of an example needs beside it."""
    return [file for ending in ("svg", "csv", "dxf") if (file := files(__name__) / f"{name}.{ending}").is_file()]


def _is_comment(line: str) -> bool:
    return line.startswith("#")
