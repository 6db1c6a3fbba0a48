from hard_scenes import FEW

import crowdwright as cw
from crowdwright.sim import precompile


def test_the_second_process_compiles_what_a_run_needs():
    cw.Simulation(cw.Scene(**FEW["head-on"]))
    kernels = precompile.mind_others, precompile.keep_clear, precompile.choose, precompile.brake
    needed = [list(kernel.signatures) for kernel in kernels]
    precompile.precompile()
    assert [kernel.signatures for kernel in kernels] == needed
