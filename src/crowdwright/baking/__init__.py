"""Baking: the one place where the simulator meets the take."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from crowdwright.baking.output import Output
from crowdwright.baking.run import Progress, Run
from crowdwright.files import StrPath
from crowdwright.take import Take, open_take

if TYPE_CHECKING:
    from crowdwright.scene import Scene

__all__ = ["bake"]


def bake(
    scene: Scene,
    path: StrPath,
    *,
    threads: int | None = None,
    resume: bool = False,
    progress: Progress | None = None,
    warm: Take | bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Take:
    """Simulate the scene into the take folder `path`, and open it.

    An earlier take of that name is replaced only once the new one is complete. If the run stops, the
    exception's note says where the frames so far are, and `resume=True` carries on from there.
    `progress(done, total)` is called until the first frame and after each one; raising from it cancels the run.
    The search for deadlines carries on from the earlier take, or from a take given as `warm`. False starts it cold.
    So many `workers` on this computer, or those of a Dask `scheduler`, rehearse ahead for it. The take is the same.
    """
    output = Output(Path(path))

    from crowdwright.baking.staging import Staging
    from crowdwright.cluster import Where
    from crowdwright.kernels import engine_digest

    staging = Staging(scene, output, threads, progress, warm, Where(workers, scheduler))
    Run(scene, output, engine_digest(), staging, progress).bake(resume=resume)
    return open_take(path)
