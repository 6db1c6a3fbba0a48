"""Levels of detail, and the scene's own camera."""

import numpy as np
import pytest
from made_shots import laps, make_page
from made_takes import make_rows


def filmed(*keys):
    return {"camera": {"keys": list(keys)}}


def test_detail_falls_with_distance_and_whoever_is_behind_the_camera_is_left_out(tmp_path, open_page):
    frame = make_rows([[x, 0] for x in (*4 * 1.5 ** np.arange(15), -9)])
    changes = filmed({"t": 0, "position": [0, 0, 1.5], "target": [100, 0, 1], "lens": 30})
    player = open_page(make_page(tmp_path, [frame], changes=changes)[1])
    player.press("c")
    levels = [figure["level"] for figure in player.page.evaluate("crowdwright.figures()")]
    assert len(levels) == 15 and levels == sorted(levels)
    assert set(levels) == {0, 1, 2, 3}


def test_a_very_large_crowd_shares_poses_and_takes_no_more_draw_calls(tmp_path, open_page):
    field = make_rows(3 * np.mgrid[-50:50, -50:50].reshape(2, -1).T, speed=1.3)
    player = open_page(make_page(tmp_path, [field[:1], field])[1])
    player.seek(0)
    one, many = player.state, player.press("End")
    assert many["drawCalls"] == one["drawCalls"]
    ids = list(range(0, len(field), 1111))
    figures = player.page.evaluate("ids => crowdwright.figures({ ids })", ids)
    for figure, spot in zip(figures, field["position"][ids], strict=True):
        within = np.array(figure["joints"]) - spot
        assert 1.3 < within[:, 2].max() < 1.9 and abs(within[:, :2]).max() < 0.7


def test_the_keyed_camera_is_followed_between_frames_and_over_a_cut(tmp_path, open_page):
    changes = filmed(
        {"t": 0, "position": [0, -20, 5], "target": [0, 0, 1], "lens": 36},
        {"t": 1, "position": [8, -20, 5], "interpolation": "step"},
        {"t": 1.9, "position": [0, 10, 1], "lens": 36},
    )
    changes["camera"]["interpolation"] = "linear"
    player = open_page(make_page(tmp_path, laps(2, 9), changes=changes, fps=4, start_frame=10)[1])
    player.page.click("#shot")
    for frame, eye in ((11.5, [3, -20, 5]), (17.5, [8, -20, 5]), (18, [0, 10, 1])):
        player.seek(frame)
        assert player.state["eye"] == pytest.approx(eye, abs=0.001)
    # A lens as long as the sensor is wide sees as far across as ahead.
    assert player.project(-5, 0, 1)[0] == pytest.approx(800, abs=0.5)
    assert player.press("c")["view"] == "orbit"


def test_without_camera_keys_there_is_no_camera_view(tmp_path, open_page):
    player = open_page(make_page(tmp_path, laps(1, 1))[1])
    assert player.press("c")["view"] == "orbit" and not player.page.is_visible("#shot")
