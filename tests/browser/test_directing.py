"""Markers, what follows them, guides, sequences and heroes."""

from fractions import Fraction

import numpy as np
import pytest
from made_shots import cast, keys, make_page
from made_takes import make_rows

from crowdwright.scene import stored_scene
from crowdwright.take import AGENT

CORNERS = make_rows([[-9, -5], [9, 5]])  # They make the camera frame the whole yard.


def test_markers_keep_step_with_frames_between_them_and_over_jumps(tmp_path, open_page, monkeypatch):
    monkeypatch.setattr("crowdwright.export.html_stage.TRACK_BLOCK_FRAMES", (8, 8))
    x, y, fps = 500_000, 5_000_000, Fraction(24000, 1001)
    poses = [
        {"t": 0, "position": [x, y, 1], "rotation": 170, "scale": 1},
        {"t": 1, "position": [x + 4, y, 3], "rotation": -150, "scale": [2, 3], "interpolation": "step"},
        {"t": 2, "position": [x - 4, y + 2], "rotation": 0, "scale": 1},
    ]
    changes = {"markers": {"m": {"keys": poses, "interpolation": "smooth"}}}
    take, page = make_page(tmp_path, [CORNERS] * 60, changes=changes, origin=(x, y, 0), fps=fps, start_frame=100)
    player = open_page(page)
    frames = np.arange(0, 59.1, 0.5)
    seen = player.page.evaluate(
        "frames => frames.map(f => (crowdwright.seek(100 + f), crowdwright.curves()[0]))", frames.tolist()
    )
    # The jump at 2 s falls between frames 47 and 48, so the pose of 47 holds until 48.
    pose = stored_scene(take.scene).markers["m"].sample(frames / float(fps))
    for step, metres, degrees in ((2, 0.000501, 0.001), (1, 0.01, 0.1)):
        shown = {name: np.array([item[name] for item in seen[::step]]) for name in ("position", "heading", "scale")}
        assert shown["position"] == pytest.approx(pose.position[::step], abs=metres, rel=0)
        assert shown["scale"] == pytest.approx(pose.scale[::step, :2], abs=metres)
        assert abs((shown["heading"] - pose.heading[::step] + 180) % 360 - 180).max() < degrees


def test_shapes_move_turn_and_scale_with_their_marker_and_only_aids_can_be_hidden(tmp_path, open_page):
    poses = [{"t": 0, "position": [-2, -3], "rotation": 0, "scale": 1}]
    poses += [{"t": 1, "position": [2, -3], "rotation": 90, "scale": [2, 1]}]
    changes = {
        "markers": {"hinge": {"keys": poses}},
        "obstacles": [{"rect": [1, -0.5, 3, 0.5], "follow": "hinge"}],
        "groups": [cast("red", goals=[{"rect": [1, -4, 3, -2], "follow": "hinge"}]), cast("blue")],
    }
    player = open_page(make_page(tmp_path, [CORNERS] * 2, changes=changes, fps=Fraction(1))[1])
    player.press("t")
    gate_before, gate_after, goal_after, floor = (0.3, -3.2, 1), (2.2, 2.5, 1), (5.3, 2.5, 0), (-2.5, 2.5, 0)

    def unlike_the_floor():
        *colours, plain = player.colours_at(gate_before, gate_after, goal_after, floor)
        return (abs(colours - plain).max(axis=1) > 0.05).tolist()

    player.seek(0)
    assert unlike_the_floor() == [True, False, False]
    player.seek(1)
    assert unlike_the_floor() == [False, True, True]
    gizmo = player.page.locator(".gizmo")
    box, (x, y) = gizmo.bounding_box(), player.project(2, -3, 0)
    assert (box["x"], box["y"] + box["height"] / 2) == pytest.approx((x + 9, y), abs=1)

    assert not player.press("d")["aids"]
    assert unlike_the_floor() == [False, True, False] and not gizmo.is_visible()
    player.page.click("#aids")
    assert player.state["aids"] and gizmo.is_visible()


def test_a_guide_is_a_band_in_its_groups_colour_that_dims_outside_its_window(tmp_path, open_page):
    changes = {"guides": {"lane": keys([-8, -3.5], [8, -3.5], groups=["red"], width=4, start=1, end=2)}}
    player = open_page(make_page(tmp_path, [CORNERS] * 3, changes=changes, fps=Fraction(1))[1])
    player.press("t")
    # The first arrow is 1.2 m along the path. Its tip points east, and its notch opens west.
    points = (0.5, -2.5, 0), (0.5, -0.5, 0), (-6.62, -3.5, 0), (-7, -3.5, 0)
    redness = []
    for frame in range(3):
        player.seek(frame)
        redness.append(player.colours_at(*points) @ [1, 0, -1])
    before, (band, outside, tip, notch), after = redness
    assert band > outside + 0.08 and tip > notch + 0.3
    assert outside < before[0] < (band + outside) / 2
    assert after[0] == before[0]


def test_a_sequence_shows_its_order_and_names_stay_text(tmp_path, open_page):
    name = "<img src=x onerror=alert(1)></script>"
    goals = [{"circle": [-2, -3, 1]}, {"circle": [2, 3, 1], "wait": 2.5}, {"points": [[7, -3]]}]
    changes = {
        "markers": {name: keys([0, 0])},
        "guides": {f"<b>{name}": keys([0, 0], [3, 0])},
        "groups": [cast("red", goals=goals), cast("blue")],
    }
    player = open_page(make_page(tmp_path, [CORNERS], changes=changes)[1])
    assert player.state["aids"]
    orders = player.page.locator(".order")
    assert orders.all_text_contents() == ["1", "2 · wait 2.5 s", "3"]
    for order, (x, y) in zip(orders.all(), [(-2, -3), (2, 3), (7, -3)], strict=True):
        box = order.bounding_box()
        assert box["x"] + box["width"] / 2 == pytest.approx(player.project(x, y, 0)[0], abs=2)
    assert player.page.locator(".gizmo").all_text_contents() == [name, f"<b>{name}"]
    assert player.page.locator("img, b").count() == 0


def test_a_wide_hero_is_a_low_cart_that_jumps_without_a_streak(tmp_path, open_page):
    changes = {
        "markers": {"hop": keys([0, -3], [-3, 3], interpolation="step")},
        "groups": [{"name": "red", "keyed": "hop", "radius": 1}, cast("blue")],
    }
    frames = [make_rows([[0, -3], [0, 0]]), make_rows([[-3, 3], [1, 0]])]
    agents = np.array([(0, 1, 1), (1, 0.2, 1)], AGENT)
    player = open_page(make_page(tmp_path, frames, changes=changes, agents=agents, fps=Fraction(1))[1])
    assert [agent["position"] for agent in player.seek(0.5)] == [[0, -3, 0], [0.5, 0, 0]]
    player.press("d")
    roof, above = player.colours_at((0.3, -3, 1.3), (0, -3, 2.2))
    assert roof[0] > 2 * roof[2] and above[0] < above[2]


def test_odd_aids_play_even_in_a_take_with_no_frames(tmp_path, open_page):
    changes = {
        "markers": {"spin": keys(0, 170, channel="rotation", loop=True), "pin": keys([1, 1])},
        "guides": {"outside": keys([50, 50], [60, 50]), "upright": keys([0, 0, 0], [0, 0, 9])},
        "groups": [
            cast("red", spawn={"points": [[0, 0]], "follow": "pin"}, goals=[{"rect": [90, 0, 99, 9], "wait": 1}]),
            cast("blue", fly={"altitude": [1, 9], "min_speed": 1}, speed=5),
        ],
    }
    player = open_page(make_page(tmp_path, [], changes=changes, planned_frames=9)[1])
    assert player.state["triangles"] > 0
    assert [curve["position"] for curve in player.page.evaluate("crowdwright.curves()")][:2] == [[0, 0, 0], [1, 1, 0]]
