import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from crowdwright.space.nearest import nearest


@given(st.integers(0, 999), st.integers(1, 300), st.sampled_from([0, 0.01, 1, 50]), st.sampled_from([0, 2, 9]))
def test_it_agrees_with_a_tree_also_on_lines_and_at_ties(seed, count, depth, decimals):
    random = np.random.default_rng(seed)
    points = random.uniform(0, (20, depth), (count, 2)).round(decimals)
    spots = random.uniform(-3, (23, depth + 3), (500, 2)).round(decimals + 1)
    assert (nearest(points @ (1, 1j), spots @ (1, 1j)) == KDTree(points).query(spots)[1]).all()
