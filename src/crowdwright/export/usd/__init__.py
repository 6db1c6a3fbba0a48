"""USD, written as one layer through Sdf. docs/export.md gives the hierarchy, and docs/importing.md its reasons."""

import logging
from pathlib import Path

import numpy as np
from pxr import Sdf

from crowdwright.errors import InputError
from crowdwright.export.options import Options
from crowdwright.export.shot import Shot
from crowdwright.export.usd.layer import drafting
from crowdwright.export.usd.materials import Materials
from crowdwright.export.usd.points import write_points
from crowdwright.export.usd.scenery import write_camera, write_set, write_top
from crowdwright.export.usd.skeletons import write_skeletons
from crowdwright.take import Take

MAX_SKELETONS = 20_000  # Each is a few dozen nodes to an importer.
# As binary and as text: files of up to about 7 GB and 3 GB.
MAX_JOINT_FRAMES = (250_000_000, 25_000_000)
MAX_POINT_FRAMES = (150_000_000, 25_000_000)

log = logging.getLogger(__name__)


def write_usd(take: Take, path: Path, options: Options) -> None:
    # Maya draws a bone to each child anyway, and its Euler curves would flip on a thigh half a turn from the hips.
    shot = Shot(take, options, aims_joints=options.preset != "maya")
    as_text = options.target.suffix.lower() == ".usda"
    _require_room(shot, as_text)
    if options.layout == "instanceable" and options.preset in ("blender", "maya", "3dsmax"):
        log.warning("--layout instanceable is for Houdini: other importers do not give instances their own poses.")
    with drafting(path, options.target, as_text) as draft:
        with Sdf.ChangeBlock():
            top = write_top(draft.layer, shot)
            materials = Materials(top, options.target)
            write_set(top, shot, materials)
            write_camera(top, shot)
        if len(shot.ids):
            (write_points if options.layout == "points" else write_skeletons)(draft, top, shot, materials)
    materials.write_textures()


def _require_room(shot: Shot, as_text: bool) -> None:
    agents, remedies = len(shot.ids), "--frames or --group"
    if shot.options.layout == "points":
        what, amount, limits = "agent-frames", agents * len(shot.frames), MAX_POINT_FRAMES
    else:
        remedies = "--frames, --group or --layout points"
        if agents > MAX_SKELETONS:
            raise InputError(
                f"{shot.take.path}: {agents:,} agents are too many for a skeleton each; the most is {MAX_SKELETONS:,}. "
                "Use --layout points, or choose fewer with --group."
            )
        joints = np.array([len(character.skeleton) for character in shot.cast.characters])
        what, amount, limits = "joint-frames", int(joints[shot.cast.character] @ shot.counts), MAX_JOINT_FRAMES
    if amount > limits[as_text]:
        binary = "End the name with .usdc, or export" if amount <= limits[0] else "Export"
        raise InputError(
            f"{shot.take.path}: {agents:,} agents in {len(shot.frames):,} frames are {amount:,} {what}, and the most "
            f"for {shot.options.target.suffix} is {limits[as_text]:,}. {binary} less with {remedies}."
        )
