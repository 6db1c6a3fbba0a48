"""Lists and ranges of values, as they are typed: `1,2,5`, `1..8` and `1.0..1.6:0.2`."""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import islice

from crowdwright.errors import InputError
from crowdwright.scene import SceneError
from crowdwright.scene.faults import shown
from crowdwright.scene.part import Part
from crowdwright.scene.yaml_text import read_yaml

MOST_TAKES = 1000
LONGEST_TEXT = 100_000
HOW = "Write a list such as 1,2,5, or a range such as 1..8 or 1.0..1.6:0.2"

_NUMBER = r"\s*([-+]?(?:\d{1,20}(?:\.\d{1,20})?|\.\d{1,20}))\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", re.ASCII)
_NEARLY_A_RANGE = re.compile(r"[-+]?[\d.]+\s*(\.\.|[-:;\u2013\u2026]|\s)[-\d.:;\s]*")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,18})(\.\d{1,17})?", re.ASCII)


def read_values(name: str, given: str | Iterable[object]) -> list[object]:
    """Typed values stay text until the scene reads them, as they do in its file."""
    if isinstance(given, Mapping | Part) or not isinstance(given, Iterable):
        raise InputError(f"{name}: expected several values, found {shown(given)}. Put them in a list.")
    values = list(islice(_typed(name, given) if isinstance(given, str) else given, MOST_TAKES + 1))
    if not values:
        raise InputError(f"{name}: there are no values. {HOW}.")
    if len(values) > MOST_TAKES:
        raise InputError(f"{name}: there are more values than the limit of {MOST_TAKES} takes. Use fewer.")
    seen: list[object] = []
    for value in map(plain, values):
        if value in seen:
            raise InputError(f"{name}: {as_text(value)} comes twice. Commas part values; write decimals with a point.")
        seen.append(value)
    return values


def looks_like_a_range(value: object) -> bool:
    return isinstance(value, str) and len(value) < 100 and _NEARLY_A_RANGE.fullmatch(value) is not None


def plain(value: object) -> object:
    """As JSON data, for the tables."""
    if isinstance(value, Part):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if hasattr(value, "tolist"):
        return value.tolist()
    if value is None or isinstance(value, int | float):
        return value
    return json.loads(str(value)) if _PLAIN_NUMBER.fullmatch(str(value)) else str(value)


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _typed(name: str, text: str) -> Iterable[object]:
    if len(text) > LONGEST_TEXT:
        raise InputError(f"{name}: the values are over {LONGEST_TEXT} characters long. Use a range.")
    try:
        items = read_yaml(f"[{text}\n]", name)[0]
    except SceneError:
        items = None
    if not isinstance(items, list) or (not items and text.strip()):
        raise InputError(
            f"{name}: {shown(text)} is not a list of values. {HOW}. "
            'Close every bracket, and put quotes round text with a comma, a colon or a #, as in "#f80".'
        )
    for item in items:
        bounds = _RANGE.fullmatch(item) if isinstance(item, str) else None
        yield from _range(name, *bounds.groups()) if bounds else [item]


def _range(name: str, *bounds: str | None) -> Iterable[str]:
    """In decimal, so that 0.1..0.3:0.1 ends at 0.3 exactly."""
    first, last, step = (Decimal(bound or 1) for bound in bounds)
    if bounds[2] is None and (first != int(first) or last != int(last)):
        example = f"{first}..{last}:{(abs(last - first) / 4).normalize():f}"
        raise InputError(f"{name}: a range of decimals needs a step. Write, for example, {example}.")
    if step == 0:
        raise InputError(f"{name}: the step is 0. Use a larger one.")
    step = step.copy_sign(last - first)
    return (f"{first + k * step:f}" for k in range(int((last - first) / step) + 1))
