"""The builds, clothes and colours that people come in."""

from dataclasses import dataclass
from typing import Literal

from crowdwright.characters.surface import linear
from crowdwright.rig import Material


def _material(name: str, colours: str) -> Material:
    first, *others = map(linear, colours.split())
    return Material(name, first, tuple(others))


TOP, TROUSERS, SKIN, HAIR, SHOES, EYES = range(6)
MATERIALS = (
    Material("top", linear("#4f86c6"), of_group=True),
    _material("legs", "#34435e #2b2d33 #55688a #8c7f68 #4b4f55 #4d4438"),
    _material("skin", "#e3b08c #f0c6a8 #cf9a72 #b07a52 #8a5a3c #69432e"),
    _material("hair", "#3a281e #1c1817 #5a3a24 #26201d #a67c45 #77391f #8f8b88 #2e2119"),
    _material("shoes", "#2a2624 #dedbd4 #5c3d29 #3a3f4a"),
    _material("eyes", "#1a1412"),
)


@dataclass(frozen=True)
class Hair:
    """Each list goes round one side of the head, from the forehead to the nape, at the head's `BEARINGS`."""

    line: tuple[float, ...]  # degrees of latitude at which it starts
    thickness: float  # metres
    hangs: float = 0.0  # metres below the middle of the head, behind the face
    parting: float = 0.0  # degrees by which the fringe is higher on the left
    extra: Literal["ponytail", "bun", "cap", "beard"] | None = None


@dataclass(frozen=True)
class Build:
    woman: bool
    girth: float  # -1 is slim and 1 is stocky.
    sleeve: float  # metres from the shoulder to the cuff
    hem: float  # metres from the floor to the end of the trousers
    hair: Hair

    @property
    def limbs(self) -> float:
        """Their thickness, against an average man's."""
        return (0.9 if self.woman else 1.0) + 0.09 * self.girth


SHORT, LONG = 0.16, 0.5  # sleeves
FULL = 0.085  # trousers

BUILDS = (
    Build(False, 0.0, SHORT, FULL, Hair((31, 31, 30, 20, -10, 8, -24, -38, -42), 0.017, parting=7)),
    Build(True, -0.7, LONG, FULL, Hair((35, 32, 23, 10, 0, 4, -24, -36, -38), 0.012, parting=5, extra="ponytail")),
    Build(False, 1.0, LONG, FULL, Hair((38, 39, 40, 24, -8, 8, -24, -36, -40), 0.008, extra="beard")),
    Build(True, 0.0, SHORT, FULL, Hair((27, 26, 22, 4, -30, -42, -44, -44, -44), 0.018, hangs=0.125, parting=9)),
    Build(False, -0.7, SHORT, 0.57, Hair((24, 24, 22, 17, -10, 6, -24, -36, -40), 0.012, extra="cap")),
    Build(True, 0.9, 0.38, 0.2, Hair((37, 33, 24, 10, -2, 4, -22, -34, -36), 0.014, extra="bun")),
)
