"""The cast and its characters as the player reads them (web/src/data/cast.ts)."""

import zlib
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from crowdwright.characters.surface import linear
from crowdwright.export.html_blocks import Channel, pack_values
from crowdwright.export.html_skins import skin_arrays, speck_of, texture_layers
from crowdwright.motion.animation import Animation
from crowdwright.motion.playbook import GLIDE, IDLE, Playbook
from crowdwright.motion.reels import ANKLE

POSE_UNIT = 2.0**-14  # Of a quaternion, and metres. Its errors add up along a chain, so a long one gets a finer unit.
USUAL_JOINTS = 32
STRAYING = 1.0  # metres by which `shift` and the feet may take a figure beyond its clips
SPECK_SAVING = 3  # A character has a speck if its coarsest level has this many times the triangles.


class Packed(NamedTuple):
    plan: dict[str, Any]  # for the manifest
    parts: dict[str, bytes]  # compressed, by the names of their elements


def pack_cast(animation: Animation) -> Packed:
    take, cast = animation.take, animation.cast
    characters = [pack_character(playbook) for playbook in animation.playbooks]
    palettes = [np.vstack([linear(take.groups[look.group].colour), look.colours]) for look in cast.looks]
    starts = np.cumsum([0, *map(len, palettes)]).tolist()
    arrays = {
        "group": take.agents["group"],
        "radius": take.agents["radius"],
        "look": cast.look,
        "scale": cast.scale,
        "tempo": cast.tempo,
        "headStart": cast.clock(np.arange(len(take.agents)), 0.0).astype("<f4"),
        "colours": np.pad(np.vstack([np.zeros((0, 3)), *palettes]), ((0, 0), (0, 1))).astype("<f4"),
    }
    parts = {f"cast-{name}": zlib.compress(array.tobytes()) for name, array in arrays.items()}
    for index, character in enumerate(characters):
        parts |= {f"character-{index}-{name}": part for name, part in character.parts.items()}
    looks = [
        {"character": look.character, "body": look.body, "firstColour": start}
        for look, start in zip(cast.looks, starts, strict=False)
    ]
    return Packed({"characters": [character.plan for character in characters], "looks": looks}, parts)


@lru_cache(maxsize=32)
def pack_character(playbook: Playbook) -> Packed:
    character, tables = playbook.character, playbook.tables
    skeleton, finest = character.skeleton, character.bodies[0][0]
    placed = skeleton.placed(tables.poses)
    resting = placed[tables.spans[GLIDE if playbook.flies else IDLE, 0]]
    specks = [speck_of(character, levels[-1], resting) for levels in character.bodies]
    has_speck = len(character.bodies[0][-1].triangles) >= SPECK_SAVING * len(specks[0].triangles)
    bodies = [(*levels, speck) if has_speck else levels for levels, speck in zip(character.bodies, specks, strict=True)]
    textures, layers = texture_layers(character.materials)

    ankles = np.pad(tables.footing[:, : len(tables.legs), ANKLE : ANKLE + 3], ((0, 0), (0, 0), (4, 0)))
    channel = Channel("pose", POSE_UNIT * min(USUAL_JOINTS / len(skeleton), 1), 2)
    parts = {
        "positions": zlib.compress(skeleton.positions.astype("<f4").tobytes()),
        "poses": pack_values(np.hstack([tables.poses, ankles]).reshape(1, len(ankles), -1), [channel]),
        **{f"texture-{index}": zlib.compress(texture) for index, texture in enumerate(textures)},
    }
    for body, levels in enumerate(bodies):
        for level, mesh in enumerate(levels):
            arrays = skin_arrays(mesh, character.materials, layers)
            parts |= {f"{body}-{level}-{name}": zlib.compress(array.tobytes()) for name, array in arrays.items()}

    flesh = np.linalg.norm(finest.vertices[:, None] - skeleton.positions[finest.joints], axis=-1)[finest.weights > 0]
    plan = {
        "kind": character.kind,
        "flies": playbook.flies,
        "size": float(np.ptp(finest.skinned(skeleton, resting), axis=0).max()),
        "reach": float(np.linalg.norm(placed[..., 4:], axis=-1).max() + flesh.max() + STRAYING * len(tables.legs) / 2),
        "parents": tables.parents.tolist(),
        "isUpper": tables.is_upper.tolist(),
        "legs": tables.legs.tolist(),
        "clips": [
            [*span, seconds] for span, seconds in zip(tables.spans.tolist(), tables.durations.tolist(), strict=True)
        ],
        "gaits": tables.gaits,
        "poseChannel": channel._asdict(),
        "bodies": [len(levels) for levels in bodies],
        "hasSpeck": has_speck,
        "textures": len(textures),
    }
    return Packed(plan, parts)
