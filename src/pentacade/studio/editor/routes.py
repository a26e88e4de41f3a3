"""What the editor's page asks of the desk. The two change together, so none of this is public."""

import asyncio
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse
from msgspec import Struct

from pentacade.engine.errors import Failure
from pentacade.engine.packs.raw import dig
from pentacade.studio.editor.desk import Desk
from pentacade.studio.editor.edits import Edit
from pentacade.studio.editor.values import Clash

STATIC = Path(__file__).parent / "static"

router = APIRouter(prefix="/edit")


async def _desk(connection: HTTPConnection) -> Desk:
    desk: Desk = connection.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


class Rewrite(Struct, tag="rewrite"):
    file: str
    before: str
    after: str
    insist: bool = False


class Undo(Struct, tag="undo"):
    pass


class Redo(Struct, tag="redo"):
    pass


@router.get("")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.get("/about")
async def about(desk: TheDesk) -> Response:
    bench, workshop = desk.bench, desk.bench.workshop
    return _json(
        game=bench.game.id,
        name=bench.path.name,
        is_lone=bench.is_lone,
        schema=bench.schema,
        subject=workshop.subject,
        zones=workshop.atlas and workshop.atlas.zones,
        flagged=workshop.flagged,
        board="map" if workshop.atlas else "easel" if workshop.easel else None,
    )


@router.post("/change")
async def change(desk: TheDesk, request: Request, burst: str = "") -> Response:
    """A clash is an answer, not an error: the page asks whose change to keep."""
    try:
        asked = msgspec.json.decode(await request.body(), type=Edit | Rewrite | Undo | Redo)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Failure(f"That change can't be read: {error}.") from error
    bench, select = desk.bench, None
    try:
        match asked:
            case Undo():
                await desk.change(bench.undo)
            case Redo():
                await desk.change(bench.redo)
            case Rewrite(file, before, after, insist):
                base = None if insist else before
                await desk.change(partial(bench.rewrite, file, base, after, burst))
            case _:
                select = await desk.change(partial(bench.apply, asked, burst))
    except Clash as clash:
        return _json(snapshot=desk.snapshot, clash=str(clash))
    return _json(snapshot=desk.snapshot, select=select)


@router.get("/where")
async def where(desk: TheDesk, request: Request) -> Response:
    file, line = desk.bench.where(tuple(request.query_params.getlist("key")))
    return _json(file=file, line=line)


@router.get("/brushes/{entry}")
async def brushes(desk: TheDesk, entry: str) -> Response:
    workshop, tables = desk.bench.workshop, dict(desk.bench.folder.tables)
    found = dig(tables, workshop.subject or "", entry)
    easel = workshop.easel
    return _json(brushes=easel.brushes(tables, found) if easel and isinstance(found, dict) else [])


@router.get("/route/{entry}")
async def route(desk: TheDesk, entry: str) -> Response:
    return _json(route=await desk.solve(entry))


@router.post("/trial")
async def trial(desk: TheDesk, start: str | None = None) -> Response:
    desk.start_from(start)
    return _json(digest=desk.review.digest)


@router.websocket("/news")
async def news(desk: TheDesk, socket: WebSocket) -> None:
    async def tell() -> None:
        async for each in desk.news():
            await socket.send_text(msgspec.json.encode(each).decode())

    await socket.accept()
    telling = asyncio.create_task(tell())
    try:
        while True:
            await socket.receive_text()
    except WebSocketDisconnect:
        pass
    finally:
        telling.cancel()
        await asyncio.gather(telling, return_exceptions=True)


def _json(**fields: object) -> Response:
    return Response(msgspec.json.encode(fields), media_type="application/json")
