"""A take as one offline web page: the packed frames, the set, and the player that is built from web/."""

import base64
import html
import json
import math
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from crowdwright.errors import InputError
from crowdwright.export.html_cast import pack_cast
from crowdwright.export.html_crowd import CHANNELS, Sample, Sampler, pack_block, thinned_samples
from crowdwright.export.html_stage import describe, pack_stage, packing
from crowdwright.export.html_tracks import jumped, stored_times
from crowdwright.motion.animation import Animation
from crowdwright.scene import Scene, stored_scene
from crowdwright.take import STATES, Take

MAX_AGENTS = 250_000
MAX_AGENT_FRAMES = 25_000_000  # A page of about 120 MB. A larger take is thinned.
MAX_PLANTED_AGENT_FRAMES = 5_000_000  # Planted feet take several times the bytes and the time of all the rest.
SIT = STATES.index("sit")
SITTER_BULK = 0.25  # Of a walker's bytes: whoever sits changes nothing within a block.
BULK_SAMPLES = 64  # frames
MAX_GAP = 0.5  # Seconds between thinned frames; over more, straight lines would cut through walls.
BLOCK_AGENT_FRAMES = 500_000  # The player unpacks a block between two pictures, so it must be quick.
BLOCK_FRAMES = (8, 64)  # Fewer compress badly; more gain nothing.

HEAD = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>{title} - Crowdwright</title>
</head>
<body>
<p id="loading">Loading the shot. If this stays, the file is cut short or JavaScript is off.</p>
"""


def write_html(take: Take, path: Path) -> None:
    """Write the page, holding one block of frames in memory at a time."""
    scene = stored_scene(take.scene)
    bulk = _bulk(take) if scene.stands else 1.0
    step = frame_step(take, bulk)
    plants_feet = step == 1 and bulk * len(take.agents) * len(take) <= MAX_PLANTED_AGENT_FRAMES
    animation = Animation(take)
    cast = pack_cast(animation)
    sampler = Sampler(take, _hero_jumps(take, scene, step))

    # A take is named after its folder, whose name need not be valid Unicode.
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as page:
        page.write(HEAD.format(title=html.escape(take.name)))
        samples = thinned_samples(take, animation.frames(plant_feet=plants_feet), step, sampler)
        crowd = _write_crowd(page, take, step, samples)
        stage = pack_stage(take, scene, len(take), np.array([sampler.low, sampler.high]))
        page.writelines(_binary_element(name, part) for name, part in (cast.parts | stage.parts).items())
        manifest = describe(take) | cast.plan | stage.plan | {"crowd": crowd, "plantsFeet": plants_feet}
        page.write(_json_element("manifest", manifest))
        script = files("crowdwright.export").joinpath("player", "player.js").read_text(encoding="utf-8")
        page.write(f"<script>{script}</script>\n</body>\n</html>\n")


def frame_step(take: Take, bulk: float = 1.0) -> int:
    """The page keeps every so-manyth frame. Raises `InputError` for a take that no page can hold."""
    agents = len(take.agents)
    if agents > MAX_AGENTS:
        raise InputError(
            f"{take.path}: {agents:,} agents are too many for a web page, which holds {MAX_AGENTS:,}. "
            "Export to .parquet, or run the scene with a smaller count."
        )
    room = int(MAX_AGENT_FRAMES // max(1, agents * bulk))
    step = max(1, math.ceil(len(take) / room))
    longest_step = max(1, round(MAX_GAP * take.fps))
    if step > longest_step:
        raise InputError(
            f"{take.path}: {agents:,} agents for {len(take):,} frames are too much for a web page, even thinned. "
            f"Export to .parquet, or shorten the scene's duration to {room * longest_step // take.fps} s."
        )
    return step


def _bulk(take: Take) -> float:
    """About how large the page is, as a share of one in which everybody walks all the time."""
    numbers = np.unique(np.linspace(0, len(take) - 1, min(len(take), BULK_SAMPLES)).astype(int))
    frames = (take.frame(take.start_frame + number) for number in numbers.tolist())
    walkers = sum(np.where(frame.states == SIT, SITTER_BULK, 1.0).sum() for frame in frames)
    return max(SITTER_BULK, float(walkers) / max(1, len(numbers) * len(take.agents)))


def _hero_jumps(take: Take, scene: Scene, step: int) -> dict[int, np.ndarray]:
    times = stored_times(take.fps, len(take), step)
    numbers = take.start_frame + np.minimum(step * np.arange(len(times)), len(take) - 1)
    return {
        int(agent): numbers[jumped(scene.markers[group.keyed], times)]
        for index, group in enumerate(scene.groups)
        if group.keyed is not None
        for agent in np.flatnonzero(take.agents["group"] == index)
    }


def _write_crowd(page: TextIO, take: Take, step: int, samples: Iterator[Sample]) -> dict[str, Any]:
    frames = int(np.clip(BLOCK_AGENT_FRAMES // max(1, len(take.agents)), *BLOCK_FRAMES))
    blocks = iter(lambda: list(islice(samples, frames)), [])
    page.writelines(_binary_element(f"crowd-{index}", pack_block(block)) for index, block in enumerate(blocks))
    return packing(step, frames, CHANNELS)


def _binary_element(name: str, data: bytes) -> str:
    return f'<script type="application/octet-stream" id="{name}">{base64.b64encode(data).decode()}</script>\n'


def _json_element(name: str, data: object) -> str:
    # Without "<", no name can close the element or open a comment.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'
