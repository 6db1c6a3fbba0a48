"""BVH motion on the built-in person and on others. The captures are of known clips, so the truth is at hand."""

from dataclasses import replace

import numpy as np
import pytest
from made_characters import character_from, natural_speed, person, reshaped, saved, scene_with, speed_of, travelling

from crowdwright.characters.built_in import built_in
from crowdwright.rig import Clip
from crowdwright.rig.clip import blend


def joints_in(character, name, shares=None):
    """(poses, joints, 3)"""
    clip = character.clips[name]
    return character.skeleton.placed(clip.poses if shares is None else clip.at(shares))[..., 4:]


def filmed(*names):
    """The person's clips one after another, at 30 frames a second."""
    clips = [built_in("person").clips[name] for name in names]
    poses = np.concatenate([clip.at(np.linspace(0, 1, round(30 * clip.duration), endpoint=False)) for clip in clips])
    return Clip(poses, (len(poses) - 1) / 30)


@pytest.mark.parametrize(
    ("gait", "heading", "axes"), [("walk", 130, {}), ("run", -70, {"up": "z", "scale": 14.0})], ids=["walk", "run"]
)
def test_a_bare_capture_becomes_the_gait_that_it_shows(tmp_path, gait, heading, axes):
    file, model = saved(tmp_path / "take 7.bvh", travelling(gait, 3.4, heading), **axes), built_in("person")
    ((character, _),) = scene_with(file).characters_of(0)
    assert character.clips[gait].stride is None  # Only the person's own gaits come with one.
    assert character.clips[gait].duration == pytest.approx(model.clips[gait].duration, abs=0.04)
    assert natural_speed(character, gait) == pytest.approx(speed_of(gait), rel=0.06)
    shares = np.arange(48) / 48
    ours, true = joints_in(character, gait, shares), joints_in(model, gait, shares)
    errors = [np.linalg.norm(np.roll(ours, late, axis=0) - true, axis=-1).mean() for late in range(48)]
    assert min(errors) < 0.05


def test_with_units_a_gait_goes_as_fast_as_the_actor_did(tmp_path):
    file = saved(tmp_path / "child.bvh", travelling("walk", 3), scale=60)
    character = character_from({"clips": {"walk": {"file": file, "units": "cm"}}})
    assert natural_speed(character, "walk") == pytest.approx(0.6 * speed_of("walk"), rel=0.05)


def test_a_capture_fits_a_figure_of_other_proportions(tmp_path):
    model = saved(tmp_path / "a.glb", reshaped(person(), lambda points: points * (1, 1.2, 0.6)))
    character = character_from({"file": model, "clips": {"walk": saved(tmp_path / "a.bvh", travelling("walk", 3))}})
    assert natural_speed(character, "walk") == pytest.approx(0.6 * speed_of("walk"), rel=0.1)


def test_an_actor_who_stands_and_then_walks_off_does_not_slide(tmp_path):
    still, walk = filmed("idle").poses[:150], travelling("walk", 0.8).poses
    walk = blend(still[-1], walk, np.minimum(np.arange(len(walk)) / 8, 1)[:, None, None])
    file = saved(tmp_path / "a.bvh", Clip(np.concatenate([still, walk]), (149 + len(walk)) / 30))
    character = character_from({"clips": {"idle": file, "leave": file}})
    feet = character.legs[:, 2]
    assert character.clips["idle"].duration > 2
    assert np.ptp(joints_in(character, "idle")[:, feet], axis=0).max() < 0.02
    assert np.ptp(joints_in(character, "leave")[:110, feet], axis=0).max() < 0.02


def test_one_capture_of_sitting_down_and_getting_up_gives_all_three_clips(tmp_path):
    character = character_from({"clips": {"sit": saved(tmp_path / "a.bvh", filmed("sit_down", "sit", "stand_up"))}})
    hips = {name: joints_in(character, name)[:, character.legs[0, 0], 2] for name in ("idle", "sit_down", "sit")}
    true = joints_in(built_in("person"), "sit")[0, character.legs[0, 0], 2]
    assert hips["sit"] == pytest.approx(true, abs=0.03)
    assert hips["sit_down"][[0, -1]] == pytest.approx([hips["idle"][0], hips["sit"][0]], abs=1e-4)
    assert joints_in(character, "stand_up")[-1] == pytest.approx(joints_in(character, "idle")[0], abs=1e-4)


def test_start_and_end_choose_an_action_from_a_longer_take(tmp_path):
    cheers, take = built_in("person").clips["cheer"].duration * 2, filmed("cheer", "cheer", "clap", "clap")
    file = saved(tmp_path / "a.bvh", take)
    character = character_from({"clips": {"up": {"file": file, "end": 2}, "down": {"file": file, "start": cheers}}})
    hand, head = (character.skeleton.names.index(name) for name in ("LeftHand", "Head"))
    above = {name: np.diff(joints_in(character, name)[:, [head, hand], 2]) for name in ("up", "down")}
    assert above["up"].min() > 0 > above["down"].max()


def test_a_reference_pose_in_the_first_frame_is_dropped(tmp_path):
    clip = filmed("cheer", "cheer")
    poses = np.concatenate([person().skeleton.bind_pose[None], clip.poses])
    character = character_from({"clips": {"yay": saved(tmp_path / "a.bvh", replace(clip, poses=poses))}})
    assert joints_in(character, "yay")[:, character.skeleton.names.index("LeftHand"), 2].min() > 1.6


@pytest.mark.parametrize(
    ("name", "state", "speeds"),
    [
        ("02_01_walk", "walk", (1.0, 1.4)),
        ("Male1_B3_Walk", "walk", (1.0, 1.4)),
        ("Male1_C03_Run", "run", (3.5, 5)),
        ("Male1_A1_Stand", "idle", None),
        ("Male1_A2_Sway", "idle", None),
        ("fair_wave_hello_zup", "idle", None),
    ],
)
def test_real_captures_loop_upright_on_the_floor(shared, name, state, speeds):
    ((character, _),) = scene_with(shared / "data" / "bvh" / f"{name}.bvh").characters_of(0)
    joints = joints_in(character, state)
    assert character.clips[state].duration != built_in("person").clips[state].duration
    assert joints[0] == pytest.approx(joints[-1], abs=1e-4)
    assert joints[:, character.skeleton.names.index("Head"), 2].min() > 1.35
    assert joints[:, character.legs[:, 2], 2].min() == pytest.approx(0.08, abs=0.02)
    if speeds:
        assert speeds[0] < natural_speed(character, state) < speeds[1]
    else:
        assert np.ptp(joints[:, character.legs[:, 2]], axis=0).max() < 0.04
