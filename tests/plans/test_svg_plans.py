import pytest
import shapely
from made_plans import HALL, assert_same, holed, refusal, staged

from crowdwright.scene import Goal, Obstacle, Shape, load_scene

PLAN = """\
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
     width="30000mm" height="20000mm" viewBox="0 0 3000 2000">
  <defs><rect id="desk" width="200" height="100"/></defs>
  <rect width="100%" height="100%" fill="white"/>
  <g id="layer1" inkscape:label="Hall" transform="translate(0 1000)">
    <path id="edge" d="M0 0 h2000 v1000 H0 z" fill="none" stroke="black" stroke-width="10"/>
  </g>
  <g id="layer2" inkscape:label="Things" transform="scale(2)">
    <use href="#desk" transform="scale(.5)" x="400" y="1500"/>
  </g>
  <g id="layer3" inkscape:label="Door" style="display:none"><circle id="out" cx="1900" cy="1900" r="50"/></g>
  {}
</svg>"""


@pytest.fixture
def plan(tmp_path):
    (tmp_path / "plan.svg").write_text(PLAN.format("<text>Not to scale</text>"))
    return tmp_path / "plan.svg"


def test_with_units_it_is_a_plan_whose_outlines_enclose_the_floor(plan):
    assert_same(Shape(file=plan, units="cm").geometry(), holed())
    assert "If it is a floor plan" in refusal(Shape, file=plan)


def test_layers_go_by_their_labels_and_share_the_frame(plan):
    scene = staged({"file": plan, "layer": "hall", "units": "cm"}, {"file": plan, "layer": "Things"})
    assert_same(scene.walkable(), holed())
    assert Goal(file=plan, id="out", units="cm").geometry().bounds == pytest.approx((18.5, 0.5, 19.5, 1.5))
    assert 'It has "Hall", "Things", "Door"' in refusal(Shape, file=plan, layer="x")
    assert "Write id in place of layer" in refusal(Shape, file=plan, layer="edge")


def test_a_stroke_is_a_wall_as_wide_as_it_is_drawn(plan):
    wall = shapely.LinearRing(HALL).buffer(0.05, join_style="mitre")
    assert_same(Obstacle(file=plan, id="edge", units="cm").geometry(), wall)


def test_with_no_key_of_a_plan_it_is_still_ink_and_a_warning_says_so(tmp_path, caplog):
    (tmp_path / "plan.svg").write_text(PLAN.format(""))
    scene = tmp_path / "shot.yaml"
    scene.write_text("duration: 1\nground: {file: plan.svg}\ngroups: [{name: a, spawn: {points: [[1, 1]]}}]")
    ink = load_scene(scene).ground.geometry()
    assert ink.contains(shapely.Point(1000, 1000))
    assert not ink.contains(shapely.Point(1000, 500))
    assert "add use: areas" in caplog.text
    assert "that is units: 0.01" in caplog.text
    assert Goal(file=tmp_path / "plan.svg").is_formation


FLOOR, PILLAR, DOOR = (
    f'<rect id="{{}}" x="{x}" y="{y}" width="{across}" height="{down}" fill="grey"/>'
    for x, y, across, down in [(0, 0, 20, 10), (4, 5, 2, 1), (17, 4, 1, 2)]
)


def group(name, *members):
    return f'<g id="{name}">{"".join(members).replace("{}", "")}</g>'


@pytest.mark.parametrize("is_listed", [False, True])
@pytest.mark.parametrize(
    "body",
    [
        group("Building_A", group("Floor", FLOOR), group("Walls", PILLAR)),
        group("Floor", FLOOR) + group("Walls", PILLAR, group("Doors", DOOR)),
        group("Ground_floor", FLOOR, group("Walls", PILLAR), group("Exits", DOOR)),
        FLOOR.format("Floor") + PILLAR.format("Walls") + DOOR.format("Exit"),
        FLOOR.format("Floor") + group("Walls", PILLAR) + group("Exits", DOOR),
    ],
)
def test_the_innermost_name_says_what_a_figure_is(body, is_listed, plan):
    plan.write_text(f'<svg viewBox="0 0 20 10">{body}</svg>')
    shape = {"file": plan, "units": "m"}
    assert_same(staged(shape, *[shape] * is_listed).walkable(), holed())
