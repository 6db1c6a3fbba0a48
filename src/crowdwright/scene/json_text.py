"""JSON text to plain data. Lines are looked up only when a fault needs one."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from crowdwright.scene import limits
from crowdwright.scene.faults import FieldPath, SceneError, Source
from crowdwright.scene.part import Repeated

_PUNCTUATION = re.compile(r"[\s,:]*")


def read_json(text: str, name: str) -> tuple[object, Source]:
    try:
        data = json.loads(text, object_pairs_hook=_mark_repeats)
    except json.JSONDecodeError as error:
        raise SceneError(
            f"this is not valid JSON at column {error.colno} ({error.msg})",
            "Use double quotes and decimal points, close every bracket, and remove comments and trailing commas",
            file=name,
            line=error.lineno,
        ) from None
    except RecursionError:
        raise SceneError("it is nested too deeply", f"Use at most {limits.NESTING} levels", file=name) from None
    except ValueError:
        raise SceneError("a number has thousands of digits", "Shorten it", file=name) from None
    return data, Source(name, partial(_line_of, text))


def _mark_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        mapping[key] = Repeated() if key in mapping else value
    return mapping


def _line_of(text: str, field: FieldPath) -> int:
    """The line of the deepest part of `field` that the text has."""
    label = value = _skip(text, 0)
    for step in field:
        found = [(start, inner) for key, start, inner in _members(text, value) if key == step]
        if not found:
            break
        label, value = found[-1]
    return text.count("\n", 0, label) + 1


def _members(text: str, at: int) -> Iterator[tuple[str | int, int, int]]:
    """For the object or array at `at`: each key or index, where it starts, and where its value starts."""
    opening, decode = text[at], json.JSONDecoder().raw_decode
    if opening not in "[{":
        return
    at, index = _skip(text, at + 1), 0
    while text[at] not in "]}":
        key, after = decode(text, at) if opening == "{" else (index, at)
        value = _skip(text, after)
        yield key, at, value
        at, index = _skip(text, decode(text, value)[1]), index + 1


def _skip(text: str, at: int) -> int:
    gap = _PUNCTUATION.match(text, at)
    return gap.end() if gap else at
