"""New values, written as a person would type them into a scene."""

import json
import re
from typing import Any

WIDEST = 100  # columns, beyond which what holds other things is spread over lines
INDENT = 2

_PLAIN = re.compile(r"(?:\w|-[\d.]|\./|\.\.)[\w./+-]*(?: [\w./+-]+)*")


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() != "null":
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return json.dumps(value, ensure_ascii=isinstance(value, str) and not value.isprintable())


def spreads(value: Any, column: int) -> bool:
    """Whether it reads better as a block. A list of things, such as keys or goals, always does."""
    if isinstance(value, list):
        return any(isinstance(each, dict) for each in value)
    if not (isinstance(value, dict) and value):
        return False
    return any(spreads(each, 0) for each in value.values()) or column + len(inline(value)) > WIDEST


def block_entry(key: str | None, value: Any, column: int) -> str:
    """One that starts in a column. With no key it is an item of a list."""
    lead = "-" if key is None else f"{inline(key)}:"
    if not spreads(value, column + len(lead)):
        return f"{lead} {inline(value)}"
    gap = "\n" + " " * (column + INDENT)
    entries = value.items() if isinstance(value, dict) else ((None, each) for each in value)
    lines = (block_entry(name, each, column + INDENT) for name, each in entries)
    return lead + (" " if key is None else gap) + gap.join(lines)
