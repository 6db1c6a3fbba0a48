"""Stands, terrain and sitting, as they reach the screen."""

import numpy as np
from made_shots import make_page
from made_takes import make_rows

from crowdwright.scene import Stand
from crowdwright.take import STATES

STAND = {"rect": [-3, 1, 3, 5.5], "facing": -90, "row_rise": 0.6}


def is_red(colours):
    return colours[..., 0] > 1.8 * colours[..., 2]


def test_someone_sits_down_on_the_top_row_of_a_stand(tmp_path, open_page):
    seat = Stand(**STAND).seats()["position"][-2]
    frames = [make_rows([seat], heading=-90, state=STATES.index(state)) for state in ["stand"] + ["sit"] * 42]
    player = open_page(make_page(tmp_path, frames, changes={"stands": {"main": STAND}, "obstacles": []})[1])
    (chest, lap), riser, floor = np.add(seat, [(0, -0.3, 1.3), (0, -0.05, 0.8)]), (-2, 4.6, 2.35), (-2.5, -0.5, 0)
    assert player.seek(0)[0]["sitting"] == 0
    assert is_red(player.colours_at(chest)[0])
    assert player.seek(42)[0]["sitting"] == 1
    chest, lap, riser, floor = player.colours_at(chest, lap, riser, floor)
    assert is_red(lap) and not is_red(chest)
    assert riser.mean() > 1.2 * floor.mean()


def test_a_platform_has_a_pale_top_and_a_dark_even_side_and_carries_its_chairs(tmp_path, open_page):
    (tmp_path / "chairs.csv").write_text("x,y,facing\n2,0,-90\n")
    changes = {"terrain": [{"rect": [-3, -3, 3, 1], "height": 2}], "stands": {"box": {"file": tmp_path / "chairs.csv"}}}
    player = open_page(make_page(tmp_path, [make_rows([[-4, -5, 0], [-2, 0, 2]])], changes=changes)[1])
    side = [(x, -3, z) for x in np.linspace(-2, 2, 9) for z in (0.7, 1.3)]
    top, floor, chair, body, *side = player.colours_at(
        (0.5, -1.5, 2), (-1.5, -4.5, 0), (2, 0.16, 2.62), (-2, 0, 3.2), *side
    )
    assert chair.mean() > top.mean() > floor.mean() > np.mean(side) > 0.05
    assert np.ptp(side, axis=0).max() < 0.02
    assert is_red(body)
