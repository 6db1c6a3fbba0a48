"""The built-in figures' clips, judged from the joints and the skin that they pose."""

import numpy as np
import pytest

from crowdwright.characters.built_in import built_in
from crowdwright.characters.character import GAITS, SEAT_HEIGHT
from crowdwright.characters.gait import measure_stride
from crowdwright.rig import turns

SPEEDS = {"stroll": 0.6, "walk": 1.35, "hurry": 2, "run": 3, "sprint": 6}  # m/s
ONCE = ("sit_down", "stand_up")
STILL = ("idle", "sit", *ONCE, "cheer", "wave", "clap")
CLIPS = [("person", clip) for clip in (*GAITS, *STILL)] + [("bird", clip) for clip in ("idle", "walk", "flap", "glide")]
ON_FOOT = [(name, clip) for name, clip in CLIPS if clip not in ("flap", "glide")]


def placed(name, clip):
    figure = built_in(name)
    return figure.skeleton.placed(figure.clips[clip].poses)


def paths(clip, *joints, name="person"):
    numbers = [built_in(name).skeleton.names.index(joint) for joint in joints]
    return placed(name, clip)[:, numbers, 4:].swapaxes(0, 1)


def part(figure, mesh, joint):
    """Which vertices follow a joint, or one that hangs from it, more than any other."""
    return figure.skeleton.branch(figure.skeleton.names.index(joint))[mesh.joints[:, 0]]


def shoe(name, clip, side="Left", level=0):
    figure = built_in(name)
    mesh = figure.bodies[0][level]
    return mesh.skinned(figure.skeleton, placed(name, clip), part(figure, mesh, side + "Foot"))


def windings(points, corners):
    """How many times some triangles wrap each point: near 1 inside them and near 0 outside, small holes or not."""
    a, b, c = turns.unit((corners[:, None] - points[:, None]).transpose(2, 0, 1, 3))
    dots = 1 + (a * b + b * c + c * a).sum(-1)
    return np.arctan2((a * np.cross(b, c)).sum(-1), dots).sum(axis=0) / (2 * np.pi)


def test_every_clip_is_judged():
    assert set(CLIPS) == {(name, clip) for name in ("person", "bird") for clip in built_in(name).clips}


@pytest.mark.parametrize(("name", "clip"), CLIPS)
def test_turns_are_unit_and_never_flip(name, clip):
    rotations = built_in(name).clips[clip].poses[..., :4]
    np.testing.assert_allclose(np.linalg.norm(rotations, axis=-1), 1, atol=1e-9)
    assert (rotations[1:] * rotations[:-1]).sum(-1).min() > np.cos(np.radians(15) / 2)


@pytest.mark.parametrize(("name", "clip"), [pair for pair in CLIPS if pair[1] not in ONCE])
def test_a_loop_closes_with_no_jolt(name, clip):
    joints = placed(name, clip)
    np.testing.assert_array_equal(joints[-1], joints[0])
    lap = joints[:-1, :, 4:]
    jolts = np.linalg.norm(np.roll(lap, 1, axis=0) - 2 * lap + np.roll(lap, -1, axis=0), axis=-1)
    assert (jolts[[-1, 0]] <= 1.25 * jolts[1:-1].max(axis=0) + 1e-9).all()


@pytest.mark.parametrize(("clip", "start", "end"), [("sit_down", "idle", "sit"), ("stand_up", "sit", "idle")])
def test_sitting_and_rising_lead_from_one_rest_to_the_other(clip, start, end):
    clips = built_in("person").clips
    np.testing.assert_allclose(clips[clip].poses[[0, -1]], [clips[start].poses[0], clips[end].poses[0]], atol=1e-3)


def test_every_build_sits_on_the_seat_at_every_level():
    person, poses = built_in("person"), placed("person", "sit")[::40]
    for levels in person.bodies:
        for mesh in levels:
            x, _, z = mesh.skinned(person.skeleton, poses).T
            lowest = np.where(x < poses[:, 0, 4] + 0.15, z, np.inf).min(axis=0)
            assert (lowest > SEAT_HEIGHT - 0.02).all() and (lowest < SEAT_HEIGHT + 0.005).all()


@pytest.mark.parametrize("side", ["Left", "Right"])
@pytest.mark.parametrize(("name", "clip"), ON_FOOT)
def test_a_sole_neither_sinks_nor_slips(name, clip, side):
    played, points = built_in(name).clips[clip], shoe(name, clip, side)
    assert abs(points[..., 2].min()) < 5e-4
    spans = len(points) - 1
    moves = np.diff(points, axis=0) + turns.X * (played.stride or 0) / spans
    is_down = np.maximum(points[1:, :, 2], points[:-1, :, 2]) < 2e-4
    assert is_down.any(axis=1).mean() > 0.15
    assert np.linalg.norm(moves[is_down, :2], axis=-1).max() * spans / played.duration < 0.01  # m/s


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("clip", GAITS)
def test_coarse_shoes_keep_to_the_floor(clip, level):
    assert abs(shoe("person", clip, level=level)[..., 2].min()) < 0.003


@pytest.mark.parametrize("clip", [*GAITS, *STILL])
def test_knees_bend_forwards_and_never_lock(clip):
    for side in ("Left", "Right"):
        hip, knee, ankle = paths(clip, side + "UpLeg", side + "Leg", side + "Foot")
        assert np.cross(turns.unit(knee - hip), turns.unit(ankle - knee))[:, 1].min() > np.sin(np.radians(8))


@pytest.mark.parametrize(("name", "clip"), [("person", clip) for clip in GAITS] + [("bird", "walk")])
def test_a_gait_starts_in_the_middle_of_the_left_stance_and_the_right_mirrors_it(name, clip):
    is_down = shoe(name, clip)[:-1, :, 2].min(axis=1) < 1e-3
    middle = np.angle((is_down * np.exp(2j * np.pi * np.arange(len(is_down)) / len(is_down))).sum()) / (2 * np.pi)
    assert abs(middle) < 0.06
    left, right = paths(clip, "LeftFoot", "RightFoot", name=name)[:, :-1]
    np.testing.assert_allclose(np.roll(left, len(left) // 2, axis=0) * (1, -1, 1), right, atol=1e-6)


@pytest.mark.parametrize(("clip", "speed"), SPEEDS.items())
def test_the_feet_cover_the_stated_stride_at_the_natural_speed(clip, speed):
    person = built_in("person")
    played = person.clips[clip]
    assert played.stride / played.duration == pytest.approx(speed)
    assert measure_stride(person.skeleton, person.bodies[0][0], played) == pytest.approx(played.stride, rel=0.01)


@pytest.mark.parametrize("clip", SPEEDS)
def test_each_arm_swings_against_its_leg(clip):
    for side in ("Left", "Right"):
        hand, foot = paths(clip, side + "Hand", side + "Foot")[..., 0]
        assert np.ptp(hand) > 0.2
        assert np.corrcoef(hand, foot)[0, 1] < -0.7


@pytest.mark.parametrize("clip", SPEEDS)
def test_the_hips_sway_over_the_standing_foot_and_vault_in_a_walk_but_sink_in_a_run(clip):
    x, y, z = paths(clip, "Hips")[0].T
    assert np.ptp(x) < 0.03
    assert 0.004 < y[0] < 0.03
    assert 0.004 < (z[0] - z.mean()) * (1 if SPEEDS[clip] <= 2 else -1) < 0.05


@pytest.mark.parametrize("clip", SPEEDS)
def test_a_foot_rolls_from_heel_to_toe_and_only_a_runner_leaves_the_floor(clip):
    left, right = shoe("person", clip), shoe("person", clip, "Right")
    is_down = left[:-1, :, 2] < 1e-3
    bears = is_down.any(axis=1)
    ahead = left[0, :, 0] - left[0, :, 0].min()  # of the heel
    assert ahead[is_down[bears & ~np.roll(bears, 1)][0]].max() < 0.06
    assert ahead[is_down[bears & ~np.roll(bears, -1)][0]].min() > 0.17
    assert (np.minimum(left, right)[..., 2].min(axis=1).max() > 0.01) == (SPEEDS[clip] > 2)


@pytest.mark.parametrize("clip", [*GAITS, "idle", "wave", "clap"])
@pytest.mark.parametrize("build", [2, 5], ids=["stocky man", "stocky woman"])
def test_a_hand_stays_out_of_the_trunk_and_the_thighs(build, clip):
    person = built_in("person")
    mesh = person.bodies[build][0]
    elsewhere = np.any(
        [part(person, mesh, joint) for joint in ("LeftArm", "RightArm", "Neck", "LeftLeg", "RightLeg")], axis=0
    )
    body, hand = mesh.triangles[~elsewhere[mesh.triangles].any(axis=1)], part(person, mesh, "LeftHand")
    for points in mesh.skinned(person.skeleton, person.skeleton.placed(person.clips[clip].at(np.arange(8) / 8))):
        assert windings(points[hand][::2], points[body]).max() < 0.5


def test_cheering_hands_stay_overhead_and_a_waving_one_goes_to_and_fro():
    head, *hands = paths("cheer", "Head", "LeftHand", "RightHand")
    assert all((hand - head)[:, 2].min() > 0.15 and np.ptp(hand[:, 2]) > 0.1 for hand in hands)
    head, left, right = paths("wave", "Head", "LeftHand", "RightHand")
    assert (right - head)[:, 2].min() > 0.15 and np.ptp(right[:, 1]) > 0.1 and left[:, 2].max() < 1


def test_clapping_palms_meet_and_part():
    person = built_in("person")
    mesh = person.bodies[0][0]
    gap = 2 * mesh.skinned(person.skeleton, placed("person", "clap"), part(person, mesh, "LeftHand"))[..., 1].min(
        axis=1
    )
    assert -0.03 < gap.min() < 0.005 and gap.max() > 0.1


def test_wings_beat_together_from_the_top_and_are_folded_on_the_ground():
    bird = built_in("bird")
    left, right = paths("flap", "LeftWingTip", "RightWingTip", name="bird")
    np.testing.assert_allclose(left * (1, -1, 1), right, atol=1e-9)
    assert left[0, 2] == pytest.approx(left[:, 2].max(), abs=0.005) and left[:, 2].min() < -0.02
    for clip, span in (("glide", 0.58), ("idle", 0.1)):
        points = bird.bodies[0][0].skinned(bird.skeleton, placed("bird", clip)[0])
        assert np.ptp(points[:, 1]) == pytest.approx(span, abs=0.03)
