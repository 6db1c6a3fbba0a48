"""The take: a baked shot on disk. docs/take.md gives the format."""

from crowdwright.take.manifest import TakeGroup
from crowdwright.take.reader import Frame, Take, open_take
from crowdwright.take.rows import AGENT, ROW, STATES

__all__ = ["AGENT", "ROW", "STATES", "Frame", "Take", "TakeGroup", "open_take"]
