"""What is floor, how high it is, and what is in the way."""

import numpy as np
import pytest
import shapely
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from made_sets import (
    box,
    courtyard,
    faces_at,
    height_at,
    is_free,
    joins,
    land,
    moved,
    pane,
    ramp,
    sheet,
    staged,
    steps,
    write_obj,
)

FLOOR = {"Floor": sheet(0, 0, 20, 10)}
WEST, EAST = (1, 5), (19, 5)


def test_one_line_gives_ground_obstacles_and_height():
    scene = staged(courtyard())
    assert scene.ground.geometry().bounds == pytest.approx((0, 0, 24, 12), abs=0.011)
    free = {(6.15, 5.5): 0, (8.5, 9): 0, (10, 5): 0, (3, 11): 0.12, (15.5, 2): 0.5, (16.95, 6): 0.5, (21, 6): 1}
    for spot, z in free.items():
        assert joins(scene, WEST, spot), spot
        assert scene.relief.height(*spot) == pytest.approx(z, abs=0.001)
    for spot, height in {(6.15, 2): 3, (11, 9.5): 4, (10, 2): 1.1, (3.7, 1.2): 0.75, (11.2, 5): 3}.items():
        assert not is_free(scene, *spot)
        assert height_at(scene, *spot) == pytest.approx(height, abs=0.02), spot
    assert not is_free(scene, 17.99, 10), "a ledge"
    assert height_at(scene, 17.995, 10) is None


@settings(max_examples=12, phases=[Phase.generate], deadline=None, derandomize=True, database=None)
@given(st.floats(0, 6.3), st.booleans(), st.floats(-80, 80), st.integers(0, 99))
def test_turning_mirroring_lifting_and_flipping_faces_change_nothing(angle, mirrored, lift, seed):
    def placed(corners):
        plan = (corners[..., 0] * (-1 if mirrored else 1) + 1j * corners[..., 1]) * np.exp(1j * angle) + 300 - 70j
        return np.stack([plan.real, plan.imag, corners[..., 2] + lift], axis=-1)

    flips = np.random.default_rng(seed)
    plain = staged(courtyard())
    other = staged({k: moved(v, lambda at: placed(at)[:: flips.choice([1, -1])]) for k, v in courtyard().items()})
    expected = shapely.transform(plain.walkable(), lambda xy: placed(np.c_[xy, 0 * xy[:, 0]])[:, :2])
    assert (other.walkable() ^ expected).buffer(-0.015).is_empty
    assert joins(other, *placed(np.array([(1.0, 5, 0), (21, 6, 0)]))[:, :2])
    assert other.walkable().buffer(-0.2).area == pytest.approx(expected.buffer(-0.2).area, rel=0.003)
    x, y, z = placed(np.array([(3, 11, 0.12), (15.5, 2, 0.5), (16.95, 6, 0.5), (21, 6, 1), (1, 1, 0)])).T
    assert other.relief.height(x, y) == pytest.approx(z, abs=0.002)
    assert other.relief.quilt.shows[other.relief.quilt.on_ground].all(), "no sliver is left at height 0"


@pytest.mark.parametrize("thickness", [0.02, 0.2, 1.0, 5.0])
@pytest.mark.parametrize("is_flipped", [False, True])
def test_a_slab_is_walked_on_its_top(thickness, is_flipped):
    slab = moved(box(0, 0, 20, 10, 2 - thickness, 2), lambda at: at[::-1] if is_flipped else at)
    scene = staged({"Slab": slab, "Crate": box(5, 5, 6, 6, 2, 3)})
    assert scene.relief.height(10, 5) == pytest.approx(2)
    assert scene.walkable().area == pytest.approx(199, abs=0.1)


def test_a_plinth_that_is_not_watertight_is_walked_on_its_top():
    scene = staged(
        {"Plinth": box(0, 0, 20, 10, -4, 0)[:5] + sheet(0.01, 0, 20, 10, -4), "Crate": box(5, 5, 6, 6, 0, 1)}
    )
    assert scene.relief.height(10, 5) == 0


@pytest.mark.parametrize("things", [{}, {"Desk": box(5, 5, 7, 6, 0, 0.8), "Chimney": box(2, 2, 3, 3, 3.2, 4)}])
def test_a_hall_is_walked_in_and_not_on_its_larger_roof(things):
    scene = staged(FLOOR | {"Walls": box(0, 0, 20, 10, 0, 3)[1:5], "Roof": box(-1, -1, 21, 11, 3, 3.2)} | things)
    assert scene.relief.height(10, 5) == 0


def test_a_closed_room_with_furniture_is_walked_inside():
    scene = staged({"Room": box(0, 0, 20, 10, 0, 3), "Desk": box(5, 5, 7, 6, 0, 0.8)})
    assert scene.relief.height(10, 5) == 0
    assert not is_free(scene, 6, 5.5)


@pytest.mark.parametrize("faces", [slice(None), slice(0, 5), slice(1, 5)], ids=["closed", "no bottom", "only sides"])
@pytest.mark.parametrize("bottom", [0, -1, 0.4])
def test_nobody_is_in_or_on_a_building(faces, bottom):
    scene = staged(FLOOR | {"House": box(4, 2, 12, 8, bottom, 5)[faces]})
    assert scene.walkable().area == pytest.approx(200 - 48, abs=0.4)


def test_a_building_larger_than_its_street_is_still_a_building():
    scene = staged(FLOOR | {"Shed": box(1.5, 1.5, 18.5, 8.5, 0, 6)[:5]})
    assert is_free(scene, 0.7, 5)
    assert height_at(scene, 10, 5) == pytest.approx(6)


def test_a_building_in_a_hole_of_the_floor_is_solid():
    streets = sheet(0, 0, 20, 3) + sheet(0, 7, 20, 10) + sheet(0, 3, 6, 7) + sheet(14, 3, 20, 7)
    scene = staged({"Town": moved(streets + box(6, 3, 14, 7, 0, 9)[:5], lambda at: at + np.array([0, 0, 30]))})
    assert height_at(scene, 10, 5) == pytest.approx(9)


def test_a_hole_in_the_floor_is_no_ground():
    scene = staged({"Quay": sheet(0, 0, 20, 3) + sheet(0, 7, 20, 10) + sheet(0, 3, 6, 7) + sheet(14, 3, 20, 7)})
    assert scene.ground.geometry().area == pytest.approx(168)


@pytest.mark.parametrize(("gap", "is_crossed"), [(0.001, True), (0.02, True), (0.1, True), (0.4, False)])
@pytest.mark.parametrize("step", [0, 0.1])
def test_cracks_between_tiles_are_stepped_over(gap, is_crossed, step):
    tiles = {f"Tile{k}": box(5 * k, 0, 5 * k + 5 - gap, 10, 0.5, 1 + k * step) for k in range(4)}
    scene = staged(tiles)
    assert joins(scene, WEST, EAST) == is_crossed
    if is_crossed:
        assert scene.relief.height(np.linspace(0.1, 19, 4000), np.full(4000, 5)).min() == pytest.approx(1)


@pytest.mark.parametrize(
    ("across", "is_crossed"),
    [
        (box(10, 0, 10.05, 10, 0, 0.04), True),
        (box(10, 0, 10.3, 10, 0, 0.24), True),
        (box(10, 0, 10.3, 10, 0, 0.3), False),
        (pane(10, 0, 10, 10, 0, 0.1), True),
        (pane(10, 0, 10, 10, 0, 2), False),
        (pane(10, 0, 10, 10, 1.6, 3), False),
        (box(10, 0, 11, 10, 1.9, 3), True),
        (pane(10, 0, 10, 5, 0, 2) + pane(10, 5.05, 10, 10, 0, 2), False),
        (pane(10, 0, 10, 4.7, 0, 2) + pane(10, 5.3, 10, 10, 0, 2), True),
    ],
)
def test_what_is_stepped_over_and_passed_under(across, is_crossed):
    assert joins(staged(FLOOR | {"Thing": across}), WEST, EAST) == is_crossed


def test_a_thin_wall_parts_two_floors():
    rooms = {"A": sheet(0, 0, 10, 10), "B": sheet(10, 0, 20, 10, 0.1), "Wall": pane(10, 0, 10, 8, 0, 3)}
    scene = staged(rooms)
    assert joins(scene, WEST, EAST)
    assert not scene.walkable().covers(shapely.LineString([WEST, EAST]))


@pytest.mark.parametrize("count", [6, 20])
@pytest.mark.parametrize(("thickness", "gap"), [(None, 0), (0.04, 0), (0.04, 0.05), (0.04, -0.04)])
def test_stairs_lead_to_a_terrace(count, thickness, gap):
    top = 5 + 0.3 * count
    flight = steps(5, 4, 6, count, thickness=thickness, gap=gap)
    scene = staged(FLOOR | {"Stairs": flight, "Terrace": box(top, 0, 20, 10, 0, count / 6)})
    assert joins(scene, WEST, EAST)
    x = 5.15 + 0.3 * np.arange(count)
    assert scene.relief.height(x, np.full(count, 5)) == pytest.approx((np.arange(count) + 1) / 6, abs=0.001)


@pytest.mark.parametrize(
    ("rise", "keys", "is_climbed"), [(2, {}, True), (3.4, {}, False), (3.4, {"max_slope": 45}, True)]
)
def test_a_ramp_is_climbed_unless_it_is_too_steep(rise, keys, is_climbed):
    sunk = ramp(6, 3, 12, 7, -rise / 2, rise)
    scene = staged({"file": write_obj(FLOOR | {"Ramp": sunk, "Stage": box(12, 0, 20, 10, 0, rise)})} | keys)
    assert joins(scene, WEST, EAST) == is_climbed
    assert scene.relief.height(7.8, 5) == 0


def two_storeys():
    return FLOOR | {"Stairs": steps(2, 0, 2, 18), "Upstairs": box(7.4, 0, 20, 10, 2.8, 3)}


def test_of_two_storeys_the_lower_is_taken():
    scene = staged(two_storeys())
    assert joins(scene, WEST, EAST)
    assert scene.relief.height(*EAST) == 0


def test_named_floors_give_the_upper_storey():
    scene = staged({"file": write_obj(two_storeys()), "id": ["floor", "Stairs", "Upstairs"]})
    assert joins(scene, WEST, EAST)
    assert scene.relief.height(*EAST) == pytest.approx(3)


def test_a_bridge_is_taken_where_it_leads_to_more_floor_than_it_covers():
    banks = {"West": box(0, 0, 8, 10, -3, 0), "East": box(12, 0, 20, 10, -3, 0), "Bed": sheet(8, -12, 12, 10, -2.5)}
    way_down = {"Slip": ramp(1, -2, 8, 0, 0, -2.5), "Landing": sheet(-1, -2, 1, 2)}
    scene = staged(banks | way_down | {"Bridge": box(8, 6, 12, 8, -0.2, 0)})
    assert joins(scene, WEST, EAST)
    assert scene.relief.height([10, 10], [7, 3]) == pytest.approx([0, -2.5])


def rolling(x, y):
    return 20 + 2 * np.sin(x / 6) * np.cos(y / 7) + 8 * np.exp(-((x - 30) ** 2 + (y - 30) ** 2) / 12)


def test_a_landscape_is_followed_and_its_steep_hill_and_its_wall_are_not():
    things = {"Wall": box(2, 20, 22, 20.3, 10, 24), "Tree": box(9, 9, 9.4, 9.4, 15, 25) + box(7, 7, 11, 11, 25, 28)}
    scene = staged({"Land": land(rolling, 40, 80)} | things)
    x, y = np.random.default_rng(0).uniform(0.5, 20, (2, 500))
    assert scene.relief.height(x, y) == pytest.approx(rolling(x, y), abs=0.01)
    assert [is_free(scene, *spot) for spot in ((8, 8), (9.2, 9.2), (12, 20.15), (32.5, 30))] == [True] + [False] * 3
    assert height_at(scene, 9.2, 9.2) == pytest.approx(25 - rolling(9.2, 9.2), abs=0.1)


def test_a_deck_cut_into_a_hillside_is_walked_on_where_it_shows():
    def slope(x, y):
        return x / 5 + 0.05 * np.sin(x) * np.sin(y)

    scene = staged({"Land": land(slope, 20, 40), "Deck": box(5, 5, 15, 15, 0, 2)})
    assert joins(scene, (1, 10), (6, 10))
    assert scene.relief.height([7, 13], [10, 10]) == pytest.approx([2, slope(13, 10)], abs=0.01)
    assert not scene.walkable().covers(shapely.LineString([(4, 10), (6, 10)]))


def clutter(seed):
    """Boxes, panes, ramps and stairs, thrown through each other."""
    chance = np.random.default_rng(seed)
    between, things = chance.uniform, {}
    for k in range(14):
        top, count = chance.choice([0.05, 0.2, 0.4, 1, 2.5, 4]), int(chance.integers(3, 16))
        thing = [
            box(0, 0, between(0.1, 5), between(0.1, 5), chance.choice([0, -0.5, top - 0.04]), top),
            pane(0, 0, between(1, 8), 0, 0, top),
            ramp(0, 0, between(2, 7), between(1, 3), between(-0.5, 0), top),
            steps(0, 0, between(1, 3), count, thickness=chance.choice([0, 0.04]), gap=chance.choice([0, 0.03]))
            + box(0.3 * count, -1, 0.3 * count + 3, 4, chance.choice([0, count / 6 - 0.2]), count / 6),
        ][chance.integers(4)]
        corners = np.array(thing)
        plan = corners @ (1, 1j, 0) * np.exp(1j * chance.choice([0, between(0, 6.3)]))
        plan += between(0, 18) + 1j * between(0, 18)
        things[f"Thing{k}"] = np.stack([plan.real, plan.imag, corners[..., 2]], axis=-1).tolist()
    return things


@pytest.mark.parametrize("seed", [57, 86, 3])
def test_in_clutter_walkers_have_a_face_underfoot_and_none_through_their_bodies(seed):
    objects = {"Floor": sheet(0, 0, 20, 20)} | clutter(seed)
    scene, xy = staged(objects), np.random.default_rng(0).uniform(-3, 25, (3000, 2))
    xy = xy[shapely.contains_xy(scene.walkable().buffer(-0.15), *xy.T)]
    point, heights = faces_at(objects, xy)
    above = heights - scene.relief.height(*xy.T)[point]
    assert len(set(point[np.abs(above) < 0.01])) > 0.99 * len(xy) > 1000  # The rest are over cracks.
    assert not ((above > 0.26) & (above < 1.79)).any()
