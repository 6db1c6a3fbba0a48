"""A value's place in a scene, such as `groups.visitors.goals[0].by`, and the scene's data with that value replaced."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from crowdwright.errors import InputError
from crowdwright.scene import Behaviour, Group, Scene, limits
from crowdwright.scene.faults import FieldPath, name_of, shown
from crowdwright.scene.names import suggestion
from crowdwright.scene.part import Part

_STEP = re.compile(r'\[\s*(?P<index>\d{1,9})\s*\]|\.(?P<quoted>"(?:[^"\\]|\\["\\])*")|\.(?P<word>[^.\[\]"]+)', re.ASCII)


def locate(scene: Scene, path: str) -> FieldPath:
    """A group goes by its name or its index, and its name may stand first."""
    steps = _steps(path)
    first = str(steps[0])
    if first.lower() not in Scene.model_fields and first in map(name_of, scene.groups):
        steps.insert(0, "groups")
    field: list[str | int] = []
    node: object = scene
    for step in steps:
        field.append(_key(node, step, path))
        node = _child(node, field[-1])
    return tuple(field)


def replaced(data: object, read: object, field: FieldPath, value: object) -> object:
    """`data` is as it was written, so that defaults that follow from the value still do. Where it leaves a part out or
    uses a shorthand, `read`, the part as it was understood, stands in. Neither is changed.
    """
    if not field:
        return value
    step = field[0]
    if not (isinstance(data, list | tuple) if isinstance(step, int) else isinstance(data, Mapping | Part)):
        data = read
    copy: Any = list(data) if isinstance(data, list | tuple) else _keys(data)
    copy[step] = replaced(_child(copy, step), _child(read, step), field[1:], value)
    return copy


def _steps(path: str) -> list[str | int]:
    text, at = f".{path.strip()}", 0
    steps: list[str | int] = []
    while (step := _STEP.match(text, at)) and len(steps) < limits.NESTING:
        index, quoted, word = step.groups()
        steps.append(int(index) if index else json.loads(quoted, strict=False) if quoted else word.strip())
        at = step.end()
    if at < len(text):
        raise InputError(
            f"{shown(path)} is not a path in a scene. Write, for example, groups.visitors.goals[0].by, "
            "with double quotes round a name that has a dot or a bracket in it."
        )
    return steps


def _key(node: object, step: str | int, path: str) -> str | int:
    if isinstance(node, list | tuple):
        return _index(node, step, path)
    if node is None and isinstance(step, str):  # A part that the scene leaves out. Reading it will check the key.
        return step
    if not isinstance(node, Part | Mapping):
        cause = "is left out of the scene" if node is None else "is a single value"
        raise InputError(f"{path}: what comes before {shown(step)} {cause}. End the path there, and give it whole.")
    known = [*type(node).model_fields, *["type"] * isinstance(node, Behaviour)] if isinstance(node, Part) else [*node]
    key = str(step).lower() if isinstance(node, Part) else str(step)
    if key not in known:
        if isinstance(node, Scene) and key in Group.model_fields and node.groups:
            name = node.groups[0].name
            example = f"{name if name.isidentifier() else 'groups[0]'}.{path.strip()}"
            raise InputError(f"{path}: {key} belongs to a group. Put its name first, as in {example}.")
        known = [*(group.name for group in node.groups), *known] if isinstance(node, Scene) else known
        raise InputError(f"{path}: there is no {shown(step)}. {_likeliest(str(step), known)}")
    return key


def _index(items: Sequence[object], step: str | int, path: str) -> int:
    names = [name_of(item) for item in items]
    if step in names:
        return names.index(str(step))
    if not re.fullmatch(r"[0-9]{1,9}", str(step)):
        known = [name for name in names if name is not None]
        remedy = _likeliest(str(step), known) if known else "This is a list: give an index first, such as [0]."
        raise InputError(f"{path}: there is no {shown(step)}. {remedy}")
    if int(step) >= len(items):
        remedy = f"Use 0 to {len(items) - 1}" if items else "The list is empty: add an item to the scene"
        raise InputError(f"{path}: there is no item {step}. {remedy}.")
    return int(step)


def _likeliest(word: str, known: list[str]) -> str:
    remedy = suggestion(word, known, "add it to the scene")
    return remedy[0].upper() + remedy[1:] + "." * (not remedy.endswith("?"))


def _child(node: object, step: str | int) -> object:
    if isinstance(node, list | tuple):
        return node[step] if isinstance(step, int) and step < len(node) else None
    return node.get(step) if isinstance(node, Mapping) else getattr(node, str(step), None)


def _keys(part: object) -> dict[str, object]:
    if not isinstance(part, Part):
        return dict(part) if isinstance(part, Mapping) else {}
    given = {key: getattr(part, key) for key in type(part).model_fields if key in part.model_fields_set}
    return given | ({"type": part.type} if isinstance(part, Behaviour) else {})
