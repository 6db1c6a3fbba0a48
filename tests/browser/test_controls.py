"""The timeline and the camera, worked with the mouse and the keys."""

import math

import pytest
from made_shots import laps, make_page


@pytest.fixture
def player(tmp_path, open_page):
    return open_page(make_page(tmp_path, laps(6, 101), start_frame=1000)[1])


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def test_it_plays_on_opening_and_loops_until_told_not_to(player):
    player.wait_until("state.playing && state.frame > 1000")
    player.page.select_option("#speed", "2")
    player.seek(1099)
    assert player.press("Space")["speed"] == 2
    player.wait_until("state.playing && state.frame < 1099")
    player.page.click("#loop")
    player.wait_until("!state.playing")
    assert player.state["frame"] == 1100


def test_scrubbing_and_stepping(player):
    box = player.page.locator("#scrubber").bounding_box()
    y = box["y"] + box["height"] / 2
    drag(player.page, (box["x"] + 10, y), (box["x"] + box["width"] / 2, y))
    assert (player.state["frame"], player.state["playing"]) == (1050, False)
    assert player.press("ArrowRight", "ArrowRight", "ArrowLeft")["frame"] == 1051
    assert player.press("Shift+ArrowLeft")["frame"] == 1027
    player.page.click("#forward")
    assert player.state["frame"] == 1028
    assert (player.page.inner_text("#frame"), player.page.inner_text("#time")) == ("1028", "0:01.17")
    assert player.press("End", "ArrowRight")["frame"] == 1100
    assert player.press("Home", "ArrowLeft")["frame"] == 1000
    assert player.press("]", "]", "[")["speed"] == 2
    # Space must not also press the button that was last clicked.
    assert player.press("Space")["playing"]


def test_the_camera_frames_the_action_orbits_zooms_and_comes_back(player):
    for agent in player.seek(1000) + player.seek(1100):
        x, y = player.project(*agent["position"])
        assert 0 < x < 800 and 0 < y < 450
    home = player.state
    distance = math.dist(home["eye"], home["target"])

    drag(player.page, (400, 250), (480, 260))
    turned = player.state
    assert math.dist(turned["eye"], home["eye"]) > 5
    assert math.dist(turned["eye"], home["target"]) == pytest.approx(distance)
    player.page.mouse.wheel(0, -400)
    player.wait_until(f"state.eye[2] < {0.9 * turned['eye'][2]}")
    assert player.press("f")["eye"] == pytest.approx(home["eye"])

    player.page.click("#top")
    assert player.state["view"] == "top"
    (x, y), (east_x, east_y), (north_x, north_y) = (player.project(*point, 0) for point in [(0, 0), (1, 0), (0, 1)])
    assert east_x - x == pytest.approx(y - north_y, rel=0.01) and east_x > x
    assert (north_x, east_y) == pytest.approx((x, y), abs=0.1)


def test_a_browser_without_webgl_gets_a_message(tmp_path, open_page):
    _, page = make_page(tmp_path, laps(1, 1))
    page = open_page(page, before="HTMLCanvasElement.prototype.getContext = () => null").page
    assert page.is_visible("#message")
    assert "needs WebGL 2" in page.inner_text("#message")
