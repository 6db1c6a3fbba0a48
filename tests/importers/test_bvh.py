"""A BVH file gives its skeleton and every frame, however it was saved."""

import re
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from crowdwright.importers.bvh import read_bvh
from crowdwright.importers.faults import UnreadableError

ARM = """HIERARCHY
ROOT Hips
{
  OFFSET 0.0 9.0 0.0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT rig:Left Arm
  {
    OFFSET 2.0 0.0 0.0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 1.5 0.0 0.0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.04
0.0 10.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0
1.5 10.0 0.0 90.0 0.0 0.0 0.0 0.0 -90.0
"""
PLACES = np.array([[[0, 10, 0], [2, 10, 0], [3.5, 10, 0]], [[1.5, 10, 0], [1.5, 12, 0], [1.5, 12, 1.5]]])


def places(motion):
    return motion.skeleton.placed(motion.clip.poses)[..., 4:]


@pytest.mark.parametrize(
    "text",
    [
        ARM,
        "\ufeff" + ARM.replace("\n", "\r\n"),
        ARM.replace("\n", "\r"),
        ARM.replace(" ", "\t"),
        ARM.replace("\n", " \n\n"),
        ARM.replace(".", ","),
        ARM.lower(),
        ARM.upper().rstrip(),
        re.sub(r"\s+\{", "{", ARM),
        re.sub(r"\s+([{}]|OFFSET|CHANNELS|JOINT|End)", r" \1", ARM),
        ARM.replace(": ", " : ").replace("Frames : ", "Frames:"),
    ],
)
def test_every_way_to_save_it_gives_the_same(text):
    motion = read_bvh(text.encode())
    assert [name.lower() for name in motion.skeleton.names] == ["hips", "rig:left arm", "rig:left arm_end"]
    assert motion.skeleton.parents.tolist() == [-1, 0, 1]
    assert motion.skeleton.positions.tolist() == [[0, 9, 0], [2, 9, 0], [3.5, 9, 0]]
    assert motion.clip.duration == 0.04
    assert places(motion) == pytest.approx(PLACES)


@pytest.mark.parametrize("order", ["".join(axes) for axes in permutations("XYZ")])
def test_the_first_rotation_that_is_listed_is_the_outermost(order):
    text = ARM.replace("Zrotation Xrotation Yrotation", " ".join(axis + "rotation" for axis in order))
    turn = read_bvh(text.replace("0.0 0.0 -90.0", "10 50 -70").encode()).clip.poses[1, 1, :4]
    assert Rotation.from_quat(turn).approx_equal(Rotation.from_euler(order, [10, 50, -70], degrees=True))


@pytest.mark.parametrize(("written", "lift"), [("2 0 0", 0), ("0 0 0", 9)])
def test_positions_on_every_joint_stand_in_place_of_the_offsets_or_on_top(written, lift):
    text = ARM.replace("CHANNELS 3", "CHANNELS 6 Xposition Yposition Zposition")
    text = re.sub(r"(?m)^((?:[\d.]+ ){6})", rf"\g<1>{written} ", text)
    assert places(read_bvh(text.encode())) == pytest.approx(np.add(PLACES, [0, lift, 0]))


def test_a_single_frame_is_held():
    motion = read_bvh(ARM.replace("Frames: 2", "Frames: 1").rsplit("\n", 2)[0].encode())
    assert places(motion) == pytest.approx(PLACES[[0, 0]])
    assert motion.clip.duration == 0.04


def test_a_moved_motion_is_the_same_motion_in_another_frame():
    rotation = Rotation.from_euler("xyz", [0.3, 1, 2])
    moved = read_bvh(ARM.encode()).moved(rotation.as_quat(), 0.5, (1, 2, 3))
    assert places(moved) == pytest.approx(PLACES @ rotation.as_matrix().T * 0.5 + [1, 2, 3])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (ARM, "", "is empty"),
        ("HIERARCHY", "H\0I\0", "UTF-16"),
        ("HIERARCHY", "frame,x,y", "'frame,x,y' on line 1, where HIERARCHY should be"),
        (ARM[ARM.index("    End") :], "", "cut short after line 9"),
        ("OFFSET 2.0 0.0 0.0", "OFFSET 2.0 0.0", "'CHANNELS' on line 9, where one of the three numbers"),
        ("CHANNELS 3", "CHANNELS 4", "'End' on line 10, where one of 4 channels"),
        ("}\nMOTION", "MOTION", "'MOTION' on line 15"),
        ("MOTION", "ROOT Other", "second ROOT on line 16"),
        ("Frames: 2", "Frames: 3", "line 17 says Frames: 3, and 2 follow"),
        ("Frames: 2", "Frames: 1", "goes on at line 20"),
        ("Frames: 2", "Frames: 0", "'0' on line 17"),
        ("Frames: 2", "Frames: 900000000", "the limit for 3 joints is 100,000"),
        ("0.04", "0", "'0' on line 18"),
        (" -90.0", "", "8 values on line 20, where its joints have 9 channels"),
        ("-90.0", "NaN", "'NaN' as value 9 on line 20"),
        ("-90.0", "-1.#IND", "'-1.#IND' as value 9 on line 20"),
        pytest.param("End Site", "JOINT a { OFFSET 0 0 0 " * 300, "nested over 256 deep", id="deep"),
        pytest.param("End Site", "JOINT a { OFFSET 0 0 0 } " * 600, "over 512 joints", id="wide"),
    ],
)
def test_a_refusal_names_the_line_and_what_was_found(old, new, cause):
    with pytest.raises(UnreadableError) as caught:
        read_bvh(ARM.replace(old, new).encode())
    assert cause in caught.value.cause


WORDS = re.split(r"(\s+)", ARM)


@settings(max_examples=60)
@given(
    st.dictionaries(
        st.integers(0, len(WORDS)),
        st.sampled_from([*WORDS, "", "inf", "1e400"]) | st.text("{}:, \n\r-.e9é\x85"),
        max_size=3,
    )
)
def test_any_change_is_read_or_refused(changes):
    try:
        motion = read_bvh("".join(changes.get(index, word) for index, word in enumerate(WORDS)).encode())
    except UnreadableError as error:
        assert "line" in error.cause or "UTF-16" in error.cause
    else:
        assert np.isfinite(places(motion)).all()


def test_real_captures_stand_on_the_floor_with_their_hips_half_way_up(shared):
    files = sorted((shared / "data" / "bvh").glob("*.bvh"))
    assert files
    for file in files:
        heights = places(read_bvh(file.read_bytes()))[..., 2 if "zup" in file.name else 1]
        assert np.median(heights.min(axis=1) / heights.max(axis=1)) == pytest.approx(0, abs=0.15), file.name
        assert 0.5 < np.median(heights[:, 0] / heights.max(axis=1)) < 0.75, file.name
