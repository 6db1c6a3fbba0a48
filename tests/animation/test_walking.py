"""Feet that stay where they are put, and changes of clip that do not show."""

import numpy as np
import pytest
from performed import Performed, along_x, animate, clock, travelled

SPEEDS = np.arange(0.5, 4.01, 0.25)
SLIDE = 0.05  # m/s


def popping(walker):
    """The largest step of any joint, in metres, that the frames on both sides of it do not lead one to expect."""
    steps = np.diff(walker.joints, axis=0)
    return np.linalg.norm(steps[1:-1] - (steps[:-2] + steps[2:]) / 2, axis=-1).max()


@pytest.mark.parametrize("fps", [24, 60])
def test_planted_feet_stand_still_from_a_stroll_to_a_run(tmp_path, fps):
    animation = animate(tmp_path, along_x(np.outer(clock(5, fps), SPEEDS)), fps=fps)
    frames = list(animation.frames())
    for agent, speed in enumerate(SPEEDS):
        walker = Performed(animation, agent, frames)
        slides, lowest = walker.planted_speeds(), walker.soles()[..., 2].min(axis=-1)
        assert len(slides) > 0.25 * len(frames), speed
        assert np.median(slides) < SLIDE, speed
        assert lowest.min() > -0.01 and lowest.max() > 0.02, speed


def test_a_walker_always_has_a_foot_down_and_a_runner_leaves_the_ground(tmp_path):
    animation = animate(tmp_path, along_x(np.outer(clock(4, 60), [1.3, 4])), fps=60)
    walker, runner = (Performed(animation, agent).soles()[..., 2].min(axis=(1, 2)) for agent in (0, 1))
    assert walker.max() < 0.01 and (runner > 0.01).mean() > 0.15


def test_steps_are_as_long_and_as_quick_as_a_persons(tmp_path):
    speeds = [0.7, 1.34, 3.0]
    animation = animate(tmp_path, along_x(np.outer(clock(6), speeds)))
    phases = np.unwrap([each.controls["phase"] for each in animation.frames()], period=1, axis=0)
    slow, usual, running = 2 * 60 * np.diff(phases, axis=0).mean(axis=0) * 24
    assert 70 < slow < 100 < usual < 125 and 150 < running < 190


def test_arms_swing_against_the_legs_and_the_hips_bob_and_sway(tmp_path):
    walker = Performed(animate(tmp_path, along_x(1.34 * clock(5))))
    hips = walker.joint("Hips")
    hand, foot = ((walker.joint(name) - hips)[:, 0] for name in ("LeftHand", "LeftFoot"))
    assert np.corrcoef(hand, foot)[0, 1] < -0.8 and np.ptp(hand) > 0.2
    assert 0.02 < np.ptp(hips[:, 1]) < 0.08 and 0.02 < np.ptp(hips[:, 2]) < 0.07


@pytest.mark.parametrize("radius", [0.12, 0.3])
def test_the_feet_of_small_and_large_people_are_planted(tmp_path, radius):
    walker = Performed(animate(tmp_path, along_x(1.1 * clock(5)), radius=radius))
    assert np.median(walker.planted_speeds(within=0.006)) < SLIDE


def test_no_joint_pops_from_standing_through_every_gait_and_back(tmp_path):
    times = clock(16, 120)
    distances = travelled(times, [0, 2, 7, 8, 13], [0, 0, 5, 5, 0])
    walker = Performed(animate(tmp_path / "a", along_x(distances), fps=120))
    steady = Performed(animate(tmp_path / "b", along_x(5 * clock(2, 120)), fps=120))
    assert walker.controls["stepping"][[0, 900, -1]].tolist() == pytest.approx([0, 1, 0])
    assert popping(walker) < 1.25 * popping(steady) < 0.02
    assert np.median(walker.planted_speeds()) < SLIDE


def test_feet_are_planted_round_a_tight_bend(tmp_path):
    angles = 1.2 * clock(8) / 1.5
    positions = 1.5 * np.c_[np.cos(angles), np.sin(angles)][:, None]
    walker = Performed(animate(tmp_path, positions, headings=np.degrees(angles)[:, None] + 90))
    assert np.median(walker.planted_speeds()) < SLIDE


@pytest.mark.parametrize("heading", [90, -90, 180])
def test_sideways_and_backwards_the_feet_step_and_do_not_cross(tmp_path, heading):
    walker = Performed(animate(tmp_path, along_x(0.4 * clock(6)), headings=heading))
    left, right = (walker.placed[:, walker.character.legs[side, 2], 5] for side in (0, 1))
    assert np.median(walker.planted_speeds()) < SLIDE and (left - right).min() > 0.08


def test_turning_on_the_spot_takes_steps_and_ends_square(tmp_path):
    headings = np.interp(clock(6), [2, 3.2], [0, 180])[:, None]
    turner = Performed(animate(tmp_path, np.zeros((144, 1, 2)), headings=headings))
    assert (turner.soles()[..., 2].min(axis=-1).max(axis=0) > 0.02).all()
    assert np.median(turner.planted_speeds()) < SLIDE
    ankles = turner.placed[:, turner.character.legs[:, 2], 4:]
    assert ankles[-1] == pytest.approx(ankles[0], abs=0.002)


def test_whoever_stands_shifts_a_little_on_feet_that_never_move(tmp_path):
    stander = Performed(animate(tmp_path, np.zeros((240, 1, 2))))
    assert np.ptp(stander.joint("LeftFoot"), axis=0).max() < 0.001
    assert 0.003 < np.ptp(stander.joint("Head"), axis=0).max() < 0.1
