"""What a plan means when no layer is named: by the usual names of layers, and by OpenStreetMap's tags."""

import re
from collections.abc import Iterable
from functools import lru_cache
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
    return next(iter(_meanings(layer)), None)


def role_within(layers: Iterable[str]) -> Role | None:
    """Of nested layers, from the outermost. The innermost whose name says anything counts."""
    return next((meanings[0] for meanings in map(_meanings, reversed([*layers])) if meanings), None)


@lru_cache(maxsize=4096)
def _meanings(layer: str) -> tuple[Role | None, ...]:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", layer[:200]).lower())
    return tuple(role for role, name in _NAMES if any(re.fullmatch(name, word) for word in words))


def layers_for(role: Role, layers: Iterable[str]) -> tuple[str, ...]:
    return tuple(layer for layer in layers if role_of(layer) == role)


def layers_serving(role: Role, figures: Iterable[Figure]) -> tuple[str, ...]:
    """Not those that only hold layers of other kinds, as "Building A" holds "Floor"."""
    nests = dict.fromkeys(figure.layers for figure in figures)
    return layers_for(role, dict.fromkeys(layer for nest in nests if role_within(nest) == role for layer in nest))


def belongs(figure: Figure, layer: str, role: Role) -> bool:
    """Doors are no part of the walls that they are grouped in, nor exits of a floor. Its walls are holes in it."""
    if role_of(layer) != role or layer not in figure.layers:
        return True
    inner = role_within(figure.layers[figure.layers.index(layer) :])
    return inner == role or (role, inner) == ("ground", "obstacle")


def built(figures: Iterable[Figure]) -> list[Figure]:
    """The buildings, walls and fences of a street map that stand in a walker's way."""
    return [figure for figure in figures if _is_built(figure)]


def _is_built(figure: Figure) -> bool:
    tags = figure.properties
    if figure.geometry.geom_type == "Point" or tags.get("location") == "underground":
        return False
    return tags.get("building", "no") not in ("no", "", "roof", "bridge") or tags.get("barrier") in BARRIERS
