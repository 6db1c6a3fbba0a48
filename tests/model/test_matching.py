import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from crowdwright.model.matching import match


@pytest.mark.parametrize("spare", [0, 300])
def test_a_match_in_blocks_is_one_to_one_and_near_the_best(spare):
    rng = np.random.default_rng(0)
    agents, places = rng.uniform(0, 30, (1200, 2)) @ (1, 1j), rng.uniform(0, 30, (1200 + spare, 2)) @ (2, 0.5j) + 50
    squares = np.abs(agents[:, None] - places) ** 2
    matched = match(agents, places)
    assert len(set(matched)) == len(agents)
    assert squares[np.arange(len(agents)), matched].sum() < 1.02 * squares[linear_sum_assignment(squares)].sum()
