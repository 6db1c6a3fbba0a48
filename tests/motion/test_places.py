"""A crowd spreads evenly over its goal, far side first, by short walks."""

import re

import numpy as np
import pytest
import shapely
from hard_scenes import CROWDS, gathering, scene, wall
from judge import example, shoot
from scipy.spatial import KDTree

import crowdwright as cw


def as_xy(points):
    return np.stack([points.real, points.imag], axis=-1)


def test_the_goal_is_evenly_filled():
    shot = shoot(example("circle"), duration=60)
    tree = KDTree(as_xy(shot.at[-1]))
    spacing = np.sqrt(np.pi * 9**2 / 400)
    probes = np.random.default_rng(0).uniform((45, 11), (63, 29), (4000, 2))
    probes = probes[shapely.contains_xy(shot.scene.groups[0].goals[0].geometry(), *probes.T)]
    assert tree.query(probes)[0].max() < 1.1 * spacing
    assert tree.query(tree.data, k=2)[0][:, 1].min() > 0.7 * spacing


def test_the_first_through_the_door_go_furthest():
    shot = shoot(CROWDS["full room"])
    assert np.corrcoef(shot.arrivals(), np.abs(shot.at[-1] - (20 + 3j)))[0, 1] < -0.9


def test_points_are_matched_by_the_walk_and_not_through_walls():
    group = {"spawn": {"points": [[4.5, 1], [5.5, 8]]}, "goals": [{"points": [[5.5, 1], [4.5, 8]]}]}
    shot = shoot(scene(15, [0, 0, 10, 30], group, obstacles=wall(5, 0, 28)))
    assert shot.at[-1] == pytest.approx([4.5 + 8j, 5.5 + 1j], abs=0.05)


def test_spare_points_stay_empty():
    group = {"spawn": {"points": [[1, 1]]}, "goals": [{"points": [[9, 9], [4, 1], [9, 1]]}]}
    assert shoot(scene(8, [0, 0, 10, 10], group)).at[-1, 0] == pytest.approx(4 + 1j, abs=0.02)


def test_the_count_that_a_refusal_offers_fills_the_goal_cleanly():
    def crowd(count):
        return scene(60, [0, 0, 30, 20], gathering(count, [0, 0, 12, 20], {"circle": [22, 10, 4]}))

    with pytest.raises(cw.SceneError) as refusal:
        shoot(crowd(500))
    assert shoot(crowd(int(re.search(r"count to (\d+)", str(refusal.value))[1]))).faults() == {}


@pytest.mark.parametrize("end", [[31, 4], [22, 22], [1, 31]])
@pytest.mark.parametrize("count", [12, 45])
def test_people_line_up_evenly_on_a_thin_line_at_any_angle(end, count):
    line = {"line": [[1, 1], end], "width": 0.15}
    shot = shoot(scene(40, [0, 0, 32, 32], {"count": count, "spawn": line, "goals": [line]}))
    gaps = np.diff(np.sort(np.abs(shot.at[-1] - (1 + 1j))))
    assert shot.faults() == {}
    assert gaps.max() < 2 * 30 / count
