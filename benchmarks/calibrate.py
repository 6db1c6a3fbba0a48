"""Fits the defaults that set speed against density to the experiments, with Crowdwright's own swarm.

    uv run benchmarks/calibrate.py [EVALUATIONS]

It starts from the values in model/tuning.py, and prints each better set. It uses seeds that no test or table does.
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

SEEDS = 1001, 1002, 1003
BOUNDS = {  # Narrowed by earlier runs, since an evaluation takes a quarter of a minute.
    "uncrowded": (0.65, 0.85),
    "busy": (1.42, 1.52),
    "busy_share": (0.7, 0.75),
    "crowded": (1.85, 2.05),
    "foresight": (0.15, 0.3),
    "wall_crowding": (0.3, 0.4),
    "relief": (0.35, 0.4),
    "door_reach": (1.0, 1.15),
    "wide_door": (1.8, 2.3),
    "fanning": (0.28, 0.35),
}
GATE_WEIGHT, DENSITY_WEIGHT = 3.0, 0.3  # Other flows and speeds have 1.


def errors(values: dict[str, float]) -> dict[str, float]:
    """Each figure's error as a share of the real one, times its weight."""

    def run(experiment):
        with patch("crowdwright.model.build.Tuning", partial(Tuning, **values)):
            shots = (shoot(experiment.scene, seed=seed, duration=experiment.window[1] + 1) for seed in SEEDS)
            return np.mean([measure(shot, experiment) for shot in shots], axis=0)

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
    minimise(cost, list(BOUNDS.values()), start=start, particles=6, evaluations=evaluations)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 32)
