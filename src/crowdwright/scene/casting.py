"""Fit a scene's characters, and say what each group looks like. Nothing heavy is loaded until it is needed."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from crowdwright.characters.character import GAITS, STATES, Character
from crowdwright.characters.own.recipe import UNITS, File, FitError, Recipe, Source, spelling
from crowdwright.scene import limits
from crowdwright.scene.attachments import Attachment
from crowdwright.scene.characters import BUILT_IN, CAPTURE, OwnCharacter, OwnClip
from crowdwright.scene.faults import FieldPath, SceneError, nearest, shown
from crowdwright.scene.groups import Group

if TYPE_CHECKING:
    from crowdwright.scene.scene import Scene

log = logging.getLogger(__package__)

CART_RADIUS = 0.5  # metres: no person is this wide
_STATES = {spelling(state): state for state in STATES}


def roles_of(group: Group, entries: Mapping[str, OwnCharacter]) -> list[tuple[str | Recipe, float]]:
    """Each is a built-in figure's name or a recipe, with its share."""
    look = group.character
    if isinstance(look, Attachment):
        name = PurePath(look.name).stem
        if look.ending == CAPTURE:
            return [(Recipe(name, clips=((None, Source(capture=_file(look))),)), 1.0)]
        return [(Recipe(name, _file(look)), 1.0)]
    shares = {look: 1.0} if isinstance(look, str) else look
    figures = {"person": "cart" if group.radius >= CART_RADIUS else "person", "bird": "bird"}
    return [
        (figures[name] if name in BUILT_IN else _recipe(name, entries[name]), share / sum(shares.values()))
        for name, share in shares.items()
        if share > 0
    ]


def characters_of(scene: "Scene", group: int) -> list[tuple[Character, float]]:
    roles, actions = roles_of(scene.groups[group], scene.characters), tuple(sorted({cue.action for cue in scene.cues}))
    if not actions and all(isinstance(who, str) for who, _ in roles):
        from crowdwright.characters.built_in import built_in

        return [(built_in(str(who)), share) for who, share in roles]
    from crowdwright.characters.own.cueing import cued

    try:
        return [(cued(who, actions), share) for who, share in roles]
    except FitError as fault:  # It was stored by another version.
        raise scene.fault(("groups", group, "character"), fault.cause, fault.remedy) from None


def fit_characters(scene: "Scene") -> None:
    """Finds their faults now, and not at the first export, and passes on what had to be guessed."""
    recipes = dict(reversed(list(_recipes(scene))))
    if len(recipes) > limits.CHARACTERS:
        raise SceneError(
            f"{len(recipes)} characters are over the limit", f"Use at most {limits.CHARACTERS}", ("groups",)
        )
    for recipe, field in reversed(recipes.items()):
        from crowdwright.characters.own.fitting import fitted

        try:
            notes = fitted(recipe).repertoire.notes
        except FitError as fault:
            keys = _as_written(fault.keys, scene.characters[recipe.name]) if field[0] == "characters" else ()
            raise SceneError(fault.cause, fault.remedy, (*field, *keys)) from None
        for note in notes:
            log.warning("%s", note)
    cued = {spelling(cue.action) for cue in scene.cues}
    for name, entry in scene.characters.items():
        for role in entry.clips:
            if spelling(role) not in {*_STATES, *cued} and (state := nearest(role, STATES)):
                cause = "this is no state, so it is an action, and nothing cues it"
                log.warning(
                    "%s", SceneError(cause, f"Did you mean {shown(state)}?", ("characters", name, "clips", role))
                )


def _recipes(scene: "Scene") -> Iterator[tuple[Recipe, FieldPath]]:
    for name, entry in scene.characters.items():
        yield _recipe(name, entry), ("characters", name)
    for index, group in enumerate(scene.groups):
        if isinstance(group.character, Attachment):
            recipes = (who for who, _ in roles_of(group, {}) if isinstance(who, Recipe))
            yield next(recipes), ("groups", index, "character")


def _recipe(name: str, entry: OwnCharacter) -> Recipe:
    clips = tuple((_role(role), _source(clip)) for role, clip in entry.clips.items())
    for written, clip in entry.clips.items():
        if clip.speed is not None and _role(written) not in GAITS[1:]:
            remedy = f"Remove it. The gaits are {', '.join(GAITS[1:])}"
            raise SceneError("only a gait has a speed", remedy, ("characters", name, "clips", written, "speed"))
    file = _file(entry.file)
    return Recipe(name, file, clips, _metres(entry.units), entry.height, entry.up, entry.front, entry.tint)


def _role(written: str) -> str:
    return _STATES.get(spelling(written), written)


def _as_written(keys: Sequence[str], entry: OwnCharacter) -> list[str]:
    written = {_role(name): name for name in entry.clips}
    return [written[key] if at == 1 else key for at, key in enumerate(keys)]


def _source(clip: OwnClip) -> Source:
    return Source(clip.clip, _file(clip.file), clip.start, clip.end, clip.speed, clip.up, _metres(clip.units))


def _file(attachment: Attachment | None) -> File | None:
    return None if attachment is None else File(attachment.name, attachment.data, attachment.beside)


def _metres(units: str | float | None) -> float | None:
    return UNITS[units] if isinstance(units, str) else units
