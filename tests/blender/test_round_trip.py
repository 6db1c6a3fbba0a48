"""Real Blender imports each format, and shows what `Animation` says."""

import json
import subprocess
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from delivered_shots import BORN, CAMERA_CUT, FRAMES, GONE, LATECOMER, LEAVER, delivered_take
from outside_tools import bpy_python
from scipy.spatial import KDTree

from crowdwright.decor.camera import camera_path
from crowdwright.decor.pieces import pieces_of, placements
from crowdwright.export import export_take
from crowdwright.motion.animation import Animation
from crowdwright.rig import turns

MM = 1e-3
CLOSE_UPS = (0, 67, FRAMES - 1)  # The frames, from 0, in which vertices are compared too.
HALVES = np.arange(2 * FRAMES - 1) / 2
CENTIMETRES = {"units": "cm", "up": "y"}
FILM = {"fps": Fraction(24000, 1001), "start_frame": -20}
# The file's name, what is asked of the export, and how the take differs.
CASES = {
    "usd": [("metres.usdc", {}, {}), ("centimetres.usdc", CENTIMETRES, {})],
    "glb": [("shot.glb", {}, {})],
    "fbx": [("centimetres.fbx", CENTIMETRES, {}), ("film.fbx", {}, FILM)],
}


def open_in_blender(folder, jobs):
    (folder / "jobs.json").write_text(json.dumps(jobs))
    command = [bpy_python(), Path(__file__).with_name("probe.py"), folder / "jobs.json", folder / "seen.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((folder / "seen.json").read_text())


def job_for(path, take, **more):
    frames, close_ups = ((take.start_frame + np.array(each)).tolist() for each in (HALVES, CLOSE_UPS))
    return {"path": str(path), "fps": round(take.fps), "frames": frames, "close_ups": close_ups, **more}


def gap(points, others):
    """The furthest that a point of either set is from the other set."""
    return max(KDTree(points).query(others)[0].max(), KDTree(others).query(points)[0].max())


class Truth:
    def __init__(self, take):
        self.take, self.animation = take, Animation(take)
        self.numbers = range(take.start_frame, take.start_frame + len(take))
        self.joints = [self.animation.joints(number) for number in self.numbers]

    def check(self, seen):
        for check in (self.timing, self.names, self.whole_frames, self.half_frames, self.skins, self.set, self.camera):
            check(seen)

    def timing(self, seen):
        assert seen["fps"] == pytest.approx(float(self.take.fps), abs=1e-4)
        assert seen["span"] == pytest.approx([self.numbers[0], self.numbers[-1]], abs=1e-3)

    def names(self, seen):
        cast = self.animation.cast
        assert sorted(map(int, seen["agents"])) == list(range(len(self.take.agents)))
        for key, agent in seen["agents"].items():
            group, look = self.take.groups[self.take.agents["group"][int(key)]].name, cast.looks[cast.look[int(key)]]
            assert (agent["name"], agent["group"]) == (f"{group}_{int(key):05}", group)
            worn = np.unique(cast.characters[look.character].bodies[look.body][0].materials)
            assert gap([paint["colour"] for paint in agent["paints"]], look.colours[worn]) < 1e-5

    def whole_frames(self, seen):
        for index, (ours, frame) in enumerate(zip(self.joints, seen["frames"][::2], strict=True)):
            assert (LATECOMER in ours, LEAVER in ours) == (index >= BORN, index < GONE)
            for agent, theirs in frame["joints"].items():
                if int(agent) not in ours:
                    assert np.ptp(list(theirs.values()), axis=0).max() < MM, f"{agent} shows in frame {index}"
                    continue
                assert theirs.keys() == ours[int(agent)].keys()
                errors = [np.linalg.norm(at - theirs[name]) for name, at in ours[int(agent)].items()]
                assert max(errors) < MM, f"agent {agent} in frame {index}"

    def half_frames(self, seen):
        """A joint may leave the chord between two frames by a share of its length. A flip would take it far off."""
        for index, frame in enumerate(seen["frames"][1::2]):
            before, after = self.joints[index : index + 2]
            for agent, theirs in frame["joints"].items():
                theirs, agent = dict(theirs), int(agent)
                if agent not in before:
                    assert np.ptp(list(theirs.values()), axis=0).max() < MM, f"{agent} shows in frame {index}.5"
                    continue
                a, b, half = (
                    np.array([at[name] for name in theirs])
                    for at in (before[agent], after.get(agent, before[agent]), theirs)
                )
                allowed = MM + 0.15 * np.linalg.norm(b - a, axis=1).max()
                assert np.linalg.norm(half - (a + b) / 2, axis=1).max() < allowed, f"{agent} in frame {index}.5"

    def skins(self, seen):
        cast = self.animation.cast
        for index in CLOSE_UPS:
            performance = self.animation.frame(self.numbers[index])
            for row, (agent, root) in enumerate(zip(performance.frame.ids, performance.roots, strict=True)):
                look = cast.looks[cast.look[agent]]
                character = cast.characters[look.character]
                placed = self.animation.poses(look.character, performance.controls[[row]], placed=True)[0]
                own = character.bodies[look.body][0].skinned(character.skeleton, placed) * cast.scale[agent]
                ours = root[4:] + turns.turned(root[:4], own)
                assert gap(seen["frames"][2 * index]["bodies"][str(agent)], ours) < MM, f"{agent} in frame {index}"

    def set(self, seen):
        scene = self.animation.scene
        for index in CLOSE_UPS:
            props = seen["frames"][2 * index]["props"]
            for piece in pieces_of(scene):
                ours = piece.merged().vertices
                if piece.marker:
                    position, turn, scale = placements(scene, piece, index / float(self.take.fps))
                    ours = position + turns.turned(turn, ours * scale)
                theirs = np.concatenate([own for name, own in props.items() if name.startswith(piece.name)])
                assert gap(theirs, ours) < MM, piece.name

    def camera(self, seen):
        path = camera_path(self.take, self.animation.scene, np.array(self.numbers), 16 / 9)
        matrices = np.array([frame["camera"]["matrix"] for frame in seen["frames"]])
        axes = turns.unit(matrices[:, :3, :3].swapaxes(1, 2)) * np.array([[1], [1], [-1]])
        assert np.abs(matrices[::2, :3, 3] - path.position).max() < MM
        assert np.abs(axes[::2] - path.axes).max() < 1e-3
        assert [frame["camera"]["lens"] for frame in seen["frames"][::2]] == pytest.approx(path.lens, abs=0.01)
        cut = int(np.ceil(CAMERA_CUT * self.take.fps))
        halves = np.delete(np.abs(axes[1::2] - (path.axes[1:] + path.axes[:-1]) / 2), cut - 1, axis=0)
        assert halves.max() < 5e-3


@pytest.fixture(scope="module")
def truth_of(tmp_path_factory):
    return cache(lambda **timing: Truth(delivered_take(tmp_path_factory.mktemp("truth") / "shot.take", **timing)))


@pytest.mark.parametrize("form", CASES)
def test_blender_shows_what_we_animate(form, truth_of, tmp_path):
    jobs, truths = [], []
    for name, options, timing in CASES[form]:
        truth = truth_of(**timing)
        export_take(truth.take, tmp_path / name, **options | ({"blender": bpy_python()} if form == "fbx" else {}))
        # Blender 5.0's legacy FBX importer times any file's keys by the nearest whole rate.
        for importer in ("current", "legacy") if form == "fbx" and truth.take.fps.denominator == 1 else ("current",):
            jobs.append(job_for(tmp_path / name, truth.take, importer=importer))
            truths.append(truth)
    for job, truth, seen in zip(jobs, truths, open_in_blender(tmp_path, jobs), strict=True):
        print(job["path"], job["importer"])
        truth.check(seen)
