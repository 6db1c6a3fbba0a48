"""From an agent's controls to the clips that it shows. The player's shaders do the same."""

import math

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.kernels.spatial import f8
from crowdwright.motion.playbook import FIRST_GAIT, FLAP, GLIDE, IDLE, SIT, SIT_DOWN, STAND_UP, Tables

# A sample is a row of the tables, the share of the way to the next row, and its weight below and above the waist.
ROW, BETWEEN, LOWER, UPPER, SAMPLE = range(5)
MIX = 9 * SAMPLE
HANDOVER = 0.15  # The share of sitting down, at each end, in which it is blended with the loop that it meets.


@helper
def eased(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3.0 - 2.0 * share)


@subroutine
def mix(tables: Tables, control: np.record, samples: np.ndarray) -> int:
    """Write the samples that have any weight, and return how many numbers that took."""
    aloft, stepping, sitting = f8(control.aloft), f8(control.stepping), f8(control.sitting)
    lowering, seated = eased(sitting / HANDOVER), eased((sitting - 1.0) / HANDOVER + 1.0)
    standing, changing = (1.0 - aloft) * (1.0 - lowering), (1.0 - aloft) * (lowering - seated)
    slower = min(int(control.gait), tables.gaits - 2)
    faster, phase = f8(control.gait) - slower, f8(control.phase)

    n = _add(tables, samples, 0, IDLE, _looped(tables, IDLE, control), standing * (1.0 - stepping))
    n = _add(tables, samples, n, FIRST_GAIT + slower, phase, standing * stepping * (1.0 - faster))
    n = _add(tables, samples, n, FIRST_GAIT + slower + 1, phase, standing * stepping * faster)
    n = _add(tables, samples, n, SIT_DOWN, sitting, changing * (1.0 - control.rising))
    n = _add(tables, samples, n, STAND_UP, 1.0 - sitting, changing * control.rising)
    n = _add(tables, samples, n, SIT, _looped(tables, SIT, control), (1.0 - aloft) * seated)
    n = _add(tables, samples, n, FLAP, phase, aloft * control.flapping)
    n = _add(tables, samples, n, GLIDE, _looped(tables, GLIDE, control), aloft * (1.0 - control.flapping))
    if control.acting > 0.0:  # The legs join in only while they have nothing else to do.
        lower = control.acting * standing * (1.0 - stepping)
        for k in range(0, n, SAMPLE):
            samples[k + LOWER] *= 1.0 - lower
            samples[k + UPPER] *= 1.0 - control.acting
        n = _add(tables, samples, n, int(control.action), f8(control.action_phase), f8(control.acting))
        samples[n - SAMPLE + LOWER] = lower
    return n


@helper
def mixed(table: np.ndarray, samples: np.ndarray, n: int, item: int, column: int) -> float:
    """One number of a (rows, items, columns) table, by the weights below the waist."""
    total = 0.0
    for k in range(0, n, SAMPLE):
        row = int(samples[k + ROW])
        before = table[row, item, column]
        total += samples[k + LOWER] * (before + samples[k + BETWEEN] * (table[row + 1, item, column] - before))
    return total


@helper
def _looped(tables: Tables, clip: int, control: np.record) -> float:
    rounds = f8(control.clock) / tables.durations[clip]
    return rounds - math.floor(rounds)


@subroutine
def _add(tables: Tables, samples: np.ndarray, n: int, clip: int, share: float, weight: float) -> int:
    if weight <= 0.0:
        return n
    steps = tables.spans[clip, 1]
    step = min(max(int(share * steps), 0), steps - 1)
    samples[n + ROW], samples[n + BETWEEN] = tables.spans[clip, 0] + step, share * steps - step
    samples[n + LOWER] = samples[n + UPPER] = weight
    return n + SAMPLE
