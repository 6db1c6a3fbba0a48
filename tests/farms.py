"""A Dask scheduler and workers on loopback, each in its own process and folder, and a behaviour that fails there."""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from distributed import Client

import crowdwright as cw

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Trip(cw.Behaviour):
    falls: bool = False

    def steer(self, agents):
        if self.falls and agents.time > 1:
            raise RuntimeError("<b>tripped</b>")
        return np.zeros_like(agents.positions)


class Cluster:
    def __init__(self, folder):
        self.folder, self.workers = folder, {}
        file = folder / "scheduler.json"
        self._scheduler = self._start(folder, "scheduler", "--port", "0", "--scheduler-file", file)
        self._file = file

    def __enter__(self):
        try:
            self.add_worker()
            self.add_worker()
            self.client = Client(scheduler_file=self._file, set_as_default=False, timeout=60)
            self.client.wait_for_workers(2, timeout=60)
        except BaseException:
            self.__exit__()
            raise
        self.address = self.client.scheduler.address
        return self

    def __exit__(self, *_):
        if hasattr(self, "client"):
            self.client.close()
        for process in (*self.workers.values(), self._scheduler):
            process.kill()
            process.wait()

    def add_worker(self):
        (home := self.folder / f"worker-{len(self.workers)}").mkdir()
        options = "--no-nanny", "--nthreads", "1", "--local-directory", home, "--scheduler-file", self._file
        self.workers[home] = self._start(home, "worker", *options)

    def kill_a_worker_in_mid_take(self):
        """Returns how many chunks it had written."""
        end = time.monotonic() + 120
        while time.monotonic() < end:
            for home, process in self.workers.items():
                if chunks_under(home):
                    process.kill()
                    process.wait()
                    return len(chunks_under(home))
            time.sleep(0.005)
        raise TimeoutError

    @staticmethod
    def _start(home, *arguments):
        command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
        environment = os.environ | {
            "PYTHONPATH": str(Path(__file__).parent),
            "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
        }
        return subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.DEVNULL)


def chunks_under(folder):
    return [name for _, _, names in os.walk(folder) for name in names if name.endswith(".rows.npy")]
