"""Lets people choose among a goal's alternative exits, by the walk to each and the queue that they would meet."""

from collections.abc import Callable

import numpy as np

from crowdwright.kernels.vectors import FAR
from crowdwright.model import Model
from crowdwright.model.legs import Leg
from crowdwright.model.records import UNROUTED
from crowdwright.model.tuning import TICK
from crowdwright.sim.state import State
from crowdwright.space.aiming import UNSURE

ROUND_TICKS, ROUNDS = 12, 6  # A sixth of the people think again every half second.
ROUND = ROUND_TICKS * TICK  # s
OPEN_FLOW, LEAST_FLOW = 2.0, 0.3  # People a second: for each m of an exit with no queue, and through any exit.
RING = 2.0  # m of the way to an exit in which a queue is looked for.
QUEUE, QUEUEING_PACE = 6, 0.5  # So many in a ring, at under this share of their pace, are a queue.
MEMORY = 30.0  # s over which a queue's flow is averaged, and in which it is forgotten once the queue has gone.
SLOWEST = 0.1  # m/s reckoned for someone whose speed is keyed to zero.
WALK_COST = 0.25  # Share of a walk that counts even if it only replaces waiting.
LOYALTY, LEAST_GAIN = 0.15, 3.0  # Share of the time, and s more, that another exit must save.


class ExitChoice:
    """`flows` holds the people a second that each door is believed to pass, after `_watched` s of queue."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._legs = [
            (group, order, leg) for group, legs in model.legs.items() for order, leg in enumerate(legs) if leg.choices
        ]
        # Bodies of different sizes have their own destinations, but queue at the same door.
        doors = {(leg.follow, part) for _, _, leg in self._legs for part in leg.choices.values()}
        doors_in_order = sorted(doors, key=lambda door: (door[0] or "", door[1].wkb))
        self._doors = np.full(max((max(leg.choices) for _, _, leg in self._legs), default=0) + 2, -1)
        for _, _, leg in self._legs:
            self._doors[list(leg.choices)] = [doors_in_order.index((leg.follow, part)) for part in leg.choices.values()]
        widths = [np.hypot(*np.ptp(np.reshape(part.bounds, (2, 2)), axis=0)) for _, part in doors_in_order]
        self._open_flows = np.maximum(OPEN_FLOW * np.array(widths), OPEN_FLOW)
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
                self._choose(state.agents, rows, leg, queues)

    def _watch(self, state: State) -> list[np.ndarray]:
        """Learn the flows. Returns, for each door, the sorted distances of those bound for it."""
        agents, rows = (
            state.agents,
            state.rows[state.rows >= 0],
        )  # In id order, so that sums do not depend on the rows'.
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
            queues.append(np.sort(metres))
        return queues

    def _choose(self, agents: np.ndarray, rows: np.ndarray, leg: Leg, queues: list[np.ndarray]) -> None:
        options, each = np.array(list(leg.choices)), np.arange(len(rows))
        doors, before = self._doors[options], agents["destination"][rows]
        metres = np.array([self._model.scenery.chart.walks_to_exit(k, agents["position"][rows]) for k in options])
        walks = metres / np.maximum(agents["speed"][rows], SLOWEST)
        ahead = np.array([np.searchsorted(queues[door], own) for door, own in zip(doors, metres, strict=True)])
        seconds = np.maximum(walks, ahead / self.flows[doors, None]) + WALK_COST * walks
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
