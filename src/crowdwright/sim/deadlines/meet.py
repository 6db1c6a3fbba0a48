"""Rehearses until every deadline is met, or refuses with the earliest times that can be.

Each deadline has its own search, which hears only how its own group fared. So a distant group changes nothing, while
all share the rehearsals, and a plan that a neighbour's change has spoilt is searched for again.
"""

import logging
import math
import time
from collections.abc import Callable

from crowdwright.sim.deadlines.checks import hopeless, refuse_fliers, warn_of_unseen
from crowdwright.sim.deadlines.guesses import guesses
from crowdwright.sim.deadlines.rehearsal import Rehearsal
from crowdwright.sim.deadlines.scouting import Log, LoggedRehearsal, Plans, ScoutedRehearsal, Scouts
from crowdwright.sim.deadlines.search import Search
from crowdwright.sim.deadlines.stored import open_search, to_store
from crowdwright.sim.deadlines.words import cannot, fault, never, too_early, warn_of_misses
from crowdwright.sim.shot import Shot
from crowdwright.sim.stretches import Plan
from crowdwright.take.searches import Searches

log = logging.getLogger(__package__)

TIME_STEP = 0.5  # s to which the times on offer are rounded up.
OVERTIME = 10.0  # s, at least, that a rehearsal goes on after a miss, to learn how other groups fare.
HEARTBEAT = 10.0  # s of real time between words of a long rehearsal.
MOST_CHECKED = 2000  # Agents in a scene that a mere check rehearses, to name the earliest time.


def check_deadlines(shot: Shot) -> None:
    """Only a scene that is about to be refused is rehearsed."""
    scene = shot.scene
    refuse_fliers(scene)
    if (stop := hopeless(shot.model)) is None:
        warn_of_unseen(scene)
    elif sum(group.size for group in scene.groups) <= MOST_CHECKED:
        meet_deadlines(shot)
    else:
        remedy = "Use a later time: `crowdwright run` rehearses the scene, and names the earliest that works"
        raise fault(scene, stop, cannot(scene, stop), remedy)


def meet_deadlines(
    shot: Shot, earlier: Searches = (), pulse: Callable[[], object] = lambda: None, scouts: Scouts | None = None
) -> Searches:
    """Give a shot that has yet to open the plans of the rehearsal that met every deadline."""
    refuse_fliers(shot.scene)
    if not (stretches := shot.pacing.stretches):
        return ()
    rehearsal = Rehearsal(shot, pulse) if scouts is None else ScoutedRehearsal(shot, pulse, scouts)
    director, asked = Director(rehearsal, scouts), [stretch.by for stretch in stretches]
    if not (earlier and director.search(asked, earlier) == asked):
        # The times on offer go through the very search that typing them in would start.
        tried, times = asked, director.search(asked)
        while times != tried:
            tried, times = times, director.search(times)
        if times != asked:
            raise too_early(shot.scene, stretches, times, director.rehearsal.rivals)
    warn_of_unseen(shot.scene)
    warn_of_misses(shot.scene, stretches, [search.outcome for search in director.searches], director.rehearsal.rivals)
    director.rehearsal.reset()
    return [to_store(shot.scene, each.stop, search) for each, search in zip(stretches, director.searches, strict=True)]


def scout(shot: Shot, plans: Plans, pulse: Callable[[], object] = lambda: None) -> Log:
    """Rehearse plans on a shot that has yet to open, for as long as a search is likely to want."""
    rehearsal = LoggedRehearsal(shot, pulse)
    Director(rehearsal).try_out(plans)
    return rehearsal.log


class Director:
    def __init__(self, rehearsal: Rehearsal, scouts: Scouts | None = None) -> None:
        self.rehearsal, self._scouts = rehearsal, scouts
        self._shot, self._stretches = rehearsal.shot, rehearsal.shot.pacing.stretches
        self.searches: list[Search] = []
        self.rehearsals = 0

    def search(self, times: list[float], earlier: Searches = ()) -> list[float]:
        """Meet these deadlines, putting off those that cannot be met. Returns the times that were met."""
        scene, stops = self._shot.scene, [stretch.stop for stretch in self._stretches]
        self.searches = [open_search(scene, stop, Plan(by), earlier) for stop, by in zip(stops, times, strict=True)]
        self.rehearsal.reset()
        changed = list(range(len(stops)))
        while changed:
            self.rehearsal.change({k: self.searches[k].plan for k in changed})
            self._send_scouts(changed)
            changed = self._rehearse()
            for k in changed:
                if (best := self.searches[k].earliest) is None:
                    continue
                if earlier:
                    return []  # Only a cold search may refuse.
                if best.settled == math.inf:
                    raise never(scene, self._stretches[k], self.rehearsal.rivals.get(k))
                by = math.ceil(best.settled / TIME_STEP) * TIME_STEP
                self.searches[k] = open_search(scene, stops[k], best.plan._replace(by=by))
        return [search.plan.by for search in self.searches]

    def try_out(self, plans: Plans) -> None:
        self.searches = [Search(plan, seed=0) for plan in plans]
        self.rehearsal.change(dict(enumerate(plans)))
        self._rehearse()

    def _send_scouts(self, changed: list[int]) -> None:
        if self._scouts is not None:
            # A group is judged only up to its first miss.
            suspects = sorted({self._stretches[k].group: k for k in reversed(changed)}.values())
            wanted = guesses(self.searches, suspects, self._scouts.room())
            self._scouts.send(wanted, tuple(search.plan for search in self.searches))

    def _rehearse(self) -> list[int]:
        """Judge each group's deadlines in order, up to its first miss. Returns the misses."""
        rehearsal, shot = self.rehearsal, self._shot
        self.rehearsals += 1
        log.info("Rehearsal %d for the deadlines.", self.rehearsals)
        began, end, heard = shot.time, math.inf, time.monotonic()
        unjudged = list(range(len(self.searches)))
        missed: list[int] = []
        while True:
            unjudged, misses = self._judge(unjudged)
            if misses and not missed:
                end = shot.time + max(OVERTIME, (shot.time - began) / 2)
            missed += misses
            if shot.time >= end or all(self.searches[k].plan.by > end for k in unjudged):
                return missed
            rehearsal.advance()
            if time.monotonic() > heard + HEARTBEAT:
                log.info("Rehearsal %d has reached second %d of the shot.", self.rehearsals, shot.time)
                heard = time.monotonic()

    def _judge(self, unjudged: list[int]) -> tuple[list[int], list[int]]:
        """Those still unjudged, and those that have now missed."""
        undecided: dict[int, bool] = {}  # By group: whether that is for want of an outcome, and not for a miss.
        left, missed = [], []
        for k in unjudged:
            group = self._stretches[k].group
            if group not in undecided and not self.rehearsal.is_unseen(k):
                if (outcome := self.rehearsal.outcome(k)) is None:
                    undecided[group] = True
                elif not self.searches[k].accepts(outcome):
                    undecided[group] = False
                    missed.append(k)
            if undecided.get(group):
                left.append(k)
        return left, missed
