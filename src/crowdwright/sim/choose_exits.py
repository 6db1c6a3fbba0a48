"""Lets people choose among a goal's alternative exits, by the walk to each and the queue that they would meet."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
import shapely

from crowdwright.kernels.vectors import FAR
from crowdwright.model import Model
from crowdwright.model.legs import Leg
from crowdwright.model.records import UNROUTED
from crowdwright.model.tuning import TICK
from crowdwright.sim.state import State
from crowdwright.space.aiming import UNSURE

ROUND_TICKS, ROUNDS = 12, 6  # A sixth of the people think again every half second.
ROUND = ROUND_TICKS * TICK  # s
OPEN_FLOW, LEAST_FLOW = 1.8, 0.3  # People a second: for each m of an exit with no queue, and through any exit.
RING = 2.0  # m of the way to an exit in which a queue is looked for.
QUEUE, QUEUEING_PACE = 6, 0.5  # So many in a ring, at under this share of their pace, are a queue.
MEMORY = 30.0  # s over which a queue's flow is averaged, and in which it is forgotten once the queue has gone.
SLOWEST = 0.1  # m/s reckoned for someone whose speed is keyed to zero.
WALK_COST = 0.25  # Share of a walk that counts even if it only replaces waiting.
LOYALTY, LEAST_GAIN = 0.15, 3.0  # Share of the time, and s more, that another exit must save.


class Queue(NamedTuple):
    """Those bound for one door, nearest first. `waits[k]` is the seconds until someone behind k of them is through."""

    metres: np.ndarray
    waits: np.ndarray

    @classmethod
    def of(cls, metres: np.ndarray, pace: float, flow: float) -> Self:
        metres, turns = np.sort(metres), np.arange(len(metres)) / flow
        # A door passes nobody while the next is still on the way.
        return cls(metres, np.append(0.0, np.maximum.accumulate(metres / pace - turns) + turns + 1 / flow))


class ExitChoice:
    """`flows` holds the people a second that each door is believed to pass, after `_watched` s of queue."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._legs = [
            (group, order, leg) for group, legs in model.legs.items() for order, leg in enumerate(legs) if leg.choices
        ]
        # Bodies of different sizes have their own destinations, but queue at the same door.
        choices = {index: each for _, _, leg in self._legs for index, each in leg.choices.items()}
        mouths = {index: (each.follow, each.door.gap if each.door else each.part) for index, each in choices.items()}
        doors = list(dict.fromkeys(mouths.values()))
        self._doors = np.full(max(mouths, default=0) + 2, -1)
        self._doors[list(mouths)] = [doors.index(mouth) for mouth in mouths.values()]
        widths = [np.hypot(*np.ptp(shapely.bounds(mouth).reshape(2, 2), axis=0)) for _, mouth in doors]
        gaps = {each.door.gap for each in choices.values() if each.door}
        # A speck of an exit on open ground is entered from all sides.
        self._open_flows = OPEN_FLOW * np.maximum(widths, [mouth not in gaps for _, mouth in doors])
        self._sides = {(group, order): _sides(leg) for group, order, leg in self._legs}
        self.flows, self._watched = self._open_flows.copy(), np.zeros(len(widths))

    def arrays(self) -> dict[str, np.ndarray]:
        return {"flows": self.flows, "watched": self._watched} if self._legs else {}

    def review(self, state: State, walking: Callable[[int], np.ndarray]) -> None:
        """`walking` gives the ids of a group who are on their routes. Until they choose, they head for the nearest."""
        if not self._legs or state.tick % ROUND_TICKS:
            return
        queues = self._watch(state)
        for group, order, leg in self._legs:
            ids = walking(group)
            ids = ids[state.legs[ids] == order]
            turn = ids - self._model.stage.ids(group).start + state.tick // ROUND_TICKS
            rows = state.rows[ids]
            rows = rows[(turn % ROUNDS == 0) | (state.agents["destination"][rows] == leg.destination)]
            if len(rows):
                metres = self._walks(state.agents["position"][rows], leg, self._sides[group, order])
                self._choose(state.agents, rows, leg, metres, queues)

    def _watch(self, state: State) -> list[Queue]:
        """Learn the flows, and see who is bound for each door."""
        agents, rows = state.agents, state.rows[state.rows >= 0]  # By id, so that sums do not depend on the rows.
        rows = rows[state.present[rows]]
        doors = self._doors[np.minimum(agents["destination"][rows], len(self._doors) - 1)]
        queues = []
        for door, open_flow in enumerate(self._open_flows):
            own = rows[doors == door]
            metres = agents["remaining"][own].astype(float)
            ring = (metres / RING).astype(int)
            progress = np.bincount(ring, (agents["velocity"][own] * agents["course"][own].conj()).real)
            share = np.abs(agents["intent"][own]) / np.maximum(agents["speed"][own], SLOWEST)
            queueing = (np.bincount(ring) >= QUEUE) & (np.bincount(ring, share) < QUEUEING_PACE * np.bincount(ring))
            # The head of a queue moves as many as the door passes, long before they reach the exit itself.
            if queueing.any():
                self._watched[door] = min(self._watched[door] + ROUND, MEMORY)
                seen = np.clip(progress[queueing.argmax()] / RING, LEAST_FLOW, open_flow)
                self.flows[door] += (seen - self.flows[door]) * ROUND / (ROUND + self._watched[door] / 2)
            else:
                self._watched[door] = max(self._watched[door] - ROUND, 0.0)
                self.flows[door] *= (open_flow / self.flows[door]) ** (ROUND / MEMORY)
            pace = max(agents["speed"][own].sum() / max(len(own), 1), SLOWEST)
            queues.append(Queue.of(metres, pace, self.flows[door]))
        return queues

    def _walks(self, at: np.ndarray, leg: Leg, sides: list[list[shapely.Geometry]]) -> np.ndarray:
        """(choices, agents) metres. Those before some doors choose among them, and the rest among the exits beyond."""
        metres = np.full((len(leg.choices), len(at)), FAR)
        for own, (index, choice), areas in zip(metres, leg.choices.items(), sides, strict=True):
            is_before = np.zeros(len(at), bool)
            for area in areas:
                is_before |= shapely.intersects_xy(area, at.real, at.imag)
            is_open = is_before if choice.door else ~is_before
            own[is_open] = self._model.scenery.chart.walks_to_exit(index, at[is_open])
        return metres

    def _choose(self, agents: np.ndarray, rows: np.ndarray, leg: Leg, metres: np.ndarray, queues: list[Queue]) -> None:
        options, each = np.array(list(leg.choices)), np.arange(len(rows))
        doors, before = self._doors[options], agents["destination"][rows]
        walks = metres / np.maximum(agents["speed"][rows], SLOWEST)
        waits = [queues[k].waits[np.searchsorted(queues[k].metres, own)] for k, own in zip(doors, metres, strict=True)]
        seconds = np.maximum(walks, waits) + WALK_COST * walks
        undecided = before == leg.destination
        now = np.where(undecided, metres.argmin(axis=0), (options[:, None] == before).argmax(axis=0))
        best = seconds.argmin(axis=0)
        gain = seconds[now, each] * (1.0 - LOYALTY * ~undecided) - LEAST_GAIN - seconds[best, each]
        # Each who changes lengthens one queue and shortens another, so that a whole crowd does not go over at once.
        order = np.lexsort((-gain, best))
        earlier = np.empty(len(rows))
        earlier[order] = each - np.searchsorted(best[order], best[order])
        choice = np.where(gain > earlier * (1 / self.flows[doors[now]] + 1 / self.flows[doors[best]]), best, now)
        changes = (options[choice] != before) & (metres[choice, each] < FAR)
        rows = rows[changes]
        agents["destination"][rows] = agents["stream"][rows] = options[choice[changes]]
        agents["remaining"][rows] = metres[choice, each][changes]
        agents["aim"][rows], agents["lead"][rows], agents["barred"][rows] = UNSURE, UNROUTED, False


def _sides(leg: Leg) -> list[list[shapely.Geometry]]:
    """For each choice, the ground that lies before its door, or before the doors to its exit."""
    doors = [each.door for each in leg.choices.values() if each.door]
    return [
        [each.door.side] if each.door else list({door.side for door in doors if door.exits.intersects(each.part)})
        for each in leg.choices.values()
    ]
