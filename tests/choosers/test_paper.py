"""One agent's kept swarm, decision by decision."""

import numpy as np
import pytest

from crowdwright.avoidance.bodies import empty_crowd
from crowdwright.avoidance.sense import PERCEPT
from crowdwright.choosers.paper import SWARM, search_on
from crowdwright.model.records import AGENT
from crowdwright.model.tuning import Tuning
from crowdwright.space.grid import Grid
from crowdwright.swarm.draws import DRAWS


class Loner:
    def __init__(self):
        self.agents, self.swarms, self.tick = np.zeros(1, AGENT), np.zeros(1, SWARM), 0

    def decide(self, wanted, times=1, **tuning):
        grid, first = Grid(1), np.zeros(1, int)
        crowd, unwatched = empty_crowd(grid, 0.2), np.zeros(0, np.float32)
        self.agents["wanted"] = wanted
        for _ in range(times):
            self.tick += 3
            senses = first, self.agents, np.zeros(1, PERCEPT), crowd
            search_on(0, 1, *senses, first, self.swarms, DRAWS, self.tick, Tuning(**tuning), unwatched)
        return self.agents["chosen"][0]

    def vectors(self, prefix=""):
        return self.swarms[f"{prefix}x"][0] + 1j * self.swarms[f"{prefix}y"][0]


def test_an_unchanged_cost_leaves_the_swarm_as_it_was():
    loner = Loner()
    loner.decide(1.2, times=60)
    before = loner.swarms.copy()
    loner.decide(1.2)
    assert loner.swarms.tobytes() == before.tobytes()


def test_a_change_re_evaluates_every_best_and_reseeds_the_particle_nearest_the_leader():
    loner = Loner()
    loner.decide(1.2, times=60)
    last, before = loner.decide(1.2), loner.vectors()
    loner.decide(1.2j, generations=0)
    (moved,) = np.flatnonzero(loner.vectors() != before)
    steadiness = Tuning().steadiness
    costs = (1 + steadiness) * np.abs(loner.vectors("best_") - (1.2j + steadiness * last) / (1 + steadiness)) ** 2
    np.testing.assert_allclose(loner.swarms["best_cost"][0], costs, rtol=1e-4)
    assert loner.vectors("stride_")[moved] == 0
    assert loner.vectors("best_")[moved] == loner.vectors()[moved]

    costs[moved] = np.inf
    leader = costs.argmin()
    apart = np.abs(before - loner.vectors("best_")[leader])
    assert apart[moved] == np.delete(apart, leader).min()


def test_particles_are_drawn_to_the_mean_and_not_only_to_the_leader():
    """All but the leader sit on their own bests, where the textbook attractor would pull them its way."""
    loner = Loner()
    loner.decide(0)
    swarm = loner.swarms[0]
    swarm["y"] = swarm["best_y"] = 0
    swarm["x"] = swarm["best_x"] = [0.02, 0.1, *[0.4] * 14]
    swarm["best_cost"] = np.float32(1 + Tuning().steadiness) * swarm["x"] ** 2
    loner.decide(0, generations=1)
    assert loner.vectors("stride_")[0].real > 0


@pytest.mark.parametrize("wanted", [-1.3, 1.3j, 0.2, 0])
def test_a_collapsed_swarm_follows_a_change(wanted):
    loner = Loner()
    loner.decide(1.3, times=20)
    for axis, value in (("x", 1.3), ("y", 0.0)):
        loner.swarms[axis], loner.swarms[f"best_{axis}"], loner.swarms[f"stride_{axis}"] = value, value, 0
    assert loner.decide(wanted, times=16) == pytest.approx(wanted, abs=0.03)
