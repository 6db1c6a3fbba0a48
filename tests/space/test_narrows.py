import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from crowdwright.space.narrows import find_narrows
from crowdwright.space.segments import outline, segment_tree


def widths(ground):
    at, following = outline(ground)
    tree = find_narrows(at, at[following], following, segment_tree(at, at[following]))
    leaves = tree[len(tree) // 2 :]
    return np.abs(leaves["end"] - leaves["start"])[leaves["half"].real >= 0]


@given(st.floats(0.5, 5), st.floats(0.02, 1.2), st.floats(0, 360))
def test_a_door_is_found_whichever_way_it_lies(width, depth, degrees):
    ground = shapely.union_all([shapely.box(-9, -9, 9, 0), shapely.box(0, -1, width, 2), shapely.box(-9, depth, 9, 9)])
    found = widths(shapely.affinity.rotate(ground, degrees))
    assert found.tolist() == pytest.approx([width] * 4)


@pytest.mark.parametrize(
    "ground",
    [
        shapely.box(0, 0, 20, 2),
        shapely.box(0, 0, 12, 12) - shapely.box(2, 2, 10, 10),
        shapely.Point(0, 0).buffer(7) - shapely.Point(0, 0).buffer(5),
        shapely.box(0, 0, 9, 9) | shapely.box(0, 4, 30, 6),
    ],
    ids=["straight", "square ring", "round ring", "from a hall"],
)
def test_a_corridor_is_no_door(ground):
    assert not len(widths(ground))
