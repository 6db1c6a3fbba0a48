"""From a recipe to a character: read its file, stand it up, and fit its clips."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.characters.built_in import built_in
from crowdwright.characters.character import GAITS, Character
from crowdwright.characters.own.naming import meant, roles_of
from crowdwright.characters.own.recipe import MOST_CHARACTERS, FitError, Recipe, listed, quoted, reading, spelling
from crowdwright.characters.own.repertoire import Repertoire, body_of
from crowdwright.characters.own.standing import stood
from crowdwright.importers.gltf import read_gltf
from crowdwright.importers.rigged import Figure
from crowdwright.rig import Material, Mesh, turns
from crowdwright.rig.simplify import levels_of_detail


@dataclass(frozen=True, eq=False)
class Fitted:
    """Whatever can be wrong with a recipe has been found by the time that this is made."""

    repertoire: Repertoire
    materials: tuple[Material, ...]
    builds: tuple[tuple[Mesh, ...], ...] | None = None  # Of the built-in person.

    @cached_property
    def character(self) -> Character:
        """With its states and the actions that its recipe maps. Only this needs the slow levels of detail."""
        recipe, body, clips = self.repertoire.recipe, self.repertoire.body, self.repertoire.clips
        bodies = self.builds or (levels_of_detail(body.mesh, body.skeleton),)
        legs, waist = (None, 0) if body.biped is None else (body.biped.legs, _waist(body))
        character = Character(recipe.name, "own", body.skeleton, self.materials, bodies, clips, legs, waist)
        return replace(character, kind="person") if self.builds else character


@lru_cache(maxsize=MOST_CHARACTERS)
def fitted(recipe: Recipe) -> Fitted:
    """Raises FitError."""
    if recipe.file is None:
        return _person(recipe)
    with reading(recipe.file, "file"):
        figure = read_gltf(recipe.file.data, dict(recipe.file.beside).__getitem__, quoted(recipe.file.name))
    notes = list(getattr(figure, "notes", ()))
    figure, biped = stood(figure, recipe, _a_gait(recipe, figure), notes)
    repertoire = Repertoire(recipe, Body(figure.skeleton, figure.mesh, biped), figure.clips, notes)
    return Fitted(repertoire, _tinted(figure.materials, recipe))


def _person(recipe: Recipe) -> Fitted:
    person, body = built_in("person"), body_of("person")
    scale = (recipe.height or body.height) / body.height

    def sized(mesh: Mesh) -> Figure:
        return Figure(person.skeleton, person.materials, mesh, person.clips).moved(turns.IDENTITY, scale)

    figure, builds = sized(body.mesh), tuple(tuple(sized(mesh).mesh for mesh in build) for build in person.bodies)
    clips = {name: replace(clip, stride=clip.stride and clip.stride * scale) for name, clip in figure.clips.items()}
    repertoire = Repertoire(recipe, Body(figure.skeleton, figure.mesh, body.biped), clips, [])
    return Fitted(repertoire, _tinted(person.materials, recipe), builds)


def _a_gait(recipe: Recipe, figure: Figure) -> str | None:
    named = roles_of(figure.clips) | {role: source.clip for role, source in recipe.clips if role and source.clip}
    found = [meant(named[state], figure.clips) for state in GAITS[1:] if state in named]
    return next(filter(None, found), next(iter(figure.clips)) if len(figure.clips) == 1 else None)


def _tinted(materials: Sequence[Material], recipe: Recipe) -> tuple[Material, ...]:
    if not recipe.tint:
        return tuple(materials)
    known = [material.name for material in materials]
    for name in recipe.tint:
        if spelling(name) not in map(spelling, known):
            cause = f"{quoted(recipe.name)} has no material called {quoted(name)}. Its materials are {listed(known)}"
            raise FitError(cause, f"Write, for example, tint: {quoted(known[0])}", "tint")
    wanted = set(map(spelling, recipe.tint))
    return tuple(replace(material, of_group=spelling(material.name) in wanted) for material in materials)


def _waist(body: Body) -> int:
    """The lowest joint that carries the arms and not the legs. With none, an action moves all of it."""
    assert body.biped is not None
    return next((joint for joint in body.biped.spine if not np.any(body.skeleton.branch(joint)[body.biped.legs])), 0)
