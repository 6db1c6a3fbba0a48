"""What the workers do. Each function runs in a worker's process."""

from pathlib import Path
from typing import Any

from crowdwright.baking.output import Output
from crowdwright.baking.run import Run
from crowdwright.baking.staging import Staging
from crowdwright.export import export_take
from crowdwright.kernels import engine_digest
from crowdwright.render import render_take
from crowdwright.report import make_report
from crowdwright.scene import Scene
from crowdwright.scene.attachments import files_beside
from crowdwright.scene.loading import read_data
from crowdwright.scene.scene import scene_from_source
from crowdwright.studio.faults import faults_of
from crowdwright.studio.rewriting import plain
from crowdwright.studio.worker import Line
from crowdwright.take import Frame, Take
from crowdwright.take.writer import CHUNK_FRAMES

# Frames can be shown only once their chunk is stored. Short chunks would slow a large crowd, or make too many files.
PROMPT_CHUNK, SMALL_CROWD, SHORT_SHOT = 8, 5_000, 10_000  # frames, agents, frames
ONE_THREAD = 2_000  # agents. More threads gain these little, and take the cores from the server and the browser.


class _Watched(Take):
    """Whatever reads it can be cancelled."""

    def __init__(self, path: Path, line: Line) -> None:
        super().__init__(path)
        self._line = line

    def frame(self, number: int) -> Frame:
        self._line.check()
        return super().frame(number)


def scene_of(text: str, file: Path) -> Scene:
    with files_beside(file.parent, confined=True):
        return scene_from_source(*read_data(plain(text), file.name))


def simulate(line: Line, text: str, file: Path, take: Path) -> dict[str, Any]:
    """Deadlines are searched for cold, so that the result does not depend on the edits before."""
    scene, told = scene_of(text, file), -1
    take.parent.mkdir(parents=True, exist_ok=True)
    output = Output(take)
    agents = sum(group.size for group in scene.groups)
    is_small = agents <= SMALL_CROWD and scene.frame_count <= SHORT_SHOT
    chunk = PROMPT_CHUNK if is_small else CHUNK_FRAMES

    def progress(done: int, total: int) -> None:
        nonlocal told
        line.check()
        if (stored := done if done == total else done - done % chunk) > told:
            told = stored
            line.say("frames", (stored, total))

    staging = Staging(scene, output, 1 if agents <= ONE_THREAD else None, progress, warm=False)
    Run(scene, output, engine_digest(), staging, progress, chunk).bake(resume=False)
    return faults_of(make_report(_Watched(take, line)).to_dict())


def warm_up(line: Line) -> None:
    """Load the engine while the user draws the first thing."""
    from crowdwright.scene import scene_from_dict
    from crowdwright.sim import Simulation

    group = {"name": "a", "count": 2, "spawn": {"rect": [0, 0, 2, 2]}, "goals": [{"circle": [7, 7, 1]}]}
    scene = {"duration": 1, "ground": {"rect": [0, 0, 9, 9]}, "obstacles": [{"rect": [4, 4, 5, 5]}], "groups": [group]}
    simulation = Simulation(scene_from_dict(scene))
    line.check()
    simulation.step()


def deliver(line: Line, take_path: Path, path: Path, options: dict[str, Any]) -> None:
    take = _Watched(take_path, line)

    def progress(done: int, total: int) -> None:
        line.check()
        line.say("progress", done / max(total, 1))

    path.parent.mkdir(exist_ok=True)
    write = render_take if path.suffix in (".mp4", ".png") else export_take
    write(take, path, progress=progress, **options)
