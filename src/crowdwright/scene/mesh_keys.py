"""The keys of a shape that is in a modelled set."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from crowdwright.scene.attachments import BUNDLE_SCHEMA, Attachment, embedded
from crowdwright.scene.faults import SceneError
from crowdwright.scene.mesh_files import with_buffers
from crowdwright.scene.plan_keys import DEGREES
from crowdwright.scene.values import word

if TYPE_CHECKING:
    from crowdwright.scene.shapes import Shape

MESH_KEYS = ("up", "without")

ShapeFile = Annotated[
    Attachment, PlainValidator(with_buffers), PlainSerializer(embedded), WithJsonSchema(BUNDLE_SCHEMA)
]
UpAxis = Annotated[Literal["y", "z"], word("y", "z")]

_ONLY_FOR_PLANS = {
    "layer": "Write id in place of layer",
    "where": "Choose its objects with id",
    "fit": "Remove it, so that the crowd lines up with the set. For its scale, add units",
    "origin": "Remove it",
    "width": "Remove it",
    "use": "Remove it",
}


def check_mesh_keys(shape: "Shape") -> None:
    if shape.mesh_part is None:
        for key in (*MESH_KEYS, *["max_slope"] * (shape._role != "surface")):
            if getattr(shape, key) is not None:
                remedy = "Remove it" + ". A surface under terrain has its own" * (key == "max_slope")
                raise SceneError(f"only an OBJ or glTF set takes {key} here", remedy, (key,))
        return
    for key, remedy in _ONLY_FOR_PLANS.items():
        if getattr(shape, key) is not None:
            raise SceneError(f"an OBJ or glTF set takes no {key}", remedy, (key,))
    if shape.units == DEGREES:
        raise SceneError("an OBJ or glTF set is not a map", "Give a length, such as cm", ("units",))
