"""Characters and cues in scenes: mixes, takes that hold their own files, and what `check` says of mistakes."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from made_characters import as_bvh, as_gltf, beast, saved, scene_with, travelling
from PIL import Image
from refusals import assert_refused

import crowdwright as cw
from crowdwright.characters.own.cueing import cued
from crowdwright.characters.own.fitting import fitted
from crowdwright.cli import main
from crowdwright.motion.animation import Animation

GOOD = """\
duration: 1
ground: {rect: [0, 0, 10, 10]}
characters:
  dog:
    file: dog.glb
    clips: {walk: Pace, bark: Nod}
  actor:
    clips: {walk: steps.bvh}
groups:
  - {name: pack, count: 4, spawn: {rect: [0, 0, 4, 9]}, character: dog}
  - {name: fans, count: 8, spawn: {rect: [5, 0, 9, 9]}, character: {actor: 1, person: 3}}
cues:
  - {t: 0, action: bark, groups: pack}
  - {t: 0, action: cheer}
camera: {keys: [{t: 0, position: [5, -8, 4], target: [5, 5, 1]}]}
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    saved(folder / "dog.glb", beast("Pace", "Nod"))
    saved(folder / "steps.bvh", travelling("walk", 2))
    return folder


@pytest.fixture
def folder(files, tmp_path):
    return shutil.copytree(files, tmp_path / "shot")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("walk: Pace", "walk: Nod", 6, ["clips.walk", "cover no ground", "speed"]),
        ("walk: Pace", "walk: {clip: Pace, start: 5}", 6, ["start", "lasts only 0.8 s"]),
        ("walk: Pace", "walk: steps.bvh", 6, ["not recognised as standing on two legs"]),
        ("bark: Nod", "bark: {clip: Nod, speed: 1}", 6, ["only a gait has a speed"]),
        ("clips: {walk: Pace, bark: Nod}", "height: 1", 5, ["is named for a state", '"Pace", "Nod"']),
        ("clips: {walk: Pace, bark: Nod}", "walk: Pace", 6, ["walk", "clips"]),
        ("dog.glb\n", "dog.glb\n    front: -z\n", 7, ["goes backwards"]),
        ("dog.glb\n", "dog.glb\n    front: y\n", 6, ["front", "along its up axis"]),
        ("dog.glb\n", "dog.glb\n    units: 1000\n", 6, ["units", "would measure"]),
        ("dog.glb\n", "dog.glb\n    tint: coat\n", 6, ["tint", 'Its materials are "fur"']),
        ("file: dog.glb", "file: steps.bvh", 5, ["motion with no body"]),
        ("walk: steps.bvh", "walk: {file: steps.bvh, units: m}", 8, ["units", "legs"]),
        ("  actor:", "  person:", 7, ["a built-in figure has this name"]),
        ("character: dog", "character: dogs", 10, ['no character called "dogs"', '"dog"']),
        ("character: dog", "character: [dog, actor]", 10, ["share"]),
        ("character: dog", "character: {file: dog.glb}", 10, ["under characters"]),
        ("actor: 1, person: 3", "actor: 0", 11, ["no character has a share"]),
        ("actor: 1,", "actor: -1,", 11, ["actor", "-1"]),
        ("actor: 1,", "dog.glb: 1,", 11, ["a mix is of names"]),
        ("action: bark", "action: barks", 13, ['group "pack"', 'Did you mean "bark"?']),
        ("groups: pack", "groups: [pack, fans]", 13, ['group "fans"', '"cheer"']),
        ("groups: pack", "groups: pak", 13, ['no group called "pak"', '"pack"']),
        ("groups: pack", "groups: []", 13, ["no group is listed"]),
        ("action: cheer", "action: moonwalk", 14, ["no character has", '"bark"', '"clap"']),
        ("action: cheer", "around: [5, 5]", 14, ["around", "origin"]),
        ("action: cheer", "every: 2", 14, ["every", "at least 3"]),
        ("action: cheer", "duration: 0.1", 14, ["duration", "0.5"]),
        ("target: [5, 5, 1]", "target: [5, -8, 4]", 15, ["at its own target"]),
    ],
)
def test_a_mistake_is_named_with_its_line(folder, old, new, line, words):
    assert_refused(folder, GOOD, old, new, line, words)


def dog(**changes):
    file = as_gltf(beast("Pace", "Nod"))
    file.update(changes)
    return file


def unskinned():
    file = dog()
    del file["skins"], file["nodes"][-1]["skin"]
    return file.glb()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("dog.glb", unskinned, ["has no skin", "1 mesh, no skins, 2 clips ('Pace', 'Nod')"]),
        ("dog.glb", lambda: as_gltf(beast("Trot", "Nod")).glb(), ['no clip called "Pace"', '"Trot", "Nod"']),
        ("dog.gltf", lambda: dog().text("dog%20data.bin").encode(), ['"dog data.bin", which is missing', '"dog.gltf"']),
        ("dog.glb", lambda: dog(extensionsRequired=["KHR_draco_mesh_compression"]).glb(), ["KHR_draco", "'Pace'"]),
        ("dog.glb", lambda: dog().glb()[:-50], ["is cut short", "bytes are expected", "'Pace'"]),
        ("dog.fbx", lambda: b"Kaydara FBX Binary", ["not a .glb or .gltf file", "Export it as glTF"]),
        ("steps.bvh", lambda: as_bvh(travelling("walk")).rsplit("\n", 4)[0].encode(), ["is cut short", "30 follow"]),
    ],
    ids=["skin", "clip", "buffer", "extension", "truncated", "format", "capture"],
)
def test_check_says_what_is_wrong_with_a_file_and_what_it_holds(folder, capsys, name, content, words):
    (folder / name).write_bytes(content())
    (folder / "shot.yaml").write_text(GOOD if name.endswith("bvh") else GOOD.replace("dog.glb", name))
    assert main(["check", str(folder / "shot.yaml")]) == 2
    message = " ".join(capsys.readouterr().err.split())
    for word in ["shot.yaml, line", name, *words]:
        assert word in message


def test_a_renamed_buffer_is_listed_first_in_a_full_folder(tmp_path):
    (tmp_path / "dog.gltf").write_text(dog().text("dog.bin"))
    for name in [*"abcdefghijklm", "wolf.bin"]:
        (tmp_path / name).touch()
    with pytest.raises(cw.SceneError, match=r'Its folder holds "wolf\.bin", "a"'):
        scene_with(tmp_path / "dog.gltf")


def test_a_misspelt_state_is_pointed_out(files, caplog):
    scene_with(characters={"own": {"file": files / "dog.glb", "clips": {"walk": "Pace", "idel": "Nod"}}})
    assert 'Did you mean "idle"?' in caplog.text


def test_a_take_keeps_its_mix_and_its_picture_when_its_files_are_gone(folder, tmp_path):
    file = dog()
    (folder / "dog.gltf").write_text(file.text("data/dog.bin"))
    (folder / "data").mkdir()
    (folder / "data" / "dog.bin").write_bytes(file.binary)
    (folder / "shot.yaml").write_text(GOOD.replace("dog.glb", "dog.gltf"))
    scene = cw.load_scene(folder / "shot.yaml")
    assert cw.scene.scene_from_dict(scene.to_dict()) == scene
    cw.bake(scene, tmp_path / "shot.take")
    shutil.rmtree(folder)
    fitted.cache_clear()
    cued.cache_clear()

    take = cw.open_take(tmp_path / "shot.take")
    cast = Animation(take).cast
    names = [cast.characters[index].name for index in cast.character]
    assert names[:4] == ["dog"] * 4
    assert sorted(names[4:]) == ["actor"] * 2 + ["person"] * 6
    assert "bark" in cast.characters[0].clips
    cw.render_take(take, tmp_path / "shot.png", size=(160, 90))
    red, green, blue = np.asarray(Image.open(tmp_path / "shot.png").convert("RGB"), float)[:, :80].T
    assert ((red > 1.25 * green) & (green > 1.25 * blue)).sum() > 30  # Fur, on the left where the pack is.


def test_a_take_from_before_there_were_characters_gets_the_built_in_ones():
    animation = Animation(cw.open_take(Path(__file__).parents[1] / "take" / "version-1"))
    assert [character.name for character in animation.cast.characters] == ["person"]
