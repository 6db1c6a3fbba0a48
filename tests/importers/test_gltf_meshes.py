"""Every way to store a mesh gives the same mesh, in the colours that a viewer shows."""

import base64
import io

import numpy as np
import pytest
from made_gltf import STRIP, hinge, matrix
from PIL import Image

from crowdwright.importers.gltf import gltf_uris, read_gltf

RED, GREEN, BLUE, GREY = [255, 0, 0], [0, 255, 0], [0, 0, 255], [128] * 3
QUARTERS = [[RED, GREEN], [BLUE, GREY]]
LINEAR_GREY = 0.2159


def bent(figure):
    """(2, 3, 3): each triangle's corners, from the one that is lowest in the file."""
    vertices = figure.mesh.skinned(figure.skeleton, figure.skeleton.placed(figure.clips["clip 1"].at(1.0)))
    return np.array([vertices[np.roll(each, -(vertices[each] @ [1, 3, 9]).argmin())] for each in figure.mesh.triangles])


def reindexed(file, corners, mode=4):
    file.primitive.update(indices=file.accessor(corners, "uint8"), mode=mode)


def interleaved(file):
    view = file.view(np.c_[np.full(6, np.nan), STRIP].astype("f4").tobytes(), byteStride=16)
    file["accessors"][0].update(bufferView=view, byteOffset=4)


def sparse(file):
    indices = {"bufferView": file.view(bytes([1, 2, 3, 4, 5])), "componentType": 5121}
    values = {"bufferView": file.view(STRIP[1:].astype("f4").tobytes())}
    file["accessors"][0]["sparse"] = {"count": 5, "indices": indices, "values": values}
    del file["accessors"][0]["bufferView"]


def quantised(file):
    """As gltfpack writes it, with the way back to metres folded into the inverse bind matrices."""
    file["extensionsRequired"] = ["KHR_mesh_quantization"]
    file.primitive["attributes"]["POSITION"] = file.accessor((STRIP + 1) * 4000, "uint16")
    restore = matrix((-1, -1, -1), scale=[1 / 4000] * 3)
    file["nodes"][2]["skin"] = file.skin([0, 1], [restore, matrix((0, -1, 0)) @ restore])
    weights = np.c_[2 - STRIP[:, 1], STRIP[:, 1], np.zeros((6, 2))] * 127
    file.primitive["attributes"]["WEIGHTS_0"] = file.accessor(weights, "uint8", normalized=True)
    rotations = file.accessor([[0, 0, 0, -32768], [23170, 0, 0, 23170]], "int16", normalized=True)
    file["animations"][0]["samplers"][0]["output"] = rotations


def in_two_primitives(file):
    halves = [file.primitive | {"indices": file.accessor(corners, "uint32")} for corners in ([0, 1, 2], [3, 4, 5])]
    file["meshes"][0]["primitives"] = [*halves, file.primitive | {"mode": 1}]


def morphed(file):
    file.primitive["attributes"]["POSITION"] = file.accessor(STRIP / 2)
    file.primitive["targets"], file["meshes"][0]["weights"] = [{"POSITION": file.accessor(STRIP)}], [0.5]


def beside_another_scene(file):
    file["scenes"], file["scene"] = [{"nodes": [file.node(mesh=0, skin=0)]}, {"nodes": [0, 2]}], 1


@pytest.mark.parametrize(
    "change",
    [
        lambda file: reindexed(file, [0, 1, 2, 2, 1, 5]),
        lambda file: reindexed(file, [0, 1, 2, 5, 5], mode=5),
        lambda file: reindexed(file, [2, 0, 1, 5], mode=6),
        interleaved,
        sparse,
        quantised,
        in_two_primitives,
        morphed,
        beside_another_scene,
    ],
)
def test_every_way_to_store_a_mesh_gives_the_same(change):
    change(file := hinge())
    figure = file.read()
    assert bent(figure) == pytest.approx(bent(hinge().read()), abs=1e-5)
    assert np.allclose(figure.mesh.normals, [0, 0, 1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("uri", [None, "my%20files/h%C3%A9ro.bin", "my files\\héro.bin"])
def test_a_gltf_file_gives_what_the_glb_does(encoding, uri):
    file = hinge()
    data, files = file.text(uri).encode(encoding), {"my files/héro.bin": bytes(file.binary)} if uri else {}
    assert gltf_uris(data) == list(files)
    assert bent(read_gltf(data, files.__getitem__)) == pytest.approx(bent(file.read()))


def test_the_four_heaviest_of_eight_joints_are_kept():
    file = hinge()
    file["nodes"][2]["skin"] = file.add("skins", joints=[0, 1, *(file.node(1) for _ in range(5))])
    for number, (joints, weights) in enumerate([([0, 1, 2, 3], [1, 20, 2, 10]), ([4, 5, 0, 999], [30, 3, 39, 0])]):
        file.primitive["attributes"][f"JOINTS_{number}"] = file.accessor([joints] * 6, "uint16")
        file.primitive["attributes"][f"WEIGHTS_{number}"] = file.accessor(np.divide([weights] * 6, 105))
    mesh = file.read().mesh
    assert mesh.joints.tolist() == [[0, 4, 1, 3]] * 6
    assert np.allclose(mesh.weights, [0.4, 0.3, 0.2, 0.1])


def test_a_vertex_with_no_weight_goes_with_its_neighbour():
    file = hinge()
    weights = [[1, 0, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]
    file.primitive["attributes"]["WEIGHTS_0"] = file.accessor(weights)
    mesh = file.read().mesh
    assert (mesh.joints[5].tolist(), mesh.weights[5].tolist()) == ([1, 0, 0, 0], [1, 0, 0, 0])


def textured(uv=(0.25, 0.25), use=None, form="PNG", **sampler):
    file = hinge()
    file.primitive["attributes"]["TEXCOORD_0"] = file.accessor([uv] * 6)
    file.primitive["attributes"]["TEXCOORD_1"] = file.accessor([[64, 191]] * 6, "uint8", normalized=True)
    use = {"index": file.texture(QUARTERS, form, **sampler), **(use or {})}
    base = {"baseColorFactor": [1, 0.5, 0.25, 1], "baseColorTexture": use}
    file.primitive["material"] = file.add("materials", name="coat", pbrMetallicRoughness=base, doubleSided=True)
    return file


def transform(**fields):
    return {"extensions": {"KHR_texture_transform": fields}}


@pytest.mark.parametrize(
    ("options", "shade"),
    [
        ({}, (1, 0, 0)),
        ({"uv": (0.75, 0.75)}, [LINEAR_GREY] * 3),
        ({"use": {"texCoord": 1}}, (0, 0, 1)),
        ({"uv": (1.25, -0.75)}, (1, 0, 0)),
        ({"uv": (1.25, -0.75), "wrapS": 33071}, (0, 1, 0)),
        ({"uv": (1.25, -0.75), "wrapT": 33648}, (0, 0, 1)),
        ({"use": transform(offset=[0.5, 0])}, (0, 1, 0)),
        ({"use": transform(scale=[1, 3])}, (0, 0, 1)),
        ({"use": transform(rotation=np.pi / 2)}, (0, 0, 1)),
        ({"use": transform(texCoord=1)}, (0, 0, 1)),
        ({"form": "WEBP"}, (1, 0, 0)),
    ],
)
def test_the_texture_is_baked_into_the_shades_and_kept(options, shade):
    figure = textured(**options).read()
    (material,) = figure.materials
    assert (material.name, material.colour, material.two_sided) == ("coat", (1, 0.5, 0.25), True)
    assert np.allclose(figure.mesh.shades, shade, atol=1e-3)
    kept = Image.open(io.BytesIO(material.texture), formats=["PNG"])
    pixel = kept.getpixel(tuple(np.minimum(figure.mesh.uvs[0] * 2, 1.9 if "wrapS" in options else 9) % 2))
    assert (np.divide(pixel, 255) ** 2.2).tolist() == pytest.approx(shade, abs=0.01)


def test_vertex_colours_multiply_a_specular_glossiness_texture():
    file = textured((0.75, 0.75))
    glossy = {"diffuseFactor": [0, 1, 0, 1], "diffuseTexture": {"index": 0}}
    file["materials"][0] = {"extensions": {"KHR_materials_pbrSpecularGlossiness": glossy}}
    file["extensionsRequired"] = ["KHR_materials_pbrSpecularGlossiness"]
    file.primitive["attributes"]["COLOR_0"] = file.accessor([[65535, 32768, 0, 0]] * 6, "uint16", normalized=True)
    figure = file.read()
    assert figure.materials[0].colour == (0, 1, 0)
    assert np.allclose(figure.mesh.shades, [LINEAR_GREY, LINEAR_GREY / 2, 0], atol=1e-3)


@pytest.mark.parametrize(
    ("mode", "factor", "pixel", "triangles", "is_noted"),
    [
        ("OPAQUE", 0, 0, 4, False),
        ("BLEND", 1, 255, 4, False),
        ("BLEND", 0.6, 255, 4, True),
        ("MASK", 0.6, 255, 4, False),
        ("MASK", 1, 0, 4, True),
        ("BLEND", 0.1, 255, 2, False),
        ("MASK", 0.4, 255, 2, False),
    ],
)
def test_a_clear_part_is_dropped_and_a_see_through_one_is_noted(mode, factor, pixel, triangles, is_noted):
    file = hinge()
    base = {"baseColorFactor": [1, 1, 1, factor], "baseColorTexture": {"index": file.texture([[[*RED, pixel]]])}}
    visor = file.add("materials", name="visor", alphaMode=mode, pbrMetallicRoughness=base)
    file.node(1, mesh=file.mesh(STRIP, material=visor))
    figure = file.read()
    assert len(figure.mesh.triangles) == triangles
    assert figure.notes == ("A glTF character is read without transparency ('visor').",) * is_noted
    file.primitive["material"] = visor
    assert len(file.read().mesh.triangles) == 4  # A character that is clear all over is still shown.


def test_only_the_images_that_give_colour_are_needed():
    file = textured()
    picture = file.read().materials[0].texture
    file["images"] = [{"uri": "skin%231.png"}, {"uri": "C:/normals.png"}]
    assert gltf_uris(file.glb()) == ["skin#1.png"]
    assert read_gltf(file.glb(), {"skin#1.png": picture}.__getitem__).materials[0].texture == picture
    file["images"][0]["uri"] = "data:image/png;base64," + base64.b64encode(picture).decode()
    assert gltf_uris(file.glb()) == []
    assert file.read().materials[0].texture == picture
