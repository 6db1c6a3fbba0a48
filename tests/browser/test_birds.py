"""Fliers and their air space."""

import numpy as np
import pytest
from made_shots import cast, make_page
from made_takes import make_rows

from crowdwright.take import STATES

FLY = STATES.index("fly")


def sky(top, **changes):
    return {"groups": [cast("red", fly={"altitude": [0.5, top], "min_speed": 1}, speed=5), cast("blue")], **changes}


def red_pixels(player):
    """(n, 2): x and y of the red pixels between the legend and the timeline."""
    picture = player.picture()[:440]
    red = (picture[..., 0] > 0.4) & (picture[..., 0] > 2 * picture[..., 2])
    red[:130, :200] = False
    return np.argwhere(red)[:, ::-1]


def test_the_camera_frames_the_air_space_and_far_birds_still_show(tmp_path, open_page):
    spots = [[-80, -80, 10], [80, 80, 60], [80, -80, 60], [0, 0, 35]]
    changes = sky(60, ground={"rect": [-80, -80, 80, 80]}, obstacles=[{"rect": [20, -70, 40, -50]}])
    player = open_page(make_page(tmp_path, [make_rows(spots, state=FLY)], changes=changes)[1])
    pixels = red_pixels(player)
    for spot in spots:
        assert (np.linalg.norm(pixels - player.project(*spot), axis=1) < 6).sum() >= 2
    glass, backdrop = player.colours_at((30, -70, 58), (60, -70, 75))
    assert glass.mean() > backdrop.mean() + 0.03


def test_a_bird_shows_its_heading_pitch_and_bank(tmp_path, open_page):
    poses = [{}, {"heading": 90}, {"pitch": 70}, {"bank": 80}, {"bank": 60}]
    frames = [make_rows([[0, 0, 2]], state=FLY, **pose) for pose in poses]
    player = open_page(make_page(tmp_path, frames, changes=sky(2.4), fps=1000)[1])
    player.press("t")
    spreads = []
    for frame in range(4):
        player.seek(frame)
        spreads.append(np.ptp(red_pixels(player), axis=0))
    (length, span), turned, pitched, banked = spreads
    assert span > 1.15 * length
    assert turned == pytest.approx((span, length), rel=0.15)
    assert pitched[0] < 0.8 * length and banked[1] < 0.6 * span
    [bird] = player.seek(3.5)
    assert (bird["bank"], bird["pitch"], bird["state"]) == (70, 0, "fly")


def test_birds_flap_out_of_step(tmp_path, open_page):
    spots = [[-1, 0, 2], [1, 0, 2]]
    frames = [make_rows(spots, state=FLY, pitch=20)] * 6
    player = open_page(make_page(tmp_path, frames, changes=sky(2.4))[1])
    player.press("t")
    spans = []
    for frame in range(6):
        player.seek(frame)
        x, y = red_pixels(player).T
        spans.append([np.ptp(y[x < 400]), np.ptp(y[x > 400])])
    assert (np.ptp(spans, axis=0) > 0.15 * np.max(spans)).all()
    assert np.ptp(spans, axis=1).max() > 0.1 * np.max(spans)


def test_a_flock_takes_no_more_draw_calls_than_a_bird(tmp_path, open_page):
    cloud = make_rows(np.random.default_rng(1).uniform([-9, -5, 1], [9, 5, 2], (5000, 3)), state=FLY)
    player = open_page(make_page(tmp_path, [cloud[:1], cloud], changes=sky(2.4))[1])
    player.seek(0)
    one, many = player.state, player.press("End")
    assert many["drawCalls"] == one["drawCalls"]
    assert 4999 * 8 < many["triangles"] - one["triangles"] < 4999 * 130  # The middle level has 120.
