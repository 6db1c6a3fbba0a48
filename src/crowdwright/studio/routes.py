"""The studio over HTTP. These routes serve its own page, and are not a public interface."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from importlib.resources import files
from typing import Annotated, Any

from fastapi import FastAPI, Path, Query, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

from crowdwright.errors import InputError
from crowdwright.scene import scene_schema
from crowdwright.studio import commands, tracing
from crowdwright.studio.desk import Desk
from crowdwright.studio.edits import ConflictError
from crowdwright.studio.guard import Guard
from crowdwright.studio.worker import fault_of

PAUSE = 0.015  # seconds between two states to one page
Count = Annotated[int, Path(ge=0, lt=2**31)]


def make_app(desk: Desk, port: int) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        attending = asyncio.create_task(desk.attend())
        threading.Thread(target=lambda: import_module("crowdwright.studio.footage").warm_up(), daemon=True).start()
        await asyncio.sleep(0)
        yield
        attending.cancel()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Guard, port=port)

    @app.exception_handler(InputError)
    @app.exception_handler(OSError)
    async def decline(_: Request, error: Exception) -> Response:
        """A result that has gone is no fault of the page, and a browser would log an error for any 4xx."""
        has_gone = isinstance(error, InputError | FileNotFoundError)
        return Response(status_code=204) if has_gone else JSONResponse(fault_of(error), 503)

    @app.get("/api/state")
    async def state() -> Response:
        return JSONResponse(desk.state())

    @app.get("/api/schema")
    def schema() -> Response:
        return JSONResponse(scene_schema())

    @app.get("/api/shelf")
    async def shelf() -> Response:
        return JSONResponse(desk.shelf())

    @app.post("/api/command")
    async def command(request: Request) -> Response:
        try:
            asked, refusal = commands.Request.model_validate_json(await request.body()), None
        except ValidationError as error:
            return _not_understood(error)
        try:
            if desk.is_new(asked.tab, asked.number):
                commands.carry_out(desk, asked)
        except (InputError, OSError) as error:
            refusal = fault_of(error)["message"]
        desk.settle()
        return JSONResponse({"refusal": refusal, "state": desk.state()})

    @app.post("/api/tracings")
    async def tracings(request: Request) -> Response:
        try:
            question = tracing.Question.model_validate_json(await request.body())
        except ValidationError as error:
            return _not_understood(error)
        return JSONResponse(await asyncio.to_thread(tracing.traced, question, desk.folder.path))

    @app.post("/api/files")
    async def keep(request: Request, name: str) -> Response:
        try:
            kept = desk.folder.keep(name, await request.body())
        except (InputError, OSError) as error:
            return JSONResponse(fault_of(error))
        has_obstacles = await asyncio.to_thread(tracing.has_obstacles, kept, desk.folder.path)
        return JSONResponse({"name": kept, "hasObstacles": has_obstacles})

    @app.get("/api/runs/{run}/manifest")
    async def manifest(run: str) -> Response:
        return _binary(await asyncio.to_thread(lambda found: found.footage.manifest(), desk.run(run)))

    @app.get("/api/runs/{run}/blocks/{index}")
    async def block(run: str, index: Count, draft: bool = False) -> Response:
        data, frames = await asyncio.to_thread(lambda found: found.footage.block(index, is_draft=draft), desk.run(run))
        return _binary(frames.to_bytes(1, "little") + data)

    @app.get("/api/runs/{run}/trails")
    async def trails(run: str, agent: Annotated[int | None, Query(ge=0, lt=2**31)] = None) -> Response:
        return _binary(await asyncio.to_thread(lambda found: found.footage.trails(agent), desk.run(run)))

    @app.get("/api/runs/{run}/agents/{agent}/{index}")
    async def thoughts(run: str, agent: Count, index: Count) -> Response:
        if index >= (found := desk.run(run)).frames:
            raise ConflictError("That frame has not been simulated.")
        return JSONResponse(await desk.probe("thoughts", found, agent, index))

    @app.get("/api/runs/{run}/flow")
    async def flow(run: str, guide: str) -> Response:
        return JSONResponse(await desk.probe("flow", desk.run(run), guide))

    @app.get("/api/deliveries/{name}")
    async def download(name: str) -> Response:
        delivery = desk.deliveries.current
        if delivery is None or (delivery.id, delivery.stage) != (name, "done") or not delivery.path.is_file():
            return JSONResponse({"message": "There is no such export."}, 404)
        path = desk.folder.inside(delivery.path.parent.name, delivery.path.name)
        return FileResponse(path, filename=path.name, media_type="application/octet-stream")

    @app.websocket("/api/live")
    async def live(socket: WebSocket) -> None:
        await socket.accept()
        telling = asyncio.create_task(_keep_telling(desk, socket))
        await socket.receive()  # The page says nothing here, so this is its leaving.
        telling.cancel()

    app.mount("/", StaticFiles(directory=str(files("crowdwright.studio") / "page"), html=True))
    return app


async def _keep_telling(desk: Desk, socket: WebSocket) -> None:
    """Only ever the newest state, so a deaf page holds up nothing. The document is sent if it is new."""
    watcher, told = asyncio.Event(), dict[str, Any]()
    desk.watchers.add(watcher)
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                state = desk.state()
                await socket.send_json(state | {"document": None} if state["document"] == told else state)
                told = state["document"]
                await asyncio.sleep(PAUSE)
                await watcher.wait()
                watcher.clear()
    finally:
        desk.watchers.discard(watcher)


def _not_understood(error: ValidationError) -> Response:
    return JSONResponse({"message": f"The request is not understood: {error.errors()[0]['msg']}."}, 400)


def _binary(data: bytes) -> Response:
    return Response(data, media_type="application/octet-stream")
