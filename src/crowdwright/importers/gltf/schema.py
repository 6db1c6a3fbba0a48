"""The part of glTF 2.0 that a character needs. All other fields are passed over."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from crowdwright.importers.gltf.limits import damaged
from crowdwright.importers.rigged import LARGEST

Whole = Annotated[int, Field(ge=0, lt=2**32)]
Number = Annotated[float, Field(ge=-LARGEST, le=LARGEST, allow_inf_nan=False)]
Triple = tuple[Number, Number, Number]
Quadruple = tuple[Number, Number, Number, Number]
Item = TypeVar("Item")

REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
TRIANGLES, STRIP, FAN = 4, 5, 6


def item(items: Sequence[Item], index: int, noun: str) -> Item:
    if index >= len(items):
        raise damaged(f"it refers to {noun} {index}, and has only {len(items)}, numbered from 0")
    return items[index]


class Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, defer_build=True, coerce_numbers_to_str=True)


class Buffer(Part):
    byte_length: Whole
    uri: str | None = None


class View(Part):
    buffer: Whole
    byte_length: Whole
    byte_offset: Whole = 0
    byte_stride: Whole = 0


class Stored(Part):
    buffer_view: Whole
    byte_offset: Whole = 0


class SparseIndices(Stored):
    component_type: Literal[5121, 5123, 5125]


class Sparse(Part):
    count: Whole
    indices: SparseIndices
    values: Stored


class Accessor(Part):
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    count: Whole
    type: str
    buffer_view: Whole | None = None
    byte_offset: Whole = 0
    normalized: bool = False
    sparse: Sparse | None = None


class Node(Part):
    name: str | None = None
    children: tuple[Whole, ...] = ()
    mesh: Whole | None = None
    skin: Whole | None = None
    matrix: Annotated[list[Number], Field(min_length=16, max_length=16)] | None = None
    translation: Triple = (0, 0, 0)
    rotation: Quadruple = (0, 0, 0, 1)
    scale: Triple = (1, 1, 1)
    weights: tuple[Number, ...] = ()


class Scene(Part):
    nodes: tuple[Whole, ...] = ()


class Skin(Part):
    joints: Annotated[list[Whole], Field(min_length=1)]
    inverse_bind_matrices: Whole | None = None


class Primitive(Part):
    attributes: dict[str, Whole]
    indices: Whole | None = None
    material: Whole | None = None
    mode: Literal[0, 1, 2, 3, 4, 5, 6] = 4
    targets: tuple[dict[str, Whole], ...] = ()


class Mesh(Part):
    primitives: list[Primitive]
    weights: tuple[Number, ...] = ()


class TextureTransform(Part):
    offset: tuple[Number, Number] = (0, 0)
    rotation: Number = 0
    scale: tuple[Number, Number] = (1, 1)
    tex_coord: Whole | None = None


class UseExtensions(Part):
    transform: TextureTransform | None = Field(None, alias="KHR_texture_transform")


class TextureUse(Part):
    index: Whole
    tex_coord: Whole = 0
    extensions: UseExtensions | None = None


class Metallic(Part):
    factor: Quadruple = Field((1, 1, 1, 1), alias="baseColorFactor")
    texture: TextureUse | None = Field(None, alias="baseColorTexture")


class Glossy(Part):
    factor: Quadruple = Field((1, 1, 1, 1), alias="diffuseFactor")
    texture: TextureUse | None = Field(None, alias="diffuseTexture")


class MaterialExtensions(Part):
    glossy: Glossy | None = Field(None, alias="KHR_materials_pbrSpecularGlossiness")


class Material(Part):
    name: str | None = None
    pbr_metallic_roughness: Metallic | None = None
    double_sided: bool = False
    alpha_mode: str = "OPAQUE"
    alpha_cutoff: Number = 0.5
    extensions: MaterialExtensions | None = None

    @property
    def base(self) -> Metallic | Glossy | None:
        return (self.extensions.glossy if self.extensions else None) or self.pbr_metallic_roughness


class Source(Part):
    source: Whole | None = None


class TextureExtensions(Part):
    webp: Source | None = Field(None, alias="EXT_texture_webp")


class Texture(Source):
    sampler: Whole | None = None
    extensions: TextureExtensions | None = None

    @property
    def image(self) -> int | None:
        if self.source is None and self.extensions and self.extensions.webp:
            return self.extensions.webp.source
        return self.source


class Sampler(Part):
    wrap_s: Whole = REPEAT
    wrap_t: Whole = REPEAT


class Image(Part):
    uri: str | None = None
    buffer_view: Whole | None = None


class Target(Part):
    path: str
    node: Whole | None = None


class Channel(Part):
    sampler: Whole
    target: Target


class Keys(Part):
    input: Whole
    output: Whole
    interpolation: Literal["STEP", "LINEAR", "CUBICSPLINE"] = "LINEAR"


class Animation(Part):
    name: str | None = None
    channels: tuple[Channel, ...] = ()
    samplers: tuple[Keys, ...] = ()


class Root(Part):
    accessors: tuple[Accessor, ...] = ()
    animations: tuple[Animation, ...] = ()
    buffers: tuple[Buffer, ...] = ()
    buffer_views: tuple[View, ...] = ()
    images: tuple[Image, ...] = ()
    materials: tuple[Material, ...] = ()
    meshes: tuple[Mesh, ...] = ()
    nodes: tuple[Node, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    scene: Whole = 0
    scenes: tuple[Scene, ...] = ()
    skins: tuple[Skin, ...] = ()
    textures: tuple[Texture, ...] = ()
    extensions_used: tuple[str, ...] = ()
    extensions_required: tuple[str, ...] = ()
