"""Who is stuck, as against waiting in a queue that drains."""

from collections import deque
from typing import NamedTuple

import numpy as np

from crowdwright.report.arrivals import Arrivals
from crowdwright.report.ledger import Ledger
from crowdwright.report.nearby import close_pairs, length
from crowdwright.take import Take

PATIENCE = 10.0  # s without progress
CHECK_EVERY = 2.0  # s
STALLED = 0.5  # m: net travel in that time below this is no progress
GOT_AWAY = 2.0  # m: more than jostling, so whoever travels this far has found a way on
QUEUE_GAP = 1.0  # m between the edges of bodies in one queue


class _Snapshot(NamedTuple):
    frame: int
    ids: np.ndarray  # of those under way
    xy: np.ndarray


class Stalls:
    """Compares the crowd with itself PATIENCE seconds before."""

    def __init__(self, take: Take) -> None:
        self._agents = take.agents
        self._first_frame, self._last_frame = take.start_frame, take.start_frame + len(take) - 1
        self._patience = max(1, round(PATIENCE * take.fps))
        self._interval = max(1, round(CHECK_EVERY * take.fps))
        self._snapshots: deque[_Snapshot] = deque()
        self.ledger = Ledger()

    def see(self, number: int, arrivals: Arrivals) -> None:
        if (number - self._first_frame) % self._interval and number != self._last_frame:
            return
        ids = np.flatnonzero(arrivals.under_way)
        self._snapshots.append(_Snapshot(number, ids, arrivals.xy[ids]))
        while len(self._snapshots) > 1 and self._snapshots[1].frame <= number - self._patience:
            self._snapshots.popleft()
        earlier = self._snapshots[0]
        if earlier.frame <= number - self._patience:
            stuck = self._stuck_since(earlier, arrivals)
            # The amount is the frame, so that the ledger keeps the latest position.
            self.ledger.note(stuck, earlier.frame, number, np.full(len(stuck), number), arrivals.xy[stuck])

    def _stuck_since(self, earlier: _Snapshot, arrivals: Arrivals) -> np.ndarray:
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import connected_components

        ids = earlier.ids
        travel = length(arrivals.xy[ids] - earlier.xy)
        free_travel = self._agents["speed"][ids] * PATIENCE  # a crawler is held to its own pace
        stalled = arrivals.under_way[ids] & (travel < np.minimum(STALLED, free_travel / 4))
        if not stalled.any():
            return ids[stalled]
        got_on = arrivals.arrived[ids] | (travel > np.minimum(GOT_AWAY, free_travel / 2))
        a, b, _ = close_pairs(earlier.xy, self._agents["radius"][ids], QUEUE_GAP)
        _, queue = connected_components(coo_array((np.ones(len(a), bool), (a, b)), (len(ids),) * 2), directed=False)
        return ids[stalled & ~np.isin(queue, queue[got_on])]
