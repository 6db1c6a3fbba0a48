"""In a scene's data, a plan that several shapes name is embedded once, under `files`, and they give its key."""

from collections.abc import Iterator, Mapping
from typing import Any

from crowdwright.scene.attachments import Attachment
from crowdwright.scene.faults import FieldPath, SceneError
from crowdwright.scene.mesh_files import with_buffers

TABLE, KEY = "files", "embedded"
DEEPEST = 7  # Steps to a file: groups, a group, goals, a goal, its exits, an exit, its file.


def gathered(data: dict[str, Any], plans: Mapping[FieldPath, Attachment]) -> dict[str, Any]:
    """`plans` are the files of the shapes at these places in the data, which is changed."""
    shapes: dict[Attachment, list[dict[str, Any]]] = {}
    for path, file in plans.items():
        shape: Any = data
        for step in path:
            shape = shape[step]
        shapes.setdefault(file, []).append(shape)
    for file, sharing in shapes.items():
        if len(sharing) > 1:
            table = data.setdefault(TABLE, {})
            key = next(key for key in _keys(file.name) if key not in table)
            table[key] = sharing[0]["file"]
            for shape in sharing:
                shape["file"] = {KEY: key}
    return data


def spread(data: Mapping[str, Any]) -> Mapping[str, Any]:
    """Without the table, and with each shape's file in its place."""
    if not isinstance(table := data.get(TABLE), Mapping):
        return data
    files = {}
    for key, value in table.items():
        try:
            files[key] = with_buffers(value)
        except SceneError as fault:
            raise fault.under(TABLE, str(key)) from None

    def filled(value: Any, depth: int) -> Any:
        if depth < DEEPEST and isinstance(value, list | tuple):
            return [filled(each, depth + 1) for each in value]
        if not isinstance(value, Mapping):
            return value
        if set(value) == {KEY} and isinstance(value[KEY], str):
            return files.get(value[KEY], value)
        return {key: filled(each, depth + 1) for key, each in value.items()} if depth < DEEPEST else value

    return filled({key: value for key, value in data.items() if key != TABLE}, 0)


def add_to_schema(scene: dict[str, Any], parts: dict[str, Any]) -> None:
    files = [part["properties"]["file"] for part in parts.values() if "layer" in part.get("properties", ())]
    scene["properties"][TABLE] = {
        "type": "object",
        "additionalProperties": {"anyOf": files[0]["anyOf"]},
        "description": "In a take: the plans that several shapes name.",
    }
    for file in files:
        file["anyOf"] = [*file["anyOf"], {"type": "object", "properties": {KEY: {"type": "string"}}, "required": [KEY]}]


def _keys(name: str) -> Iterator[str]:
    """Files in different folders may have one name."""
    while True:
        yield name
        name += "+"
