"""Fits the defaults that set speed against density to the experiments, with Crowdwright's own swarm.

    uv run benchmarks/calibrate.py [EVALUATIONS]

It starts from the values in model/tuning.py, and prints each better set. It uses a seed that no test or table does.
"""

import logging
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from judge import shoot
from real_scenes import CORRIDORS, EXPERIMENTS, filled_corridor, measure

from crowdwright.model.tuning import Tuning
from crowdwright.swarm import minimise

SEED = 1001
BOUNDS = {
    "uncrowded": (0.6, 0.9),
    "crowded": (1.6, 1.9),
    "foresight": (0.1, 0.5),
    "wall_crowding": (0.25, 0.5),
    "relief": (0.3, 0.5),
    "door_reach": (0.8, 1.2),
    "wide_door": (1.0, 3.0),
    "fanning": (0.2, 0.4),
}
GATE_WEIGHT, DENSITY_WEIGHT = 3.0, 0.3  # Other flows and speeds have 1.


def errors(values: dict[str, float]) -> dict[str, float]:
    """Each figure's error as a share of the real one, times its weight."""

    def run(experiment):
        with patch("crowdwright.model.build.Tuning", partial(Tuning, **values)):
            return measure(shoot(experiment.scene, seed=SEED, duration=experiment.window[1] + 1), experiment)

    found = {"gate": GATE_WEIGHT * (run(EXPERIMENTS["AO_300"])[0] / EXPERIMENTS["AO_300"].flow - 1)}
    for name in CORRIDORS[1:]:  # In the first, nobody is crowded.
        real = EXPERIMENTS[name]
        flow, density, speed = run(real)
        found |= {f"{name} flow": flow / real.flow - 1, f"{name} speed": speed / real.speed - 1}
        found[f"{name} density"] = DENSITY_WEIGHT * (density / real.density - 1)
        for width in (1.8, 4):
            found[f"{width} m at {real.density}"] = run(filled_corridor(real.density, width))[2] / real.speed - 1
    return found


def main(evaluations: int) -> None:
    logging.disable(logging.WARNING)  # The runs are cut short, before everyone has entered.
    least = np.inf

    def cost(position: np.ndarray) -> float:
        nonlocal least
        values = dict(zip(BOUNDS, position.round(2).tolist(), strict=True))
        found = errors(values)
        if (total := sum(error**2 for error in found.values())) < least:
            least = total
            print(f"{total:.4f} {values}\n  ", *(f"{name} {error:+.0%};" for name, error in found.items()), flush=True)
        return total

    start = [getattr(Tuning(), name) for name in BOUNDS]
    minimise(cost, list(BOUNDS.values()), start=start, particles=8, evaluations=evaluations)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 120)
