"""Compiles a scene into a `Model`, refusing what cannot be staged."""

from dataclasses import dataclass

import numpy as np

from crowdwright.kernels.chance import keys
from crowdwright.kernels.launcher import Launcher
from crowdwright.model.bookings import Booking
from crowdwright.model.casting import keyed_groups
from crowdwright.model.chairs import book_chairs, chair_pools
from crowdwright.model.entrances import Entrance, make_entrances
from crowdwright.model.grandstands import book_grandstands, check_bodies
from crowdwright.model.legs import Leg, make_legs
from crowdwright.model.matching import match_pool
from crowdwright.model.places import make_places
from crowdwright.model.pools import make_pools
from crowdwright.model.records import AGENT, NEVER, NOWHERE
from crowdwright.model.roster import first_tick
from crowdwright.model.runs import make_runs, warn_of_leaning
from crowdwright.model.scenery import Scenery
from crowdwright.model.stage import Stage, direction
from crowdwright.model.tuning import TICKS_PER_DECISION, Tuning
from crowdwright.model.vehicles import acceleration_of
from crowdwright.scene import Scene
from crowdwright.space.aiming import UNSURE

FIRST_SIGHT = 2.0  # m
KEYED_RANK = -1e6  # Before everyone.


@dataclass(frozen=True)
class Model:
    """What a shot's walkers and keyed agents are given. `entrances` and `legs` are by walking group."""

    stage: Stage
    scenery: Scenery
    entrances: dict[int, Entrance]
    legs: dict[int, list[Leg]]
    tuning: Tuning
    runs: np.ndarray
    bookings: list[Booking]  # Of grandstands.
    chairs: list[Booking]

    @property
    def groups(self) -> list[int]:
        return sorted([*self.legs, *keyed_groups(self.stage.scene)])

    def cast(self, group: int) -> np.ndarray:
        """A group's rows as they are before entering."""
        scene = self.stage.scene
        spec, members = scene.groups[group], np.zeros(scene.groups[group].size, AGENT)
        members["speed"], members["key"] = self.stage.paces(group), keys(spec.size, scene.seed, "choices", spec.name)
        members["radius"], members["sight"] = spec.radius, FIRST_SIGHT
        members["agility"] = acceleration_of(spec) / self.tuning.acceleration
        members["place"], members["aim"], members["rested_at"] = NOWHERE, UNSURE, NEVER
        if spec.spawn is None:
            members["keyed"], members["rank"], members["stream"] = True, KEYED_RANK, NEVER
        else:
            members["facing"] = direction(spec.spawn.heading)
        return members

    def phases(self, group: int) -> np.ndarray:
        """An agent decides in the ticks that leave this remainder; a keyed one never does."""
        spec = self.stage.scene.groups[group]
        return np.full(1, TICKS_PER_DECISION) if spec.keyed else np.arange(spec.size) % TICKS_PER_DECISION


def build_model(scene: Scene, launch: Launcher | None = None) -> Model:
    stage = Stage(scene)
    check_bodies(stage)
    scenery = Scenery(stage, launch or Launcher())
    entrances = make_entrances(stage)
    starts = {group: entrance.planned for group, entrance in entrances.items()}
    runs = make_runs(scene)
    warn_of_leaning(scene)
    bookings, chairs = book_grandstands(stage, runs, starts), book_chairs(stage, starts)
    pools = make_pools(stage, starts)
    make_places(stage, pools)
    pools += chair_pools(stage, chairs)
    for pool in pools:
        match_pool(stage, pool, starts, scenery.floors.fixed(pool.group))
    legs, exits = make_legs(stage, list(entrances), pools, bookings)
    scenery.open(first_tick(scene), exits, pools)
    tuning = Tuning(**scene.swarm.to_dict()) if scene.swarm else Tuning()
    return Model(stage, scenery, entrances, legs, tuning, runs, bookings, chairs)
