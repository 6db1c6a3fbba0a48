"""All that one character can play: the clips that it is given, those that it has, and those that it borrows."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

import numpy as np

from crowdwright.characters.anatomy import Body, flesh_of, recognise
from crowdwright.characters.built_in import built_in
from crowdwright.characters.character import GAITS, STATES
from crowdwright.characters.loops import held
from crowdwright.characters.loops.ground import shapes
from crowdwright.characters.own import shaping
from crowdwright.characters.own.captures import captured, excerpt
from crowdwright.characters.own.naming import is_a_pose, meant, roles_of
from crowdwright.characters.own.recipe import FitError, Recipe, Source, listed, quoted, spelling
from crowdwright.characters.own.sitting import SITTING, parts_of, sitting
from crowdwright.characters.retarget import postures_of, worn
from crowdwright.rig import Clip

# With a clip of its own for the first, a biped borrows none of the others: they would change its style with its speed.
WALKS, RUNS = ("turn", "stroll", "walk", "hurry"), ("run", "sprint")
AT_BIND = 0.02  # Of its size. A clip that comes this near the bind pose is a rigger's test, and no way to stand.


@cache
def body_of(name: str) -> Body:
    """Of a built-in figure."""
    character = built_in(name)
    skeleton, mesh = character.skeleton, character.bodies[0][0]
    return Body(skeleton, mesh, None if character.legs is None else recognise(skeleton, flesh=flesh_of(skeleton, mesh)))


@dataclass(eq=False)
class Repertoire:
    recipe: Recipe
    body: Body
    library: Mapping[str, Clip]  # The clips of its file, or of the built-in person.
    notes: list[str]
    clips: dict[str, Clip] = field(default_factory=dict)  # Its states, and the actions that the recipe maps.
    _lift: float = 0.0  # metres by which the file's clips are under the floor

    def __post_init__(self) -> None:
        sources = self._sources()
        if (idle := sources.get("idle")) and idle.clip is not None and idle.clip in self.library:
            self._lift = -shaping.clearance(self.body, self.library[idle.clip], 0.5)
        given = {role for role, _ in self.recipe.clips}
        for role, source in sources.items():
            try:
                with _under(role, is_mapped=role in given):
                    self._add(role, source)
            except FitError as fault:
                if role in given or role is None:
                    raise
                self.notes.append(
                    f"{quoted(self.recipe.name)} does without its {role} clip: {fault.cause}. {fault.remedy}."
                )
        self._complete()

    @property
    def actions(self) -> list[str]:
        """All that a cue may name, the states last."""
        own = [name for name in self.clips if name not in STATES]
        return list(dict.fromkeys([*own, *self._borrowable, *self.library, *self.clips]))

    def action(self, name: str) -> Clip | None:
        """The loop that a cue of this name plays."""
        if name in self.clips:
            return self.clips[name]
        known = {spelling(each): each for each in self.clips}
        if name not in self.library and spelling(name) in known:
            clip = self.clips[known[spelling(name)]]
        elif found := meant(name, self.library) or roles_of(self.library).get(spelling(name)):
            clip = shaping.lifted(self.body, self.library[found], self._lift)
        elif found := meant(name, self._borrowable):
            clip = self._borrowed(found)
        else:
            return None
        return shaping.action(self.body, clip, name, is_capture=False)

    @property
    def _borrowable(self) -> list[str]:
        return [name for name in built_in("person").clips if name not in STATES] if self.body.biped else []

    def _sources(self) -> dict[str | None, Source]:
        mapped = dict(self.recipe.clips)
        if self.recipe.file is None:
            return mapped
        name, moves = quoted(self.recipe.file.name), [each for each in self.library if not is_a_pose(each)]
        taken = {meant(source.clip, self.library) for source in mapped.values() if source.clip}
        found = roles_of([each for each in moves if each not in taken])
        found.pop("cheer", None)
        if not (found or mapped) and len(moves) == 1:
            state = shaping.likeness(self.body, self.library[moves[0]])
            found = {} if state == "idle" and self.body.biped and self._is_test(moves[0]) else {state: moves[0]}
        elif not (found or mapped) and moves:
            lines = (
                f"characters: {{hero: {{file: {name}, clips: {{idle: {quoted(moves[0])}, walk: {quoted(moves[1])}}}}}}}"
            )
            cause = f"no clip of {name} is named for a state such as idle or walk. Its clips are {listed(self.library)}"
            raise FitError(cause, f"Say which is which, as in {lines}, and give the group character: hero", "file")
        elif not (found or mapped or self.body.biped):
            cause = f"{name} has no clips that move it, and it is no biped, so it cannot borrow the built-in person's"
            raise FitError(cause, "Export it with its animations, named for states such as Idle and Walk", "file")
        return {role: Source(clip) for role, clip in found.items()} | mapped

    def _is_test(self, name: str) -> bool:
        skeleton = self.body.skeleton
        form = shapes(self.body, skeleton.placed(np.concatenate([skeleton.bind_pose[None], self.library[name].poses])))
        return bool(np.linalg.norm(form[1:] - form[0], axis=1).min() < AT_BIND)

    def _add(self, role: str | None, source: Source) -> None:
        body, is_capture = self.body, source.capture is not None
        if source.capture is not None:
            name, clip = source.capture.name, captured(source, body, is_gait=role in GAITS)
        else:
            name = self._in_library(role, str(source.clip))
            clip = shaping.lifted(body, excerpt(self.library[name], source, quoted(name)), self._lift)
        role = role or shaping.likeness(body, clip)
        if role in GAITS:
            clip = shaping.gait(body, clip, role, name, source.speed)
        elif role in ("flap", "glide"):
            clip = shaping.flight(body, clip, role)
        elif role == "idle":
            clip = shaping.resting(body, clip, is_capture=is_capture)
        elif role not in SITTING:
            clip = shaping.action(body, clip, name, is_capture=is_capture)
        elif is_capture and role != "sit":
            clip = parts_of(body, clip).get(role, clip)
        self.clips[role] = clip

    def _in_library(self, role: str | None, name: str) -> str:
        if (found := meant(name, self.library)) is None:
            owner = "the built-in person" if self.recipe.file is None else quoted(self.recipe.file.name)
            example = next(iter(get_close_matches(name, list(self.library), 1, 0)), "motion.bvh")
            cause = f"{owner} has no clip called {quoted(name)}. Its clips are {listed(self.library)}"
            raise FitError(cause, f"Write, for example, {role}: {quoted(example)}")
        return found

    def _complete(self) -> None:
        clips, is_biped = self.clips, self.body.biped is not None
        if is_biped:
            for family, leader in ((WALKS, "walk"), (RUNS, "run")):
                if leader not in clips:
                    clips |= {state: self._borrowed(state) for state in family if state not in clips}
        elif clips.keys().isdisjoint((*GAITS[1:], "flap", "glide")):
            self.notes.append(f"{quoted(self.recipe.name)} has no clip to walk or fly with, so it slides along.")
        if "idle" not in clips:
            clips["idle"] = self._borrowed("idle") if is_biped else self._held()
        given = {state: clips.pop(state) for state in SITTING if state in clips}
        clips |= sitting(self.body, given, clips["idle"], self._borrowed if is_biped else None)

    def _borrowed(self, name: str) -> Clip:
        if self.recipe.file is None:
            return self.library[name]
        person = body_of("person")
        assert person.biped is not None
        return worn(postures_of(person.skeleton, person.biped, built_in("person").clips[name]), self.body)

    def _held(self) -> Clip:
        """The most ordinary pose of its slowest gait, or else the bind pose."""
        if (clip := next((self.clips[state] for state in GAITS if state in self.clips), None)) is None:
            return held(self.body.skeleton.bind_pose)
        form = shapes(self.body, self.body.placed(clip))
        return held(clip.poses[np.linalg.norm(form - form.mean(axis=0), axis=1).argmin()])


@contextmanager
def _under(role: str | None, *, is_mapped: bool) -> Iterator[None]:
    try:
        yield
    except FitError as fault:
        place = ("clips", role, *fault.keys) if is_mapped and role else ()
        raise FitError(fault.cause, fault.remedy, *place) from None
