"""Scouts' logs stand in for rehearsals, and the search cannot tell."""

import random

import pytest
from timed_scenes import DOOR, disc, group, timed

from crowdwright import SceneError
from crowdwright.kernels.launcher import Launcher
from crowdwright.scene import scene_from_dict
from crowdwright.sim.deadlines import meet_deadlines, scout
from crowdwright.sim.shot import Shot


def staged(data):
    return Shot(scene_from_dict(data), Launcher(1))


def searched(data, scouts=None):
    try:
        return meet_deadlines(staged(data), scouts=scouts)
    except SceneError as refusal:
        return str(refusal)


class Prompt:
    """Has the log of whatever it was sent."""

    def __init__(self, data):
        self.data, self.sent, self.logs = data, set(), {}

    def room(self):
        return 3

    def send(self, wanted, kept):
        self.sent = {*wanted} | (self.sent & {kept})

    def log_of(self, plans):
        if plans in self.sent and plans not in self.logs:
            self.logs[plans] = scout(staged(self.data), plans)
        return self.logs.get(plans)


class Fitful(Prompt):
    """Has any log, but only now and then, so that the search keeps going over from reading to simulating."""

    def __init__(self, data):
        super().__init__(data)
        self.chance = random.Random(1)

    def log_of(self, plans):
        self.sent = {plans}
        return super().log_of(plans) if self.chance.random() < 0.9 else None


def test_the_rehearsals_at_full_pace_are_foreseen():
    data = timed(12, group(disc(3, x=14, radius=2), count=8, spawn=(1, 10, 5, 14)))
    scouts = Prompt(data)
    assert searched(data, scouts) == searched(data)
    assert {plan.stagger for (plan,) in scouts.logs if plan.by == 3} == {0.5, 0.9, 2.0}


@pytest.mark.parametrize("by", [12, 30])
def test_logs_that_come_and_go_change_nothing(by):
    first = group(disc(by, x=20, y=8, radius=2.5), count=25, spawn=(10, 7, 14, 17))
    data = timed(
        32, first, group(disc(24, x=20, y=16, radius=2), name="b", count=8, spawn=(6, 9, 9, 15)), obstacles=DOOR
    )
    scouts = Fitful(data)
    assert searched(data, scouts) == searched(data)
    assert len(scouts.logs) > 1
