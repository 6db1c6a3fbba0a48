"""GLB files, judged by the Khronos validator and read by the specification. Blender's view is in tests/blender."""

import io

import numpy as np
import pytest
from delivered_shots import BIRD, BORN, FRAMES, GONE, LATECOMER, LEAVER, RUNNER, TEXTURE, delivered_take, textured_beast
from gltf_by_the_book import Book
from hypothesis import given
from hypothesis import strategies as st
from outside_tools import khronos_complaints
from PIL import Image

from crowdwright.errors import InputError
from crowdwright.export import export_take, glb
from crowdwright.export.glb import container
from crowdwright.export.keys import presence
from crowdwright.motion.animation import Animation


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    return delivered_take(tmp_path_factory.mktemp("glb") / "shot.take")


def exported(take, path, **options):
    export_take(take, path, **options)
    book = Book(path.read_bytes())
    for animation in book.fields.get("animations", []):  # The book knows nodes, and not the camera's zoom.
        animation["channels"] = [channel for channel in animation["channels"] if "node" in channel["target"]]
    return book


def agents_of(book):
    """For each id, its node."""
    return {node["extras"]["id"]: index for index, node in enumerate(book.nodes) if "id" in node.get("extras", {})}


def joints_at(book, seconds):
    """For each id, where its joints are, with Z up."""
    places = book.placed(0, seconds)[:, [0, 2, 1], 3] * (1, -1, 1)
    skins = {skin["name"]: skin["joints"] for skin in book.fields["skins"]}
    return {agent: places[skins[book.nodes[node]["name"]]] for agent, node in agents_of(book).items()}


def assert_same_joints(book, take, number, zero=0):
    ours, theirs = Animation(take).joints(number), joints_at(book, (number - zero) / float(take.fps))
    assert theirs
    for agent, places in theirs.items():
        assert np.abs(places - list(ours[agent].values())).max() < 1e-3


def test_the_validator_has_no_complaint(take, tmp_path):
    own = delivered_take(tmp_path / "own.take", frames=BORN + 5, red=textured_beast(tmp_path / "beast.glb"))
    cases = {
        "whole": (take, {}),
        "own": (own, {}),
        "one_frame": (take, {"frames": (1001 + BORN, 1001 + BORN)}),
        "bare_birds": (take, {"groups": "birds", "with_set": False, "detail": "low"}),
        "negative": (delivered_take(tmp_path / "short.take", frames=1, start_frame=-5), {"groups": "carts"}),
    }
    for name, (source, options) in cases.items():
        export_take(source, tmp_path / f"{name}.glb", **options)
    complaints = khronos_complaints(*(tmp_path / f"{name}.glb" for name in cases))
    assert dict(zip(cases, complaints, strict=True)) == {name: [] for name in cases}


def test_the_validator_finds_a_fault(take, tmp_path):
    export_take(take, path := tmp_path / "shot.glb", frames=(1001, 1002))
    path.write_bytes(path.read_bytes().replace(b'"VEC4"', b'"VEC2"', 1))
    assert khronos_complaints(path)[0]


@pytest.mark.parametrize("name", ["Fox.glb", "RiggedFigure.glb"])
def test_other_peoples_characters_come_out_valid(name, shared, tmp_path):
    take = delivered_take(tmp_path / "own.take", frames=6, red=shared / "data/characters" / name)
    book = exported(take, tmp_path / "own.glb", groups="red", with_set=False)
    assert khronos_complaints(tmp_path / "own.glb") == [[]]
    assert_same_joints(book, take, 1004)


def test_a_part_of_a_take_keeps_its_ids_names_and_frame_numbers(take, tmp_path):
    book = exported(take, tmp_path / "part.glb", frames=(1050, 1060), groups=["birds", "red"], with_set=False)
    names = {agent: book.nodes[node]["name"] for agent, node in agents_of(book).items()}
    assert names == {RUNNER: "red_00000", LATECOMER: "red_00001", BIRD: "birds_00004"}
    assert "set" not in [node["name"] for node in book.nodes]
    assert book.start(0) == pytest.approx(1050 / 25)
    assert_same_joints(book, take, 1055)


def test_the_absent_have_no_size(take, tmp_path):
    book = exported(take, tmp_path / "shot.glb", groups=["red", "blue"], with_set=False)
    for index in (0, BORN - 1, BORN, GONE - 1, GONE, FRAMES - 1):
        heights = {agent: np.ptp(places[:, 2]) for agent, places in joints_at(book, (1001 + index) / 25).items()}
        assert (heights[LATECOMER] > 0, heights[LEAVER] > 0) == (index >= BORN, index < GONE)


@pytest.mark.parametrize("start", [-20, 5_000_000])
def test_frames_that_gltf_cannot_time_are_moved_with_a_warning(start, tmp_path, caplog):
    take = delivered_take(tmp_path / "shot.take", frames=8, start_frame=start)
    book = exported(take, tmp_path / "shot.glb", groups="red", with_set=False)
    assert f"cannot hold frame {start}, so it opens as frame 0" in caplog.text
    assert_same_joints(book, take, start + 5, zero=start)


def test_a_texture_is_embedded_once(tmp_path):
    take = delivered_take(tmp_path / "own.take", frames=BORN + 1, red=textured_beast(tmp_path / "beast.glb"))
    book = exported(take, tmp_path / "own.glb", groups="red")
    (image,) = book.fields["images"]
    view = book.fields["bufferViews"][image["bufferView"]]
    picture = Image.open(io.BytesIO(book.binary[view["byteOffset"] :][: view["byteLength"]]))
    assert np.array_equal(picture.convert("RGB"), TEXTURE)


@pytest.mark.parametrize(("module", "words"), [(glb, "would be about"), (container, "would be over")])
def test_a_shot_that_does_not_fit_is_refused_and_the_old_file_stays(module, words, take, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "LARGEST", 100_000)
    (path := tmp_path / "shot.glb").write_text("old")
    with pytest.raises(InputError, match=rf"shot\.glb: the file {words}.*--frames"):
        export_take(take, path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_too_many_agents_are_sent_to_points(take, tmp_path, monkeypatch):
    monkeypatch.setattr(glb, "MOST_AGENTS", 5)
    with pytest.raises(InputError, match=r"shot\.glb: 6 agents are too many.*--layout points"):
        export_take(take, tmp_path / "shot.glb")


@given(st.lists(st.booleans(), min_size=1, max_size=12).filter(any), st.integers(-5, 5))
def test_presence_holds_at_every_whole_and_half_frame(there, start):
    edges = (start + np.flatnonzero(np.diff([False, *there, False]))).reshape(-1, 2)
    frames = range(start, start + len(there))
    times, values = presence([range(*each) for each in edges], frames)
    for offset in (0, 0.5):
        assert values[np.searchsorted(times, np.add(frames, offset), "right") - 1].tolist() == there
