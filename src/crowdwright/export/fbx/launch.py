"""Finding Blender, and running our script in it."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from crowdwright.errors import CrowdwrightError, InputError

SETTING = "CROWDWRIGHT_BLENDER"
SCRIPT = Path(__file__).with_name("in_blender.py")
NO_BPY = 42  # As in the script.
WITHIN = ("blender", "Contents/MacOS/Blender", "bin/python", "Scripts/python")  # A folder that is given instead.
PATIENCE = 60  # seconds for a program to say its version, from a cold network drive
LOG_LINES = 15
REMEDY = (
    f"Install Blender 3.4 or later, and put it on the PATH or name it with --blender or {SETTING}. "
    "A Python that has the bpy package will also do, and .usd and .glb need neither."
)


@dataclass(frozen=True)
class Blender:
    program: str
    source: str  # Where it was named, for messages.
    is_python: bool

    def run(self, folder: Path) -> None:
        """Run the script on a folder. An interruption kills it."""
        start = ["--background", "--factory-startup", "--disable-autoexec", "-noaudio", "--python-exit-code", "1"]
        command = [self.program, *([] if self.is_python else [*start, "--python"]), str(SCRIPT), "--", str(folder)]
        settings = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(folder))
        if not self.is_python:  # A Blender built on the system's Python would take up our environment instead.
            settings = {key: value for key, value in settings.items() if key not in ("PYTHONPATH", "PYTHONHOME")}
        with (folder / "log").open("wb") as log:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=settings, cwd=folder)
        if done.returncode == NO_BPY and self.is_python:
            raise InputError(f"{self.source}: the Python {self.program} has no bpy package. {REMEDY}")
        if done.returncode:
            how = f"exit status {done.returncode}" if done.returncode > 0 else f"signal {-done.returncode}"
            raise self.failure(folder, f"stopped with {how}")

    def failure(self, folder: Path, what: str) -> CrowdwrightError:
        lines = (folder / "log").read_text(encoding="utf-8", errors="replace").strip().splitlines()[-LOG_LINES:]
        ending = "\n  ".join([" Its log ends:", *lines]) if lines else " Its log is empty."
        return CrowdwrightError(
            f"Blender ({self.program}) {what}. Try another with --blender, or export to .usd.{ending}"
        )


def find_blender(option: Path | None, target: Path) -> Blender:
    """The one that the option names, or else the setting, or else `blender` on the PATH."""
    source, named = ("--blender", str(option)) if option else (SETTING, os.environ.get(SETTING, "").strip('" '))
    if not named:
        source, named = "PATH", "blender"
    named = os.path.expanduser(named)  # noqa: PTH111 (Path's raises for an unknown user.)
    inside = (str(Path(named, each)) for each in WITHIN if source != "PATH")
    found = next(filter(None, map(shutil.which, (named, *inside))), None)
    if found is None and source == "PATH":
        raise InputError(f"{target}: FBX is written by Blender, and there is none on the PATH. {REMEDY}")
    if found is None:
        raise InputError(f"{source}: there is no program {named}. {REMEDY}")
    program = str(Path(found).absolute())  # Links are kept: an environment's Python is one.
    return Blender(program, source, _is_python(program, source))


def _is_python(program: str, source: str) -> bool:
    try:
        said = subprocess.run([program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(f"{source}: {program} does not run ({error}). {REMEDY}") from None
    # Whatever else it is, a wrapper or a broken Blender, it is started as Blender and its log then speaks for it.
    return said.stdout.startswith(b"Python ")
