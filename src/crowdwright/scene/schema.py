"""The JSON Schema of a scene file."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from crowdwright.scene.behaviour import Behaviour
from crowdwright.scene.file_table import add_to_schema
from crowdwright.scene.registry import built_in
from crowdwright.scene.scene import Scene


class _LeftOutNotNull(GenerateJsonSchema):
    """An optional key is described by its own type, which is what an editor needs to draw a control."""

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        described = super().default_schema(schema)
        return {key: value for key, value in described.items() if (key, value) != ("default", None)}


def scene_schema() -> dict[str, Any]:
    """The JSON Schema of a scene file. Units are under `x-unit`, and what a name must name is under `x-refers-to`."""
    names: dict[type[BaseModel], str | None] = {kind: name for name, kind in built_in().items()}
    names[Behaviour] = None
    links, whole = models_json_schema(
        [(Scene, "validation"), *((kind, "validation") for kind in names)], schema_generator=_LeftOutNotNull
    )
    parts = whole["$defs"]
    choices = []
    for kind, name in names.items():
        choices.append(link := links[kind, "validation"])
        part = parts[link["$ref"].rpartition("/")[2]]
        named = {"const": name} if name else {"type": "string", "not": {"enum": list(built_in())}}
        part["properties"] = {"type": named | {"description": "Which behaviour this is."}, **part["properties"]}
        part["required"] = ["type", *part.get("required", [])]
    parts["Behaviour"] |= {"additionalProperties": True, "description": "A registered or an installed behaviour."}
    parts["Group"]["properties"]["behaviours"]["items"] = {"oneOf": choices}
    parts["Group"]["oneOf"] = [{"required": ["spawn"]}, {"required": ["keyed"]}]
    parts["OwnClip"]["oneOf"] = [{"required": ["clip"]}, {"required": ["file"]}]
    for named in (parts["Scene"]["properties"]["characters"], parts["OwnCharacter"]["properties"]["clips"]):
        named["additionalProperties"] = {"anyOf": [named["additionalProperties"], {"type": "string"}]}
    scene = parts.pop("Scene")
    scene["properties"]["$schema"] = {"type": "string", "description": "Where a text editor finds this schema."}
    add_to_schema(scene, parts)
    return {"$schema": GenerateJsonSchema.schema_dialect, "$defs": parts, **scene}
