"""Actions that a scene cues."""

import numpy as np
import pytest
from performed import Performed, along_x, animate, clock

from crowdwright.motion.cueing import RAGGED
from crowdwright.scene import SceneError, scene_from_dict
from crowdwright.take import STATES

STAND = {"main": {"rect": [-3, -0.45, 3, 3.15], "facing": -90}}


def still(spots, seconds):
    return np.broadcast_to(np.array(spots, float), (24 * seconds, len(spots), 2))


def acting(animation):
    return np.array([each.controls["acting"] for each in animation.frames()])


def starts(animation):
    return (acting(animation) > 0).argmax(axis=0) / 24


def test_a_wave_reaches_each_by_its_distance(tmp_path):
    spots = [(0, 0), (10, 0), (0, -20), (18, 24)]
    animation = animate(tmp_path, still(spots, 8), cues=[{"t": 1, "origin": [0, 0], "speed": 10}])
    late = starts(animation) - [1, 2, 3, 4]
    assert (late > 0).all() and (late < RAGGED + 1 / 24).all()
    assert (acting(animation) > 0).sum(axis=0) == pytest.approx(72, abs=1)


def test_a_stadium_wave_goes_clockwise_and_keeps_its_rows_together(tmp_path):
    spots = [(20, -0.1), (0, -20), (0, -35), (-20, 0), (0, 20)]
    cue = {"t": 0, "origin": [20, 0], "around": [0, 0], "speed": 10 * np.pi}
    assert starts(animate(tmp_path, still(spots, 5), cues=[cue])) == pytest.approx([0.1, 1.1, 1.1, 2.1, 3.1], abs=0.16)


def test_only_the_named_groups_act_and_every_repeats(tmp_path):
    cue = {"t": 1, "groups": "b", "duration": 1.5, "every": 3}
    groups = [{"name": "a"}, {"name": "b"}]
    weights = acting(animate(tmp_path, still([(0, 0), (2, 0)], 10), groups=groups, group_of=[0, 1], cues=[cue]))
    assert not weights[:, 0].any()
    assert np.count_nonzero(np.diff((weights[:, 1] > 0).astype(int)) == 1) == 3


@pytest.mark.parametrize("rise", [True, False])
def test_a_sitter_cheers_on_its_feet_or_in_its_seat(tmp_path, rise):
    seated = {"states": STATES.index("sit"), "headings": -90, "stands": STAND}
    fan = Performed(animate(tmp_path, still([(1, 0)], 7), cues=[{"t": 2, "rise": rise}], **seated))
    hips, hands = fan.joint("Hips")[:, 2], fan.joint("LeftHand")[:, 2] - fan.joint("Head")[:, 2]
    assert hips[0] < 0.6 and hips[-1] < 0.6 and (hips[86] > 0.8) == rise
    assert hands[0] < -0.2 and hands[86] > 0.1 and hands[-1] < -0.2
    assert np.ptp(fan.joint("LeftFoot")[:, :2], axis=0).max() < 0.03


def test_a_walker_cheers_above_the_waist_only(tmp_path):
    path = along_x(1.3 * clock(5))
    plain, cued = Performed(animate(tmp_path / "a", path)), Performed(animate(tmp_path / "b", path, cues=[{"t": 1}]))
    assert cued.joint("LeftFoot") == pytest.approx(plain.joint("LeftFoot"), abs=1e-4)
    assert (cued.joint("LeftHand") - plain.joint("LeftHand"))[60, 2] > 0.7


def test_no_joint_pops_where_one_cue_cuts_into_another(tmp_path):
    cues = [{"t": 0.5, "duration": 4}, {"t": 2, "action": "clap", "duration": 1.5}, {"t": 3.2, "action": "wave"}]
    fan = Performed(animate(tmp_path, np.zeros((7 * 120, 1, 2)), fps=120, cues=cues))
    steps = np.diff(fan.joints, axis=0)
    assert len(set(fan.controls["action"][fan.controls["acting"] > 0.9])) == 3
    assert np.linalg.norm(np.diff(steps, axis=0), axis=-1).max() < 0.01


@pytest.mark.parametrize(
    ("cue", "words"),
    [
        ({"action": "cheeer"}, "cheer"),
        ({"groups": ["crwod"]}, "crowd"),
        ({"groups": []}, "no group is listed"),
        ({"around": [0, 0]}, "needs an origin"),
        ({"duration": 4, "every": 2}, "begin again"),
    ],
)
def test_a_cue_that_cannot_be_carried_out_is_refused(tmp_path, cue, words):
    group = {"name": "crowd", "count": 1, "spawn": {"rect": [0, 0, 2, 2]}}
    scene = {"duration": 2, "ground": {"rect": [0, 0, 9, 9]}, "groups": [group], "cues": [{"t": 1, **cue}]}
    with pytest.raises(SceneError, match=words):
        scene_from_dict(scene)


def test_a_long_clip_begins_at_its_beginning_each_time(tmp_path):
    cue = {"t": 1, "action": "idle", "duration": 2, "every": 3}
    animation = animate(tmp_path, still([(0, 0), (2, 0), (4, 0)], 6), cues=[cue])
    for number in (30, 102):
        controls = animation.frame(number).controls
        assert (controls["acting"] > 0).all() and (controls["action_phase"] < 0.15).all()
