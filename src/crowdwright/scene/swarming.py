"""The settings of the swarm with which each walker chooses its moves."""

from typing import Annotated

from crowdwright.scene.part import SparsePart
from crowdwright.scene.values import Range


class SwarmSettings(SparsePart):
    """How each walker's particle swarm searches, and what it values. Bodies keep clear whatever these are."""

    generations: Annotated[int, Range(1, 20)] = 5
    """How many times the particles move in one decision, at most."""
    inertia: Annotated[float, Range(0, 1)] = 0.4
    """The share of its last move that a particle keeps."""
    pull: Annotated[float, Range(0, 4)] = 1.4
    """Towards a particle's own best velocity, and towards the swarm's."""
    steadiness: Annotated[float, Range(0, 5)] = 0.65
    """The cost of changing one's mind, beside 1 for leaving the wanted velocity."""
    caution: Annotated[float, Range(0, 10)] = 1.65
    """The cost of a collision course. More makes people swerve sooner."""
    personal_space: Annotated[float, Range(0, 1, "m")] = 0.16
    """The gap between bodies below which a pass counts as a near miss."""
