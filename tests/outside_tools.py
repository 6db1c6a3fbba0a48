"""The programs that judge our exports. `.ci/run` installs them, so without them a test skips, or fails in CI."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BPY = ROOT / ".ci/bpy/bin/python"
VALIDATOR = ROOT / "tests/gltf_validator"


def _require(is_there, what):
    if not is_there:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


def bpy_python():
    _require(BPY.exists(), "Blender as a module, which .ci/install-judges installs")
    return BPY


def khronos_complaints(*paths):
    """For each GLB file, the validator's errors and warnings."""
    installed = shutil.which("node") and (VALIDATOR / "node_modules/gltf-validator").is_dir()
    _require(installed, "the Khronos validator, which .ci/install-judges installs")
    return json.loads(subprocess.check_output(["node", VALIDATOR / "validate.js", *paths]))
