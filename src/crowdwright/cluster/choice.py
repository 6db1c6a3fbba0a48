"""Which cluster the user asks for."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from crowdwright.errors import InputError
from crowdwright.scene.faults import shown

MOST_WORKERS = 256


@dataclass(frozen=True)
class Where:
    """A scheduler's address, or else a number of processes on this computer."""

    workers: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.workers is not None and self.scheduler is not None:
            raise InputError("workers starts a cluster here, and scheduler names one elsewhere. Give one of them.")
        if self.workers is not None and not 1 <= self.workers <= MOST_WORKERS:
            raise InputError(f"workers is {self.workers}. Use 1 to {MOST_WORKERS}.")
        if self.scheduler is not None:
            object.__setattr__(self, "scheduler", _address(self.scheduler))

    @property
    def is_given(self) -> bool:
        return self.workers is not None or self.scheduler is not None


def _address(given: str) -> str:
    text = str(given).strip().rstrip("/")
    try:
        parts = urlsplit(text if "://" in text else f"tcp://{text}")
        if parts.scheme in ("tcp", "tls") and parts.hostname and parts.port and not parts.path:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise InputError(
        f"{shown(text)} is not a scheduler's address. Write tcp://HOST:PORT or tls://HOST:PORT, "
        "as `dask scheduler` prints it; the port is usually 8786, and is not the dashboard's."
    )
