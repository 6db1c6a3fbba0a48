"""Baking a take for `run` and `demo`."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

from crowdwright.baking import bake
from crowdwright.cli.progress import announcing_compilation, showing_progress
from crowdwright.cli.words import counted
from crowdwright.scene import Scene
from crowdwright.take import Take


def shoot(
    scene: Scene,
    path: Path,
    resume_command: str,
    *,
    threads: int | None = None,
    resume: bool = False,
    warm: bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Take:
    helped = nullcontext() if threads == 1 else _compiling_on_two_cores()
    try:
        with announcing_compilation(), helped, showing_progress("frames") as progress:
            return bake(
                scene,
                path,
                threads=threads,
                resume=resume,
                progress=progress,
                warm=warm,
                workers=workers,
                scheduler=scheduler,
            )
    except BaseException as error:
        if hasattr(error, "__notes__"):  # It says where the frames so far are.
            error.add_note(f"To carry on: {resume_command}")
        raise


@contextmanager
def _compiling_on_two_cores() -> Iterator[None]:
    """The second process starts only if something has to be compiled, and ends with the block."""
    from crowdwright.kernels import on_compile

    # With -P, files in the user's folder cannot stand in for modules.
    command, quiet = [sys.executable, "-P", "-m", "crowdwright.sim.precompile"], subprocess.DEVNULL
    with ExitStack() as stack:

        def start() -> None:
            stack.callback(stack.enter_context(subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)).kill)

        with on_compile(start):
            yield


def summary(take: Take) -> str:
    seconds = float(len(take) / take.fps)
    return f"{counted(len(take.agents), 'agent')}, {counted(len(take), 'frame')} ({seconds:.1f} s)"
