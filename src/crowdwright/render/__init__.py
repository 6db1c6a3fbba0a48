"""Pictures and films of a take, drawn with no GPU."""

from crowdwright.render.output import render_take

__all__ = ["render_take"]
