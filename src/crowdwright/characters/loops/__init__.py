"""Make any run of poses into what a character plays: one cycle in place, a loop on the spot, or a way between two."""

from crowdwright.characters.loops.cycles import one_cycle, travel_of
from crowdwright.characters.loops.resting import action_loop, leading, resting_loop
from crowdwright.characters.loops.seams import held, resampled

__all__ = ["action_loop", "held", "leading", "one_cycle", "resampled", "resting_loop", "travel_of"]
