"""Deadlines: the search, over rehearsals of the shot, for the plans that `sim/pacing.py` carries out."""

from crowdwright.sim.deadlines.checks import has_deadlines
from crowdwright.sim.deadlines.meet import check_deadlines, meet_deadlines, scout
from crowdwright.sim.deadlines.scouting import Log, Plans
from crowdwright.sim.deadlines.stored import adopt_plans, earlier_searches

__all__ = [
    "Log",
    "Plans",
    "adopt_plans",
    "check_deadlines",
    "earlier_searches",
    "has_deadlines",
    "meet_deadlines",
    "scout",
]
