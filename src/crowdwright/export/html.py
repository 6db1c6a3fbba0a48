"""A take as one offline web page: the packed frames, the set, and the player that is built from web/."""

import base64
import html
import json
import math
import zlib
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from crowdwright.errors import InputError
from crowdwright.export.html_blocks import CHANNELS, Sampler, pack_block, thinned_samples
from crowdwright.export.html_set import action_bounds, plan_set
from crowdwright.scene import scene_from_dict
from crowdwright.take import STATES, Take

MAX_AGENTS = 250_000
MAX_AGENT_FRAMES = 25_000_000  # A page of about 120 MB. A larger take is thinned.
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
    step = frame_step(take)
    scene = scene_from_dict(take.scene)
    block_frames = int(np.clip(BLOCK_AGENT_FRAMES // max(1, len(take.agents)), *BLOCK_FRAMES))
    sampler = Sampler(take)
    samples = thinned_samples(take, step, sampler)
    blocks = iter(lambda: list(islice(samples, block_frames)), [])

    # A take is named after its folder, whose name need not be valid Unicode.
    with path.open("w", encoding="utf-8", errors="replace", newline="\n") as page:
        page.write(HEAD.format(title=html.escape(take.name)))
        for field in ("group", "radius", "speed"):
            page.write(_binary_element(f"cast-{field}", zlib.compress(take.agents[field].tobytes())))
        for index, block in enumerate(blocks):
            page.write(_binary_element(f"block-{index}", pack_block(block)))
        manifest = _describe(take) | {
            "frameStep": step,
            "framesPerBlock": block_frames,
            "action": action_bounds(scene, take.origin, sampler.low, sampler.high),
            "set": plan_set(scene, take.origin),
        }
        page.write(_json_element("manifest", manifest))
        script = files("crowdwright.export").joinpath("player", "player.js").read_text(encoding="utf-8")
        page.write(f"<script>{script}</script>\n</body>\n</html>\n")


def frame_step(take: Take) -> int:
    """The page keeps every so-manyth frame. Raises `InputError` for a take that no page can hold."""
    agents = len(take.agents)
    if agents > MAX_AGENTS:
        raise InputError(
            f"{take.path}: {agents:,} agents are too many for a web page, which holds {MAX_AGENTS:,}. "
            "Export to .parquet, or run the scene with a smaller count."
        )
    room = MAX_AGENT_FRAMES // max(1, agents)
    step = max(1, math.ceil(len(take) / room))
    longest_step = max(1, round(MAX_GAP * take.fps))
    if step > longest_step:
        raise InputError(
            f"{take.path}: {agents:,} agents for {len(take):,} frames are too much for a web page, even thinned. "
            f"Export to .parquet, or shorten the scene's duration to {room * longest_step // take.fps} s."
        )
    return step


def _describe(take: Take) -> dict[str, Any]:
    sizes = np.bincount(take.agents["group"], minlength=len(take.groups)).tolist()
    return {
        "name": take.name,
        "fps": float(take.fps),
        "startFrame": take.start_frame,
        "frameCount": len(take),
        "plannedFrames": take.planned_frames,
        "channels": [channel._asdict() for channel in CHANNELS],
        "states": STATES,
        "origin": take.origin.tolist(),
        "groups": [
            {"name": group.name, "colour": group.colour, "size": size}
            for group, size in zip(take.groups, sizes, strict=True)
        ],
    }


def _binary_element(name: str, data: bytes) -> str:
    return f'<script type="application/octet-stream" id="{name}">{base64.b64encode(data).decode()}</script>\n'


def _json_element(name: str, data: object) -> str:
    # Without "<", no name can close the element or open a comment.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'
