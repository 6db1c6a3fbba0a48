"""Wedges and rehearsals on real processes."""

import csv
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from farms import Cluster, Trip, chunks_under
from judge import contents
from timed_scenes import disc, group, timed

import crowdwright as cw
from crowdwright.baking.scouts import scouts_for
from crowdwright.cli import main
from crowdwright.cluster import Where, envoy, farm
from crowdwright.scene import scene_from_dict
from crowdwright.sim.stretches import Plan

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as started:
        yield started


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path="shot.json", duration=2, goal=None, **more):
    walkers = {"name": "cast", "count": 6, "spawn": {"rect": [1, 1, 4, 9]}, "goals": [goal or {"circle": [15, 5, 3]}]}
    scene = {"duration": duration, "ground": {"rect": [0, 0, 20, 10]}, "groups": [walkers | more]}
    Path(path).write_text(json.dumps(scene), encoding="utf-8")
    return path


def test_a_variant_that_fails_loses_no_other(cluster, capsys):
    cw.register_behaviour("trip")(Trip)  # As an entry point is: workers do not learn the name by importing it.
    write(behaviours=[{"type": "trip"}])
    arguments = "--vary", "cast.behaviours[0].falls=true,false", "--scheduler", cluster.address
    assert main(["wedge", "shot.json", *arguments]) == 1
    assert "1 of 2 variants failed" in capsys.readouterr().err
    good, bad = json.loads(Path("shot.wedge/results.json").read_text())["takes"]
    assert (good["rank"], good["failure"], bad["rank"], bad["take"]) == (1, None, None, None)
    assert "<b>tripped</b>" in bad["failure"]
    assert cw.open_take(Path("shot.wedge", good["take"])).scene["groups"][0]["behaviours"][0]["type"] == "trip"
    assert Path("shot.wedge", bad["scene"]).is_file()


def test_a_variant_with_no_room_is_refused_before_any_runs(cluster, capsys):
    assert main(["wedge", write(), "--vary", "cast.count=2,3,900", "--scheduler", cluster.address]) == 2
    assert 'Error: with cast.count=900: shot.json, line 1, group "cast"' in capsys.readouterr().err
    assert list(Path().iterdir()) == [Path("shot.json")]


def test_workers_with_another_engine_are_refused(cluster, monkeypatch):
    monkeypatch.setattr(envoy, "engine_digest", lambda: "0123")
    with pytest.raises(cw.CrowdwrightError, match=r"the worker at tcp://127.* has Crowdwright .* with engine 0123,"):
        cw.run_wedge(write(), "out", scheduler=cluster.address)
    monkeypatch.setattr(farm.Farm, "require_same_engine", lambda self: None)
    with pytest.raises(cw.CrowdwrightError, match="a worker that has just joined has Crowdwright"):
        cw.run_wedge("shot.json", "out", scheduler=cluster.address)


@pytest.mark.parametrize("listens", [False, True])
def test_a_scheduler_that_is_not_there_is_named(listens, monkeypatch, capsys):
    monkeypatch.setattr("crowdwright.cluster.opening.CONNECT_S", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        if listens:
            unused.listen()
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        assert main(["wedge", write(), "--scheduler", address]) == 1
    assert f"Error: no Dask scheduler answers at tcp://{address}" in capsys.readouterr().err


def test_nothing_of_the_users_is_overwritten(cluster):
    def run():
        return cw.run_wedge(write(), "out", seeds=[1, 2], scheduler=cluster.address)

    first = run()
    kept, spoilt = sorted(first.entries, key=lambda entry: entry.seed)
    sound, written = contents(spoilt.take), (kept.take / "manifest.json").stat().st_mtime_ns
    mine = [first.tables[0], kept.scene, spoilt.take / "chunks/000000.rows.npy"]
    for path in mine:
        path.write_text("my notes")
    second = run()
    assert [path.read_text() for path in mine] == ["my notes"] * 3
    assert [path.name for path in (second.sheet, *second.tables)] == ["index.html", "results-2.csv", "results.json"]
    assert (kept.take / "manifest.json").stat().st_mtime_ns == written
    assert contents(next(entry.take for entry in second.entries if entry.seed == 2)) == sound

    shutil.rmtree("out/.wedge")  # With every take there, no cluster is needed.
    assert cw.run_wedge("shot.json", "out", seeds=[1, 2]).entries == second.entries


def test_a_cluster_rehearses_for_deadlines_and_changes_no_byte(cluster):
    scene = scene_from_dict(timed(11, group(disc(9, x=12, radius=2), count=8, spawn=(1, 10, 5, 14))))
    with scouts_for(scene, Where(scheduler=cluster.address)) as scouts:
        scouts.send([(Plan(9.0),)], ())
        end = time.monotonic() + 120
        while (log := scouts.log_of((Plan(9.0),))) is None and time.monotonic() < end:
            time.sleep(0.01)
        assert max(log) > 6 * 24
    alone = cw.bake(scene, "alone.take", threads=1)
    assert contents(cw.bake(scene, "helped.take", threads=1, scheduler=cluster.address).path) == contents(alone.path)


def test_takes_are_those_of_single_runs_though_workers_are_lost(cluster, monkeypatch):
    """It is the last to use the cluster, which it leaves a worker short."""
    Path("square.svg").write_text(SQUARE)
    shot = {"duration": 8, "goal": {"file": "square.svg", "fit": [4, 1, 7, 9]}}
    monkeypatch.setattr(farm, "PIECE_BYTES", 4000)
    fetch, lost = farm.Farm.fetch, []

    def fetch_from_a_worker_that_once_has_nothing(self, answer, sizes, folder):
        if not lost:
            lost.append(answer.key)
            cluster.client.run(farm.discard, answer.key, workers=[answer.worker])
        fetch(self, answer, sizes, folder)

    monkeypatch.setattr(farm.Farm, "fetch", fetch_from_a_worker_that_once_has_nothing)
    with ThreadPoolExecutor() as pool:
        killing = pool.submit(cluster.kill_a_worker_in_mid_take)
        vary = {"cast.count": [4, 8]}
        wedge = cw.run_wedge(write(**shot), "out", seeds="5..6", vary=vary, scheduler=cluster.address)
    assert killing.result() > 0
    assert len(cluster.client.nthreads()) == 1
    assert not any(chunks_under(home) for home, process in cluster.workers.items() if process.poll() is None)

    assert {(entry.seed, entry.values["cast.count"]) for entry in wedge.entries} == {(5, 4), (5, 8), (6, 4), (6, 8)}
    for entry in wedge.entries:
        write("single.json", count=entry.values["cast.count"], **shot)
        assert main(["run", "single.json", "--seed", str(entry.seed), "--threads", "1"]) == 0
        assert contents(entry.take) == contents(Path("single.take"))
    times = [(entry.figures["late"], entry.figures["last_arrival_s"]) for entry in wedge.entries]
    assert times == sorted(times)

    Path("square.svg").unlink()
    monkeypatch.chdir("out")
    with Path("results.csv").open(newline="") as file:
        best = next(csv.DictReader(file))
    assert main(best["command"].split()[1:]) == 0
    assert contents(Path(Path(best["take"]).name)) == contents(Path(best["take"]))


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_a_local_cluster_stays_on_loopback_and_ends_with_ctrl_c():
    command = [sys.executable, "-m", "crowdwright", "wedge", write(), "--vary", "duration=1,80000", "--workers", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while not list(Path().glob("shot.wedge/takes/*.take")) and process.poll() is None:
            time.sleep(0.02)
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
        hosts = {each.laddr.ip for member in family for each in member.net_connections()}
        os.killpg(process.pid, signal.SIGINT)
        message = process.communicate()[1]
    assert hosts == {"127.0.0.1"}
    assert process.returncode == 1
    assert message.endswith("Stopped.\n1 of the 2 takes are in shot.wedge. Run it again to make the rest.\n")
    assert "Traceback" not in message
    assert all(member.status() == psutil.STATUS_ZOMBIE for member in psutil.wait_procs(family, timeout=3)[1])
    assert not Path("shot.wedge/.wedge/scratch").exists()
    assert main(["wedge", "shot.json", "--vary", "duration=1"]) == 0
    assert len(list(Path().glob("shot.wedge/takes/*.take"))) == 1
