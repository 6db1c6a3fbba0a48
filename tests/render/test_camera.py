"""Where the camera goes: on its keys, and by itself."""

import numpy as np
import pytest
from filmed import SIZE, projected, shot, still
from hypothesis import given
from hypothesis import strategies as st
from refusals import assert_refused

from crowdwright.decor import optics
from crowdwright.decor.camera import camera_path
from crowdwright.scene import Camera

ASPECT = SIZE[0] / SIZE[1]
KNOT = np.random.default_rng(1).uniform(-3, 3, (30, 2))


def marching(seconds=20, fps=4):
    return [np.add(KNOT, (1.4 * frame / fps - 14, 0)) for frame in range(seconds * fps)]


def path_of(take, scene, camera=None, aspect=ASPECT):
    return camera_path(take, scene, range(take.start_frame, take.start_frame + len(take)), aspect, camera)


def seen(take, path, height, size=SIZE):
    """Every agent in every frame, at a height above its feet, as shares of the picture."""
    views = zip(take, *path, strict=True)
    return (
        np.concatenate([projected(each.positions + np.eye(3)[2] * height, *view, size) for each, *view in views]) / size
    )


def is_inside(shares):
    return ((shares > 0) & (shares < 1)).all(axis=-1)


@pytest.mark.parametrize("size", [(160, 90), (90, 160), (400, 50)])
@pytest.mark.parametrize("view", ["auto", "top"])
def test_everybody_stays_in_the_picture(tmp_path, size, view):
    take, scene = shot(tmp_path, marching(), fps=4)
    path = path_of(take, scene, view, size[0] / size[1])
    assert all(is_inside(seen(take, path, height, size)).all() for height in (0, 1.8))


def test_people_are_large_however_large_the_ground_is(tmp_path):
    take, scene = shot(tmp_path, marching(), fps=4)
    path = path_of(take, scene)
    assert np.median((seen(take, path, 0) - seen(take, path, 1.8))[:, 1]) > 0.12


def test_the_camera_is_steady_when_people_come_and_go(tmp_path):
    frames = [np.r_[KNOT, KNOT + 25] if 240 <= frame < 480 else KNOT for frame in range(720)]
    take, scene = shot(tmp_path, frames)
    path = path_of(take, scene)
    distance = np.linalg.norm(path.target - path.position, axis=1)
    assert (np.linalg.norm(np.diff(path.position, 2, axis=0), axis=1) * 24**2 / distance[1:-1]).max() < 0.1
    assert np.ptp(path.axes, axis=0).max() < 1e-9
    assert is_inside(seen(take, path, 1)).mean() > 0.97


def test_a_frame_s_camera_does_not_depend_on_the_other_frames_asked_for(tmp_path):
    take, scene = shot(tmp_path, marching(), fps=4, start_frame=1001)
    alone, whole = camera_path(take, scene, [1031], ASPECT), path_of(take, scene)
    assert all(np.allclose(one[0], each[30], rtol=0, atol=1e-9) for one, each in zip(alone, whole, strict=True))


@pytest.mark.parametrize("side", [1, 1j, -1, -1j])
def test_the_camera_does_not_look_through_a_building(tmp_path, side):
    corners = np.array([4 - 30j, 8 + 30j]) * side
    rect = [*np.sort([corners.real, corners.imag]).T.ravel()]
    take, scene = shot(tmp_path, [KNOT], obstacles=[{"rect": rect, "height": 25}])
    assert (path_of(take, scene).position[0, :2] @ (1, 1j) / side).real < 4


def test_the_camera_looks_down_into_a_walled_yard(tmp_path):
    ring = [[-4, -4], [4, -4], [4, 4], [-4, 4], [-4, -4]]
    take, scene = shot(tmp_path, [KNOT], obstacles=[{"line": ring, "width": 0.3, "height": 9}])
    eye = path_of(take, scene).position[0]
    at_the_top = KNOT + (eye[:2] - KNOT) * (9 - 1.7) / (eye[2] - 1.7)
    assert eye[2] > 9
    assert (np.abs(at_the_top) < 3.85).all(axis=1).mean() > 0.9


@pytest.mark.parametrize("facing", [0, 90, 180, -90])
def test_a_stand_is_seen_from_the_front(tmp_path, facing):
    stands = {"main": {"rect": [-30, -30, -20, -20], "facing": facing}}
    take, scene = shot(tmp_path, [KNOT - 25], stands=stands, group={"goals": [{"seats": "main"}]})
    ahead = path_of(take, scene).axes[0, 2]
    assert (ahead[:2] @ (1, 1j) / np.exp(1j * np.radians(facing))).real < -0.6


def test_words_are_upright(tmp_path):
    take, scene = shot(tmp_path, [KNOT], group={"goals": [{"text": "HI", "fit": [-10, -5, 10, 5]}]})
    right, _, ahead = path_of(take, scene).axes[0]
    assert right == pytest.approx([1, 0, 0])
    assert ahead[2] < -0.7


def test_a_flock_is_seen_from_above_the_ground(tmp_path):
    birds = np.c_[8 * KNOT, 3 + KNOT[::-1, 0] / 2]
    take, scene = shot(tmp_path, [birds] * 2, state="fly", group={"fly": {"altitude": [1, 9]}, "character": "bird"})
    path = path_of(take, scene)
    assert path.position[:, 2].min() > 1
    assert is_inside(seen(take, path, 0)).all()


@pytest.mark.parametrize("frames", [[[]], [[], [], []], [[[0, 0]]], [[], [[5, 5]], []]])
@pytest.mark.parametrize("camera", [None, "top", Camera(keys=[{"t": 0, "position": [0, 0, 1]}])])
def test_few_frames_and_few_people_still_give_a_camera(tmp_path, frames, camera):
    path = path_of(*shot(tmp_path, frames), camera)
    assert np.allclose(path.axes @ path.axes.swapaxes(1, 2), np.eye(3))
    assert (path.lens > 0).all()


def test_keys_run_on_the_scene_s_clock_each_channel_by_itself(tmp_path):
    keys = [
        {"t": 2, "position": [20, -10, 5]},
        {"t": 0, "position": [0, -10, 5], "target": [0, 0, 1], "lens": 20},
        {"t": 1, "lens": 60},
    ]
    take, scene = shot(tmp_path, [KNOT] * 13, fps=4, start_frame=1001, camera={"keys": keys})
    path = camera_path(take, scene, [1001, 1003, 1005, 1013], ASPECT)
    assert path.position[:, 0] == pytest.approx([0, 5, 10, 20])
    assert path.lens == pytest.approx([20, 40, 60, 60])
    assert (path.target == (0, 0, 1)).all()
    assert not np.allclose(camera_path(take, scene, [1001], ASPECT, "auto").position, path.position[0])


@pytest.mark.parametrize("key", [{"position": [0, -30, 9]}, {"target": [0, 0, 1]}, {"lens": 100}])
def test_what_the_keys_leave_out_keeps_the_crowd_in_view(tmp_path, key):
    take, scene = shot(tmp_path, marching(), fps=4, camera={"keys": [{"t": 0, **key}]})
    path, ((channel, value),) = path_of(take, scene), key.items()
    assert np.allclose(getattr(path, channel), value)
    assert is_inside(seen(take, path, 1)).all()


def test_straight_down_north_is_up(tmp_path):
    path = path_of(*shot(tmp_path, [KNOT]), still((3, 4, 50), (3, 4, 0)))
    assert path.axes[0] == pytest.approx(np.diag([1, 1, -1]), abs=1e-3)


@given(st.floats(-180, 180), st.floats(-80, 80), st.floats(10, 300), st.floats(0.3, 4), st.integers(0, 99))
def test_a_fitted_camera_sees_all_and_is_no_further_off_than_it_must_be(heading, dip, lens, aspect, seed):
    points = (np.random.default_rng(seed).normal(50, 9, (20, 1, 3)) + np.mgrid[:2, :2, :2].reshape(3, 8).T).reshape(
        -1, 3
    )
    axes, slope = optics.axes_towards(heading, dip), optics.slopes(lens, aspect)
    reaches = (points @ optics.sides(axes, slope).T).max(axis=0)
    across = optics.centred(reaches)
    eye = np.r_[across, -optics.backed(reaches, across, slope)] @ axes
    shares = projected(points, eye, eye + axes[2], lens, (aspect, 1)) / (aspect, 1)
    assert np.abs(2 * shares - 1).max() == pytest.approx(optics.FILL)


GOOD = """\
duration: 1
ground: {rect: [0, 0, 9, 9]}
groups: [{name: crowd, count: 2, spawn: {rect: [1, 1, 8, 8]}}]
camera:
  keys:
    - {t: 0, position: [1, -9, 4], target: [4, 4, 1], lens: 35}
    - {t: 1, lens: 50}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("[1, -9, 4]", "[1, -9]", 6, ["position", "[x, y, z]"]),
        ("[1, -9, 4]", "[4, 4, 1]", 6, ["its own target"]),
        ("lens: 50", "lens: 0.05", 7, ["lens", "mm"]),
        (", lens: 50", "", 7, ["nothing else"]),
        ("target", "targt", 6, ["target"]),
    ],
)
def test_a_faulty_key_is_refused(tmp_path, old, new, line, words):
    assert_refused(tmp_path, GOOD, old, new, line, words)
