"""What reaches the screen."""

import numpy as np
from made_shots import laps, make_page
from made_takes import make_rows

from crowdwright import Animation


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
        ahead_of_body, behind_body, *back = is_red(player.colours_at(*np.outer([0.24, -0.24, -0.1, -0.17], ahead)))
        assert ahead_of_body and any(back) and not behind_body


def test_the_skin_is_drawn_where_the_joints_are(tmp_path, open_page):
    camera = {"keys": [{"t": 0, "position": [5, 0, 1.2], "target": [0, 0, 1.2]}]}
    changes = {"camera": camera, "obstacles": [], "cues": [{"t": 0.2}]}
    take, page = make_page(tmp_path, [make_rows([[0, 0]])] * 30, changes=changes)
    player, joints = open_page(page), Animation(take).joints(29)[0]
    player.press("c")
    hands = joints["LeftHand"], joints["RightHand"]
    player.seek(0)
    backdrop = player.colours_at(*hands)
    player.seek(29)
    assert (player.colours_at(*hands)[:, 0] > backdrop[:, 0] + 0.08).all()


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
    # Only the detailed figure has as many as 1,300 triangles, and most of this crowd is now out of view.
    assert 50 * 1300 < player.state["triangles"] < 1000 * 1300
    assert is_red(player.colours_at((0, 0, 1.2))[0])
