import platform
import re

import numba
import pytest
from hard_scenes import FEW

import crowdwright as cw
from crowdwright.avoidance.choose import choose
from crowdwright.scene import scene_from_dict


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="reads x86 assembly")
def test_the_swarm_is_vectorised_across_particles():
    cw.Simulation(scene_from_dict(FEW["head-on"]))
    # Code loaded from the cache cannot be inspected, so it is compiled again with the same options.
    options = {name: value for name, value in choose.targetoptions.items() if name != "nopython"}
    fresh = numba.njit(choose.signatures[0], **options)(choose.py_func)
    instructions = re.findall(r"^\s+v?((?:mul|add|sub|div|sqrt)ps)\s", fresh.inspect_asm(fresh.signatures[0]), re.M)
    assert {"mulps", "addps", "subps", "divps", "sqrtps"} == set(instructions)
    assert len(instructions) > 50
