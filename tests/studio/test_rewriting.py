"""An edit changes what it says, and no other character of the file."""

import difflib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from studios import YARD

from crowdwright.examples import example_named, example_titles
from crowdwright.studio.document import Version
from crowdwright.studio.edits import Change, changed
from crowdwright.studio.rewriting import same

ODD = """\
%YAML 1.2
---
# Above.
"duration" : 8
usual: &usual {radius: 0.25, speed: 1}   # shared
ground:
  wkt: |
    POLYGON ((0 0, 9 0,
      9 9, 0 0))

cues:
groups:
- <<: *usual
  name: 'a'
  # Above the spawn.
  spawn: &door
    rect: [1, 1,
           3, 3]
  goals: []
-
  name: b
  spawn: *door
  goals: [{circle: [1, 2, 3]}, {circle: [4, 5, 6]}]
# Below."""


def edited(text, act, path, value=None, name="a.yaml"):
    version = Version(name, text)
    return version.saying(changed(version.data, [Change(act=act, path=path, value=value)])).text


def differences(before, after):
    return [line for line in difflib.ndiff(before.split("\n"), after.split("\n")) if line[0] in "+-"]


@pytest.mark.parametrize(
    ("act", "path", "value", "lines"),
    [
        ("set", ["duration"], 9.5, ["- duration: 8   # seconds", "+ duration: 9.5   # seconds"]),
        ("remove", ["groups", 0, "count"], None, ["-         count: 12"]),
        ("set", ["groups", 0, "colour"], "#c8322f", ['+         colour: "#c8322f"']),
        ("add", ["obstacles"], {"rect": [1, 2, 3.0, 4]}, ["+     - {rect: [1, 2, 3, 4]}"]),
        (
            "set",
            ["markers", "a b"],
            {"keys": [{"t": 0}]},
            ["+ markers:", "+   a b:", "+     keys:", "+       - {t: 0}"],
        ),
    ],
)
def test_only_the_lines_of_the_edit_change(act, path, value, lines):
    assert differences(YARD, edited(YARD, act, path, value)) == lines


def test_a_number_that_is_set_to_itself_keeps_its_spelling():
    text = edited(YARD, "set", ["obstacles", 0, "circle"], [19, 12, 0.5])
    assert text == YARD.replace("[20, 12, 0.50]", "[19, 12, 0.50]")


def test_a_byte_order_mark_and_windows_line_ends_stay():
    text = edited("\ufeff" + YARD.replace("\n", "\r\n"), "set", ["seed"], 2)
    assert text == "\ufeff" + (YARD + "seed: 2\n").replace("\n", "\r\n")


def test_a_renamed_key_keeps_its_place_and_its_comments():
    text = "markers:\n  a:  # first\n    keys: []\n  b: {keys: []}\n"
    assert edited(text, "rename", ["markers", "a"], "c: d") == text.replace("a:", '"c: d":')


def test_an_edit_through_an_alias_or_a_merge_leaves_the_anchor_alone():
    data = Version(
        "a.yaml", edited(edited(ODD, "set", ["groups", 1, "spawn", "rect", 0], 2), "set", ["groups", 0, "radius"], 0.3)
    ).data
    assert [group["spawn"]["rect"][0] for group in data["groups"]] == ["1", "2"]
    assert (data["groups"][0]["radius"], data["groups"][0]["speed"], data["usual"]["radius"]) == ("0.3", "1", "0.25")


def test_json_stays_json_with_its_indent_and_order():
    text = json.dumps({"z": 1, "a": [1.5]}, indent="\t") + "\n"
    assert edited(text, "set", ["z"], 2, "a.JSON") == text.replace('"z": 1', '"z": 2')


def paths(data, start=()):
    for step, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield [*start, step], value
        yield from paths(value, (*start, step))


WORDS = st.text("ab #:-'\"[]{},&*!|>%\n\t\\é<~0.", min_size=1, max_size=8) | st.sampled_from(["null", "no", "007", "-"])
VALUES = st.recursive(
    WORDS | st.integers(-9, 9) | st.floats(-1e20, 1e20) | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(WORDS.filter(lambda key: key != "<<"), inner, max_size=3)
    ),
    max_leaves=6,
)
TEXTS = [ODD, ODD, YARD, *(example_named(name).read_text(encoding="utf-8") for name in example_titles())]


@settings(max_examples=120)
@given(st.data())
def test_after_any_edits_the_text_says_what_was_asked(choices):
    version = Version("a.yaml", choices.draw(st.sampled_from(TEXTS[:3]) | st.sampled_from(TEXTS)))
    for _ in range(3):
        anchors = (["usual"], ["groups", 0, "spawn"], ["groups", 0], ["groups"]) if "&usual" in version.text else ()
        free = [
            each
            for each in paths(version.data)
            if each[0] not in anchors and each[0][:1] not in anchors[:1] and each[0][:3] not in anchors[1:2]
        ]
        path, old = choices.draw(st.sampled_from(free))
        act = choices.draw(st.sampled_from(["set", "remove", "add"] if isinstance(old, list) else ["set", "remove"]))
        path = [*path, "more"] if act == "set" and isinstance(old, dict) and choices.draw(st.booleans()) else path
        wanted = changed(version.data, [Change(act=act, path=path, value=choices.draw(VALUES))])
        if not wanted:
            return
        before, version = version, version.saying(wanted)
        assert same(version.data, wanted), version.text
        assert version.text.startswith("# ") == before.text.startswith("# ")
