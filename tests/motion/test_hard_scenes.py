import numpy as np
import pytest
import shapely
from hard_scenes import CROWDS, FEW, gathering, l_corridor, leaving, ranks, scene, walkers, wall
from judge import shoot

import crowdwright as cw


@pytest.mark.parametrize("name", FEW)
def test_a_few_agents_are_clean(name):
    assert shoot(FEW[name]).faults() == {}


@pytest.mark.parametrize("name", CROWDS)
def test_a_crowd_is_clean(name):
    assert shoot(CROWDS[name]).faults() == {}


@pytest.mark.parametrize("fps", [25, 60])
def test_other_frame_rates_are_clean(fps):
    assert shoot(CROWDS["doorway, 0.8 m"], fps=fps).faults() == {}


def test_a_nudged_goal_gives_the_same_path():
    plain, nudged = shoot(l_corridor(0)), shoot(l_corridor(1e-4))
    assert np.abs(plain.at - nudged.at).max() < 0.01


def test_a_wide_body_takes_the_far_gap_and_a_default_one_the_near():
    def crossing(shot):
        return shot.at[(shot.at.real > 10).argmax(), 0].imag

    assert 16 < crossing(shoot(FEW["wide body"])) < 18
    assert 2.75 < crossing(shoot(FEW["narrow gap"])) < 3.25


@pytest.mark.parametrize("speed", [0.3, 1.33, 5])
def test_a_lone_agent_goes_straight_at_its_own_speed(speed):
    shot = shoot(scene(8, [0, 0, 100, 60], walkers([[2, 2]], [[98, 50]], speed=speed)))
    assert shot.velocity[-1, 0] == pytest.approx(speed * (2 + 1j) / abs(2 + 1j), abs=0.002)


def test_a_pack_of_runners_keeps_its_pace_on_open_ground():
    shot = shoot(CROWDS["charge"], duration=15)
    share = np.abs(shot.velocity[-5 * 24 :]).mean(axis=0) / shot.agents["speed"]
    assert share.mean() > 0.93
    assert share.min() > shot.agents["speed"].min() / shot.agents["speed"].max()  # The fastest behind the slowest.


def test_a_crowd_fans_out_over_an_exit_that_it_meets_at_an_angle():
    shot = shoot(scene(80, [0, 0, 60, 50], leaving(500, [1, 1, 20, 15], [35, 40, 55, 42])))
    assert shot.arrivals().max() < 70
    assert np.percentile(np.nanmax(shot.at.real, axis=0), 90) > 39


@pytest.mark.parametrize("spacing", [0.8, 1.2])
def test_a_marching_block_keeps_its_ranks(spacing):
    shot = shoot(
        scene(25, [0, 0, 50, 16], walkers(ranks(10, 10, 2, 2, spacing), ranks(10, 10, 27, 2, spacing), speed=1.3))
    )
    moved = shot.at - shot.at[0]
    assert np.abs(moved - moved.mean(axis=1, keepdims=True)).max() < 0.2


def test_a_queue_is_calm():
    shot = shoot(
        scene(30, [0, 0, 20, 12], leaving(150, [1, 1, 9, 11], [19, 0, 20, 12]), obstacles=wall(10, 0, 5.5, 6.5, 12))
    )
    waiting = (shot.at.real < 8)[10 * 24 + 1 : -1]
    assert np.abs(np.diff(shot.velocity[10 * 24 :], axis=0)[waiting]).mean() * 24 < 0.4


def test_nobody_minds_someone_behind_a_wall():
    def beside_a_wall(*others):
        walls = [{"line": [[0, 1], [20, 1]], "width": 0.01}]
        return shoot(scene(14, [0, 0, 20, 2], walkers([[1, 0.5]], [[19, 0.5]]), *others, obstacles=walls))

    assert (beside_a_wall(walkers([[19, 1.5]], [[1, 1.5]])).at[:, 0] == beside_a_wall().at[:, 0]).all()


def test_those_without_a_goal_make_way_and_return():
    bystanders = {"spawn": {"points": [[5, 0.3], [5, 0.8], [5, 1.3]], "heading": 180}}
    shot = shoot(scene(25, [0, 0, 10, 1.6], walkers([[1, 0.8]], [[9, 0.8]]), bystanders))
    assert shot.faults() == {}
    assert shot.walked[1:].max() > 0.2
    assert np.abs(shot.at[-1, 1:] - shot.at[0, 1:]).max() < 0.05
    assert np.cos(shot.heading[-1, 1:]).max() < -0.999


def test_everyone_ends_with_the_heading_asked_for():
    shot = shoot(scene(25, [0, 0, 20, 10], gathering(20, [1, 1, 5, 9], {"circle": [15, 5, 3], "face": 180})))
    assert np.cos(shot.heading[-1]).max() < np.cos(np.radians(179))


def test_sliding_along_a_wall_far_from_the_origin_does_not_creep_into_it():
    lane = {"line": [[2205, 2205], [2225, 2225]], "width": 0.7}
    ground = shapely.union_all([cw.Shape(**lane).geometry(), shapely.box(-1740, -1740, -1738, -1738)])
    east = leaving(8, [2205, 2205, 2211, 2211], [2224, 2224, 2226, 2226])
    shot = shoot(scene(60, {"wkt": ground.wkt}, east, {"spawn": {"points": [[2215, 2215], [2218, 2218]]}}))
    assert shot.figures()["wall depth"] == 0
    assert np.isfinite(shot.arrivals()).all()


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_someone_squeezed_through_a_railing_comes_back(seed):
    railing = [{"rect": [x, 2, x + 0.16, 2.05]} for x in np.arange(0, 30, 0.6).tolist()]
    groups = leaving(70, [0, 0, 12, 2], [29, 0, 30, 1.9]), leaving(70, [18, 0, 30, 2], [0, 0, 1, 1.9])
    assert np.isfinite(shoot(scene(200, [0, 0, 29.56, 4], *groups, obstacles=railing), seed=seed).arrivals()).all()


def test_a_far_part_of_an_exit_does_not_disturb_the_near_one():
    def leave_by(*parts):
        goal = {"wkt": shapely.MultiPolygon([shapely.box(*part) for part in parts]).wkt, "then": "leave"}
        return shoot(scene(10, [0, 0, 30, 100], gathering(60, [1, 1, 9, 9], goal))).at

    np.testing.assert_array_equal(leave_by([15, 4, 16, 5]), leave_by([15, 4, 16, 5], [15, 94, 16, 95]))
