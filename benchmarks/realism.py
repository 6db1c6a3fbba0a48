"""Replays the Jülich experiments in Crowdwright, RVO2 and JuPedSim, and measures them and the real tracks with PedPy.

    uv run --group bench benchmarks/realism.py FOLDER [--seeds N]

FOLDER holds the archive's tracks and their runs.json. It prints the tables of docs/realism.md and draws its plot.
It exits with 1 if a target is missed.
"""

import argparse
import json
import logging
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pedpy
import shapely
from peer_walks import JuPedSim, Rvo2, walk

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from judge import shoot
from real_scenes import CORRIDORS, EXPERIMENTS, RIMEA_1, RIMEA_6, door, filled_corridor, lane_order, rimea_9

PLOT = Path(__file__).parents[1] / "docs" / "pictures" / "speed-density.png"
COLOURS = {"Real": "black", "Crowdwright": "#d1495b", "RVO2": "#00798c", "JuPedSim": "#edae49"}
GATE, TWO_WAY = "AO_300", "bi_corr_400_b_03"
DENSITIES = (0.25, 0.5, 1.0, 1.25, 1.56, 1.8, 2.06, 2.5, 3.0)
DOORS = {0.5: 40, 0.6: 40, 0.8: 60, 1.0: 80, 1.2: 100, 1.6: 120, 2.0: 150, 3.0: 200}


def real_tracks(folder: Path, run: dict) -> np.ndarray:
    person, frame, x, y = np.loadtxt(folder / run["file"], usecols=range(4)).T
    at = np.full((int(frame.max()) + 1, int(person.max()) + 1), np.nan + 0j)
    at[frame.astype(int), person.astype(int)] = (x + 1j * y) * run["to_metres"]
    return at


def measure(at: np.ndarray, fps: float, frames: tuple[int, int], experiment) -> np.ndarray:
    """Flow, density, speed and, for two streams, the order of their lanes."""
    person, frame = np.nonzero(np.isfinite(at.T))
    rows = pd.DataFrame({"id": person, "frame": frame, "x": at[frame, person].real, "y": at[frame, person].imag})
    tracks = pedpy.TrajectoryData(data=rows, frame_rate=fps)
    area = pedpy.MeasurementArea(shapely.box(*experiment.area))
    across = 20j * experiment.axis
    line = pedpy.MeasurementLine([(-across.real, -across.imag), (across.real, across.imag)])
    _, crossings = pedpy.compute_n_t(traj_data=tracks, measurement_line=line)
    flow = crossings.frame.between(*frames).sum() / (frames[1] - frames[0]) * fps
    density = pedpy.compute_classic_density(traj_data=tracks, measurement_area=area)
    speeds = pedpy.compute_individual_speed(traj_data=tracks, frame_step=5).merge(rows, on=["id", "frame"])
    speeds = speeds[speeds.frame.between(*frames) & shapely.contains_xy(area.polygon, speeds.x, speeds.y)]
    eastward = np.nansum(np.diff(at.real, axis=0), axis=0) > 0
    order = lane_order(at[frames[0] : frames[1] : 12], eastward) if experiment is EXPERIMENTS[TWO_WAY] else np.nan
    return np.array([flow, density.density[density.frame.between(*frames)].mean(), speeds.speed.mean(), order])


def simulate(experiment, seeds: range) -> dict[str, np.ndarray]:
    """Each simulator's figures, a row for each seed."""
    figures = {name: [] for name in list(COLOURS)[1:]}
    for seed in seeds:
        shot = shoot(experiment.scene, seed=seed, duration=experiment.window[1] + 8)
        frames = tuple(round(seconds * shot.fps) for seconds in experiment.window)
        for name, at in zip(figures, (shot.at, walk(Rvo2, shot), walk(JuPedSim, shot)), strict=True):
            figures[name].append(measure(at, shot.fps, frames, experiment))
    return {name: np.array(rows) for name, rows in figures.items()}


def replay(folder: Path, seeds: range) -> dict[str, dict[str, np.ndarray]]:
    results = {}
    print("| Run | Figure | " + " | ".join(COLOURS) + " |\n" + "|---" * 6 + "|")
    for run in json.loads((folder / "runs.json").read_text()):
        experiment = EXPERIMENTS[name := Path(run["file"]).stem]
        real = measure(real_tracks(folder, run), run["fps"], run["window_frames"], experiment)
        results[name] = {"Real": real[None]} | simulate(experiment, seeds)
        for k, figure in enumerate(("Flow", "Density", "Speed", "Lanes")[: 3 + (name == TWO_WAY)]):
            cells = " | ".join(f"{rows[:, k].mean():.2f}" for rows in results[name].values())
            print(f"| {f'`{name}`' * (k == 0)} | {figure} | {cells} |", flush=True)
    return results


def plot(results: dict[str, dict[str, np.ndarray]], seeds: range) -> None:
    curves = [simulate(filled_corridor(density), seeds[:1]) for density in DENSITIES]
    figure, axes = plt.subplots(figsize=(7, 4.4), layout="constrained")
    for name, colour in COLOURS.items():
        density, speed = np.array([results[run][name][:, 1:3].mean(axis=0) for run in CORRIDORS]).T
        if name == "Real":
            axes.errorbar(
                density, speed, 0.15 * speed, fmt="s", color=colour, capsize=4, label="Real, with 15% either way"
            )
        else:
            axes.plot(*np.array([curve[name][0, 1:3] for curve in curves]).T, color=colour, label=name)
            axes.plot(density, speed, "o", color=colour)
    axes.set(xlabel="People per m²", ylabel="Speed, m/s", xlim=0, ylim=0)
    axes.set_title("Dots: the corridor experiments. Lines: a long, filled corridor", fontsize=10)
    axes.legend(frameon=False)
    figure.savefig(PLOT, dpi=110)


def rimea(seeds: range) -> None:
    print(f"\nTest 1: {shoot(RIMEA_1).arrivals()[0]:.1f} s")
    print("Test 6:", [shoot(RIMEA_6, seed=seed).faults() or "clean" for seed in seeds])
    for exits in (4, 2):
        shots = (shoot(rimea_9(exits), seed=seed) for seed in seeds)
        print(
            f"Test 9, {exits} exits:",
            [(round(float(shot.arrivals().max())), shot.faults() or "clean") for shot in shots],
        )
    flows = [np.mean([shoot(door(*each), seed=seed).flow() for seed in seeds]) for each in DOORS.items()]
    print("Test 12:\n| Door, m |", *(f"{width:g} |" for width in DOORS))
    print("| People a second |", *(f"{flow:.2f} |" for flow in flows))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    logging.disable(logging.WARNING)  # The runs are cut short, before everyone has entered.
    results = replay(options.folder, seeds := range(1, options.seeds + 1))
    plot(results, seeds)
    rimea(seeds)
    print()
    targets, missed = [(GATE, 0, 0.10), (TWO_WAY, 0, 0.15), *((name, 2, 0.15) for name in CORRIDORS)], False
    for name, k, tolerance in targets:
        errors = results[name]["Crowdwright"][:, k] / results[name]["Real"][0, k] - 1
        print(f"{name} {('flow', '', 'speed')[k]}: {errors.min():+.0%} to {errors.max():+.0%} (target {tolerance:.0%})")
        missed |= np.abs(errors).max() > tolerance
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
