"""Characters with the actions that a scene cues, each under the very name that its cue gives."""

from dataclasses import replace
from functools import lru_cache

from crowdwright.characters.built_in import built_in
from crowdwright.characters.character import Character
from crowdwright.characters.loops import action_loop
from crowdwright.characters.own.fitting import fitted
from crowdwright.characters.own.naming import meant
from crowdwright.characters.own.recipe import MOST_CHARACTERS, Recipe
from crowdwright.characters.own.repertoire import body_of
from crowdwright.rig import Clip


def actions_of(who: str | Recipe) -> list[str]:
    """What a cue may ask of a built-in figure, by its name, or of a user's."""
    return fitted(who).repertoire.actions if isinstance(who, Recipe) else list(built_in(who).clips)[::-1]


@lru_cache(maxsize=4 * MOST_CHARACTERS)
def action_of(who: str | Recipe, name: str) -> Clip | None:
    """Raises FitError."""
    if isinstance(who, Recipe):
        return fitted(who).repertoire.action(name)
    clips = built_in(who).clips
    if (found := meant(name, clips)) is None:
        return None
    return clips[name] if found == name else action_loop(body_of(who), clips[found], is_capture=False)


@lru_cache(maxsize=2 * MOST_CHARACTERS)
def cued(who: str | Recipe, actions: tuple[str, ...]) -> Character:
    character = fitted(who).character if isinstance(who, Recipe) else built_in(who)
    more = {name: clip for name in actions if name not in character.clips and (clip := action_of(who, name))}
    return replace(character, clips={**character.clips, **more}) if more else character
