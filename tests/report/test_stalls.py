import numpy as np
from staged_takes import ABSENT, group, stage, track

from crowdwright.report import make_report

EXIT = {"rect": [39, 0, 40, 20], "then": "leave"}


def stuck(tmp_path, tracks, **keys):
    rows = make_report(stage(tmp_path, tracks, [group(count=len(tracks), goal=EXIT, **keys)])).stuck.rows()
    return {row["id"]: (row["first_frame"], row["last_frame"]) for row in rows}


def test_a_long_stop_is_stuck_and_a_short_one_is_not(tmp_path):
    tracks = [
        track((0, 1, 2), (4, 6, 2), frames=305),
        track((0, 1, 6), (4, 6, 6), (12, 6, 6), (31, 30, 6), frames=305),
        track((0, 1, 10), (4, 6, 10), (20, 6, 10), (31, 20, 10), frames=305),
    ]
    assert stuck(tmp_path, tracks) == {0: (40, 304), 2: (40, 200)}


def test_jostling_in_a_jam_is_not_progress(tmp_path):
    jam = np.array([track((0, 10 + 0.6 * i, 5), frames=200) for i in range(6)])
    jam += 0.1 * np.sin(np.arange(200)[:, None] / 3 + np.arange(6)[:, None, None])
    assert list(stuck(tmp_path, jam)) == list(range(6))


def test_the_back_of_a_draining_queue_is_not_stuck_but_someone_apart_from_it_is(tmp_path):
    # Only the front moves: one goes through the door every 4 s, and the rest have not shifted by the end.
    queue = [track((4 * i, 30 - 0.5 * i, 5), (4 * i + 7, 39, 5), frames=400) for i in range(30)]
    for i, leaver in enumerate(queue):
        leaver[40 * i + 70 :] = ABSENT
    assert list(stuck(tmp_path, [*queue, track((0, 5, 15), frames=400)])) == [30]


def test_a_crawler_is_held_to_its_own_pace(tmp_path):
    assert stuck(tmp_path, [track((0, 1, 2), (30, 1.6, 2), frames=300)], speed=0.02) == {}


def test_standing_in_the_goal_or_without_one_is_not_stuck(tmp_path):
    tracks = [track((0, 5, 5), frames=200), track((0, 15, 5), frames=200)]
    report = make_report(stage(tmp_path, tracks, [group("there", goal={"circle": [5, 5, 1]}), group("idle")]))
    assert len(report.stuck) == len(report.late) == 0
