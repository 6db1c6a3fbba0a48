"""A pose depends on the take alone: not on what was asked for before, on threads, or on other groups."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from performed import Performed, along_x, animate, clock
from scipy.ndimage import gaussian_filter1d

import crowdwright as cw
from crowdwright.take import STATES

FLY = STATES.index("fly")
BIRDS = [{"character": "bird", "fly": {"altitude": [1, 50], "min_speed": 1}, "speed": 8}]


def rambles(seed, frames, agents):
    """Paths that stop, start, turn and run, with births and deaths, and the headings along them."""
    random = np.random.default_rng(seed)
    speeds, turns = gaussian_filter1d(random.normal(size=(2, frames, agents)), 12, axis=1)
    headings = np.cumsum(turns, axis=0) * 0.4
    path = np.cumsum(np.maximum(1 + 8 * speeds, 0) * np.exp(1j * headings), axis=0) / 24
    born, gone = random.integers(-frames, frames // 2, agents), random.integers(frames // 2 + 1, 2 * frames, agents)
    path[(np.arange(frames)[:, None] < born) | (np.arange(frames)[:, None] >= gone)] = np.nan
    return np.stack([path.real, path.imag], axis=-1), np.degrees(headings)


@pytest.fixture(scope="module")
def rambled(tmp_path_factory):
    positions, headings = rambles(1, 300, 12)
    cues = [{"t": 4, "origin": [0, 0], "speed": 3}]
    animation = animate(tmp_path_factory.mktemp("ramble"), positions, headings=headings, cues=cues)
    return animation, [animation.poses(0, each.controls, placed=True) for each in animation.frames()]


@settings(max_examples=10)
@given(st.lists(st.integers(0, 299), min_size=1, max_size=4))
def test_frames_in_any_order_are_as_they_are_in_a_run(rambled, numbers):
    animation = cw.Animation(rambled[0].take, threads=1)
    for number in numbers:
        alone = animation.poses(0, animation.frame(number).controls, placed=True)
        assert alone == pytest.approx(rambled[1][number], abs=1e-5)


def test_threads_change_no_byte(tmp_path):
    positions, headings = rambles(2, 60, 2500)
    take = animate(tmp_path, positions, headings=headings).take
    one, three = ([each.controls.tobytes() for each in cw.Animation(take, threads=n).frames()] for n in (1, 3))
    assert one == three


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.sampled_from([1, 5, 24, 50]))
def test_on_any_path_at_any_rate_bones_keep_their_length_and_bodies_their_ground(tmp_path_factory, seed, fps):
    positions, headings = rambles(seed, 72, 3)
    animation = animate(tmp_path_factory.mktemp("any"), positions, headings=headings, fps=fps)
    for agent in range(3):
        walker = Performed(animation, agent)
        skeleton = walker.character.skeleton
        bones, bound = (
            np.linalg.norm((points - points[..., np.array(skeleton.parents), :])[..., 1:, :], axis=-1)
            for points in (walker.placed[..., 4:], skeleton.positions)
        )
        assert np.abs(bones - bound).max() < 1e-4
        assert walker.soles()[..., 2].min() > -0.03 and walker.joint("Hips")[:, 2].min() > 0.55


def test_someone_born_walking_is_in_its_stride_at_once(tmp_path):
    path = along_x(1.3 * clock(6))
    whole = Performed(animate(tmp_path / "a", path))
    path[:40] = path[100:] = np.nan
    brief = Performed(animate(tmp_path / "b", path))
    assert len(brief.controls) == 60 and brief.controls["stepping"] == pytest.approx(1)
    assert brief.jolts().max() < 1.2 * whole.jolts().max()


def test_a_keyed_jump_leaves_no_foot_behind(tmp_path):
    times = clock(4)
    jumper = Performed(animate(tmp_path, along_x(1.3 * times + 30 * (times > 2))))
    assert np.abs(jumper.joints - jumper.roots[..., 4:])[..., :2].max() < 0.6


def test_people_differ_and_another_group_changes_nobody(tmp_path):
    path = along_x(np.outer(clock(1), np.full(60, 1.3)))
    alone = animate(tmp_path / "a", path[:, :40], groups=[{"name": "a"}])
    joined = animate(tmp_path / "b", path, groups=[{"name": "a"}, {"name": "b"}], group_of=[0] * 40 + [1] * 20)
    cast, phases = alone.cast, alone.frame(0).controls["phase"]
    assert np.ptp(cast.scale) > 0.1 and len({look.body for look in cast.looks}) >= 4 and len(cast.looks) > 12
    assert abs(np.exp(2j * np.pi * phases).mean()) < 0.4
    assert joined.frame(20).controls[:40].tobytes() == alone.frame(20).controls.tobytes()


def test_a_bird_flaps_to_climb_and_glides_to_dive(tmp_path):
    path = along_x(np.outer(clock(6), [8, 8]), 20)
    animation = animate(tmp_path, path, states=FLY, pitch=[25, -30], groups=BIRDS)
    climber, diver = (np.ptp(Performed(animation, agent).placed[..., 6], axis=0).max() for agent in (0, 1))
    assert climber > 0.1 and diver < climber / 4


def test_joints_are_given_by_id_and_name_in_the_world(tmp_path):
    animation = animate(tmp_path, [[[np.nan, np.nan], [5, 7]], [[0, 0], [5, 7]]], headings=90)
    assert list(animation.joints(0)) == [1]
    joints = animation.joints(1)[1]
    assert joints["Head"] == pytest.approx([5, 7, 1.55], abs=0.15)
    assert joints["LeftFoot"][0] < 5 < joints["RightFoot"][0] and joints["LeftToeBase"][1] > joints["LeftFoot"][1]
    with pytest.raises(IndexError):
        animation.joints(2)
