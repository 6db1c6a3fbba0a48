"""The builds, clothes and colours that people come in."""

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
BUILDS = (0.9, 0.95, 1.0, 1.05, 1.1, 1.0)
