"""Baking a take for `run` and `demo`."""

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
    try:
        with announcing_compilation(), showing_progress("frames") as progress:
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


def summary(take: Take) -> str:
    seconds = float(len(take) / take.fps)
    return f"{counted(len(take.agents), 'agent')}, {counted(len(take), 'frame')} ({seconds:.1f} s)"
