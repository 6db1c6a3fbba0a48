import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from made_plans import HALL, PILLAR, assert_same, hall, holed, on, outline, refusal, staged, write_dxf
from shapely import affinity

from crowdwright.importers.faults import UnreadableError
from crowdwright.importers.plans import read_plan
from crowdwright.scene import Goal, Obstacle, Shape, Spawn

MIRRORED = {"dxfattribs": {"extrusion": (0, 0, -1)}}


@pytest.fixture
def drawn(tmp_path):
    return lambda draw, **options: write_dxf(tmp_path / "plan.dxf", draw, **options)


def disc(x, y, radius):
    return shapely.Point(x, y).buffer(radius, quad_segs=128)


def test_layers_are_told_by_their_names(drawn):
    file = drawn(hall)
    assert_same(Shape(file=file).geometry(), holed())
    assert Obstacle(file=file).geometry().bounds == (4, 4, 6, 5)
    assert Spawn(file=file).geometry().bounds == (1, 1, 3, 9)
    assert Goal(file=file).geometry().bounds == (18, 0, 20, 3)
    assert not Goal(file=file).is_formation


def test_the_ground_leaves_obstacles_that_are_listed_to_their_own_shape(drawn):
    scene = staged({"file": drawn(hall)}, {"file": drawn(hall)})
    assert scene.ground.geometry().area == 200
    assert_same(scene.walkable(), holed())


def test_layers_are_chosen_in_any_letter_case_and_each_has_its_own_holes(drawn):
    assert Shape(file=drawn(hall), layer=["FLOOR", "a-wall"]).geometry().area == 200


def test_a_wrong_choice_lists_the_right_ones(drawn):
    message = refusal(Shape, file=drawn(hall), layer="flor")
    assert message.startswith('layer: "plan.dxf" has no layer called "flor". Did you mean "Floor"?')
    assert '"Frame"' in message
    file = drawn(
        lambda space: [outline(space, HALL, "E1"), outline(space, PILLAR, "E2"), space.add_text("", **on("T"))]
    )
    assert 'Add layer, with one or a list of "E1", "E2"' in refusal(Shape, file=file)
    assert "only TEXT" in refusal(Shape, file=file, layer="T")


@pytest.mark.parametrize(("code", "metres"), [(4, 0.001), (5, 0.01), (1, 0.0254), (2, 0.3048), (0, 1)])
@pytest.mark.parametrize("form", ["asc", "bin"])
def test_units_come_from_the_header(drawn, code, metres, form):
    file = drawn(lambda space: hall(space, scale=1 / metres), units=code, fmt=form)
    assert_same(staged({"file": file}).walkable(), holed())


@pytest.mark.parametrize(
    ("options", "scale", "units", "words"),
    [
        ({"units": 0}, 1000, "mm", "states no units, and is read in m, which makes this 20000 m by 10000 m"),
        ({"units": 0, "version": "R12"}, 100, "Centimetres", "states no units"),
        ({"units": 4}, 1, "m", "says that it is in mm, which makes this 0.02 m by 0.01 m"),
        ({"units": 6}, 1000, 0.001, "says that it is in m,"),
    ],
)
def test_wrong_units_are_named_and_one_shape_corrects_them_for_all(drawn, options, scale, units, words):
    file = drawn(lambda space: hall(space, scale=scale), **options)
    assert words in (message := refusal(staged, {"file": file}))
    assert "add units" in message
    scene = staged({"file": file, "units": units}, {"file": file}, goals=[{"file": file}])
    assert_same(scene.walkable(), holed())
    assert scene.groups[0].goals[0].geometry().bounds == pytest.approx((18, 0, 20, 3))


def test_a_file_with_no_header_has_no_units():
    text = "0 SECTION 2 ENTITIES 0 CIRCLE 8 0 10 1 20 2 40 3 0 ENDSEC 0 EOF "
    assert read_plan(text.replace(" ", "\n").encode(), ".dxf").unit is None


def test_a_fit_scales_the_whole_drawing_whatever_the_layer(drawn):
    scene = staged({"file": drawn(hall), "layer": "Floor", "fit": [0, 0, 60, 40]}, {"file": drawn(hall)})
    assert_same(scene.walkable(), affinity.affine_transform(holed(), [2, 0, 0, 2, 10, 10]))


def test_survey_coordinates_keep_their_millimetres(drawn):
    offset = (565_000.123, 5_934_000.456)
    file = drawn(lambda space: hall(space, offset=offset, scale=1000), units=0)
    scene = staged({"file": file, "units": "mm"}, {"file": file})
    assert_same(scene.walkable(), affinity.translate(holed(), *offset), 1e-4)


def stadium(space):
    space.add_line((0, 0), (10, 0))
    space.add_arc((10, 2), 2, -90, 90)
    space.add_line((0, 4.001), (10.002, 4))
    space.add_arc((0, 2), 2, -90, 90, **MIRRORED)


def hatched(space):
    paths = space.add_hatch().paths
    paths.add_polyline_path(HALL)
    paths.add_edge_path().add_arc((5, 5), 2)


STADIUM = shapely.LineString([(0, 2), (10, 2)]).buffer(2, quad_segs=128)
CURVES = {
    "circle": (lambda space: space.add_circle((3, 4), 5), disc(3, 4, 5)),
    "mirrored": (lambda space: space.add_circle((3, 4), 5, **MIRRORED), disc(-3, 4, 5)),
    "bulges": (
        lambda space: space.add_lwpolyline([(0, 0, 0), (10, 0, 1), (10, 4, 0), (0, 4, 1)], "xyb", close=True),
        STADIUM,
    ),
    "mirrored polyline": (lambda space: space.add_lwpolyline(HALL, close=True, **MIRRORED), shapely.box(-20, 0, 0, 10)),
    "loose": (stadium, STADIUM),
    "ellipse": (lambda space: space.add_ellipse((0, 0), (0, 4), 0.5), affinity.scale(disc(0, 0, 1), 2, 4)),
    "spline": (
        lambda space: space.add_rational_spline(
            [(3, 0), (3, 3), (0, 3), (-3, 3), (-3, 0), (-3, -3), (0, -3), (3, -3), (3, 0)],
            [1, math.sqrt(0.5)] * 4 + [1],
            2,
            [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4],
        ),
        disc(0, 0, 3),
    ),
    "hatch": (hatched, shapely.Polygon(HALL) - disc(5, 5, 2)),
    "solid": (lambda space: space.add_solid([(0, 0), (20, 0), (0, 10), (20, 10)]), shapely.Polygon(HALL)),
    "raised": (lambda space: space.add_polyline3d([(*at, 3) for at in HALL], close=True), shapely.Polygon(HALL)),
}


@pytest.mark.parametrize("kind", [Shape, Obstacle])
@pytest.mark.parametrize("name", CURVES)
def test_every_kind_of_outline(drawn, name, kind):
    draw, expected = CURVES[name]
    assert_same(kind(file=drawn(draw)).geometry(), expected, 0.008)


def test_blocks_are_placed_turned_scaled_mirrored_and_arrayed(drawn):
    def draw(space):
        outline(space.doc.blocks.new("desk", base_point=(4, 4)), PILLAR)
        space.doc.blocks.new("pair").add_blockref("desk", (0, 0)).grid((1, 2), (0, 3))
        outline(space.doc.blocks.get("pair"), HALL, "notes")
        space.add_blockref("pair", (10, 0), dxfattribs={"layer": "desks", "rotation": 90, "xscale": -2})
        space.add_blockref("desk", (30, 0), **on("more"))

    pair = shapely.box(9, -4, 10, 0) | shapely.box(9, -10, 10, -6)
    assert_same(Obstacle(file=drawn(draw), layer="desks").geometry(), pair)
    assert_same(Obstacle(file=drawn(draw), id="desk").geometry(), pair | shapely.box(30, 0, 32, 1))


@pytest.mark.parametrize("extrusion", [(0, 0, 1), (0, 0, -1)])
def test_an_array_lies_where_ezdxf_explodes_it(drawn, extrusion):
    corners = []

    def draw(space):
        outline(space.doc.blocks.new("desk"), PILLAR)
        placing = {"rotation": 30, "xscale": -0.5, "yscale": 2, "extrusion": extrusion}
        for copy in space.add_blockref("desk", (7, 3), dxfattribs=placing).grid((2, 3), (5, 4)).multi_insert():
            corners.append([at.xyz[:2] for at in next(copy.virtual_entities()).points_in_wcs()])

    assert_same(Obstacle(file=drawn(draw)).geometry(), shapely.multipolygons(corners))


def test_a_multiline_is_a_wall(drawn):
    file = drawn(lambda space: space.add_mline(HALL, close=True, dxfattribs={"scale_factor": 0.3, "justification": 1}))
    assert_same(Obstacle(file=file).geometry(), shapely.LinearRing(HALL).buffer(0.15, join_style="mitre"))


def test_a_layer_that_is_off_counts_only_by_name(drawn):
    def draw(space):
        space.doc.layers.add("old").off()
        outline(space, HALL)
        outline(space, PILLAR, "old")
        space.doc.layout().add_circle((0, 0), 99)

    assert Shape(file=drawn(draw)).geometry().area == 200
    assert Shape(file=drawn(draw), layer="old").geometry().area == 2


def test_a_polyline_is_a_wall_of_its_own_width(drawn):
    file = drawn(lambda space: space.add_lwpolyline([(0, 0), (9000, 0)], dxfattribs={"const_width": 400}), units=4)
    assert_same(Obstacle(file=file).geometry(), shapely.box(0, -0.2, 9, 0.2))
    assert_same(Obstacle(file=file, width=1).geometry(), shapely.box(0, -0.5, 9, 0.5))


@pytest.mark.parametrize("change", [lambda data: b"\xef\xbb\xbf" + data, lambda data: data.replace(b"\n", b" \r\n")])
def test_as_windows_saves_it(drawn, tmp_path, change):
    (tmp_path / "PLAN.DXF").write_bytes(change(drawn(hall).read_bytes()))
    assert_same(Shape(file=tmp_path / "PLAN.DXF").geometry(), holed())


def doubling(space):
    space.doc.blocks.new("0").add_circle((0, 0), 1)
    for level in range(1, 30):
        block = space.doc.blocks.new(str(level))
        for x in range(9):
            block.add_blockref(str(level - 1), (x, 0))
    space.add_blockref("29", (0, 0))


def arrayed(space, count=30_000, spacing=1):
    space.doc.blocks.new("a").add_line((0, 0), (5, 5))
    space.add_blockref("a", (0, 0)).grid((count, count), (spacing, spacing))


def endless(space):
    space.doc.blocks.new("a").add_circle((0, 0), 1)
    space.doc.blocks.get("a").add_blockref("a", (1, 0))
    space.add_blockref("a", (0, 0))


SCRIBBLE = np.random.default_rng(0).uniform(0, 50, (4000, 2)).tolist()


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (doubling, "counting each copy"),
        (arrayed, "counting each copy"),
        (endless, "holds itself"),
        (lambda space: space.add_lwpolyline(SCRIBBLE), "cross"),
        (lambda space: space.add_hatch().paths.add_polyline_path(SCRIBBLE), "cross"),
        (lambda space: arrayed(space, 40, 1e-4), "cover each other"),
        (lambda space: space.add_text("hall"), "has no outlines, only TEXT"),
        (lambda space: space.add_line((0, 0), (math.inf, 0)), "finite"),
    ],
)
def test_what_makes_no_plan_is_refused(drawn, draw, words):
    assert words in refusal(Obstacle, file=drawn(draw))


def test_a_damaged_file_is_read_or_refused(drawn):
    lines = drawn(lambda space: [hatched(space), stadium(space), hall(space)]).read_bytes().split(b"\n")
    assert "cut short" in refusal(Shape, file={"name": "a.dxf", "base64": "MApTRUNUSU9OCg=="})
    first = lines.index(b"ENTITIES")

    @given(st.integers(first, first + 400), st.sampled_from([b"", b"nan", b"-1", b"1e300", b"0", b"\xff", b"INSERT"]))
    def damage(at, word):
        try:
            drawing = read_plan(b"\n".join([*lines[:at], word, *lines[at + 1 :]]), ".dxf")
        except UnreadableError as error:
            assert "\n" not in error.cause
        else:
            assert np.isfinite(drawing.bounds).all()

    damage()


def test_the_gap_round_a_label_is_no_hole_in_a_hatch(drawn):
    def draw(space):
        loops = space.add_hatch().paths
        for corners, flags in [(HALL, 1), (PILLAR, 16), ([(9, 4), (12, 4), (12, 5), (9, 5)], 24)]:
            loops.add_polyline_path(corners, flags=flags)

    assert_same(Shape(file=drawn(draw)).geometry(), holed())


def test_a_mesh_is_its_faces_from_above(drawn):
    def draw(space):
        with space.add_mesh().edit_data() as mesh:
            mesh.vertices = [(x, y, z) for z in (0, 3) for x, y in PILLAR]
            mesh.faces = [(0, 1, 5, 4), (4, 5, 6), (4, 6, 7)]

    assert_same(Obstacle(file=drawn(draw)).geometry(), shapely.Polygon(PILLAR))


@pytest.mark.parametrize(
    ("draw", "keys", "words"),
    [
        (lambda space: outline(space.doc.paperspace(), HALL), {}, "only in paper space"),
        (lambda space: space.add_polyline3d([(0, 0, 0), (20, 0, 0), (20, 0, 9)], close=True), {}, "stands upright"),
        (lambda space: [outline(space, HALL, name) for name in ("Floor", "Walls")], {}, "with use: lines"),
        (hall, {"units": "1:100"}, "units: 0.1"),
    ],
)
def test_a_plan_with_no_floor_says_why(draw, keys, words, drawn):
    assert words in refusal(staged, {"file": drawn(draw)} | keys)
