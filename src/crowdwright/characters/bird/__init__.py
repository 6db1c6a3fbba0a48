"""The built-in bird."""

from crowdwright.characters.bird.body import LEVELS, MATERIALS, body
from crowdwright.characters.bird.clips import flap, glide, idle, walk
from crowdwright.characters.bird.skeleton import SKELETON
from crowdwright.characters.character import Character


def bird() -> Character:
    levels = tuple(body(level) for level in range(len(LEVELS)))
    clips = {"idle": idle(), "walk": walk(), "flap": flap(), "glide": glide()}
    return Character("bird", "bird", SKELETON, MATERIALS, (levels,), clips)
