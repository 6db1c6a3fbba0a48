"""Each walking group's legs: one for each goal, or a single one if it has none."""

from dataclasses import dataclass, field

import numpy as np

from crowdwright.model.bookings import Booking, wish_of
from crowdwright.model.casting import only_stands
from crowdwright.model.exits import Exit, alternatives, make_exit
from crowdwright.model.pools import Pool
from crowdwright.model.reach import Stop
from crowdwright.model.runs import sills
from crowdwright.model.stage import Stage


@dataclass(frozen=True)
class Leg:
    """A walk to places in `pools`, or to the `exit` whose destination has the index `destination`, or to a grandstand.

    For that, `aisles` gives each of its bookings the destinations of the stand's aisles. `choices` gives the
    alternatives that people choose among, by their destinations.
    """

    pools: list[Pool] = field(default_factory=list)
    exit: Exit | None = None
    destination: int = 0
    wait: float | None = None  # s
    follow: str | None = None
    aisles: dict[Booking, np.ndarray] = field(default_factory=dict)
    choices: dict[int, Exit] = field(default_factory=dict)


def make_legs(
    stage: Stage, groups: list[int], pools: list[Pool], bookings: list[Booking]
) -> tuple[dict[int, list[Leg]], list[Exit]]:
    scene = stage.scene
    pools_of: dict[Stop, list[Pool]] = {}
    for pool in pools:
        for stop in pool.stops:
            pools_of.setdefault(stop, []).append(pool)
    exits: list[Exit] = []
    known: dict[object, int] = {}
    legs: dict[int, list[Leg]] = {group: [] for group in groups}
    for group in groups:
        spec = scene.groups[group]
        for order, goal in enumerate(spec.goals or [None]):
            stop, follow = Stop(group, order), goal.follow if goal else None
            wait = (goal.wait or 0.0) if goal and not (stop.is_final(scene) or stop.is_passed(scene)) else None
            seats = goal or (spec.spawn if only_stands(scene, group) else None)
            if seats is not None and seats.seats in scene.grandstands:
                if known.setdefault((seats.seats, spec.radius), len(exits)) == len(exits):
                    exits += [
                        Exit(group, sill=sill) for sill in sills(stage, scene.grandstands[seats.seats], spec.radius)
                    ]
                feet = known[seats.seats, spec.radius] + np.arange(scene.grandstands[seats.seats].aisles)
                own = [booking for booking in bookings if booking.wish == wish_of(group, seats)]
                legs[group].append(Leg(wait=wait, aisles=dict.fromkeys(own, feet)))
                continue
            if stop in pools_of:
                legs[group].append(Leg(pools_of[stop], wait=wait, follow=follow))
                continue
            key = (spec.radius, follow, goal.geometry().normalize().wkb) if goal and goal.points is None else stop
            if known.setdefault(key, len(exits)) == len(exits):
                exits.append(make_exit(stage, stop) if goal else Exit(group))
            whole, choices = exits[known[key]], {}
            for choice in alternatives(stage, stop, whole) if goal and goal.any else ():
                if (index := known.setdefault((key, choice.part, choice.door), len(exits))) == len(exits):
                    exits.append(choice)
                choices[index] = exits[index]
            legs[group].append(Leg(exit=whole, destination=known[key], follow=follow, choices=choices))
    return legs, exits
