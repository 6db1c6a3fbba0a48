"""A character's meshes and textures as the player's shaders take them (`Skin` in web/src/data/cast.ts)."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from crowdwright.characters.character import Character
from crowdwright.rig import Material, Mesh, turns

GRAIN = 2.0**-14  # metres, and of a texture's width. Floats on this grid end in zeros, which compress.
TEXTURE_SIDES = (256, 1024)  # pixels: a palette's few colours must not run together, and a crowd needs no more
TEXTURE_PIXELS = 8 * 1024**2  # for all those of one character
SPECK_TRIANGLES = np.array([(0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4), (1, 0, 5), (2, 1, 5), (3, 2, 5), (0, 3, 5)])
SPECK_NORMALS = np.array([turns.X, turns.Y, -turns.X, -turns.Y, turns.Z, -turns.Z])
SPECK_GIRTH = 1.3  # times the figure's, since a diamond covers only half of its box


def skin_arrays(mesh: Mesh, materials: Sequence[Material], layers: np.ndarray) -> dict[str, np.ndarray]:
    """What is two-sided gets a second set of vertices and triangles, which face the other way."""
    count = len(mesh.vertices)
    is_doubled = np.array([material.two_sided for material in materials])[mesh.materials]
    source = np.r_[:count, np.flatnonzero(is_doubled)]
    backs = (count - 1 + np.cumsum(is_doubled))[mesh.triangles[is_doubled[mesh.triangles[:, 0]], ::-1]]
    normals = np.vstack([mesh.normals, -mesh.normals[is_doubled]])
    layer = layers[mesh.materials]
    uvs = np.c_[mesh.uvs, layer][source] if mesh.uvs is not None and layer.max() >= 0 else np.zeros(0)
    return {
        "vertices": _on_grid(mesh.vertices[source]),
        "normals": np.rint(127 * normals).astype(np.int8),
        "triangles": np.vstack([mesh.triangles, backs]).astype("<u4"),
        "joints": mesh.joints[source].astype("<u2"),
        "weights": np.rint(65535 * mesh.weights[source]).astype("<u2"),
        "materials": mesh.materials[source].astype("<u2"),
        "shades": np.rint(255 * np.sqrt(mesh.shades[source].clip(0, 1))).astype(np.uint8),
        "uvs": _on_grid(uvs),
    }


def _on_grid(values: np.ndarray) -> np.ndarray:
    return (np.rint(values / GRAIN) * GRAIN).astype("<f4")


def speck_of(character: Character, mesh: Mesh, resting: np.ndarray) -> Mesh:
    """A diamond in the figure's chief colour, for when it is a few pixels tall. `resting` is a placed pose."""
    skeleton = character.skeleton
    skin = mesh.skinned(skeleton, resting)
    low, high = skin.min(axis=0), skin.max(axis=0)
    middle = np.r_[(low + high)[:2] / 2, np.percentile(skin[:, 2], 60)]
    corners = middle + SPECK_NORMALS * SPECK_GIRTH * (high - low) / 2
    corners[4:, 2] = high[2], low[2]
    first, second, third = np.moveaxis(skin[mesh.triangles], 1, 0)
    areas = np.linalg.norm(np.cross(second - first, third - first), axis=1)
    is_of_group = np.array([material.of_group for material in character.materials])
    worn = mesh.materials[mesh.triangles[:, 0]]
    material = np.bincount(worn, areas + areas.sum() * is_of_group[worn]).argmax()
    # It hangs from the joint that carries most of the figure above it, and so sinks when that sits.
    joint = 0 if character.legs is None else skeleton.parents[character.legs[0, 0]]
    back = turns.inverse(resting[joint, :4])
    return Mesh(
        vertices=turns.turned(back, corners - resting[joint, 4:]) + skeleton.positions[joint],
        normals=turns.turned(back, SPECK_NORMALS),
        triangles=SPECK_TRIANGLES,
        joints=np.tile([joint, 0, 0, 0], (len(corners), 1)),
        weights=np.tile([1.0, 0, 0, 0], (len(corners), 1)),
        materials=np.full(len(corners), material),
        shades=np.tile(mesh.shades[mesh.materials == material].mean(axis=0), (len(corners), 1)),
    )


def texture_layers(materials: Sequence[Material]) -> tuple[list[bytes], np.ndarray]:
    """The textures as square pictures of one size, and each material's index among them, or -1."""
    files = list(dict.fromkeys(material.texture for material in materials if material.texture))
    pictures = [Image.open(io.BytesIO(file)) for file in files]
    side = int(np.clip(max((max(picture.size) for picture in pictures), default=0), *TEXTURE_SIDES))
    while len(pictures) * side**2 > TEXTURE_PIXELS:
        side //= 2
    layers = [files.index(material.texture) if material.texture else -1 for material in materials]
    return [_squared(picture, side) for picture in pictures], np.array(layers)


def _squared(picture: Image.Image, side: int) -> bytes:
    file = io.BytesIO()
    picture.convert("RGB").resize((side, side), Image.Resampling.BOX).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()
