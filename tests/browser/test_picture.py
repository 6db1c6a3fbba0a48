"""What reaches the screen."""

import numpy as np
from made_shots import laps, make_page
from made_takes import make_rows


def is_red(colours):
    return colours[..., 0] > 2 * colours[..., 2]


def test_people_and_the_set_are_drawn_where_they_are(tmp_path, open_page):
    frame = make_rows([[-2, -2], [2, -2], [-8, -4], [8, 4]])
    player = open_page(make_page(tmp_path, [frame], group_of=[0, 1, 0, 0])[1])
    red, blue, floor, block_top = player.colours_at((-2, -2, 1.2), (2, -2, 1.2), (0.5, -3.5, 0), (5, 0, 3))
    assert is_red(red) and blue[2] > 2 * blue[0]
    assert block_top.mean() > 1.5 * floor.mean()
    player.press("t")
    floor, hole, goal = player.colours_at((0.5, -3.5, 0), (-5, 0, 0), (0.5, 3.5, 0))
    assert hole.mean() < 0.6 * floor.mean()
    assert goal[2] > floor[2] + 0.05


def test_a_figure_faces_its_heading(tmp_path, open_page):
    headings = [0, 90, -135]
    player = open_page(make_page(tmp_path, [make_rows([[0, 0]], heading=heading) for heading in headings])[1])
    player.press("t")
    for frame, heading in enumerate(np.radians(headings)):
        player.seek(frame)
        ahead = np.array([np.cos(heading), np.sin(heading), 0])
        ahead_of_body, behind_body, back = player.colours_at(0.24 * ahead, -0.24 * ahead, -0.14 * ahead)
        assert is_red(ahead_of_body) and is_red(back) and not is_red(behind_body)


def test_limbs_swing_with_distance_and_settle_at_rest(tmp_path, open_page):
    # Out and back is half a stride, so the same spot is seen at opposite points of the gait.
    frames = [make_rows([[x, 0]], speed=speed) for speed in (1.3, 0) for x in (0, 0.35, 0)]
    player = open_page(make_page(tmp_path, frames)[1])
    pictures = []
    for frame in (0, 2, 3, 5):
        player.seek(frame)
        pictures.append(player.picture()[:440])
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 0.1).sum() > 100
    assert np.array_equal(pictures[2], pictures[3])


def test_a_large_crowd_takes_no_more_draw_calls_and_simpler_figures(tmp_path, open_page):
    field = np.mgrid[-300:300:10, -300:300:10].reshape(2, -1).T
    few = open_page(make_page(tmp_path, laps(10, 1), name="few")[1]).state
    many = open_page(make_page(tmp_path, [make_rows(field)], name="many")[1]).state
    assert many["drawCalls"] == few["drawCalls"]
    assert 10 * len(field) < many["triangles"] < 50 * len(field)


def test_in_a_large_crowd_the_detail_goes_to_those_in_the_picture(tmp_path, open_page):
    grid = np.mgrid[-30:30, -30:30].reshape(2, -1).T
    player = open_page(make_page(tmp_path, [make_rows(grid)])[1])
    player.page.mouse.move(*player.project(0, 0, 1.2))
    player.page.mouse.wheel(0, -2500)
    player.wait_until("state.drawn && state.eye[2] < 10")
    # Only the detailed figure has as many as 500 triangles, and most of this crowd is now out of view.
    assert 50 * 500 < player.state["triangles"] < 1000 * 500
    assert is_red(player.colours_at((0, 0, 1.2))[0])
