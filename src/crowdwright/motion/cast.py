"""Which character each agent is, and how it differs from the others. Nobody's draw depends on another group."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crowdwright.characters.character import MODEL_RADIUS, Character
from crowdwright.kernels.chance import uniform
from crowdwright.rig import Material
from crowdwright.scene import Scene
from crowdwright.take import Take

LOOKS = 24  # For each character of a group, at most. An export has a set of materials for each.
TALLEST = 1.08  # times the model: a wide body is no giant
CHILD = 1.15  # A person with half the usual radius is this much taller than half the usual height.
HEIGHTS = {"person": (0.92, 1.06), "bird": (0.9, 1.1), "cart": (1.0, 1.0), "own": (0.95, 1.05)}
TONES = (0.62, 1.12)  # Of the group's colour. Or a dense crowd would be one flat patch.
TEMPOS = (0.85, 1.15)
HEAD_START = 60.0  # seconds by which the resting loops are out of step, at most


@dataclass(frozen=True, eq=False)
class Look:
    """A build and its colours, which several agents of one group share."""

    group: int
    character: int  # Into `Cast.characters`.
    body: int  # Into that character's `bodies`.
    colours: np.ndarray  # (materials, 3), linear


@dataclass(frozen=True, eq=False)
class Cast:
    """Each array has a row for each id."""

    characters: tuple[Character, ...]
    looks: tuple[Look, ...]
    character: np.ndarray  # int32
    look: np.ndarray  # int32
    scale: np.ndarray  # float32
    tempo: np.ndarray  # float32
    luck: np.ndarray  # float32, from 0 to 1

    def clock(self, ids: np.ndarray, seconds: np.ndarray | float) -> np.ndarray:
        """How long these agents' resting loops have played at a scene time."""
        return self.tempo[ids] * np.asarray(seconds, float) + HEAD_START * self.luck[ids]


def cast_of(take: Take, scene: Scene) -> Cast:
    count = len(take.agents)
    characters: list[Character] = []
    looks: list[Look] = []
    look, (scale, tempo, luck) = np.zeros(count, np.int32), np.ones((3, count), np.float32)
    order = np.argsort(take.agents["group"], kind="stable")
    members = np.split(order, np.cumsum(np.bincount(take.agents["group"], minlength=len(take.groups)))[:-1])
    for index, (group, ids) in enumerate(zip(take.groups, members, strict=True)):
        streams = ("role", "look", "height", "tempo", "luck")
        draws = {stream: uniform(len(ids), scene.seed, "cast", stream, group.name) for stream in streams}
        tempo[ids], luck[ids] = np.interp(draws["tempo"], (0, 1), TEMPOS), draws["luck"]
        roles = scene.characters_of(index)
        for (character, _), own in zip(roles, _dealt(draws["role"], [share for _, share in roles]), strict=True):
            if len(own) == 0:
                continue
            if character not in characters:
                characters.append(character)
            wardrobe = _wardrobe(character, _linear(group.colour), (scene.seed, group.name, character.name))
            worn, choice = np.unique((draws["look"][own] * len(wardrobe)).astype(int), return_inverse=True)
            look[ids[own]] = len(looks) + choice
            looks += [Look(index, characters.index(character), *wardrobe[each]) for each in worn]
            height = np.interp(draws["height"][own], (0, 1), HEIGHTS[character.kind])
            scale[ids[own]] = height * _size(character, take.agents["radius"][ids[own]])
    character_of = np.array([each.character for each in looks], np.int32)[look]
    return Cast(tuple(characters), tuple(looks), character_of, look, scale, tempo, luck)


def _dealt(draws: np.ndarray, shares: Sequence[float]) -> list[np.ndarray]:
    """The members for each share, in the exact proportion however small the group."""
    ends = np.rint(np.cumsum(shares) / sum(shares) * len(draws)).astype(int)
    return np.split(np.argsort(draws, kind="stable"), ends[:-1])


def _size(character: Character, radii: np.ndarray) -> np.ndarray | float:
    across = radii / MODEL_RADIUS
    if character.kind == "person":
        return np.minimum(np.minimum(across**0.3, CHILD * across), TALLEST)
    return 1.0 if character.kind == "own" else across


def _wardrobe(character: Character, colour: np.ndarray, key: tuple[object, ...]) -> list[tuple[int, np.ndarray]]:
    """Builds with colours for their materials."""
    varies = any(material.of_group or material.others for material in character.materials)
    count = LOOKS if varies and character.kind != "cart" else len(character.bodies)
    dyes = [_dyes(each, colour, uniform(count, *key, "dye", k)) for k, each in enumerate(character.materials)]
    return [(k % len(character.bodies), colours) for k, colours in enumerate(np.stack(dyes, axis=1))]


def _dyes(material: Material, group_colour: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """(looks, 3). The choices are dealt evenly, so that a few looks show them all."""
    spread = (np.argsort(draws) + 0.5) / len(draws)
    if material.of_group:
        return np.minimum(np.outer(np.interp(spread, (0, 1), TONES), group_colour), 1.0)
    choices = np.array([material.colour, *material.others])
    return choices[(spread * len(choices)).astype(int)]


def _linear(colour: str) -> np.ndarray:
    encoded = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
