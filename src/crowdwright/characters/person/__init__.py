"""The built-in person."""

from crowdwright.characters.character import Character
from crowdwright.characters.person.actions import action_clips
from crowdwright.characters.person.body import levels_of
from crowdwright.characters.person.gaits import GAITS
from crowdwright.characters.person.resting import resting_clips
from crowdwright.characters.person.skeleton import JOINT, LEGS, SKELETON
from crowdwright.characters.person.wardrobe import BUILDS, MATERIALS


def person() -> Character:
    bodies = tuple(map(levels_of, BUILDS))
    clips = resting_clips() | {name: gait.clip() for name, gait in GAITS.items()} | action_clips()
    return Character("person", "person", SKELETON, MATERIALS, bodies, clips, LEGS, JOINT["Spine"])
