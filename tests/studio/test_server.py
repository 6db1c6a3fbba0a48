"""The running studio: what it simulates, what it survives, and whom it answers."""

import json
import os
import signal
import sys

import numpy as np
import pytest
from studios import YARD, Served, rows_of
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import crowdwright as cw
from crowdwright.cli import main
from crowdwright.studio.guard import MOST_BYTES

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
LONG = YARD.replace("duration: 8", "duration: 3000")


def baked(served, tmp_path):
    (tmp_path / "now.yaml").write_text(served.state["document"]["text"])
    return cw.bake(cw.load_scene(tmp_path / "now.yaml"), tmp_path / "now.take").path


def test_fifty_rapid_edits_leave_one_simulation_and_the_last_ones_result(served, tmp_path):
    served.open(LONG)
    served.until(lambda state: state["run"]["frames"])
    for count in range(49):
        served.set(["groups", 0, "count"], 2 + count % 20)
    served.set(["duration"], 4)
    take = served.take()
    assert rows_of(take) == rows_of(baked(served, tmp_path)) and len(cw.open_take(take).agents) == 10
    takes = [*take.parents[1].iterdir()]
    sizes = [len([*each.rglob("*")]) for each in takes]
    assert served.request(f"/api/runs/{served.state['run']['id']}/blocks/2")[0] == 200
    assert len(takes) <= 2 and sizes == [len([*each.rglob("*")]) for each in takes]


def test_an_invalid_edit_names_its_object_and_the_last_good_result_stays(served):
    served.open()
    good = served.settled()["id"]
    served.set(["groups", 0, "goals", 0, "circle"], [90, 7, 2])
    assert served.settled()["fault"]["path"][:4] == ["groups", 0, "goals", 0]
    assert served.state["good"]["id"] == good and served.request(f"/api/runs/{good}/blocks/0")[0] == 200


@on_linux
def test_a_crashed_simulation_loses_no_work_and_changes_no_result(served, tmp_path):
    served.open(LONG)
    served.set(["seed"], 4)
    served.until(lambda state: state["run"]["frames"])
    for worker in served.workers():
        os.kill(worker, signal.SIGKILL)
    assert served.settled()["stage"] == "crashed" and "seed: 4" in served.state["document"]["text"]
    served.do("retry")
    assert served.until(lambda state: state["run"]["frames"])["run"]["stage"] == "running"
    served.set(["duration"], 4)
    assert rows_of(served.take()) == rows_of(baked(served, tmp_path))


def test_a_request_that_is_sent_again_is_done_once(served):
    served.open()
    envelope = served.envelope("edit", changes=[{"act": "add", "path": ["obstacles"], "value": {"circle": [8, 1, 1]}}])
    answers = [served.post(envelope) for _ in range(2)]
    assert [len(answer["state"]["document"]["data"]["obstacles"]) for answer in answers] == [2, 2]


def test_a_change_on_disk_reaches_the_socket_and_a_deaf_socket_holds_up_nothing(served):
    path, address = served.open(), f"ws://127.0.0.1:{served.port}/api/live"
    with connect(address, max_queue=1, close_timeout=0), connect(address, close_timeout=0) as live:
        path.write_text(YARD.replace("count: 12", "count: 5"))
        assert any("count: 5" in (json.loads(live.recv(60))["document"] or {}).get("text", "") for _ in range(200))
        assert len(cw.open_take(served.take()).agents) == 5


def test_an_agents_thoughts_are_those_of_the_take_in_any_order(served):
    served.open(YARD.replace("[20, 12, 0.50]", "[7.5, 7, 1.5]"))
    take, run = cw.open_take(served.take()), served.state["run"]["id"]
    late, early, again = (served.get(f"runs/{run}/agents/3/{index}") for index in (130, 12, 130))
    assert late == again and early["position"] == pytest.approx(take.frame(12).positions[3])
    assert late["position"] == pytest.approx(take.frame(130).positions[3])
    route, particles = np.array(early["route"]), np.array(early["generations"])
    assert route[0] == pytest.approx(early["position"][:2], abs=0.2) and np.hypot(*(route[-1] - [12, 7])) < 2
    assert particles.shape[1:] == (16, 2) and np.abs(particles - early["chosen"][:2]).max(axis=-1).min() < 0.3


def test_an_export_can_be_cancelled_and_never_replaces_a_file(served):
    path = served.open()
    served.do("deliver", order={"format": "mp4"})
    served.until(lambda state: state["delivery"]["stage"] == "working")
    served.do("cancel")
    served.until(lambda state: state["delivery"]["stage"] == "cancelled")
    for _ in range(2):
        served.do("deliver", order={"format": "csv", "frames": "0-1"})
        delivery = served.until(lambda state: state["delivery"]["stage"] == "done")["delivery"]
    written = sorted(each.name for each in (served.folder / "exports").glob(f"{path.stem}*"))
    assert written == [f"{path.stem}-2.csv", f"{path.stem}.csv"]
    assert served.request(f"/api/deliveries/{delivery['id']}")[1].count(b"\n") == 25


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "studio.example"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://studio.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_origin_or_host_name_is_refused(served, headers):
    before = served.state["document"]
    envelope = json.dumps(served.envelope("retype", text="duration: 1", base=before["revision"]))
    assert (
        served.request("/api/state", headers=headers)[0] == served.request("/api/command", envelope, headers)[0] == 403
    )
    assert served.state["document"] == before


def test_a_socket_from_another_origin_is_refused(served):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{served.port}/api/live", origin="http://studio.example")


def test_oversized_and_senseless_requests_are_refused(served):
    assert served.request("/api/command", b"", {"Content-Length": str(MOST_BYTES + 1)})[0] == 413
    assert served.request("/api/command", b"0\r\n\r\n", {"Transfer-Encoding": "chunked"})[0] == 411
    for body in (
        b"[" * 100_000,
        b"\xff",
        json.dumps(served.envelope("deliver", order={"format": "fbx", "blender": "x"})),
    ):
        assert served.request("/api/command", body)[0] == 400


def test_nothing_outside_the_scenes_folder_is_read(served, tmp_path):
    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>')
    (tmp_path / "other.yaml").write_text(YARD)
    (served.folder / "link.svg").symlink_to(tmp_path / "logo.svg")
    served.open()
    for file in (str(tmp_path / "logo.svg"), os.path.relpath(tmp_path / "logo.svg", served.folder), "link.svg"):
        served.set(["obstacles", 0], {"file": file, "fit": [18, 10, 20, 12]})
        assert "outside the scene's folder" in served.settled()["fault"]["message"]
    assert "cannot be a scene here" in served.do("open", name=os.path.relpath(tmp_path / "other.yaml", served.folder))
    assert served.request("/../routes.py")[0] == served.request("/%2e%2e/routes.py")[0] == 404


def test_an_example_is_begun_under_a_free_name_with_its_files(served):
    (served.folder / "amphitheatre.yaml").write_text("mine")
    assert served.do("begin", example="amphitheatre") is None
    assert served.state["document"]["name"] == "amphitheatre-2.yaml" and (served.folder / "amphitheatre.csv").is_file()
    assert "no example" in served.do("begin", example="../studio/desk")
    served.do("begin")


@on_linux
def test_it_ends_cleanly_and_a_taken_port_or_a_missing_folder_is_the_inputs_fault(tmp_path, capsys):
    with Served(tmp_path, "new.yaml") as served:
        assert served.state["document"]["isBlank"]
        assert main(["studio", str(tmp_path / "a.yaml"), "--port", str(served.port), "--no-browser"]) == 2
        assert main(["studio", str(tmp_path / "no" / "a.yaml"), "--no-browser"]) == 2
        assert "is taken" in capsys.readouterr().err
        workers = served.workers()
    assert served.process.returncode == 0 and not [*tmp_path.iterdir()]
    assert workers and not any(os.path.exists(f"/proc/{worker}") for worker in workers)  # noqa: PTH110
