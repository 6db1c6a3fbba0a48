import numpy as np
import pytest
from staged_takes import ABSENT, group, stage, track

from crowdwright.report import make_report

AREA = {"rect": [30, 0, 40, 20]}
EXIT = {"rect": [30, 0, 40, 20], "then": "leave"}


def by_id(rows):
    return {row["id"]: row["frame"] for row in rows}


def test_arrival_is_the_frame_from_which_an_agent_stands_in_its_goal(tmp_path):
    tracks = [
        track((0, 28, 2), (4, 32, 2), frames=100),
        track((0, 28, 4), (3, 31, 4), (5, 31, 4), (6, 32, 4), frames=100),  # settles, then moves again
        track((0, 35, 6), frames=100),
        track((0, 25, 8), (10, 35, 8), frames=100),  # inside, but still walking
        track((0, 29.9, 10), frames=100),  # standing just outside
    ]
    found = make_report(stage(tmp_path, tracks, [group(count=5, goal=AREA)], start_frame=1001)).to_dict()
    assert by_id(found["arrivals"]) == {0: 1042, 1: 1062, 2: 1001}
    assert by_id(found["late"]) == {3: 1100, 4: 1100}
    assert found["groups"] == [
        {"name": "crowd", "agents": 5, "has_goal": True, "arrived": 3, "first_s": 0, "median_s": 4.1, "last_s": 6.1}
    ]


def test_only_leaving_by_the_exit_counts(tmp_path):
    tracks = np.array([track((0, x, y), (10, x + 10, y), frames=60) for x, y in [(27, 2), (10, 4), (10, 6), (10, 8)]])
    tracks[:2, 30:] = ABSENT
    tracks[2] = ABSENT
    found = make_report(stage(tmp_path, tracks, [group(count=4, goal=EXIT)])).to_dict()
    assert by_id(found["arrivals"]) == {0: 29}
    assert by_id(found["missing"]) == {1: 29, 2: None}
    assert by_id(found["late"]) == {3: 59}


def test_a_runner_at_a_low_frame_rate_is_last_seen_well_before_the_exit(tmp_path):
    tracks = [[(16, 5), (21, 5), (26, 5), ABSENT, ABSENT]]
    assert make_report(stage(tmp_path, tracks, [group(goal=EXIT, speed=5)], fps=1)).groups[0].last_s == 2


@pytest.mark.parametrize(("assign", "arrived"), [("nearest", [1, 2, 3]), ("in-order", [3])])
def test_points_are_personal_only_in_order(tmp_path, assign, arrived):
    goal = {"points": [[5, 5], [10, 5], [15, 5], [20, 5]], "assign": assign}
    tracks = [track((0, x, 5), frames=3) for x in (1, 10, 5, 15.14, 20.16)]
    found = make_report(stage(tmp_path, tracks, [group("idle"), group(count=4, goal=goal)])).to_dict()
    assert list(by_id(found["arrivals"])) == arrived
    assert 0 not in by_id(found["late"])
    assert not found["groups"][0]["has_goal"]
