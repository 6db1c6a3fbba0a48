"""A damaged take is an error that names the file. It never reads as zeros, or as other numbers."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_takes import make_rows, make_take

from crowdwright.errors import InputError
from crowdwright.take import open_take

STORED = Path(__file__).with_name("version-1")
FILES = sorted(path.relative_to(STORED).as_posix() for path in STORED.rglob("*") if path.is_file())


@pytest.fixture
def take(tmp_path):
    return shutil.copytree(STORED, tmp_path / "a.take")


def read_all(path):
    take = open_take(path)
    frames = [[column.tolist() for column in (f.ids, f.positions, f.headings, f.speeds, f.states)] for f in take]
    return take.scene, take.agents.tolist(), frames


def edit_manifest(take, **changes):
    path = take / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("harm", ["removed", "emptied", "cut short", "zeroed"])
def test_each_file_is_needed_whole(take, name, harm):
    data = (take / name).read_bytes()
    (take / name).unlink()
    if harm != "removed":
        (take / name).write_bytes({"emptied": b"", "cut short": data[:-3], "zeroed": data[:-16] + bytes(16)}[harm])
    with pytest.raises(InputError, match=f"damaged: {name.split('.')[0]}"):
        read_all(take)


@pytest.mark.filterwarnings("ignore")  # NumPy's and Python's own, about a garbled header.
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(name=st.sampled_from([name for name in FILES if name != "manifest.json"]), data=st.data())
def test_a_changed_byte_is_caught_or_harmless(tmp_path_factory, name, data):
    take = shutil.copytree(STORED, tmp_path_factory.mktemp("harmed") / "a.take")
    content = bytearray((take / name).read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    (take / name).write_bytes(content)
    try:
        read = read_all(take)
    except InputError as error:
        assert "damaged" in str(error)
    else:
        assert read == read_all(STORED)


@pytest.mark.parametrize(
    "change",
    [
        {"fps": "24/0"},
        {"fps": 24},
        {"frames": 35},
        {"frames": -1},
        {"chunk_frames": 0},
        {"chunk_frames": 17},
        {"origin": [0, float("nan"), 0]},
        {"groups": [{"name": "a", "colour": "</style>"}] * 2},
        {"groups": []},
        {"version": "one"},
        {"version": 0},
        {"frames": 2**31, "planned_frames": 2**31},
    ],
)
def test_a_bad_manifest(take, change):
    edit_manifest(take, **change)
    with pytest.raises(InputError, match="damaged"):
        read_all(take)


@pytest.mark.parametrize("text", [b"[]", b"\xff\xfe\x00", b"[" * 100_000], ids=["list", "binary", "deep"])
def test_a_manifest_that_is_not_one(take, text):
    (take / "manifest.json").write_bytes(text)
    with pytest.raises(InputError, match=r"damaged: manifest\.json"):
        open_take(take)


def test_a_newer_version_asks_for_an_upgrade(take):
    edit_manifest(take, version=2, fps={"new": "shape"})
    with pytest.raises(InputError, match=r"version 2.*Upgrade"):
        open_take(take)


def test_file_names_in_a_manifest_are_never_followed(take):
    edit_manifest(take, chunks=["../elsewhere.npy"], scene="../elsewhere.json")
    assert read_all(take) == read_all(STORED)


@pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")
@pytest.mark.parametrize("name", ["chunks", "chunks/000000.rows.npy", "scene.json"])
def test_a_link_out_of_the_take_is_not_followed(take, tmp_path, name):
    (take / name).symlink_to((take / name).rename(tmp_path / "outside"))
    with pytest.raises(InputError, match="outside the take"):
        open_take(take)


def test_a_pickle_is_not_loaded(take):
    np.save(take / "agents.npy", np.array([{"group": 0}], dtype=object))
    with pytest.raises(InputError, match=r"damaged: agents\.npy"):
        open_take(take)


def test_sound_chunks_of_another_take_are_noticed(tmp_path):
    first = make_take(tmp_path / "a.take", [make_rows([[1, 1]])], scene={"seed": 1})
    make_take(tmp_path / "b.take", [make_rows([[2, 2]])], scene={"seed": 2})
    shutil.copytree(tmp_path / "b.take/chunks", tmp_path / "a.take/chunks", dirs_exist_ok=True)
    with pytest.raises(InputError, match="has changed"):
        first.frame(0)


@pytest.mark.parametrize("fault", [{"ids": -1}, {"state": 4}])
def test_rows_must_refer_to_what_exists(tmp_path, fault):
    with pytest.raises(InputError, match="does not exist"):
        make_take(tmp_path / "a.take", [make_rows([[0, 0]], **fault)]).frame(0)


@pytest.mark.parametrize(("name", "message"), [("b.take", "no such take"), ("", "not a take"), ("f", "not a take")])
def test_what_is_not_a_take(tmp_path, name, message):
    (tmp_path / "f").write_text("duration: 1")
    with pytest.raises(InputError, match=message):
        open_take(tmp_path / name)
