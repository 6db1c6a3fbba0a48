"""What a plan means when no layer is named: by the usual names of layers, and by OpenStreetMap's tags."""

import re
from collections.abc import Iterable
from typing import Literal

from crowdwright.importers.plans.drawing import Figure

Role = Literal["ground", "obstacle", "spawn", "goal", "surface"]

BARRIERS = ("wall", "fence", "hedge", "retaining_wall", "city_wall", "jersey_barrier", "guard_rail", "handrail")

# The first that matches counts, so "ground floor walls" are obstacles and "wall text" is nothing.
_NAMES: tuple[tuple[Role | None, str], ...] = (
    (None, r"te?xts?|dim(s|ensions?)?|anno(tations?)?|labels?|notes?|iden|titles?|patt|doors?|windows?"),
    ("obstacle", r"obstacles?|walls?|col(umn)?s|column|pillars?|buildings?|barriers?|fences?|furn(iture)?"),
    ("goal", r"exits?|goals?|targets?|destinations?"),
    ("spawn", r"spawns?|starts?|sources?|distributions?"),
    ("ground", r"walkable(area)?|floors?|ground"),
)


def role_of(layer: str) -> Role | None:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", layer[:200]).lower())
    return next((role for role, name in _NAMES if any(re.fullmatch(name, word) for word in words)), None)


def layers_for(role: Role, layers: Iterable[str]) -> tuple[str, ...]:
    return tuple(layer for layer in layers if role_of(layer) == role)


def built(figures: Iterable[Figure]) -> list[Figure]:
    """The buildings, walls and fences of a street map that stand in a walker's way."""
    return [figure for figure in figures if _is_built(figure)]


def _is_built(figure: Figure) -> bool:
    tags = figure.properties
    if figure.geometry.geom_type == "Point" or tags.get("location") == "underground":
        return False
    return tags.get("building", "no") not in ("no", "", "roof", "bridge") or tags.get("barrier") in BARRIERS
