"""Finding Blender, its failures, and the parts of FBX that we write. Blender's view is in tests/blender."""

import struct
import sys

import numpy as np
import pytest
from delivered_shots import delivered_take
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from crowdwright.errors import CrowdwrightError, InputError
from crowdwright.export import export_take, fbx
from crowdwright.export.fbx.eulers import XYZ, XZY, eulers
from crowdwright.export.fbx.launch import SETTING, find_blender
from crowdwright.export.fbx.records import FOOTER_END, FOOTER_ID, Document, Record

posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for Blender is a shell script")


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    return delivered_take(tmp_path_factory.mktemp("fbx") / "shot.take", frames=3)


@pytest.fixture(autouse=True)
def no_blender(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "on path"))
    monkeypatch.delenv(SETTING, raising=False)


def stand_in(folder, script="exit 0"):
    folder.mkdir()
    (folder / "blender").write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo Blender 4.2 && exit\n{script}\n')
    (folder / "blender").chmod(0o755)
    return folder / "blender"


def test_without_blender_the_message_says_how_to_get_one(take, tmp_path):
    with pytest.raises(InputError, match=rf"shot\.fbx: .*none on the PATH.*--blender or {SETTING}.*\.usd and \.glb"):
        export_take(take, tmp_path / "shot.fbx")
    assert not list(tmp_path.iterdir())


@posix
def test_the_option_comes_before_the_setting_and_that_before_the_path(tmp_path, monkeypatch):
    on_path, setting, option = (stand_in(tmp_path / name) for name in ("on path", "set here", "option"))
    assert find_blender(None, tmp_path).program == str(on_path)
    monkeypatch.setenv(SETTING, f'"{setting}"')
    assert find_blender(None, tmp_path).program == str(setting)
    assert find_blender(option, tmp_path).program == find_blender(option.parent, tmp_path).program == str(option)


@posix
def test_a_wrong_setting_is_not_passed_over(take, tmp_path, monkeypatch):
    stand_in(tmp_path / "on path")
    monkeypatch.setenv(SETTING, str(tmp_path / "typo"))
    with pytest.raises(InputError, match=f"{SETTING}: there is no program .*typo"):
        export_take(take, tmp_path / "shot.fbx")


def test_a_python_without_bpy_is_named(take, tmp_path):
    with pytest.raises(InputError, match=r"--blender: the Python .* has no bpy"):
        export_take(take, tmp_path / "shot.fbx", blender=sys.executable)


@posix
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("echo libGL is missing >&2; exit 127", r"exit status 127(?s:.*)libGL is missing"),
        ("kill -9 $$", r"signal 9.*log is empty"),
        ("echo bye", r"wrote no whole FBX file(?s:.*)bye"),
        (r"printf 'Kaydara FBX Binary  \0\032\0abcdef' > still.fbx", "wrote no whole FBX file"),
    ],
)
def test_a_blender_that_fails_is_quoted_and_the_old_file_stays(script, words, take, tmp_path):
    (path := tmp_path / "shot.fbx").write_text("old")
    with pytest.raises(CrowdwrightError, match=words) as caught:
        export_take(take, path, blender=stand_in(tmp_path / "bin", script))
    assert not isinstance(caught.value, InputError)
    assert path.read_text() == "old"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["bin", "shot.fbx"]


@posix
@pytest.mark.parametrize(("limit", "words"), [("MOST_AGENTS", "5 agents"), ("LARGEST", "would be about")])
def test_too_much_is_refused_before_blender_starts(limit, words, take, tmp_path, monkeypatch):
    monkeypatch.setattr(fbx, limit, 4)
    with pytest.raises(InputError, match=f"{words}.*--frames or --group"):
        export_take(take, tmp_path / "shot.fbx", blender=stand_in(tmp_path / "bin", "exit 1"))


@given(st.integers(0, 1000), st.sampled_from([(XYZ, "xyz"), (XZY, "xzy")]), st.booleans())
def test_euler_curves_give_the_turns_and_never_flip(seed, order, through_lock):
    start, rate = np.random.default_rng(seed).uniform(-1, 1, (2, 3)) * [[180], [12]]
    angles = start + np.outer(range(80), rate)
    angles[:, 1] = np.arange(80) * 5 if through_lock else angles[:, 1] % 1
    wanted = Rotation.from_euler(order[1], angles, degrees=True)
    curves = eulers(wanted.as_quat(), order[0])[:, ["xyz".index(axis) for axis in order[1]]]
    assert (Rotation.from_euler(order[1], curves, degrees=True) * wanted.inv()).magnitude().max() < 1e-4
    assert np.abs(np.diff(curves, axis=0)).max() < 30


@pytest.mark.parametrize("version", [7400, 7500])
def test_records_come_back_as_they_were_written(version, tmp_path):
    leaf = Record.of("Leaf", "naïve\0\1Model", b"\xff", 3, np.int64(2**40), 0.5)
    arrays = [Record.of("Array", np.arange(count, dtype="<f4")) for count in (2, 500)]
    root = Record("", 0, b"", [Record.of("Top", children=[leaf, *arrays, Record.of("Empty", children=[])])])
    Document(version, root, bytes(FOOTER_ID + FOOTER_END)).write(path := tmp_path / "a.fbx")
    read = Document.read(path).root
    assert read == root
    assert read["Top"]["Leaf"].values == ["naïve\0\1Model", b"\xff", 3, 2**40, 0.5]
    assert read["Top"].all("Array")[1].values[0].tolist() == list(range(500))
    assert struct.unpack_from("<I", path.read_bytes(), 23) == (version,)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(ValueError, match="cut short"):
        Document.read(path)
