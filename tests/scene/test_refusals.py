"""Each mistake is one edit to a good file, and its message must name the line, the field and the way out."""

import pytest
from refusals import assert_refused

from crowdwright.scene import load_scene

GOOD = """\
version: 1
duration: 10
fps: 24
seed: 1
ground: {rect: [0, 0, 40, 20]}
obstacles:
  - {circle: [20, 10, 1]}
groups:
  - name: fans
    count: 3
    spawn: {rect: [1, 1, 9, 9]}
    radius: 0.2
    speed: {mean: 1.3, sd: 0.1}
    goals:
      - {circle: [30, 10, 4]}
"""
PILLAR, SPAWN, GOAL = "circle: [20, 10, 1]", "rect: [1, 1, 9, 9]", "circle: [30, 10, 4]"

MISTAKES = [
    # Keys
    ("radius", "raduis", 12, ['group "fans", raduis', 'Did you mean "radius"']),
    ("duration", "Duration", 2, ['"duration"', "lower case"]),
    ("radius: 0.2", "color: red", 12, ['"colour"']),
    ("radius: 0.2", "rate: 2", 12, ["belongs inside spawn"]),
    ("seed: 1", "markers: {m: {interpolation: ease-in, keys: [{t: 0}]}}", 4, ["Write ease: ease-in"]),
    ("obstacles", "walls", 6, ['"obstacles"']),
    ("radius", "zzz", 12, ["The keys here are name, count"]),
    ("radius: 0.2", "behaviors: []", 12, ['"behaviours"']),
    ("seed: 1", "stand: {}", 4, ['"stands"']),
    ("radius: 0.2", "count: 4", 12, ['group "fans", count', "twice"]),
    ("seed: 1", "fps: 25", 4, ["fps", "twice"]),
    ("duration: 10\n", "", 1, ["duration", "missing"]),
    ("duration: 10", "duration:", 2, ["no value"]),
    ("mean: 1.3", "mean:1.3", 13, ["space after the colon"]),
    ("version: 1", "novelty: 3\nversion: 2", 2, ["version 2", "Upgrade"]),
    ("version: 1", "version: 0", 1, ["no version 0"]),
    # Numbers
    ("radius: 0.2", "radius: .nan", 12, ['group "fans", radius', "NaN"]),
    (SPAWN, "rect: [1, 1, -.inf, 9]", 11, ["spawn.rect[2]", "infinity"]),
    (SPAWN, "points: [[1, 1], [2, NaN], [3, 3]]", 11, ["spawn.points[1][1]", "NaN"]),
    ("duration: 10", "duration: 1e999", 2, ["infinity"]),
    ("count: 3", "count: true", 10, ["not a number"]),
    ("count: 3", "count: 2.5", 10, ["whole number"]),
    ("count: 3", "count: 1,000", 10, ["Write 1000"]),
    ("radius: 0.2", "radius: 0,25", 12, ["Write 0.25"]),
    ("radius: 0.2", "radius: 20 cm", 12, ["metres"]),
    ("radius: 0.2", "radius:", 12, ["found nothing"]),
    ("mean: 1.3", "mean: 1,3", 13, ["comma", "1.5, not 1,5"]),
    (GOAL, "circle: [30, 10, 4,5]", 15, ["goals[0].circle", "3 numbers, found 4", "1.5, not 1,5"]),
    ("fps: 24", "fps: 24/0", 3, ["divides by zero"]),
    ("duration: 10", "duration: 0.01", 2, ["no frames", "0.0417 s"]),
    ("sd: 0.1", "sd: 0.65", 13, ["speed.sd", "below 0.65"]),
    ("mean: 1.3", "mean: 49.9", 13, ["speed.sd", "at most 0.05"]),
    ("{mean: 1.3, sd: 0.1}", "[1, 2]", 13, ["mean"]),
    # Shapes
    (PILLAR, "polygon: [[0, 0], [4, 4], [4, 0], [0, 4]]", 7, ["obstacles[0].polygon", "crosses itself at (2, 2)"]),
    (PILLAR, "wkt: 'POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))'", 7, ["obstacles[0].wkt", "(2, 2)"]),
    (PILLAR, "polygon: [[0, 0], [1, 1], [2, 2]]", 7, ["no area"]),
    (PILLAR, "polygon: [[0, 0], [1, 1], [0, 0]]", 7, ["no area"]),
    (PILLAR, "polygon: [[0, 0], [1, 1]]", 7, ["at least 3"]),
    (PILLAR, "polygon: [0, 0, 1, 1, 2, 0]", 7, ["[[x, y]"]),
    (PILLAR, "rect: [1, 1, 1, 5]", 7, ["no area"]),
    (PILLAR, "circle: [1, 1, -2]", 7, ["radius"]),
    (PILLAR, "line: [[1, 1], [1, 1]], width: 1", 7, ["no area"]),
    (PILLAR, "line: [[1, 1], [5, 1]]", 7, ["needs a width"]),
    (PILLAR, f"{PILLAR}, width: 1", 7, ["only a line"]),
    (PILLAR, f"{PILLAR}, {SPAWN}", 7, ["both rect and circle"]),
    (PILLAR, "height: 2", 7, ["no shape"]),
    (PILLAR, "wkt: 'LINESTRING (0 0, 1 1)'", 7, ["LineString", "line and width"]),
    (PILLAR, "wkt: 'POLYGON ((0 0, 1'", 7, ["not readable WKT"]),
    (PILLAR, "wkt: 'POLYGON EMPTY'", 7, ["no area"]),
    (PILLAR, "wkt: 'POLYGON ((0 0, nan 1, 1 0, 0 0))'", 7, ["NaN"]),
    (PILLAR, f"wkt: '{'GEOMETRYCOLLECTION (' * 50}'", 7, ["nested too deeply"]),
    (PILLAR, "circle: [20, 10, 30]", 6, ["nothing is walkable"]),
    # Groups
    ("    count: 3\n", "", 9, ["needs a count"]),
    (SPAWN, "points: [[1, 1], [2, 2]]", 10, ["count: 2"]),
    (GOAL, "points: [[1, 1], [2, 2]]", 15, ["lower the count to 2"]),
    (GOAL, "points: [[1, 1]], assign: in-order, then: leave", 15, ["List 3 points"]),
    (GOAL, f"{GOAL}, assign: in-order", 15, ["goal of points"]),
    (GOAL, f"{GOAL}, then: leav", 15, ['Did you mean "leave"']),
    (f"- {{{GOAL}}}", GOAL, 14, ["expected a list", "dash"]),
    ("groups:", f"groups:\n  - {{name: fans, count: 1, spawn: {{{SPAWN}}}}}", 10, ["same name"]),
    ("name: fans", 'name: "a\\e[2Jb"', 9, ["control character", "a\\x1b"]),
    ("radius: 0.2", "colour: #c8322f", 12, ['group "fans"', "comment", 'colour: "#c8322f"']),
    ("groups:", "groups:\n  - {name: a, colour: #C83, count: 1}", 9, ['colour: "#C83"']),
    ("radius: 0.2", "colour: tomatoe", 12, ['"tomato"']),
    ("radius: 0.2", "colour: 123456", 12, ['"#123456"']),
    ("radius: 0.2", "colour: transparent", 12, ["visible"]),
    (GOAL, "seats: north", 15, ['no stand called "north"']),
    ("radius: 0.2", "character: knight.glb", 12, ["character", 'no file "knight.glb"']),
    # YAML
    ("    radius", "\tradius", 12, ["tab"]),
    ("fps: 24", "fps:\xa024", 3, ["no-break space"]),
    ("40, 20]}", "40, 20}", 5, ["not valid YAML"]),
    ("seed: 1", "seed: *other", 4, ["alias"]),
    ("seed: 1", "seed: &self [*self]", 4, ["alias"]),
    ("seed: 1", "seed: !!python/name:math.pi", 4, ["tag"]),
    ("seed: 1", "---\nseed: 1", 5, ["second document"]),
    ("seed: 1", "[a]: 1", 4, ["key must be a word"]),
    ("seed: 1", "<<: 1", 4, ["merged"]),
    ("seed: 1", "seed: " + "[" * 5000, 4, ["nested too deeply"]),
]


@pytest.mark.parametrize(("old", "new", "line", "words"), MISTAKES, ids=[m[1][:40] or "omit" for m in MISTAKES])
def test_a_mistake_is_named(tmp_path, old, new, line, words):
    assert_refused(tmp_path, GOOD, old, new, line, words)


def test_a_later_check_can_blame_a_line_even_after_reseeding(tmp_path):
    path = tmp_path / "shot.yaml"
    path.write_text(GOOD)
    fault = load_scene(path).with_seed(7).fault(("groups", 0, "goals", 0), "it holds 2", "enlarge it")
    assert str(fault) == f'{path}, line 15, group "fans", goals[0]: it holds 2. Enlarge it.'
    assert fault.field == ("groups", 0, "goals", 0)
