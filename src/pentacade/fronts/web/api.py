"""The API for bots. docs/api.md is its contract, which later releases keep."""

from fastapi import APIRouter, Response, WebSocket

from pentacade.engine.errors import Dismissed
from pentacade.fronts import json_lines
from pentacade.fronts.web.site import TheSite, as_json
from pentacade.fronts.web.wire import Wire, converse
from pentacade.fronts.web.wishes import wish_in
from pentacade.host.member import Member

router = APIRouter(prefix="/api/v1")


@router.get("/games")
async def games(site: TheSite) -> Response:
    posters = site.gate.host.shelf.posters
    return as_json([{"id": id, "title": it.pack.title} for id, it in posters.items()])


@router.websocket("/play/{cabinet}")
async def play(site: TheSite, socket: WebSocket, cabinet: str) -> None:
    async def identify(socket: WebSocket) -> Member:
        scheme, _, token = socket.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and (it := await site.gate.recognise("token", token.strip())):
            return it
        raise Dismissed(
            "That needs a valid token, as the header 'Authorization: Bearer TOKEN'. Make one on "
            "your account page."
        )

    async def talk(member: Member, wire: Wire) -> None:
        visit = await member.lobby.open(cabinet, wish_in(socket.query_params))
        lines = (text.removesuffix("\n").removesuffix("\r") async for text in wire.messages())
        await json_lines.play(visit, lines, wire.send)

    await converse(site, socket, identify, talk, lambda why: {"error": why})
