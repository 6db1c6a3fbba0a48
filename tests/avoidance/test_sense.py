import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from crowdwright.avoidance.bodies import empty_crowd, snapshot
from crowdwright.avoidance.sense import FORWARD_BIAS, NEIGHBOURS, PERCEPT, sense
from crowdwright.model.records import AGENT
from crowdwright.space.grid import Grid
from crowdwright.space.segments import segment_tree


@given(st.integers(0, 10**6), st.sampled_from([2, 15, 2000]), st.integers(1, 300))
def test_the_grid_finds_the_same_neighbours_as_brute_force(seed, extent, count):
    rng = np.random.default_rng(seed)
    agents, ids = np.zeros(count, AGENT), np.arange(count, dtype=np.int32)
    agents["position"] = (rng.uniform(-1, 1, (count, 2)) ** 5 * extent) @ (1, 1j)
    agents["radius"], agents["sight"], agents["facing"] = rng.uniform(0.05, 0.6, count), 2, 1j
    grid, percepts = Grid(count), np.zeros(count, PERCEPT)
    crowd = empty_crowd(grid, 0.6)
    grid.sort(agents["position"].copy(), np.ones(count, bool))
    snapshot(0, count, agents, ids, grid.order, crowd)
    sense(0, count, np.arange(count), agents, percepts, crowd, segment_tree(np.zeros(0), np.zeros(0)))

    at = agents["position"].astype(complex)
    gaps = np.abs(at[:, None] + 2j * FORWARD_BIAS - at) - agents["radius"] - agents["radius"][:, None]
    np.fill_diagonal(gaps, np.inf)
    for gap, percept in zip(gaps, percepts, strict=True):
        found = crowd.bodies["id"][percept["slots"][: percept["neighbours"]]]
        np.testing.assert_allclose(gap[found], np.sort(gap[gap < 2])[:NEIGHBOURS], atol=1e-3)
