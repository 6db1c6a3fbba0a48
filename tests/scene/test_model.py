import json
import pickle
from fractions import Fraction

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdwright.scene import Goal, Group, Obstacle, Scene, SceneError, Shape, Spawn, Speed, limits, scene_from_dict

SQUARE = {"rect": [0, 0, 4, 4]}


def group(**keys):
    return {"name": "fans", "count": 3, "spawn": SQUARE} | keys


def scene(**keys):
    return Scene(**{"duration": 10, "ground": {"rect": [0, 0, 40, 20]}, "groups": [group()]} | keys)


def test_objects_arrays_and_dicts_build_the_same_scene():
    points = np.array([[1, 1], [2, 2]], np.float32)
    typed = Scene(
        duration=np.float32(10),
        seed=np.int64(5),
        ground=Shape(rect=np.array([0, 0, 40, 20])),
        obstacles=(Shape(circle=(x, 9, 1)) for x in np.arange(9, 10)),
        groups=[Group(name=7, spawn=Spawn(points=points), speed=Speed(mean=1), goals=[Goal(points=list(points))])],
    )
    listed = {"points": [[1, 1], [2, 2]]}
    groups = [{"name": "7", "spawn": listed, "speed": {"mean": 1}, "goals": [listed]}]
    assert typed == scene(seed=5, obstacles=[{"circle": [9, 9, 1]}], groups=groups)
    assert isinstance(typed.obstacles[0], Obstacle)
    assert typed.groups[0].size == 2
    assert typed.groups[0].spawn.geometry().equals(shapely.multipoints(points))
    assert pickle.loads(pickle.dumps(typed)) == scene_from_dict(json.loads(json.dumps(typed.to_dict()))) == typed


def test_defaults():
    plain = scene()
    assert (plain.frame_rate, plain.frame_count, plain.start_frame, plain.seed) == (24, 240, 0, 0)
    assert (plain.groups[0].radius, plain.groups[0].pace) == (0.2, Speed(mean=1.34, sd=0.2))
    assert Group(**group(speed=2)).pace == Speed(mean=2, sd=0)


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: Group(**group(radius=True)), 'group "fans", radius: expected a number'),
        (lambda: Group(**group(goals=Goal(**SQUARE))), "goals: expected a list"),
        (lambda: Spawn(points=np.zeros((3, 3))), r"points\[0\]: expected 2 numbers"),
        (lambda: Spawn(points=np.ones((3, 2), bool)), r"points\[0\]\[0\]: expected a number"),
        (lambda: Spawn(points=np.array([[0, 0], [np.nan, 0]])), r"points\[1\]\[0\]: NaN"),
        (lambda: Shape(rekt=[0, 0, 1, 1]), 'Did you mean "rect"'),
        (lambda: scene(groups=[group(speed={"mean": -1})]), 'group "fans", speed.mean'),
        (lambda: scene(groups=[]), "no groups"),
        (lambda: scene().with_seed(-1), "seed: -1 is too small"),
    ],
)
def test_a_mistake_in_python_is_a_scene_error(build, words):
    with pytest.raises(SceneError, match=words) as caught:
        build()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("build", "low", "high", "step"),
    [
        (lambda value: Group(**group(radius=value)), 0.05, 5, 0.001),
        (lambda value: Group(**group(speed=value)), 0.001, 50, 0.001),
        (lambda value: Group(**group(count=value)), 1, 2_000_000, 1),
        (lambda value: Spawn(points=[[value, 0]]), -1e8, 1e8, 1),
        (lambda value: scene(seed=value), 0, 2**63 - 1, 1),
        (lambda value: scene(fps=value), 0.1, 1000, 0.01),
        (lambda value: scene(duration=value), 1, 86_400, 1),
        (lambda value: scene(start_frame=value), -(10**9), 10**9, 1),
        (lambda value: scene(ground={"rect": [0, 0, 10, value]}), 1, 4000, 1),
    ],
)
def test_limits_are_inclusive_and_stated(build, low, high, step):
    build(low)
    build(high)
    with pytest.raises(SceneError):
        build(low - step)
    with pytest.raises(SceneError, match=str(int(high))):
        build(high + step)


def test_limits_count_the_whole_scene(monkeypatch):
    with pytest.raises(SceneError, match=r'group "more", count.*leave 500000'):
        scene(groups=[group(count=1_500_000), group(name="more", count=500_001)])
    monkeypatch.setattr(limits, "VERTICES", 4 + 128 + 4)
    pillar = {"circle": [20, 10, 1]}
    scene(obstacles=[pillar])
    with pytest.raises(SceneError, match=r"obstacles\[1\].*260 vertices"):
        scene(obstacles=[pillar, pillar])


@pytest.mark.parametrize(
    ("fps", "rate"),
    [
        (23.976, "23.976"),
        ("24000/1001", "24000/1001"),
        (24000 / 1001, "24000/1001"),
        (Fraction(30000, 1001), "30000/1001"),
    ],
)
def test_broadcast_frame_rates_are_exact(fps, rate):
    assert scene_from_dict(scene(fps=fps).to_dict()).frame_rate == Fraction(rate)


@pytest.mark.parametrize(
    "keys",
    [
        {"rect": [4, 0, 0, 4]},
        {"polygon": [[0, 0], [0, 4], [4, 4], [4, 0]]},
        {"polygon": [[0, 0], [4, 0], [4, 0], [4, 4], [0, 4], [0, 0]]},
        {"line": [[0, 2], [2, 2], [2, 2], [4, 2]], "width": 4},
        {"wkt": "polygon z ((0 0 1, 4 0 1, 4 4 1, 0 4 1, 0 0 1))"},
        {"wkt": "GEOMETRYCOLLECTION (MULTIPOLYGON (((0 0, 4 0, 4 4, 0 0)), ((0 0, 4 4, 0 4, 0 0))))"},
    ],
)
def test_many_ways_to_write_a_square(keys):
    area = Shape(**keys).geometry()
    assert area.equals(shapely.box(0, 0, 4, 4))
    assert (area.geom_type, area.is_valid, area.has_z) == ("Polygon", True, False)


def test_shapely_areas_keep_their_holes_at_map_coordinates():
    x, y = 500_000.123, 99_000_000.456
    ring = shapely.box(x, y, x + 10, y + 10) - shapely.box(x + 4, y + 4, x + 6, y + 6)
    far = scene(ground=ring, obstacles=[{"line": [[x + 1, y], [x + 1, y + 10]], "width": 0.05}])
    assert far.walkable().area == pytest.approx(100 - 4 - 0.5)


def test_css_colours_and_the_palette():
    written = [
        "RebeccaPurple",
        "#C83",
        "#c8322fcc",
        "rgb(200, 50, 47)",
        "hsl(120 100% 25%)",
        "oklch(1 0 0)",
        None,
        None,
    ]
    *chosen, first, second = scene(groups=[group(name=i, colour=colour) for i, colour in enumerate(written)]).colours()
    assert chosen == ["#663399", "#cc8833", "#c8322f", "#c8322f", "#008000", "#ffffff"]
    assert first != second


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["mean", "rect", 1]), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from([(part, key) for part in (Scene, Group, Goal) for key in part.model_fields]), ANYTHING)
def test_any_value_anywhere_is_read_or_refused_in_our_words(place, value):
    part, key = place
    others = {Scene: scene().to_dict(), Group: group(), Goal: {} if key in Goal._kinds else SQUARE}[part]
    try:
        built = part(**others | {key: value})
    except SceneError as fault:
        assert fault.remedy != "Correct the value"
    else:
        assert part(**json.loads(json.dumps(built.to_dict(), allow_nan=False))) == built


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=3, max_size=6), st.booleans())
def test_an_accepted_outline_is_a_valid_area(points, as_line):
    try:
        area = (Shape(line=points, width=0.3) if as_line else Shape(polygon=points)).geometry()
    except SceneError as fault:
        assert "no area" in fault.cause or "crosses itself" in fault.cause
    else:
        assert area.is_valid
        assert area.area > 0
