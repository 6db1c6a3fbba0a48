"""Runs the studio until it is stopped."""

import errno
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import uvicorn

from crowdwright.errors import InputError
from crowdwright.files import follow_links, require_parent
from crowdwright.studio.desk import Desk
from crowdwright.studio.routes import make_app

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8742


def serve(scene: Path | None, port: int | None, announce: Callable[[str], object]) -> None:
    """With no port it takes the usual one, or else any. `announce` is given the address, once that will answer."""
    if scene is not None:
        require_parent(scene := follow_links(scene))
    with _listen(port) as listener, closing(Desk(scene)) as desk:
        port = int(listener.getsockname()[1])
        settings = uvicorn.Config(
            make_app(desk, port), log_level="error", ws_max_size=1024, proxy_headers=False, timeout_graceful_shutdown=2
        )
        announce(f"http://{LOOPBACK}:{port}/")
        uvicorn.Server(settings).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        if port is not None:
            raise InputError(f"port {port} is taken or not allowed. Give another, or leave out --port.") from None
        return _listen(0)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
