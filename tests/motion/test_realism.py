"""One set of defaults matches the measured crowds, and passes RiMEA's tests."""

import numpy as np
import pytest
from judge import shoot
from large_scenes import errand, read_map
from real_scenes import (
    CORRIDORS,
    EXPERIMENTS,
    RIMEA_1,
    RIMEA_6,
    door,
    filled_corridor,
    lane_order,
    measure,
    rimea_9,
)


@pytest.mark.parametrize("name", CORRIDORS)
def test_a_replayed_corridor_has_the_measured_speed_and_flow(name):
    real = EXPERIMENTS[name]
    shot = shoot(real.scene)
    flow, _, speed = measure(shot, real)
    assert shot.faults() == {}
    assert (flow, speed) == pytest.approx((real.flow, real.speed), rel=0.15)


@pytest.mark.parametrize("width", [1.8, 4])
@pytest.mark.parametrize("name", CORRIDORS)
def test_a_filled_corridor_has_the_speed_measured_at_its_density(name, width):
    filled = filled_corridor(EXPERIMENTS[name].density, width)
    assert measure(shoot(filled.scene), filled)[2] == pytest.approx(EXPERIMENTS[name].speed, rel=0.15)


def test_two_streams_form_lanes_and_carry_the_measured_flow():
    real = EXPERIMENTS["bi_corr_400_b_03"]
    shot = shoot(real.scene)
    assert shot.faults() == {}
    assert measure(shot, real)[0] == pytest.approx(real.flow, rel=0.15)
    assert lane_order(shot.at[400:2600:12], shot.agents["group"] == 0) > 0.7


def test_rimea_1_a_walker_keeps_its_speed():
    assert 26 <= shoot(RIMEA_1).arrivals()[0] <= 34


def test_rimea_6_people_round_a_corner():
    assert shoot(RIMEA_6).faults() == {}


def test_rimea_9_half_the_exits_take_twice_as_long():
    four, two = (np.isfinite(shoot(rimea_9(exits), fps=1).at).any(axis=1).sum() for exits in (4, 2))
    assert 1.7 < two / four < 2.3
    assert 1000 / 4 / 2.0 < four < 1000 / 4 / 1.2  # Real doors pass 1.2 to 2 people a second for each metre.


def test_rimea_12_flow_rises_with_width_from_a_gap_of_half_a_metre():
    shots = [shoot(door(*each)) for each in ((0.5, 40), (0.8, 50), (1.2, 70), (2, 100))]
    flows = [shot.flow() for shot in shots]
    assert [shot.faults() for shot in shots] == [{}] * 4
    assert np.diff(flows).min() > 0.2
    assert 0.7 < flows[0] < 1.25  # The real ones entered a corridor through such a gap at 1.25.


@pytest.mark.parametrize("name", ["room-100-10", "Berlin_0_256"])
def test_a_lone_agent_takes_a_short_way_across_a_map(shared, name):
    ground, queries = read_map(shared / "data" / "maps" / f"{name}.map")
    query = queries[len(queries) // 2]
    shot = shoot(errand(ground, *query))
    assert shot.faults() == {}
    assert shot.walked[0] <= 1.03 * query[2]
