"""Users' own characters, and what a group looks like."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import PurePath
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from crowdwright.characters.own.recipe import UNITS, spelling
from crowdwright.importers.faults import UnreadableError
from crowdwright.scene import limits
from crowdwright.scene.attachments import BUNDLE_SCHEMA, Attachment, bundle, embedded, is_embedded
from crowdwright.scene.faults import SceneError, figure, shown
from crowdwright.scene.names import Name, Named, by_name, read_name
from crowdwright.scene.part import SparsePart, list_of
from crowdwright.scene.values import Range, choice, plain_word, real, word

BUILT_IN = ("person", "bird")
MODELS, CAPTURE = (".glb", ".gltf"), ".bvh"
_FOREIGN = (".fbx", ".obj", ".blend", ".dae", ".usd", ".usda", ".usdc", ".usdz", ".abc", ".ma", ".mb", ".max", ".vrm")
_AXES = ("+x", "-x", "+y", "-y", "+z", "-z")
_SHARE = Range(0, 1e9)
_UNIT = Range(1e-6, 1e6, "m")
_MOMENT = Range(0, limits.DURATION, "s")


def _is_file(value: object) -> bool:
    if isinstance(value, str):
        return PurePath(value.strip()).suffix.lower() in (*MODELS, CAPTURE, *_FOREIGN)
    return isinstance(value, os.PathLike | Attachment) or is_embedded(value)


def _file(*endings: str) -> Callable[[object], Attachment]:
    def read(value: object) -> Attachment:
        if isinstance(value, str | os.PathLike):
            _check_ending(PurePath(os.fspath(value).strip()).name, endings)
        elif not _is_file(value):
            raise SceneError(f"expected the path of a file, found {shown(value)}", f"Write, for example, a{endings[0]}")
        file = bundle(value, _needs)
        _check_ending(file.name, endings)
        return file

    return read


def _check_ending(name: str, endings: tuple[str, ...]) -> None:
    if (ending := PurePath(name).suffix.lower()) in endings:
        return
    remedy = "Export it as glTF Binary (.glb), with its skin and animations"
    if endings == (CAPTURE,):
        remedy = "Export the motion as BVH, or put it in the character's own file and give the clip's name"
    elif ending == CAPTURE:
        remedy = f"It is motion with no body. Put it under clips, as in clips: {{walk: {shown(name)}}}"
    raise SceneError(f"{shown(name)} is not a {' or '.join(endings)} file", remedy)


def _needs(file: Attachment) -> list[str]:
    if file.ending not in MODELS:
        return []
    from crowdwright.importers.gltf import gltf_uris

    try:
        return gltf_uris(file.data)
    except UnreadableError as error:
        raise SceneError(f"{shown(file.name)} {error.cause}", error.remedy) from None


def _units(value: object) -> str | float:
    if isinstance(value, str) and not re.match(r"\s*[-+.\d]", value):
        return choice(value, tuple(UNITS))
    return _UNIT.check(real(value))


def _axis(value: object) -> str:
    return choice("+" + plain_word(value) if plain_word(value) in ("x", "y", "z") else value, _AXES)


def _up(value: object) -> str:
    return choice(value.strip().removeprefix("+") if isinstance(value, str) else value, ("y", "z"))


def _one_or_more(value: object) -> object:
    return [value] if isinstance(value, str | int | float) else value


_AS_FILE = PlainSerializer(embedded), WithJsonSchema(BUNDLE_SCHEMA)
ModelFile = Annotated[Attachment, PlainValidator(_file(*MODELS)), *_AS_FILE]
CaptureFile = Annotated[Attachment, PlainValidator(_file(CAPTURE)), *_AS_FILE]
_UNITS_SCHEMA = {"anyOf": [{"enum": list(UNITS)}, {"type": "number", "minimum": _UNIT.low, "maximum": _UNIT.high}]}
Units = Annotated[str | float, PlainValidator(_units), WithJsonSchema(_UNITS_SCHEMA)]
Up = Annotated[Literal["y", "z"], BeforeValidator(_up)]


class OwnClip(SparsePart):
    """Where a state or an action comes from. A clip's name, or the path of a BVH file, will do in its place."""

    _examples: ClassVar[Mapping[str, str]] = {"clip": "Walk_Loop"}

    clip: Name | None = None
    """The name of a clip in the character's file."""
    file: CaptureFile | None = None
    """A BVH file, whose motion is carried over to the character."""
    start: Annotated[float, _MOMENT] | None = None
    """The time in the clip from which it is used."""
    end: Annotated[float, _MOMENT] | None = None
    """The time in the clip up to which it is used."""
    speed: Annotated[float, Range(0, limits.SPEED, "m/s", above=True)] | None = None
    """How fast a gait goes when it plays at its own rate. Left out, it is measured from the feet."""
    up: Up | None = None
    """The axis that points up in the BVH file. Left out, it is found from the motion."""
    units: Units | None = None
    """Of the BVH file, so that a gait goes as fast as the actor did. Left out, it is sized by the character's legs."""

    @classmethod
    def _as_keys(cls, data: object) -> object:
        if _is_file(data):
            return {"file": data}
        return {"clip": data} if isinstance(data, str | int | float) else super()._as_keys(data)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.clip is None) == (self.file is None):
            raise SceneError("exactly one of clip and file is needed", "Write clip: Walk_Loop, or file: walk.bvh")
        if self.end is not None and self.end <= (self.start or 0):
            raise SceneError("the clip would end before it starts", f"Use over {figure(self.start or 0)}", ("end",))
        for key in ("up", "units"):
            if self.file is None and getattr(self, key) is not None:
                raise SceneError("this key is for a BVH file", "Move it out of clips, to the character itself", (key,))
        return self


class OwnCharacter(SparsePart):
    """A skinned glTF figure, or the built-in person with other clips."""

    _examples: ClassVar[Mapping[str, str]] = {"file": "knight.glb"}
    _nested: ClassVar[Mapping[str, str]] = dict.fromkeys(("idle", "walk", "run", "sit", "flap", "glide"), "clips")
    _left_out_if_empty: ClassVar[tuple[str, ...]] = ("clips", "tint")

    file: ModelFile | None = None
    """A .glb or .gltf file. Left out, it is the built-in person."""
    base: Annotated[Literal["person"], word("person")] | None = None
    """The built-in figure to use instead of a file."""
    clips: Annotated[Mapping[str, OwnClip], by_name("clip", limits.CLIPS, "Walk_Loop"), AfterValidator(Named)] = Field(
        default_factory=Named
    )
    """By state, such as walk, or by the name of an action. States that are left out are found by the clips' names."""
    units: Units | None = None
    """Of the file: a word, or the metres in one. Left out, they are metres, unless the size would be absurd."""
    height: Annotated[float, Range(0.005, 200, "m")] | None = None
    """How tall it stands, whatever its units."""
    up: Up | None = None
    """The axis that points up in the file. Left out, it is y, or the one that a biped stands along."""
    front: Annotated[Literal["+x", "-x", "+y", "-y", "+z", "-z"], BeforeValidator(_axis)] | None = None
    """The axis that it faces in the file. Left out, it is found from its feet or its walk, or else is +z."""
    tint: Annotated[tuple[Name, ...], list_of("materials", limits.TINTS), BeforeValidator(_one_or_more)] = ()
    """The materials that take the group's colour."""

    @classmethod
    def _as_keys(cls, data: object) -> object:
        return {"file": data} if _is_file(data) else super()._as_keys(data)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.file is not None and self.base is not None:
            raise SceneError("a character has a file or a base, not both", "Remove one", ("base",))
        for key in ("units", "up", "front"):
            if self.file is None and getattr(self, key) is not None:
                remedy = "Add file. For a BVH clip, write it there, as in walk: {file: walk.bvh, up: z}"
                raise SceneError("this key is for a character with a file", remedy, (key,))
        spellings = list(map(spelling, self.clips))
        for index, name in enumerate(self.clips):
            if spellings[index] in spellings[:index]:
                raise SceneError("an earlier clip has this name in another spelling", "Keep one", ("clips", name))
        return self


def _name(value: object) -> str:
    return plain_word(value) if plain_word(value) in BUILT_IN else read_name(value)


def _mix(value: Mapping[Any, Any]) -> Named:
    if any(key in OwnCharacter.model_fields and not _is_share(share) for key, share in value.items()):
        raise SceneError(
            "a character is described at the top level, under characters", "Name it there, and use its name"
        )
    shares = {}
    for name, share in by_name("character", limits.CHARACTERS, "3").func(value).items():  # type: ignore[call-arg]
        try:
            if _is_file(name):
                remedy = f"Add characters: {{first: {shown(name)}}} at the top level, and write first here"
                raise SceneError("a mix is of names, not of files", remedy)
            shares[_name(name)] = _SHARE.check(real(share))
        except SceneError as fault:
            raise fault.under(name) from None
    if not any(shares.values()):
        raise SceneError("no character has a share", "Write, for example, {knight: 3, person: 1}")
    return Named(shares)


def _is_share(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and bool(re.fullmatch(r"[\d.]+", value)))


def _look(value: object) -> str | Attachment | Named:
    if _is_file(value):
        return _file(*MODELS, CAPTURE)(value)
    if isinstance(value, OwnCharacter):
        raise SceneError("a group takes a character by name", "Put it in the scene's characters, and give its name")
    if isinstance(value, list | tuple):
        raise SceneError("expected a character, found a list", "Give each a share, as in {knight: 3, person: 1}")
    return _mix(value) if isinstance(value, Mapping) else _name(value)


def _check_names(characters: Mapping[str, OwnCharacter]) -> Named:
    for name in characters:
        if _name(name) in BUILT_IN or _is_file(name):
            cause = "this is the name of a file" if _is_file(name) else "a built-in figure has this name"
            raise SceneError(cause, "Choose another name", (name,))
    return Named(characters)


_A_NAME = {"type": "string", "x-refers-to": ["character"], "examples": list(BUILT_IN)}
_A_SHARE = {"type": "number", "minimum": _SHARE.low, "maximum": _SHARE.high}
_A_MIX = {"type": "object", "propertyNames": _A_NAME, "additionalProperties": _A_SHARE, "minProperties": 1}
Look = Annotated[
    str | Attachment | Mapping[str, float],
    PlainValidator(_look),
    PlainSerializer(lambda look: embedded(look) if isinstance(look, Attachment) else look),
    WithJsonSchema({"anyOf": [_A_NAME, *BUNDLE_SCHEMA["anyOf"], _A_MIX]}),
]
Characters = Annotated[
    Mapping[str, OwnCharacter],
    by_name("character", limits.CHARACTERS, "{file: knight.glb}"),
    AfterValidator(_check_names),
]
