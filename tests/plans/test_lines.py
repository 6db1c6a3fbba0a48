"""What outlines and open lines cover, and WKT, in which they are written here."""

import base64

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from made_plans import HALL, PILLAR, assert_same, holed, in_degrees, refusal, staged

from crowdwright.scene import Obstacle, SceneError, Shape, Spawn

HOLED = "POLYGON ((0 0, 20 0, 20 10, 0 10, 0 0), (4 4, 6 4, 6 5, 4 5, 4 4))"


def file(text):
    return {"name": "plan.WKT", "base64": base64.b64encode(text.encode()).decode()}


def lines(*runs):
    return file("\n".join(shapely.LineString(run).wkt for run in runs))


def ring(corners):
    return [*corners, corners[0]]


def walls(*runs, width=0.2):
    return shapely.MultiLineString(runs).buffer(width / 2, cap_style="flat", join_style="mitre")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + HOLED.replace(", ", ",\r\n") + "\r\n\r\n",
        HOLED.lower(),
        "POLYGON ((0 0, 0 10, 0 10, 20 10, 20 0), (4 4, 4 5, 6 5, 6 4))",
        "POLYGON Z ((0 0 1, 20 0 1, 20 10 1, 0 10 1, 0 0 1), (4 4 1, 6 4 1, 6 5 1, 4 5 1, 4 4 1))",
        f"SRID=0;GEOMETRYCOLLECTION ({HOLED}, POINT (1 1), POLYGON EMPTY)",
        f'WKT\n"{HOLED}"\n',
        f"# The hall\n{HOLED};\nPOLYGON ((0 0, 3 0, 3 3, 0 0))",
        "POLYGON ((0 0, 4 4, 4 5, 6 5, 6 4, 4 4, 0 0, 20 0, 20 10, 0 10, 0 0))",
    ],
)
def test_wkt_as_it_is_saved(text):
    assert_same(Shape(file=file(text)).geometry(), holed())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "is empty"),
        (f"{HOLED}\nPOLYGON ((0 0, 1 0", "line 2 (a bracket is never closed)"),
        ("POLYGON ((0,5 0, 1 0, 1 1))", "with a point for decimals"),
        ("GEOMETRYCOLLECTION (" * 5000, "nested"),
        ("POLYGON ((0 0, 9 0, nan 9, 0 0))", "finite"),
        ("POINT (1 1)", "Add width"),
        (f"SRID=999999;{HOLED}", "not a known map system"),
        ("POLYGON ((0 0, 20000 0, 0 10000, 0 0))", "add units"),
        (shapely.Polygon(in_degrees(HALL)).wkt, "degrees"),
    ],
)
def test_wkt_that_is_refused(text, words):
    assert words in refusal(staged, {"file": file(text)})


def test_wkt_may_be_a_map():
    text = shapely.Polygon(in_degrees(HALL)).wkt
    for shape in (Shape(file=file(f"SRID=4326;{text}")), Shape(file=file(text), units="degrees")):
        assert shape.geometry().area == pytest.approx(200, rel=1e-4)


def test_geometries_are_chosen_by_their_number():
    assert Spawn(file=file(f"{HOLED}\nPOINT (3 3)"), id=2, width=2).geometry().bounds == (2, 2, 4, 4)


@given(st.randoms(use_true_random=False), st.sampled_from([(0, 0), (565_000, 5_934_000)]))
def test_loose_lines_close_in_any_order_and_direction(random, offset):
    sides = [[run[k - 1], run[k]] for run in (HALL, PILLAR) for k in range(4)]
    sides += [*random.sample(sides, 2), [(10, 0), (10, 7)]]
    runs = [[np.add(at, offset) + random.uniform(0, 0.002) for at in random.sample(side, 2)] for side in sides]
    random.shuffle(runs)
    area = shapely.transform(Shape(file=lines(*runs)).geometry(), lambda at: at - offset)
    assert_same(area, holed())


def test_a_floor_that_lacks_its_last_side_is_closed():
    assert_same(Shape(file=lines(HALL, ring(PILLAR))).geometry(), holed())


def test_a_floor_with_several_gaps_says_where_one_is():
    plan = lines([(9, 0), (0, 0), (0, 10), (9, 10)], [(11, 0), (20, 0), (20, 10), (11, 10)], ring(PILLAR))
    assert "close no outline: one ends at (" in refusal(Shape, file=plan)
    assert Shape(file=plan, use="extent").geometry().area == 200


def test_with_a_width_a_floors_lines_are_paths():
    assert_same(Shape(file=lines(ring(HALL)), width=2).geometry(), walls(ring(HALL), width=2))


def test_an_island_in_a_hole_is_floor_and_filled_has_no_holes():
    plan = lines(ring(HALL), ring([(2, 2), (9, 2), (9, 8), (2, 8)]), ring(PILLAR), ring(PILLAR[::-1]))
    assert Shape(file=plan).geometry().area == 200 - 42 + 2
    assert Shape(file=plan, use="filled").geometry().area == 200


def test_open_lines_are_walls_whose_corners_are_joined():
    plan = lines([(0, 0), (5, 0)], [(5, 5), (5, 0.001)])
    assert_same(Obstacle(file=plan).geometry(), walls([(0, 0), (5, 0), (5, 5)]))


def test_two_faces_of_a_wall_make_the_wall():
    inner = shapely.box(0.3, 0.3, 19.7, 9.7)
    expected = shapely.Polygon(HALL) - inner | shapely.Polygon(PILLAR)
    assert_same(Obstacle(file=lines(ring(HALL), inner.exterior.coords, ring(PILLAR))).geometry(), expected)


def test_an_outline_is_solid_unless_it_is_plainly_a_room():
    room, partition = walls(ring(HALL)), [(10, 0), (10, 7)]
    assert Obstacle(file=lines(ring(HALL))).geometry().area == 200
    assert_same(Obstacle(file=lines(ring(HALL)), width=0.2).geometry(), room)
    assert_same(Obstacle(file=file(shapely.Polygon(HALL).wkt), use="lines").geometry(), room)
    assert_same(Obstacle(file=lines(ring(HALL), partition)).geometry(), room | walls(partition))
    assert_same(Obstacle(file=lines(ring(HALL), ring(PILLAR))).geometry(), room | shapely.Polygon(PILLAR))
    assert_same(Obstacle(file=lines(ring(HALL), ring(PILLAR)), use="areas").geometry(), holed())
    assert "use: lines" in refusal(staged, {"rect": [0, 0, 20, 10]}, {"file": lines(ring(HALL))})


CORNERS = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=2, max_size=7)


@settings(max_examples=150)
@given(
    st.lists(st.tuples(st.sampled_from(["LINESTRING ({})", "POLYGON (({}))"]), CORNERS), min_size=1, max_size=4),
    st.sampled_from([Shape, Obstacle]),
    st.sampled_from([None, "areas", "filled", "lines", "extent"]),
    st.sampled_from([None, 0.5]),
)
def test_any_figures_give_a_valid_area_near_them_or_a_refusal(figures, kind, use, width):
    text = "\n".join(form.format(", ".join(f"{x} {y}" for x, y in corners)) for form, corners in figures)
    try:
        area = kind(file=file(text), use=use, width=width).geometry()
    except SceneError as fault:
        assert '"plan.WKT"' in fault.cause
    else:
        assert area.is_valid
        assert area.geom_type.endswith("Polygon")
        assert shapely.box(-1, -1, 7, 7).covers(area)


@pytest.mark.parametrize(("short", "degrees"), [(0.005, 0), (0, 17), (0, 33), (-0.005, 61)])
def test_a_line_that_ends_beside_another_meets_it(short, degrees):
    sides = [[(-1, 0), (21, 0)], [(-1, 10), (21, 10)], *([(x, short), (x, 10 - short)] for x in (0, 20))]
    turned = shapely.affinity.rotate(shapely.MultiLineString(sides), degrees, (0, 0))
    expected = shapely.affinity.rotate(shapely.Polygon(HALL), degrees, (0, 0))
    assert_same(Shape(file=file(turned.wkt)).geometry(), expected, within=0.006)


@pytest.mark.parametrize(("gap", "parts"), [(0.005, 1), (0.05, 2)])
def test_rooms_that_nearly_share_a_side_are_one_floor(gap, parts):
    rooms = shapely.box(0, 0, 10, 10), shapely.box(10 + gap, 0, 20, 10)
    floor = Shape(file=lines(*(room.exterior for room in rooms))).geometry()
    assert len(shapely.get_parts(floor)) == parts
    assert floor.area == pytest.approx(200 if parts == 1 else 199.5, abs=0.001)
