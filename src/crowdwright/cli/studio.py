"""`crowdwright studio`"""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from crowdwright.cli.signals import Stopped
from crowdwright.cli.words import tell


def studio(
    scene: Annotated[
        Path | None, typer.Argument(metavar="[SCENE]", help="A scene to edit. It need not exist yet.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 is any free one.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Direct a crowd with the mouse, in your browser."""
    from crowdwright.studio.serving import serve

    def announce(address: str) -> None:
        typer.echo(f"The studio is at {address}")
        tell("Ctrl-C stops it. Unsaved work is kept for the next time.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with suppress(Stopped):  # That is how a server is meant to end.
        serve(scene, port, announce)
