"""A wedge: many takes of one scene, over seeds and values, ranked on a contact sheet."""

from crowdwright.wedge.entries import Entry
from crowdwright.wedge.running import Wedge, run_wedge

__all__ = ["Entry", "Wedge", "run_wedge"]
