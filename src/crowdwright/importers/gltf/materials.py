"""Base colours, and what the textures and vertex colours come to at each vertex."""

import io
import warnings
from typing import NamedTuple

import numpy as np
from PIL import Image

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import schema
from crowdwright.importers.gltf.limits import MOST_PIXELS, MOST_PIXELS_IN_ALL, damaged, within
from crowdwright.importers.gltf.primitives import Patch
from crowdwright.importers.gltf.schema import item
from crowdwright.importers.gltf.storage import Storage, file_named
from crowdwright.importers.rigged import unique_names
from crowdwright.rig import Material

SAMPLED_SIZE = 1024  # pixels a side: finer detail than this cannot show in the colours of vertices
# A corner's shade is the mean of three spots inside its triangle. The corner itself often lies on the rim of an island
# of the texture, next to the background.
_SPOTS = np.array([[0.8, 0.1, 0.1], [0.55, 0.35, 0.1], [0.55, 0.1, 0.35]])
_SRGB = np.arange(256) / 255
_LINEAR = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4)
CLEAR = 0.2  # Opacity under which a part, such as a cornea or a visor, looks better gone than solid.
SOLID = 0.95
_SHRINK = "Make its textures smaller"


def image_of(root: schema.Root, material: int | None) -> int | None:
    """The image that gives a material its colour."""
    base = None if material is None else item(root.materials, material, "material").base
    return item(root.textures, base.texture.index, "texture").image if base and base.texture else None


def unhidden(root: schema.Root, patches: list[Patch]) -> list[Patch]:
    """Without the clear ones. If that is the whole skin, a converter has mistaken transparency for opacity."""
    kept = [patch for patch in patches if not _is_clear(root, patch.primitive.material)]
    return kept if any(patch.skin is not None for patch in kept) else patches


def _is_clear(root: schema.Root, index: int | None) -> bool:
    material = schema.Material() if index is None else item(root.materials, index, "material")
    least = {"BLEND": CLEAR, "MASK": material.alpha_cutoff}.get(material.alpha_mode)
    return least is not None and material.base is not None and material.base.factor[3] < least


class _Picture(NamedTuple):
    file: bytes  # PNG or JPEG
    pixels: np.ndarray  # sRGB
    least_opacity: float


class Palette:
    def __init__(self, storage: Storage, patches: list[Patch]) -> None:
        self._storage, self._root = storage, storage.root
        self._used = list(dict.fromkeys(patch.primitive.material for patch in patches))
        images = {index: image_of(self._root, index) for index in self._used}
        self._pictures = self._decoded([image for image in dict.fromkeys(images.values()) if image is not None])
        found = [schema.Material() if index is None else self._root.materials[index] for index in self._used]
        names, materials = unique_names((material.name for material in found), "material"), []
        self.see_through: list[str] = []  # The names of materials that are solid only for us.
        for name, material, image in zip(names, found, images.values(), strict=True):
            red, green, blue = np.clip(material.base.factor[:3] if material.base else (1.0, 1.0, 1.0), 0, 1).tolist()
            texture = None if image is None else self._pictures[image].file
            materials.append(Material(name, (red, green, blue), texture=texture, two_sided=material.double_sided))
            opacity = material.base.factor[3] if material.base else 1
            opacity *= 1 if image is None else self._pictures[image].least_opacity
            if opacity < {"BLEND": SOLID, "MASK": material.alpha_cutoff}.get(material.alpha_mode, -np.inf):
                self.see_through.append(name)
        self.materials = tuple(materials)

    def paint(self, patch: Patch) -> tuple[int, np.ndarray, np.ndarray]:
        """Its material's number, its shades (n, 3), and its places on the texture (n, 2)."""
        material, attributes = patch.primitive.material, patch.primitive.attributes
        shades, uvs = np.ones((len(patch.used), 3)), np.zeros((len(patch.used), 2))
        if "COLOR_0" in attributes:
            shades = patch.attribute("COLOR_0", "VEC3", "VEC4")[:, :3].clip(0, 1)
        base = None if material is None else self._root.materials[material].base
        if base and base.texture and (image := image_of(self._root, material)) is not None:
            index = self._root.textures[base.texture.index].sampler
            sampler = schema.Sampler() if index is None else item(self._root.samplers, index, "sampler")
            uvs = _transformed(patch, base.texture)
            shades = shades * _sampled(self._pictures[image].pixels, uvs, patch.triangles, sampler)
            uvs = _repeatable(uvs, sampler)
        return self._used.index(material), shades, uvs

    def _decoded(self, images: list[int]) -> dict[int, _Picture]:
        """All are measured before any is decoded."""
        files = {index: self._file(index) for index in images}
        opened, decoded, name = {}, {}, ""
        try:
            with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is above ours.
                for index in images:
                    name, data = files[index]
                    opened[index] = picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
                    within(MOST_PIXELS, picture.width * picture.height, f"pixels in image {name}", _SHRINK)
                pixels = sum(picture.width * picture.height for picture in opened.values())
                within(MOST_PIXELS_IN_ALL, pixels, "pixels in its textures", _SHRINK)
                for index in images:
                    name, data = files[index]
                    decoded[index] = _decode(opened.pop(index), data)
        except UnreadableError:
            raise
        except Image.DecompressionBombError:
            raise UnreadableError(f"has over {MOST_PIXELS:,} pixels in image {name}", _SHRINK) from None
        except (OSError, ValueError, SyntaxError, EOFError):
            cause = f"has an image, {name}, that is not a whole PNG, JPEG or WebP file"
            raise UnreadableError(cause, "Export it again with PNG or JPEG textures") from None
        return decoded

    def _file(self, index: int) -> tuple[str, bytes]:
        image = item(self._root.images, index, "image")
        if image.buffer_view is not None:
            return str(index), self._storage.copied(image.buffer_view)
        if image.uri is None:
            raise damaged(f"image {index} is missing")
        return repr(file_named(image.uri) or index), self._storage.behind(image.uri, "image")


def _decode(picture: Image.Image, data: bytes) -> _Picture:
    if picture.format == "WEBP":
        picture.save(file := io.BytesIO(), "PNG", compress_level=1)
        data = file.getvalue()
    picture.draft("RGB", (SAMPLED_SIZE, SAMPLED_SIZE))
    if picture.mode.startswith("I"):  # Pillow clips 16-bit greys, where it should scale them.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    factors = max(picture.width // SAMPLED_SIZE, 1), max(picture.height // SAMPLED_SIZE, 1)
    opacity = np.asarray(picture.convert("RGBA").getchannel("A")).min() / 255 if picture.has_transparency_data else 1
    return _Picture(data, np.asarray(picture.convert("RGB").reduce(factors)), opacity)


def _transformed(patch: Patch, use: schema.TextureUse) -> np.ndarray:
    change = (use.extensions.transform if use.extensions else None) or schema.TextureTransform()
    name = f"TEXCOORD_{use.tex_coord if change.tex_coord is None else change.tex_coord}"
    uvs = patch.attribute(name, "VEC2") if name in patch.primitive.attributes else np.zeros((len(patch.used), 2))
    cosine, sine = np.cos(change.rotation), np.sin(change.rotation)
    return (uvs * change.scale) @ np.array([[cosine, -sine], [sine, cosine]]) + change.offset


def _wrapped(values: np.ndarray, mode: int) -> np.ndarray:
    if mode == schema.CLAMP:
        return values.clip(0, 1)
    return 1 - np.abs(values % 2 - 1) if mode == schema.MIRROR else values % 1


def _repeatable(uvs: np.ndarray, sampler: schema.Sampler) -> np.ndarray:
    """For a texture that repeats, as ours all do."""
    modes = sampler.wrap_s, sampler.wrap_t
    folded = np.stack([_wrapped(values, mode) for values, mode in zip(uvs.T, modes, strict=True)], axis=1)
    return np.where(np.isin(modes, (schema.CLAMP, schema.MIRROR)), folded, uvs)


def _sampled(pixels: np.ndarray, uvs: np.ndarray, triangles: np.ndarray, sampler: schema.Sampler) -> np.ndarray:
    height, width = pixels.shape[:2]
    sums = np.zeros((len(uvs), 3))
    for corner in range(3):
        spots = np.roll(_SPOTS, corner, axis=1) @ uvs[triangles]
        columns = np.minimum(_wrapped(spots[..., 0], sampler.wrap_s) * width, width - 1).astype(int)
        rows = np.minimum(_wrapped(spots[..., 1], sampler.wrap_t) * height, height - 1).astype(int)
        np.add.at(sums, triangles[:, corner], _LINEAR[pixels[rows, columns]].mean(axis=1))
    return sums / np.bincount(triangles.ravel())[:, None]
