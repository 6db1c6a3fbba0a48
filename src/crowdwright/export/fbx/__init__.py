"""A shot as FBX. Blender writes the skeletons, skins, materials and set, and we add the take to that file.

Blender's own baking visits every bone of every frame in Python, and cannot write a birth or a jump between frames.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from crowdwright.errors import InputError
from crowdwright.export.fbx.launch import find_blender
from crowdwright.export.fbx.motion import add_motion
from crowdwright.export.fbx.records import Document
from crowdwright.export.fbx.still import Names, write_still
from crowdwright.export.fbx.take import TICKS, FbxTake
from crowdwright.export.keys import LESS, turning_joints
from crowdwright.export.options import Options
from crowdwright.export.shot import Shot, props_of
from crowdwright.take import Take

MOST_AGENTS = 2_000  # Blender's time grows with their square.
LARGEST = 2**31  # bytes: offsets are 32 bits, and some readers take them as signed
KEY_SIZE = 8  # bytes: a value and its compressed time


def write_fbx(take: Take, path: Path, options: Options) -> None:
    blender = find_blender(options.blender, options.target)
    shot = Shot(take, options)
    _require_room(shot)
    props = props_of(shot)
    names = Names.of(shot, props)
    with TemporaryDirectory(prefix="crowdwright-") as scratch:
        folder = Path(scratch)
        write_still(folder, shot, names, props)
        blender.run(folder)
        try:
            document = Document.read(folder / "still.fbx")
        except (FileNotFoundError, ValueError):
            raise blender.failure(folder, "wrote no whole FBX file") from None
    fbx_take = FbxTake(document, shot.name, shot.frames, take.fps)
    add_motion(fbx_take, shot, names, props)
    fbx_take.close()
    try:
        document.write(path)
    except OverflowError:
        raise InputError(f"{options.target}: the file would be larger than FBX can hold. {LESS}") from None


def _require_room(shot: Shot) -> None:
    target = shot.options.target
    if len(shot.ids) > MOST_AGENTS:
        raise InputError(
            f"{target}: the shot has {len(shot.ids):,} agents, over FBX's limit of {MOST_AGENTS:,}. {LESS}"
        )
    size = KEY_SIZE * 3 * int((shot.counts[shot.ids] * (turning_joints(shot) + 3)).sum())
    if size > LARGEST:
        raise InputError(f"{target}: the file would be about {size / 2**30:.1f} GB, over FBX's limit of 2 GB. {LESS}")
    furthest = max(shot.frames[0], shot.frames[-1], key=abs)
    if abs(furthest) * TICKS / shot.take.fps >= 2**63:
        raise InputError(f"{target}: FBX's times cannot hold frame {furthest}. Use a start_frame nearer to 0.")
