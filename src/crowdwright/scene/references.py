"""Every name that a scene uses must be the name of the right kind of thing."""

from collections.abc import Iterator, Mapping, Sequence

from crowdwright.characters.own.recipe import FitError, listed
from crowdwright.scene.attachments import Attachment
from crowdwright.scene.casting import roles_of
from crowdwright.scene.characters import BUILT_IN, OwnCharacter
from crowdwright.scene.cues import Cue
from crowdwright.scene.faults import FieldPath, SceneError, nearest, shown
from crowdwright.scene.groups import Group
from crowdwright.scene.markers import Guide, Marker
from crowdwright.scene.names import suggestion
from crowdwright.scene.shapes import Obstacle

Reference = tuple[FieldPath, str, tuple[str, ...]]  # where, the name, and the kinds of thing that it may name


def check_references(
    markers: Mapping[str, Marker],
    guides: Mapping[str, Guide],
    stands: Mapping[str, object],
    obstacles: Sequence[Obstacle],
    groups: Sequence[Group],
) -> None:
    named: dict[str, Mapping[str, object]] = {
        "marker": markers,
        "group": {group.name: group for group in groups},
        "guide": guides,
        "stand": stands,
    }
    for index, group in enumerate(groups):
        if group.name in markers:
            raise SceneError(
                "a marker has the same name, so a target could mean either", "Rename one", ("groups", index, "name")
            )
    for field, name, kinds in _references(guides, obstacles, groups):
        if not any(name in named[kind] for kind in kinds):
            wanted = " or ".join(kinds)
            other = next((f", only a {kind}" for kind, things in named.items() if name in things), "")
            remedy = suggestion(name, (each for kind in kinds for each in named[kind]), f"add it under {kinds[0]}s")
            raise SceneError(f"there is no {wanted} called {shown(name)}{other}", remedy, field)
    for index, group in enumerate(groups):
        if group.keyed is not None and all(key.position is None for key in markers[group.keyed].keys):
            cause = f"the marker {shown(group.keyed)} has no position for the agent to be at"
            raise SceneError(cause, "Give at least one of its keys a position", ("groups", index, "keyed"))
    heroes = {group.name for group in groups if group.keyed is not None}
    for name, guide in guides.items():
        for order, led in enumerate(guide.groups):
            if led in heroes:
                cause = f"the group {shown(led)} is keyed, so no guide can lead it"
                raise SceneError(cause, "Remove it from this list", ("guides", name, "groups", order))


def check_casting(characters: Mapping[str, OwnCharacter], groups: Sequence[Group], cues: Sequence[Cue]) -> None:
    known, names = [*BUILT_IN, *characters], [group.name for group in groups]
    for index, group in enumerate(groups):
        look = group.character
        for name in () if isinstance(look, Attachment) else [look] if isinstance(look, str) else look:
            if name not in known:
                remedy = suggestion(name, known, "a .glb, .gltf or .bvh file, or add it under characters")
                field: FieldPath = ("groups", index, "character", name)
                raise SceneError(
                    f"there is no character called {shown(name)}", remedy, field[: 3 if isinstance(look, str) else 4]
                )
    for index, cue in enumerate(cues):
        for order, name in enumerate(cue.groups):
            if name not in names:
                remedy = suggestion(name, names, "add it under groups")
                raise SceneError(f"there is no group called {shown(name)}", remedy, ("cues", index, "groups", order))


def check_actions(characters: Mapping[str, OwnCharacter], groups: Sequence[Group], cues: Sequence[Cue]) -> None:
    """Somebody in each group that a cue names, or in any if it names none, must be able to perform it."""
    if not cues:
        return
    from crowdwright.characters.own.cueing import action_of, actions_of

    casts = {group.name: [who for who, _ in roles_of(group, characters)] for group in groups}
    everyone = list(dict.fromkeys(who for cast in casts.values() for who in cast))
    for index, cue in enumerate(cues):
        field = ("cues", index, "action")
        try:
            able = {who for who in everyone if action_of(who, cue.action) is not None}
        except FitError as fault:
            raise SceneError(fault.cause, fault.remedy, field) from None
        for name in cue.groups or [None]:
            if able.isdisjoint(cast := everyone if name is None else casts[name]):
                known = list(dict.fromkeys(action for who in cast for action in actions_of(who)))
                whose = "no character" if name is None else f"no character of the group {shown(name)}"
                guess = nearest(cue.action, known)
                remedy = f"Did you mean {shown(guess)}?" if guess else "Use one, or add it to a character's clips"
                raise SceneError(f"{whose} has a clip called {shown(cue.action)}, only {listed(known)}", remedy, field)


def _references(
    guides: Mapping[str, Guide], obstacles: Sequence[Obstacle], groups: Sequence[Group]
) -> Iterator[Reference]:
    for index, obstacle in enumerate(obstacles):
        if obstacle.follow is not None:
            yield ("obstacles", index, "follow"), obstacle.follow, ("marker",)
    for name, guide in guides.items():
        for order, led in enumerate(guide.groups):
            yield ("guides", name, "groups", order), led, ("group",)
    for index, group in enumerate(groups):
        if group.keyed is not None:
            yield ("groups", index, "keyed"), group.keyed, ("marker",)
        if group.spawn is not None and group.spawn.follow is not None:
            yield ("groups", index, "spawn", "follow"), group.spawn.follow, ("marker",)
        if group.spawn is not None and group.spawn.seats is not None:
            yield ("groups", index, "spawn", "seats"), group.spawn.seats, ("stand",)
        for order, goal in enumerate(group.goals):
            if goal.seats is not None:
                yield ("groups", index, "goals", order, "seats"), goal.seats, ("stand",)
            if goal.follow is not None:
                yield ("groups", index, "goals", order, "follow"), goal.follow, ("marker",)
        for order, behaviour in enumerate(group.behaviours):
            for field, name, kinds in behaviour._references():
                yield ("groups", index, "behaviours", order, *field), name, kinds
