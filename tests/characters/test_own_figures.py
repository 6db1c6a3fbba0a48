"""Users' glTF characters, made from figures whose true sizes and speeds are known."""

from dataclasses import replace

import numpy as np
import pytest
from made_characters import (
    BEAST_HEIGHT,
    BEAST_SPEED,
    as_gltf,
    beast,
    character_from,
    nameless,
    natural_speed,
    person,
    reshaped,
    saved,
    scene_with,
    speed_of,
    travelling,
)
from made_gltf import turn
from performed import Performed, along_x, animate, clock

from crowdwright.characters.built_in import built_in
from crowdwright.characters.own.naming import roles_of
from crowdwright.importers.rigged import Figure
from crowdwright.rig import Skeleton

EVERYDAY = {"idle", "walk", "run", "sit_down", "sit", "stand_up"}


def height_of(character):
    return np.ptp(character.bodies[0][0].vertices[:, 2])


@pytest.mark.parametrize(
    ("names", "roles"),
    [
        (["Idle_Loop", "Walk_Loop", "Walk_Formal_Loop", "Jog_Fwd_Loop"], {"idle": 0, "walk": 1, "run": 3}),
        (["Armature|Walking|Layer0", "Armature|Breathing Idle"], {"walk": 0, "idle": 1}),
        (["WalkBack", "Crouch_Idle", "Run_Left", "Jump_Start", "Death"], {}),
        (["Orc_Walk_RM", "Orc_Walk", "Orc_RunFast"], {"walk": 1, "sprint": 2}),
        (["Sit To Stand", "Stand To Sit", "Sitting Idle"], {"stand_up": 0, "sit_down": 1, "sit": 2}),
        (["fly.001", "Gliding"], {"flap": 0, "glide": 1}),
    ],
)
def test_clips_are_known_by_the_names_that_animators_give(names, roles):
    assert roles_of(names) == {role: names[index] for role, index in roles.items()}


def test_mapped_clips_win_over_names_and_each_gaits_speed_comes_from_its_feet(tmp_path):
    file = saved(tmp_path / "a.glb", person(Walk="stroll", Brisk="hurry", Dash="run", Hooray="cheer"))
    assert natural_speed(character_from(file), "walk") == pytest.approx(speed_of("stroll"), rel=0.03)
    clips = {"Walk": "brisk", "run": {"clip": "Dash", "speed": 4.5}, "goal": "Hooray"}
    character = character_from({"file": file, "clips": clips})
    assert natural_speed(character, "walk") == pytest.approx(speed_of("hurry"), rel=0.03)
    assert natural_speed(character, "run") == pytest.approx(4.5)
    assert character.clips["goal"].duration == pytest.approx(built_in("person").clips["cheer"].duration, abs=0.05)
    assert set(character.clips) >= EVERYDAY


def test_a_rig_as_mixamo_makes_it_walks_in_place_at_its_own_speed(tmp_path):
    """Centimetres under a scaled and turned armature, prefixed joints, and one unnamed clip that travels."""
    figure = person(**{"Armature|mixamo.com|Layer0": travelling("walk", cycles=3)})
    names = tuple(f"mixamorig:{name}" for name in figure.skeleton.names)
    file = as_gltf(replace(figure, skeleton=replace(figure.skeleton, names=names)), up="z", front="-y", scale=100)
    file.node(name="Armature", children=[0], scale=[0.01] * 3, rotation=turn("x", -90))
    (tmp_path / "a.glb").write_bytes(file.glb())
    character = character_from(tmp_path / "a.glb")
    walk = character.clips["walk"]
    assert height_of(character) == pytest.approx(np.ptp(figure.mesh.vertices[:, 2]), rel=1e-3)
    assert walk.duration == pytest.approx(built_in("person").clips["walk"].duration, abs=0.04)
    assert natural_speed(character, "walk") == pytest.approx(speed_of("walk"), rel=0.04)
    assert np.abs(character.skeleton.placed(walk.poses)[:, character.legs[0, 0], 4]).max() < 0.15


@pytest.mark.parametrize(
    ("axes", "keys", "scale"),
    [
        ({"up": "z", "front": "+x", "scale": 100, "offset": (300, -20, 95)}, {}, 1),
        ({"front": "-z", "scale": 1000}, {}, 1),
        ({"up": "z", "front": "-y", "scale": 50}, {"units": "in", "up": "Z", "front": "-y"}, 50 * 0.0254),
        ({"scale": 7}, {"units": 0.1}, 0.7),
    ],
)
def test_a_biped_without_names_is_stood_up_in_metres(tmp_path, caplog, axes, keys, scale):
    figure = person()
    character = character_from({"file": saved(tmp_path / "a.glb", nameless(figure), **axes), **keys})
    legs = built_in("person").legs
    assert character.skeleton.positions[character.legs] == pytest.approx(
        figure.skeleton.positions[legs] * scale, abs=0.01
    )
    assert ("so it is read with units" in caplog.text) == ("units" not in keys)


@pytest.mark.parametrize(
    ("axes", "keys", "scale"),
    [
        ({"front": "-x"}, {}, 1),
        ({"up": "z", "front": "+y", "scale": 100}, {"up": "z", "front": "y", "units": "cm"}, 1),
        ({"scale": 37}, {"height": 2 * BEAST_HEIGHT, "units": "mm"}, 2),
    ],
)
def test_a_beast_faces_the_way_that_it_walks(tmp_path, axes, keys, scale):
    character = character_from({"file": saved(tmp_path / "a.glb", beast("Walk", "Idle"), **axes), **keys})
    assert character.legs is None
    assert set(character.clips) == {"walk", "idle"}
    assert character.skeleton.positions == pytest.approx(beast().skeleton.positions * scale, abs=0.01)
    assert natural_speed(character, "walk") == pytest.approx(BEAST_SPEED * scale, rel=0.02)


def with_loose_feet(figure):
    """As rigs that are animated by IK are exported."""
    old = figure.skeleton
    parents = np.where(np.isin(old.names, ["LeftFoot", "RightFoot"]), 0, old.parents).astype(np.int32)
    return replace(figure, skeleton=Skeleton(old.names, parents, old.positions))


@pytest.mark.parametrize(
    "figure",
    [
        lambda: reshaped(person(), lambda points: points * (1.3, 1.5, 0.6)),
        lambda: with_loose_feet(person()),
    ],
    ids=["dwarf", "loose feet"],
)
def test_a_biped_with_no_clips_borrows_the_persons_and_plants_its_feet(tmp_path, figure):
    file = saved(tmp_path / "a.glb", figure())
    animation = animate(tmp_path, along_x(np.outer(clock(4), (0.8, 3))), groups=[{"character": file}])
    assert set(animation.cast.characters[0].clips) >= EVERYDAY
    for agent in range(2):
        speeds = Performed(animation, agent).planted_speeds()
        assert len(speeds) > 15
        assert np.median(speeds) < 0.05


def test_a_bird_flaps_about_its_middle(tmp_path):
    bird = built_in("bird")
    figure = Figure(bird.skeleton, bird.materials, bird.bodies[0][0], {"Fly": bird.clips["flap"]})
    character = character_from(saved(tmp_path / "a.glb", figure, offset=(0, 5, 0)))
    flap = character.clips["flap"]
    assert character.legs is None
    assert flap.duration == pytest.approx(bird.clips["flap"].duration, rel=0.05)
    assert np.abs(character.skeleton.placed(flap.poses)[:, 0, 4:].mean(axis=0)).max() < 0.1


def test_a_clip_that_is_found_by_name_and_is_of_no_use_is_only_a_warning(tmp_path, caplog):
    character = character_from(saved(tmp_path / "a.glb", beast("Walk", "Run")))
    assert set(character.clips) == {"walk", "idle"}
    assert 'does without its run clip: the feet of "Run" cover no ground' in caplog.text


def test_only_the_tinted_materials_take_the_groups_colour(tmp_path):
    file = saved(tmp_path / "a.glb", beast("Walk"))
    scene = scene_with(characters={"own": file, "dyed": {"file": file, "tint": "Fur"}}, character={"own": 1, "dyed": 1})
    assert [character.materials[0].of_group for character, _ in scene.characters_of(0)] == [False, True]
