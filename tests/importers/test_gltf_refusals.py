"""A file that cannot be read is refused with its cause and a list of what it holds, and never with a crash."""

import json
import struct
import zlib
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_gltf import STRIP, hinge, turn

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.gltf import gltf_uris, read_gltf

GONE = object()


def full_file():
    file = hinge()
    file["animations"][0]["name"] = "Walk"
    file["nodes"][0] |= {"scale": [1, 1, 1], "rotation": turn("y", 20)}
    file.node(1, name="hat", mesh=file.mesh(STRIP), matrix=np.eye(4)[[1, 2, 0, 3]].ravel().tolist())
    file["scenes"], file["scene"] = [{"nodes": [0, 2]}], 0
    base = {"baseColorTexture": {"index": file.texture([[[9, 9, 9]]], wrapS=33648)}}
    file.primitive.update(
        indices=file.accessor(range(6), "uint8"), material=file.add("materials", pbrMetallicRoughness=base)
    )
    file.primitive["attributes"] |= {"TEXCOORD_0": file.accessor(STRIP[:, :2]), "NORMAL": file.accessor(STRIP)}
    file["accessors"][0]["sparse"] = {
        "count": 1,
        "indices": {"bufferView": file.view(b"\5"), "componentType": 5121},
        "values": {"bufferView": file.view(np.ones(3, "f4").tobytes())},
    }
    file.keys(0, "translation", [0, 0.5], STRIP, "CUBICSPLINE")
    file.keys(0, "scale", [0], [[1, 1, 1]], "STEP")
    return file


def put(file, path, value):
    holder = reduce(getitem, path[:-1], file)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value


def refusal(data, files=None):
    with pytest.raises(UnreadableError) as caught:
        read_gltf(data, (files or {}).__getitem__)
    return caught.value.cause


PRIMITIVE = ("meshes", 0, "primitives", 0)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("nodes", 2, "skin"), GONE, "has no skin"),
        ((*PRIMITIVE, "attributes", "WEIGHTS_0"), GONE, "has no skin"),
        (("extensionsRequired",), ["KHR_draco_mesh_compression"], "requires 'KHR_draco_mesh_compression'"),
        (("extensionsRequired",), ["EXT_meshopt_compression"], "requires 'EXT_meshopt_compression'"),
        (("buffers", 0, "uri"), "hero.bin", "needs the buffer 'hero.bin', which is missing"),
        (("buffers", 0, "uri"), "data:;base64,a", "not base64"),
        (("buffers", 0, "byteLength"), 5000, "5,000 bytes are expected"),
        (("images", 0), {"uri": "coat.png"}, "needs the image 'coat.png', which is missing"),
        (("images", 0, "bufferView"), 0, "not a whole PNG, JPEG or WebP"),
        (("animations", 0, "channels", 0, "target", "path"), "Rotation", "animates 'Rotation', where translation"),
        (("nodes", 3, "children"), [0], "cycle"),
        (("nodes", 2, "children"), [1], "node 1 is a child of both node 0 and node 2"),
        (("nodes", 2, "mesh"), 9, "mesh 9, and has only 2"),
        (("skins", 0, "joints"), [0], "follows joint 1, and skin 0 has only 1"),
        (("skins", 0, "joints"), [0, 1, 3], "3 joints and 2 inverse bind matrices"),
        (("accessors", 1, "count"), 5, "uses vertex 5, and accessor 1 (JOINTS_0) has 5"),
        (("accessors", 1, "count"), 7, "expects 56 bytes, and 48 are present"),
        (("accessors", 5, "count"), 1, "2 times and 1 values"),
        (("accessors", 0), {"count": 2**31, "type": "VEC3", "componentType": 5126}, "the limit is 50,000,000"),
        (("accessors", 7, "count"), 2**31, "triangles or more, and the limit is 500,000"),
        (("skins", 0, "joints"), [0] * 513, "513 joints or more, and the limit is 512"),
    ],
)
def test_a_refusal_names_the_cause_and_what_the_file_holds(path, value, cause):
    put(file := full_file(), path, value)
    message = refusal(file.glb())
    assert cause in message
    assert message.endswith("It holds 2 meshes, 1 skin, 1 clip ('Walk'), no extensions")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"Kaydara FBX Binary  \0", "is an FBX file"),
        (b"PK\3\4", "is a ZIP archive"),
        (b"version https://git-lfs", "Git LFS pointer"),
        (b"\x89PNG\r\n\x1a\n", "neither GLB nor UTF-8"),
        (struct.pack("<4sIIII", b"glTF", 1, 20, 0, 0), "GLB version 1"),
        (b'{"asset": {"version": "1.0"}, "nodes": {}}', "version '1.0'"),
        (b'{"duration": 3}', "not glTF"),
        (b'{"asset": {"version": "2.0"}, "nodes": [{"scale": [1, NaN, 1]}]}', "nodes[0].scale[1] is nan"),
        (b'{"asset": {"version": "2.0"}, "skins": [{}]}', "skins[0].joints is missing"),
        (b'{"asset":\n {"version" 2}}', "line 2, column 13"),
        pytest.param(b'{"asset": {"version": "2.0"}, "nodes": [%b0]}' % (b"0," * 5000), "5,001 nodes", id="nodes"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="brackets"),
        pytest.param(b"[" + b"{}," * 600_000, "the limit is 500,000", id="objects"),
        pytest.param(hinge().glb()[:900], f"{len(hinge().glb()):,} bytes are expected, and 900 are present", id="glb"),
        pytest.param(hinge().glb()[:-9], "present. It lists 1 mesh, 1 skin, 1 clip ('clip 1')", id="glb with its JSON"),
        pytest.param(hinge().text()[:900].encode(), "is cut short", id="gltf"),
    ],
)
def test_other_things_than_gltf_are_named(data, cause):
    assert cause in refusal(data)


@pytest.mark.parametrize(
    "uri", ["/hero.bin", "%2Fhero.bin", "C:\\hero.bin", "\\\\host\\a", "file:///a", "x://a", "a%00"]
)
def test_only_relative_paths_are_fetched(uri):
    data = hinge().text(uri).encode()
    for read in (gltf_uris, lambda data: read_gltf(data, pytest.fail)):
        with pytest.raises(UnreadableError, match="not a path relative to it"):
            read(data)


@pytest.mark.parametrize(
    ("times", "value", "cause"),
    [([0, 1], np.nan, "has nan in element 0"), ([1, 0], 0, "run backwards"), ([0, 1e6], 0, "frames in clip 'clip 2'")],
)
def test_a_faulty_clip_is_refused_before_it_is_asked_for(times, value, cause):
    file = hinge()
    file.keys(0, "translation", times, np.full((2, 3), value), clip=1)
    assert cause in refusal(file.glb())


def test_endless_nesting_and_copying_are_refused():
    deep, wide = hinge(), hinge()
    reduce(lambda parent, _: deep.node(parent), range(300), 1)
    assert "levels of nodes" in refusal(deep.glb())
    wide["meshes"][0]["primitives"] *= 100
    wide["nodes"] += [{"mesh": 0, "skin": 0}] * 100
    assert "10,100 primitives" in refusal(wide.glb())


def test_scales_that_cancel_at_rest_and_would_overflow_in_a_clip_are_refused():
    file, node = hinge(), 1
    for level in range(200):
        node = file.node(node, scale=[1e5, 1e-5, 1] if level % 2 else [1e-5, 1e5, 1])
        file.keys(node, "rotation", [0], [turn("z", 90)])
    file.node(node, mesh=file.mesh(STRIP))
    assert "a scale beyond 1e+09" in refusal(file.glb())


@pytest.mark.parametrize("side", [9000, 60_000])
def test_a_huge_texture_is_refused_from_its_header(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"
    put(file := full_file(), ("images", 0), {"uri": "a.png"})
    assert "pixels in image 'a.png'" in refusal(file.glb(), {"a.png": picture})


def paths(holder, path=()):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from paths(value, (*path, key))


def is_refused_or_sound(data):
    try:
        uris = gltf_uris(data)
        figure = read_gltf(data, dict.fromkeys(uris, b"").__getitem__)
    except UnreadableError as error:
        return bool(f"{error.cause} {error.remedy}".encode())
    mesh, skeleton = figure.mesh, figure.skeleton
    posed = [mesh.skinned(skeleton, skeleton.placed(clip.at([0, 0.5]))) for clip in figure.clips.values()]
    return (
        all(np.isfinite(values).all() for values in [*posed, mesh.vertices, mesh.shades, skeleton.positions])
        and np.allclose(np.linalg.norm(mesh.normals, axis=1), 1)
        and np.allclose(mesh.weights.sum(axis=1), 1)
        and 0 <= mesh.joints.min() <= mesh.joints.max() < len(skeleton) == len(set(skeleton.names))
        and 0 <= mesh.triangles.min() <= mesh.triangles.max() < len(mesh.vertices)
        and all(clip.duration > 0 for clip in figure.clips.values())
    )


ODD = [GONE, None, True, -1, 0.5, 1e-30, 1e9, 2**31, np.nan, "", "\ud800", "VEC4", "scale", [], {}, [0, 0, 0], 5120]
NUMBERS = [0, -1, 1e-40, 1e-12, 1e9, 1e30, np.inf, np.nan]


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(ODD) | st.integers(0, 12)), min_size=1, max_size=3))
def test_any_change_of_fields_is_read_or_refused(changes):
    file = full_file()
    for place, value in changes:
        places = list(paths(file))
        put(file, places[place % len(places)], value if value is GONE else json.loads(json.dumps(value)))
    assert is_refused_or_sound(file.glb())


@settings(max_examples=50)
@given(st.lists(st.tuples(st.integers(1, 200) | st.integers(1, 999), st.sampled_from(NUMBERS) | st.floats(width=32))))
def test_any_change_of_bytes_is_read_or_refused(changes):
    words = np.frombuffer(full_file().glb(), "f4").copy()
    for place, value in changes:
        words[-place % len(words)] = value
    assert is_refused_or_sound(words.tobytes())
