"""The figures that need no file."""

from functools import cache

from crowdwright.characters.bird import bird
from crowdwright.characters.cart import cart
from crowdwright.characters.character import Character
from crowdwright.characters.person import person

MAKERS = {"person": person, "bird": bird, "cart": cart}


@cache
def built_in(name: str) -> Character:
    """One of the `MAKERS`' figures. Every caller shares it, so none may write to its arrays."""
    return MAKERS[name]()
