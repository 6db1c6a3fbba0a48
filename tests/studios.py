"""The real command in a process of its own, and a client that speaks to it as the page does."""

import http.client
import json
import secrets
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import numpy as np

PATIENCE = 240  # seconds: the first simulation may have to compile the engine

YARD = """\
# A yard, with a pillar in it.
duration: 8   # seconds
ground: {rect: [0, 0, 24, 14]}

obstacles:
    -   circle: [20, 12, 0.50]   # the pillar
groups:
    -   name: visitors
        count: 12
        spawn: {rect: [1, 5, 5, 9]}
        goals:
            - {circle: [12, 7, 2]}
"""


class Served:
    def __init__(self, folder, *arguments, port=0):
        self.folder, self.tab, self._numbers = Path(folder), secrets.token_hex(4), count(1)
        command = [sys.executable, "-m", "crowdwright", "studio", *arguments, "--port", str(port), "--no-browser"]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)

    def request(self, path, body=None, headers=()):
        """The status and the body."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", path, body, dict(headers))
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def get(self, path):
        return json.loads(self.request(f"/api/{path}")[1])

    @property
    def state(self):
        return self.get("state")

    def envelope(self, do, document=None, **fields):
        document = document or self.state["document"]
        envelope = {"tab": self.tab, "number": next(self._numbers), "scene": document["name"]}
        return envelope | {"base": document["revision"], "command": {"do": do, **fields}}

    def post(self, envelope):
        return json.loads(self.request("/api/command", json.dumps(envelope))[1])

    def do(self, do, **fields):
        """Returns why it was refused, or None."""
        return self.post(self.envelope(do, **fields))["refusal"]

    def set(self, path, value):
        return self.do("edit", changes=[{"act": "set", "path": path, "value": value}])

    def open(self, text=YARD):
        path = self.folder / f"shot-{secrets.token_hex(3)}.yaml"
        path.write_bytes(text.encode())
        assert self.do("open", name=path.name) is None
        return path

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(state := self.state):
            assert time.monotonic() < deadline, state
            time.sleep(0.02)
        return state

    def settled(self):
        return self.until(lambda state: state["run"]["stage"] not in ("starting", "running", "judging"))["run"]

    def take(self):
        """The folder of the finished take of the scene as it is."""
        run = self.settled()
        assert run["stage"] == "done", run
        (path,) = self.folder.glob(f".crowdwright-studio/takes-*/{run['id']}/*.take")
        return path

    def workers(self):
        """Their process ids, on Linux."""
        children = " ".join(path.read_text() for path in Path(f"/proc/{self.process.pid}/task").glob("*/children"))
        return [int(pid) for pid in children.split() if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def rows_of(take):
    """Every stored number, however it is cut into chunks."""
    return b"".join(np.load(path).tobytes() for path in sorted(Path(take).glob("chunks/*.rows.npy")))
