"""A shot as binary glTF, with a skin for each agent and one animation."""

import logging
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

from crowdwright.errors import InputError
from crowdwright.export.glb.container import LARGEST, Container, TooLargeError
from crowdwright.export.glb.crowd import add_crowd
from crowdwright.export.glb.materials import Materials
from crowdwright.export.glb.stage import add_camera, add_prop
from crowdwright.export.glb.timeline import Timeline
from crowdwright.export.keys import LESS, turning_joints
from crowdwright.export.options import Options
from crowdwright.export.shot import Prop, Shot, camera_of, props_of
from crowdwright.export.surfaces import prop_size
from crowdwright.take import Take

log = logging.getLogger(__package__)

MOST_AGENTS = 20_000  # Each is a few dozen nodes, and a reader holds them all.
JOINT_TEXT = 400  # bytes of JSON for a joint that turns: its node, and its channel's sampler, accessor and view


def write_glb(take: Take, path: Path, options: Options) -> None:
    shot = Shot(take, replace(options, units="m", up="y"))
    if len(shot.ids) > MOST_AGENTS:
        raise InputError(
            f"{options.target}: {len(shot.ids):,} agents are too many for a skin each; the most is {MOST_AGENTS:,}. "
            "Export to .usd with --layout points, or choose fewer with --group."
        )
    props = props_of(shot)
    too_large = f"over the 4 GB that GLB can hold. {LESS}"
    if (size := expected_size(shot, props)) > LARGEST:
        raise InputError(f"{options.target}: the file would be about {size / 2**30:.1f} GB, {too_large}")
    try:
        with TemporaryFile(dir=path.parent) as scratch:
            _write(Container(scratch), shot, props, path)
    except TooLargeError:
        raise InputError(f"{options.target}: the file would be {too_large}") from None


def expected_size(shot: Shot, props: list[Prop]) -> int:
    """In bytes, without posing anybody. A frame is a quaternion for each joint and the root, and two translations."""
    joints = turning_joints(shot) + 1
    crowd = (shot.counts[shot.ids] * (16 * joints + 24) + JOINT_TEXT * joints).sum()
    return int(crowd) + sum(12 * sum(prop_size(prop)) for prop in props)


def _write(container: Container, shot: Shot, props: list[Prop], path: Path) -> None:
    timeline, materials, first = Timeline(container, shot), Materials(container), shot.frames[0]
    if timeline.zero:
        log.warning(
            f"{shot.options.target}: glTF's times cannot hold frame {first}, so it opens as frame "
            f"{first - timeline.zero}. Shift the keys after importing, or export to .usd or .fbx."
        )
    groups, bodies = add_crowd(container, timeline, materials, shot)
    pieces = [add_prop(container, timeline, materials, shot, prop) for prop in props]
    children = [add_camera(container, timeline, camera_of(shot))]
    for name, own in (("crowd", groups), ("set", pieces)):
        children += [container.add("nodes", {"name": name, "children": own})] if own else []
    timing = {"fps": float(shot.take.fps), "first_frame": first, "last_frame": shot.frames[-1]}
    top = {"name": shot.name, "translation": shot.origin.tolist(), "children": children}
    top["extras"] = timing | {"frame_at_time_zero": timeline.zero}
    container.add("scenes", {"name": shot.name, "nodes": [container.add("nodes", top), *bodies]})
    container.write(path, shot.name, {"asset": {"version": "2.0", "generator": "Crowdwright"}, "scene": 0})
