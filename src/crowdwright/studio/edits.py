"""A change to a scene's data, as the page sends it. web/src/studio/document/changes.ts does the same at once."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from crowdwright.errors import InputError
from crowdwright.scene import limits
from crowdwright.studio.rewriting import same

MISSING = object()


class ConflictError(InputError):
    """The request was made for a state of things that has passed."""


class Change(BaseModel):
    """`add` puts the value at the end of a list, which it begins if need be. `rename` gives a key the value as name."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    act: Literal["set", "add", "remove", "rename"]
    path: list[str | int] = Field(min_length=1, max_length=limits.NESTING)
    value: JsonValue = None


def at(data: Any, path: Sequence[str | int]) -> Any:
    for step in path:
        has = step in data if isinstance(data, dict) else isinstance(data, list) and step in range(len(data))
        data = data[step] if has else MISSING
    return data


def changed(data: dict[str, Any], changes: Sequence[Change]) -> dict[str, Any]:
    result: dict[str, Any] = json.loads(json.dumps(data))  # Unlike a deep copy, this parts an alias from its anchor.
    for change in changes:
        *way, last = change.path
        parent: Any = result
        for step in way:
            if isinstance(parent, dict) and isinstance(step, str) and parent.get(step) is None:
                parent[step] = {}
            parent = at(parent, [step])
        is_there = at(parent, [last]) is not MISSING
        if not (is_there or (isinstance(parent, dict) and isinstance(last, str) and change.act in ("set", "add"))):
            raise ConflictError("What that edit was for is no longer in the scene.")
        _apply(parent, last, change)
    return result


def _apply(parent: Any, last: str | int, change: Change) -> None:
    if change.act == "set":
        parent[last] = change.value
    elif change.act == "remove":
        del parent[last]
    elif change.act == "add":
        items = parent.get(last) if isinstance(parent, dict) else parent[last]
        parent[last] = [*(items if isinstance(items, list) else [] if items is None else [items]), change.value]
    elif isinstance(parent, dict) and isinstance(change.value, str) and change.value not in parent:
        entries = [(change.value if key == last else key, value) for key, value in parent.items()]
        parent.clear()
        parent.update(entries)
    else:
        raise InputError("That name is taken. Choose another.")


def disturbs(before: Any, after: Any, change: Change) -> bool:
    """Whether going from one scene to the other leaves a change that was meant for the first with another meaning."""
    for depth, step in enumerate(change.path):
        was, now = at(before, change.path[:depth]), at(after, change.path[:depth])
        if isinstance(step, int) and isinstance(was, list) and isinstance(now, list):
            if len(was) != len(now) and not same(was[: step + 1], now[: step + 1]):
                return True
        elif was is not MISSING and now is MISSING:
            return True
    return change.act != "add" and not same(at(before, change.path), at(after, change.path))
