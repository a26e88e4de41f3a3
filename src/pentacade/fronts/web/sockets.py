"""The page's three sockets: to play, to watch, and to be in the lobby.

Only the page speaks this, and they change together. Bots have `api.py`.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, WebSocket
from msgspec import Struct
from msgspec.structs import asdict, replace

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.view import Reply, Track, View
from pentacade.fronts.web.site import Site, TheSite
from pentacade.fronts.web.wire import AWAY, Wire, converse
from pentacade.fronts.web.wishes import spelt, wish_in
from pentacade.host.lounge import Lounge
from pentacade.host.member import Member
from pentacade.host.watching import Spectator
from pentacade.store.base import Unavailable

router = APIRouter(prefix="/web")

Id = Annotated[str, msgspec.Meta(pattern=r"\A[ -~]{1,64}\Z")]
"""Chosen by the page, and the same when it sends something again."""


class Command(Struct, tag="command"):
    id: Id
    line: str


class Complete(Struct, tag="complete"):
    line: str


class Say(Struct, tag="say"):
    id: Id
    text: str


@router.websocket("/play/{cabinet}")
async def play(site: TheSite, socket: WebSocket, cabinet: str) -> None:
    async def talk(member: Member, wire: Wire) -> None:
        wish = wish_in(socket.query_params)
        visit = await member.lobby.open(cabinet, wish)

        def show(reply: Reply, **rest: object) -> None:
            actions = [each for each in reply.actions if not each.secret]
            shown = replace(reply, view=_encoded_once(reply.view), actions=actions)
            wire.send({"type": "reply", "reply": shown, "mark": spelt(visit.mark), **rest})

        history = [] if wish.mark else await visit.history()
        show(visit.latest, type="opened", slot=visit.save.slot, history=history)
        async with visit.attended(lambda news: show(news, id=None), live=True):
            if (link := socket.query_params.get("link")) and not wish.mark:
                show(await visit.follow(link), id=None)
            async for message in _decoded(wire, Command | Complete):
                if isinstance(message, Complete):
                    lines = await visit.complete(message.line)
                    wire.send({"type": "completions", "line": message.line, "lines": lines})
                else:
                    try:
                        reply = await visit.send(message.line, message.id, resends=True)
                    except Unavailable:
                        wire.send(_held_over(message.id))
                    else:
                        show(reply, id=message.id)

    await _converse(site, socket, talk)


@router.websocket("/watch/{account}")
async def watch(site: TheSite, socket: WebSocket, account: str) -> None:
    async def talk(member: Member, wire: Wire) -> None:
        spectator = await Spectator.of(member.host, account)
        async with spectator.followed(lambda it: wire.send({"type": "scene", **asdict(it)})):
            async for _ in wire.messages():
                raise Failure("A spectator can't give commands.")

    await _converse(site, socket, talk)


@router.websocket("/lobby")
async def lobby(site: TheSite, socket: WebSocket, after: int | None = None) -> None:
    async def talk(member: Member, wire: Wire) -> None:
        lounge = Lounge(member, after)
        async with lounge.attended(lambda it: wire.send({"type": "lobby", **asdict(it)})):
            async for message in _decoded(wire, Say):
                error = None
                try:
                    await lounge.say(message.text, message.id)
                except Dismissed:
                    raise
                except Unavailable:
                    wire.send(_held_over(message.id))
                    continue
                except Failure as failure:
                    error = str(failure)
                wire.send({"type": "said", "id": message.id, "error": error})

    await _converse(site, socket, talk)


def _held_over(id: str) -> object:
    """No answer, since it may have been saved. The page is to send it again, with the same id."""
    return {"type": "away", "id": id, "reason": AWAY}


def _encoded_once(view: View) -> View:
    stage: list[Any] = [encoded(it) if isinstance(it, Track) else it for it in view.stage]
    return replace(view, stage=stage)


@lru_cache(maxsize=256)
def encoded(track: Track) -> msgspec.Raw:
    """Everyone who watches a race is sent the same bytes."""
    return msgspec.Raw(msgspec.json.encode(track))


async def _converse(
    site: Site, socket: WebSocket, talk: Callable[[Member, Wire], Awaitable[None]]
) -> None:
    await converse(site, socket, site.member, talk, lambda why: {"type": "goodbye", "reason": why})


async def _decoded(wire: Wire, kinds: Any) -> AsyncIterator[Any]:
    """By way of `json`, which unlike msgspec takes half an emoji, for the game to refuse."""
    async for text in wire.messages():
        try:
            yield msgspec.convert(json.loads(text), kinds)
        except (ValueError, RecursionError) as error:
            raise Failure("The page sent something that can't be read. Reload it.") from error
