import json
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import crowdwright as cw
from crowdwright.cli import main
from crowdwright.cluster import Where
from crowdwright.wedge.paths import locate
from crowdwright.wedge.values import read_values
from crowdwright.wedge.variants import Script, variants_of

SHOT = """
duration: 5
seed: 7
ground: {rect: [0, 0, 40, 20]}
markers:
  cart: {keys: [{t: 0, position: [1, 1]}]}
groups:
  - name: cast
    count: 5
    spawn: {rect: [1, 1, 5, 9]}
    goals: [{circle: [15, 5, 3]}]
    behaviours: [{type: flee, target: cart}]
  - {name: "0", count: 3, spawn: {rect: [6, 1, 9, 9]}, speed: 1.1, behaviours: [wander]}
  - {name: a.b=c, count: 4, spawn: {rect: [1, 11, 9, 19]}, speed: 9, fly: {altitude: [5, 20]}}
"""


@pytest.fixture(autouse=True)
def _beside_the_scene(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("shot.yaml").write_text(SHOT)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (" 1, 2 ,5,", ["1", "2", "5"]),
        ("3..1, 7", ["3", "2", "1", "7"]),
        ("0.1..0.3:0.1", ["0.1", "0.2", "0.3"]),
        ("-1 .. 1:0.75", ["-1.00", "-0.25", "0.50"]),
        ('red,"#f80","a,b"', ["red", "#f80", "a,b"]),
        ("[1,2],{mean: 1}", [["1", "2"], {"mean": "1"}]),
    ],
)
def test_values_as_typed(text, values):
    assert read_values("x", text) == values


@given(st.integers(-9999, 9999), st.integers(1, 999), st.integers(0, 50))
def test_a_range_ends_exactly_on_its_last_value(first, step, steps):
    first, step = Decimal(first) / 100, Decimal(step) / 100
    values = read_values("x", f"{first}..{first + steps * step}:{step}")
    assert list(map(Decimal, values)) == [first + k * step for k in range(steps + 1)]


@given(st.text('019.,:-[]{}"#&*! a\n', max_size=12))
def test_any_text_gives_values_or_a_message(text):
    try:
        assert read_values("x", text)
    except cw.InputError as error:
        assert str(error).startswith("x: ")


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("groups.cast.count", "9", "count: 5", "count: 9"),
        ("cast.Goals[0].circle.2", "4", "[15, 5, 3]", "[15, 5, 4]"),
        ("cast.speed.mean", "1", "count: 5", "count: 5\n    speed: {mean: 1, sd: 0.2}"),
        ("groups[0].behaviours[0].weight", "2", "target: cart", "target: cart, weight: 2"),
        ("groups.0.behaviours.0.weight", "2", "[wander]", "[{type: wander, weight: 2}]"),
        ("cast.vehicle.mass", "50", "count: 5", "count: 5\n    vehicle: {mass: 50}"),
        ("markers.cart.keys[0].position", "[2,3]", "position: [1, 1]", "position: [2, 3]"),
        ('"a.b=c".speed', "3", "speed: 9", "speed: 3"),  # Its min_speed follows.
    ],
)
def test_a_variant_is_the_scene_with_that_edit(path, value, old, new):
    Path("edited.yaml").write_text(SHOT.replace(old, new))
    (variant,) = variants_of(Script("shot.yaml"), None, {path: value})
    assert variant.scene().to_dict() == cw.load_scene("edited.yaml").to_dict()
    if "speed: 9" not in old:
        (variant,) = variants_of(Script(cw.load_scene("shot.yaml")), None, {path: value})
        assert variant.scene().to_dict() == cw.load_scene("edited.yaml").to_dict()


def test_an_alias_keeps_its_value_where_it_is_not_varied():
    Path("shot.yaml").write_text(
        SHOT.replace("count: 5", "count: 5\n    speed: &s {mean: 1}").replace("speed: 1.1", "speed: *s")
    )
    (variant,) = variants_of(Script("shot.yaml"), None, {"cast.speed.mean": [2]})
    assert [group.speed.mean for group in variant.scene().groups[:2]] == [2, 1]


@pytest.mark.parametrize(
    ("seeds", "expected"), [(None, range(7, 15)), (2, [7, 8]), ("2", [7, 8]), ("1-3", [1, 2, 3]), ("4,9", [4, 9])]
)
def test_seeds(seeds, expected):
    assert [each.scene().seed for each in variants_of(Script("shot.yaml"), seeds, {})] == list(expected)


def test_every_combination_is_made():
    variants = variants_of(Script("shot.yaml"), 2, {"cast.count": np.arange(1, 3), "duration": "1,2.5"})
    found = [(each.scene().seed, *json.loads(json.dumps(each.values)).values()) for each in variants]
    assert sorted(found) == [(seed, count, time) for seed in (7, 8) for count in (1, 2) for time in (1, 2.5)]


def test_a_group_named_as_a_number_goes_before_the_index():
    scene = cw.load_scene("shot.yaml")
    assert [locate(scene, path)[1] for path in ("groups.0.count", "groups[0].count", "groups.2.count")] == [1, 0, 2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--vary cast.cuont=1,2", 'Did you mean "count"?'),
        ("--vary cats.count=1,2", 'Did you mean "cast"?'),
        ("--vary speed.mean=1,2", "as in cast.speed.mean."),
        ("--vary cast.goals[1].by=1", "no item 1. Use 0 to 0."),
        ("--vary cast.goals.by=1", "give an index"),
        ("--vary groups[1].speed.mean=1", "is a single value"),
        ("--vary cast..count=1", "not a path"),
        ("--vary cast.count", "not PATH=VALUES"),
        ("--vary cast.count=", "no values"),
        ("--vary cast.count=3,0", 'with cast.count=0: shot.yaml, line 9, group "cast", count: 0 is too small'),
        ("--vary cast.count=1-5", "a range such as 1..8"),
        ("--vary cast.radius=0,2,0,3", "write decimals with a point"),
        ("--vary cast.radius=0.2..0.4", "0.2..0.4:0.05"),
        ("--vary cast.radius=1..2:0", "the step is 0"),
        ("--vary cast.colour=#f80", "put quotes"),
        ("--vary cast.count=1..99999999999999", "limit of 1000"),
        ("--vary cast.count=1..40 --seeds 26", "1,040 takes, over the limit"),
        ("--vary cast.speed=1,2 --vary groups[0].speed.sd=0", "set the same value"),
        ("--vary seed=1,2 --seeds 2", "set the same value"),
        ("--seeds 0", "how many"),
        ("--rank best", "Choose from deadlines_missed"),
        ("--workers 2 --scheduler 127.0.0.1:1", "Give one of them"),
        ("--scheduler http://127.0.0.1:8787/status", "not a scheduler's address"),
        ("-o shot.yaml", "this is a file"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(arguments, words, capsys):
    assert main(["wedge", "shot.yaml", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
    assert list(Path().iterdir()) == [Path("shot.yaml")]


def test_an_address_needs_no_scheme():
    assert Where(scheduler=" farm:8786/ ").scheduler == "tcp://farm:8786"
