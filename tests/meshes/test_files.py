"""OBJ and glTF files as exporters write them, and as they should not."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from made_sets import box, courtyard, is_free, moved, obj_text, refusal, sheet, staged, write_gltf, write_obj

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.meshes import gltf, obj, read_mesh
from crowdwright.scene import load_scene

YARD = {"Floor": sheet(0, 0, 20, 10), "Big Crate": box(4, 1, 6, 2, 0, 1)}


def assert_is_the_yard(ground):
    expected = shapely.box(0, 0, 20, 10) - shapely.box(3.99, 0.99, 6.01, 2.01)
    assert (staged(ground).walkable() ^ expected).area < 1e-3


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ({}, {}),
        ({"up": "z"}, {}),
        ({"up": "z"}, {"up": "Z"}),
        ({"scale": 100}, {"units": "cm"}),
        ({"relative": True, "key": "g"}, {}),
        ({"path": "SET.OBJ"}, {}),
    ],
)
def test_axes_units_and_indices(options, keys):
    assert_is_the_yard({"file": write_obj(YARD, **options)} | keys)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.partition("usemtl grey\nvt 0 0\nvn 0 1 0\n")[2],
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", " \t").replace("\n", " # note\n\n  "),
        lambda text: text.replace("/1/1 ", "//1 \\\n"),
        lambda text: text.replace("00\n", "00 0.5 0.5 0.5\n").rstrip(),
    ],
)
def test_an_obj_is_the_same_however_it_is_saved(saved):
    Path("set.obj").write_bytes(saved(obj_text(YARD)).encode())
    assert_is_the_yard({"file": "set.obj"})


def test_maya_says_that_it_writes_centimetres():
    Path("set.obj").write_text(
        "# This file uses centimeters as units for non-parametric.\n" + obj_text(YARD, scale=100)
    )
    assert_is_the_yard({"file": "set.obj"})


@pytest.mark.parametrize("first", range(6))
def test_a_concave_face_keeps_its_shape(first):
    corners = [(0, 0), (20, 0), (20, 4), (4, 4), (4, 10), (0, 10)]
    face = [(x, y, 0) for x, y in np.roll(corners, first, axis=0)]
    assert (staged({"Floor": [face]}).walkable() ^ shapely.Polygon(corners)).area < 1e-6


@pytest.mark.parametrize("path", ["set.glb", "set.gltf"])
def test_gltf_needs_none_of_its_textures(path):
    assert_is_the_yard({"file": write_gltf(YARD, path, extensionsRequired=["KHR_texture_basisu"])})


def test_nodes_place_mirror_and_repeat_their_meshes():
    nodes = [
        {"name": "Floor", "mesh": 0},
        {"name": "Crates", "translation": [10, 0, -5], "children": [2, 3]},
        {"mesh": 1, "scale": [-1, 1, 1]},
        {"mesh": 1, "rotation": [0, 0.5**0.5, 0, 0.5**0.5], "scale": [0.5, 1, 1]},
        {"name": "In another scene", "mesh": 1},
    ]
    file = write_gltf(YARD, nodes=nodes, scenes=[{"nodes": [0, 1]}, {"nodes": [4]}])
    scene = staged({"file": file})
    assert [is_free(scene, *spot) for spot in ((5, 6.5), (8.5, 7.5), (5, 1.5))] == [False, False, True]
    assert staged({"file": file, "without": "crates"}).walkable().area == pytest.approx(200)


@pytest.mark.parametrize(
    ("ground", "words"),
    [
        (lambda: {"file": write_obj(YARD, scale=100)}, "is 2,000 m by 1,000 m. If that is wrong, add units"),
        (lambda: {"file": write_obj(YARD, scale=1000), "units": "m"}, "over the limit of 4000 m"),
        (lambda: {"file": write_obj(YARD, scale=0.01)}, "is 0.2 m by 0.1 m"),
        (lambda: {"file": write_obj(YARD), "id": "Flor"}, 'Did you mean "Floor"? It has "Floor", "Big Crate"'),
        (lambda: {"file": write_obj(YARD), "without": "Sky"}, 'ground.without: "set.obj" has no object called "Sky"'),
        (lambda: {"file": write_obj(YARD), "without": list(YARD)}, "has nothing left"),
        (lambda: {"file": write_obj(YARD), "layer": "Floor"}, "Write id in place of layer"),
        (lambda: {"file": write_obj(YARD), "fit": [0, 0, 9, 9]}, "takes no fit"),
        (lambda: {"file": write_obj({"Floor": YARD["Floor"]}), "up": "z"}, "has no floor to walk on"),
        (lambda: {"file": write_obj(YARD, "set.fbx")}, "Export it as glTF Binary (.glb) or OBJ"),
        (lambda: {"file": write_obj({})}, "has no faces"),
        (lambda: {"rect": [0, 0, 9, 9], "up": "z"}, "only an OBJ or glTF set takes up"),
        (lambda: {"file": write_gltf(YARD, extensionsRequired=["KHR_draco_mesh_compression"])}, "no compression (Dra"),
        (lambda: {"file": write_gltf(YARD, extensionsUsed=["EXT_mesh_gpu_instancing"])}, "no GPU instances"),
    ],
)
def test_refusals(ground, words):
    assert words in refusal(ground())


@pytest.mark.parametrize(
    "line", ["v 1 2", "v 1,5 2 3", "v nan 0 0", "f 1 2", "f 1 2 999", "f 0 1 2", "f 1 2 -99", "f a b c"]
)
def test_a_damaged_line_is_named(line):
    text = obj_text(YARD)
    Path("set.obj").write_text(f"{text}{line}\n" + "f -1 -2 -3\n")
    assert f"line {text.count(chr(10)) + 1} has" in refusal({"file": "set.obj"})


def test_a_buffer_comes_only_from_the_sets_own_folder():
    Path("inner").mkdir()
    Path("other.bin").write_bytes(bytes(2000))
    file = write_gltf(YARD, "inner/set.gltf", buffers=[{"byteLength": 2000, "uri": "../other.bin"}])
    assert "outside its folder" in refusal({"file": file})


def test_triangles_are_limited_with_every_instance_counted(monkeypatch):
    monkeypatch.setattr(obj, "MOST_TRIANGLES", 100)
    monkeypatch.setattr(gltf, "MOST_TRIANGLES", 100)
    assert "and the limit is 100. Export only" in refusal({"file": write_obj(courtyard(), "many.obj")})
    assert "and the limit is 100. Export only" in refusal({"file": write_gltf(YARD, nodes=[{"mesh": 1}] * 9)})


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 1400), st.integers(0, 30), st.text("vfog-/019.e \n\\#", max_size=6))
def test_a_mangled_obj_is_read_or_refused(start, length, typed):
    text = obj_text(YARD)
    try:
        model = read_mesh((text[:start] + typed + text[start + length :]).encode(), ".obj", {})
    except UnreadableError as error:
        assert "line" in error.cause
    else:
        assert np.isfinite(model.triangles).all()
        assert len(model.objects) == len(model.triangles)


@pytest.mark.parametrize(("turn", "keys", "count"), [(0, "", 0), (1, "", 1), (1, ", up: z", 0)])
def test_a_gltf_that_was_exported_with_z_up_brings_a_warning(turn, keys, count, caplog):
    yard = YARD | {"Tower": box(10, 2, 14, 6, 0, 4)}
    write_gltf(
        {name: moved(mesh, lambda at: at[..., [0, 2, 1]] * (1, -1, 1)) if turn else mesh for name, mesh in yard.items()}
    )
    Path("shot.yaml").write_text(
        f"duration: 1\nground: {{file: set.glb{keys}}}\ngroups: [{{name: a, spawn: {{points: [[1, 1]]}}}}]"
    )
    load_scene("shot.yaml")
    assert caplog.text.count("add up: z") == count
