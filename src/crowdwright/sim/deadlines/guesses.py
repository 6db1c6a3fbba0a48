"""The plans that the searches may ask for next.

A hint comes from the miss before it, and cannot be foreseen. The plans at full pace can, and so can those of a swarm
in free flight, for as long as it finds nothing better.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import islice, zip_longest

from crowdwright.sim.deadlines.outcome import Outcome
from crowdwright.sim.deadlines.scouting import Plans
from crowdwright.sim.deadlines.search import FREE_FLIGHT, Search
from crowdwright.sim.stretches import FLAT_OUT, Plan

BAD_MISS = 1e4  # s: worse than any real one.


def guesses(searches: Sequence[Search], suspects: Sequence[int], most: int) -> list[Plans]:
    """The likeliest first, if the deadlines in `suspects` miss: all at once, or one alone."""
    now = tuple(search.plan for search in searches)
    found: list[Plans] = []
    for is_rushed in (False, True):
        chains = [list(islice(_after_misses(searches[k], is_rushed), most)) for k in suspects[:most]]
        for plans in zip_longest(*chains):
            moves = {k: plan for k, plan in zip(suspects, plans, strict=False) if plan is not None}
            found += [_with(now, moves), *(_with(now, {k: plan}) for k, plan in moves.items())]
    return [plans for plans in dict.fromkeys(found) if plans != now][:most]


def _after_misses(search: Search, is_rushed: bool) -> Iterator[Plan]:
    search = deepcopy(search)
    while is_rushed or search.misses + 1 in FREE_FLIGHT:
        end = search.plan.by + BAD_MISS
        search.accepts(Outcome(search.plan, end, end, end, FLAT_OUT, is_rushed))
        if search.earliest is not None or (is_rushed and search.plan.allowance != FLAT_OUT):
            return
        yield search.plan


def _with(plans: Plans, moves: Mapping[int, Plan]) -> Plans:
    return tuple(moves.get(k, plan) for k, plan in enumerate(plans))
