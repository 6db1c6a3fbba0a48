"""UsdPreviewSurface materials, one for each colour however many wear it, and their textures."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from pxr import Gf, Sdf

from crowdwright.errors import InputError
from crowdwright.export.surfaces import ROUGHNESS, is_png
from crowdwright.export.usd.specs import Prim, Types, attribute, define
from crowdwright.files import atomic_path

TEXTURES = "textures"  # A folder beside the file. Its files are named by content, so that exports can share it.


class Materials:
    def __init__(self, top: Prim, target: Path) -> None:
        self._scope = define(top, "materials", "Scope")
        self._folder = target.parent / TEXTURES
        self._made: dict[tuple[object, ...], Prim] = {}
        self._textures: dict[bytes, str] = {}

    def paint(self, name: str, colour: ArrayLike, *, texture: bytes | None = None, by_vertex: bool = False) -> Prim:
        """The colour multiplies any texture. `by_vertex` it only stands in for the mesh's `displayColor`."""
        rgb = np.asarray(colour, float).round(6).tolist()
        key = (name, *rgb, texture and self._file(texture), by_vertex)
        if key not in self._made:
            digest = hashlib.sha256(repr(key).encode()).hexdigest()[:10]
            material = self._made[key] = define(self._scope, f"{name}_{digest}", "Material")
            diffuse = _surface(material, rgb)
            if texture:
                _connect(diffuse, _texture(material, rgb, self._file(texture)))
            elif by_vertex:
                _connect(diffuse, _primvar(material, "displayColor", Types.Float3))
        return self._made[key]

    def write_textures(self) -> None:
        if not self._textures:
            return
        if self._folder.exists() and not self._folder.is_dir():
            raise InputError(f"{self._folder}: the textures need a folder of this name. Move it, or export elsewhere.")
        self._folder.mkdir(exist_ok=True)
        for texture, name in self._textures.items():
            with atomic_path(self._folder / name) as draft:
                draft.write_bytes(texture)

    def _file(self, texture: bytes) -> str:
        if texture not in self._textures:
            ending = "png" if is_png(texture) else "jpg"
            self._textures[texture] = f"{hashlib.sha256(texture).hexdigest()[:16]}.{ending}"
        return self._textures[texture]


def _shader(material: Prim, name: str, kind: str) -> Prim:
    shader = define(material, name, "Shader")
    attribute(shader, "info:id", Types.Token, kind, uniform=True)
    return shader


def _connect(socket: Sdf.AttributeSpec, source: Sdf.AttributeSpec) -> None:
    socket.connectionPathList.explicitItems = [source.path]


def _surface(material: Prim, rgb: list[float]) -> Sdf.AttributeSpec:
    """Returns its input for the colour."""
    shader = _shader(material, "surface", "UsdPreviewSurface")
    _connect(attribute(material, "outputs:surface", Types.Token), attribute(shader, "outputs:surface", Types.Token))
    attribute(shader, "inputs:roughness", Types.Float, ROUGHNESS)
    return attribute(shader, "inputs:diffuseColor", Types.Color3f, Gf.Vec3f(*rgb))


def _primvar(material: Prim, name: str, kind: Sdf.ValueTypeName) -> Sdf.AttributeSpec:
    reader = _shader(material, name, f"UsdPrimvarReader_{kind}")
    attribute(reader, "inputs:varname", Types.String, name)
    return attribute(reader, "outputs:result", kind)


def _texture(material: Prim, rgb: list[float], file: str) -> Sdf.AttributeSpec:
    shader = _shader(material, "texture", "UsdUVTexture")
    attribute(shader, "inputs:file", Types.Asset, Sdf.AssetPath(f"./{TEXTURES}/{file}"))
    attribute(shader, "inputs:sourceColorSpace", Types.Token, "sRGB")
    attribute(shader, "inputs:scale", Types.Float4, Gf.Vec4f(*rgb, 1))
    for axis in "ST":
        attribute(shader, f"inputs:wrap{axis}", Types.Token, "repeat")
    _connect(attribute(shader, "inputs:st", Types.Float2), _primvar(material, "st", Types.Float2))
    return attribute(shader, "outputs:rgb", Types.Float3)
