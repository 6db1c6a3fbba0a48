"""A goal's alternative exits are chosen by travel time and congestion."""

import numpy as np
import pytest
import shapely
from hard_scenes import gathering, scene, wall
from judge import shoot

import crowdwright as cw
from crowdwright.scene import scene_from_dict

NEAR, FAR = [22, 1, 23, 5], [22, 19, 23, 23]
EITHER = {"any": [{"rect": NEAR}, {"rect": FAR}], "then": "leave"}


def two_doors(count, goal=EITHER, far_width=1.0, **more):
    obstacles = wall(20, 0, 2.5, 3.5, 21 - far_width / 2, 21 + far_width / 2, 24, width=0.2)
    return scene(170, [0, 0, 23, 24], gathering(count, [4, 0, 17, 9], goal, **more), obstacles=obstacles)


def last_seen(shot):
    return shot.at[len(shot.at) - 1 - np.isfinite(shot.at)[::-1].argmax(axis=0), np.arange(shot.at.shape[1])]


def test_a_few_take_the_nearest():
    assert (last_seen(shoot(two_doors(12))).imag < 12).all()


def test_a_crowd_shares_the_doors_and_is_out_sooner():
    both = shapely.MultiPolygon([shapely.box(*NEAR), shapely.box(*FAR)])
    nearest, choosing = shoot(two_doors(200, {"wkt": both.wkt, "then": "leave"})), shoot(two_doors(200))
    assert choosing.faults() == {}
    assert (last_seen(nearest).imag < 12).all()
    assert 0.25 < (last_seen(choosing).imag > 12).mean() < 0.5
    assert choosing.arrivals().max() < 0.75 * nearest.arrivals().max()
    # Nobody walks to and fro between the doors.
    assert (np.abs(np.diff(np.where(np.isnan(choosing.at), np.nan, choosing.at.imag > 12), axis=0)) == 1).sum(
        axis=0
    ).max() <= 1


def test_a_wider_door_draws_more():
    narrow, wide = ((last_seen(shoot(two_doors(200, far_width=width))).imag > 12).mean() for width in (0.6, 2.5))
    assert wide > narrow + 0.1


def yard(exits, thickness=0.3, count=120):
    """A near door of 0.7 m and a far one of 2 m open onto it. The way to all of it is shortest by the first."""
    goal = {"any": [{"rect": each} for each in exits], "then": "leave"}
    obstacles = wall(18, 0, 4, 4.7, 18, 20, 24, width=thickness)
    return scene(55, [0, 0, 24, 24], gathering(count, [4, 1, 14, 11], goal), obstacles=obstacles)


def by_the_far_door(shot):
    return (shot.at[(shot.at.real > 17.8).argmax(axis=0), np.arange(shot.at.shape[1])].imag > 12).mean()


@pytest.mark.parametrize(("exits", "thickness"), [([NEAR, FAR], 0.02), ([NEAR, FAR], 1.5), ([[23, 0, 24, 24]], 0.3)])
def test_doors_onto_one_yard_are_chosen_among(exits, thickness):
    shot = shoot(yard(exits, thickness))
    assert shot.faults() == {}
    assert 0.6 < by_the_far_door(shot) < 0.85


def test_a_door_onto_a_yard_is_given_up_when_it_shuts():
    shutting = yard([NEAR, FAR], count=15)
    shutting["obstacles"] += [{"rect": [17.9, 3.8, 18.1, 4.9], "follow": "gate"}]
    shot = shoot(shutting, markers={"gate": {"keys": [{"t": 0, "position": [0, -2]}, {"t": 3, "position": [0, 0]}]}})
    assert np.isfinite(shot.arrivals()).all()
    assert by_the_far_door(shot) > 0.9


def test_an_exit_that_nobody_can_take_is_warned_of(caplog):
    cw.Simulation(scene_from_dict(yard([NEAR, [50, 0, 51, 3]], count=1)))
    assert "any[1]" in caplog.text and "nobody can take this exit" in caplog.text


def test_an_exit_that_is_walled_off_or_shut_is_passed_over():
    sealed = two_doors(20)
    sealed["obstacles"] += [{"rect": [20, 11, 23, 12]}, {"rect": [19.9, 2, 20.1, 4], "follow": "gate"}]
    keys = [{"t": 0, "position": [0, -2]}, {"t": 2, "position": [0, 0]}]
    shot = shoot(sealed, markers={"gate": {"keys": keys}}, duration=50)
    assert np.isfinite(shot.arrivals()).all()
    assert (last_seen(shot).imag > 12).mean() > 0.9


def test_alternatives_can_be_a_waypoint_for_bodies_of_two_sizes():
    goals = [{"any": EITHER["any"]}, {"rect": [0, 20, 2, 24], "then": "leave"}]
    groups = [gathering(15, [4, 0, 17, 9], {}, radius=radius) | {"goals": goals} for radius in (0.2, 0.25)]
    shot = shoot(scene(70, [0, 0, 23, 24], *groups))
    assert shot.faults() == {}
    assert (np.nanmax(shot.at.real, axis=0) > 22).all()


def test_a_strip_across_turnstiles_offers_each():
    turnstiles = wall(10, 0, 3, 3.7, 4.2, 4.9, 5.4, 6.1, 6.6, 7.3, 10, width=1.5)
    goals = [{"any": [{"rect": [10, 0, 10.5, 10]}]}, {"rect": [18, 0, 20, 1], "then": "leave"}]
    shot = shoot(scene(60, [0, 0, 20, 10], gathering(90, [1, 0, 7, 5], {}) | {"goals": goals}, obstacles=turnstiles))
    passed_at = shot.at[(shot.at.real > 10).argmax(axis=0), np.arange(90)].imag
    assert shot.faults() == {}
    assert np.histogram(passed_at, [3, 4, 5.1, 6.3, 7.3])[0].min() >= 8


def test_a_restored_run_makes_the_same_choices():
    first, second = (cw.Simulation(scene_from_dict(two_doors(200)), threads=threads) for threads in (1, 2))
    for _ in range(300):
        first.step()
    second.restore(first.checkpoint())
    for _ in range(200):
        first.step()
        second.step()
    np.testing.assert_array_equal(first.positions, second.positions)


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ({"any": EITHER["any"]}, "Add then: leave"),
        (EITHER | {"any": [{"rect": NEAR, "then": "leave"}]}, "beside any"),
        (EITHER | {"any": []}, "there are no exits"),
        (EITHER | {"rect": NEAR}, "both rect and any"),
        (EITHER | {"any": [{"rect": [k, 0, k + 0.5, 1]} for k in range(65)]}, "at most 64"),
    ],
)
def test_refusals(goal, message):
    with pytest.raises(cw.InputError, match=message):
        scene_from_dict(two_doors(5, goal))


def test_too_many_parts_are_refused():
    parts = shapely.MultiPolygon([shapely.box(1 + k / 4, 12, 1.1 + k / 4, 13) for k in range(65)])
    with pytest.raises(cw.InputError, match="65 separate exits"):
        cw.Simulation(scene_from_dict(two_doors(5, EITHER | {"any": [{"wkt": parts.wkt}]})))
