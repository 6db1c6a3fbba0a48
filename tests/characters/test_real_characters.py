"""Other people's characters, in motion."""

import numpy as np
import pytest
from made_characters import character_from, natural_speed
from performed import Performed, along_x, animate, clock, travelled

from crowdwright.characters.character import SEAT_HEIGHT
from crowdwright.take import STATES

LIBRARY = "AnimationLibrary_Godot_Standard.gltf"


@pytest.fixture
def perform(shared, tmp_path):
    def performed(positions, **more):
        characters = {"own": shared / "data" / "characters" / LIBRARY}
        animation = animate(tmp_path, positions, characters=characters, groups=[{"character": "own"}], **more)
        frames = list(animation.frames())
        return [Performed(animation, agent, frames) for agent in range(positions.shape[1])]

    return performed


def pops(performer):
    """(joints,): the most, in metres, that each is off the line between the frames on both sides."""
    return np.linalg.norm(np.diff(performer.joints, 2, axis=0), axis=-1).max(axis=0) / 2


def test_the_library_characters_feet_are_planted_from_a_stroll_to_a_run(perform):
    for walker in perform(along_x(np.outer(clock(6), np.r_[0.5:4.01:0.5, 1.8:2.3:0.05]))):
        speeds = walker.planted_speeds()
        assert len(speeds) > 15
        assert np.median(speeds) < 0.15


def test_no_joint_of_the_library_character_pops_as_it_changes_gait(perform):
    times = clock(9, 120)
    changing = travelled(times, [0, 1, 4, 5, 8], [0, 0, 4, 4, 0])
    walker, *steady = perform(along_x(np.c_[changing, np.outer(times, [1.1, 1.8, 2.2, 4])]), fps=120)
    assert walker.controls["stepping"][[0, 540, -1]].tolist() == pytest.approx([0, 1, 0])
    assert (pops(walker) < 1.25 * np.max([pops(each) for each in steady], axis=0) + 0.001).all()
    assert pops(walker).max() < 0.025


def test_the_library_character_sits_on_its_seat_and_gets_up_to_cheer_without_a_pop(perform):
    times, stands = clock(11, 120), {"main": {"rect": [-0.45, -3, 0.45, 3], "facing": 0}}
    states = np.where((times > 0.5) & (times < 10), STATES.index("sit"), STATES.index("stand"))[:, None]
    cues = [{"t": 4, "duration": 3}]
    (fan,) = perform(np.zeros((len(times), 1, 2)), fps=120, states=states, stands=stands, cues=cues)
    hips, skin = fan.joints[:, fan.character.legs[:, 0]].mean(axis=1), fan.skin(frames=[360])[0]
    assert np.hypot(*hips[360, :2]) < 0.1
    assert skin[np.linalg.norm(skin - hips[360], axis=1) < 0.17, 2].min() == pytest.approx(SEAT_HEIGHT, abs=0.025)
    assert skin[:, 2].min() == pytest.approx(0, abs=0.02)
    assert hips[[0, 660, -1], 2].min() > 0.8
    assert np.ptp(fan.joints[360, fan.character.legs[:, 2], 0]) < 0.08  # It stands with one foot forward.
    assert pops(fan).max() < 0.01


@pytest.mark.parametrize(
    ("name", "height", "is_biped", "states"),
    [
        (LIBRARY, 1.83, True, {"idle", "walk", "run", "sprint", "sit_down", "sit", "stand_up"}),
        ("RiggedFigure.glb", 1.45, True, {"idle", "walk", "run", "sit"}),
        ("Fox.glb", 0.79, False, {"idle", "walk", "run"}),
        ("bird-animations.glb", 0.72, False, {"idle", "walk", "flap", "glide"}),
    ],
)
def test_a_real_file_needs_no_settings(shared, name, height, is_biped, states):
    character = character_from(shared / "data" / "characters" / name)
    assert np.ptp(character.bodies[0][0].vertices[:, 2]) == pytest.approx(height, abs=0.01)
    assert (character.legs is not None) == is_biped
    assert states <= set(character.clips)
    if name == LIBRARY:
        assert natural_speed(character, "walk") == pytest.approx(1.05, rel=0.1)
