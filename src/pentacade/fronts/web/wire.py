"""One WebSocket, from accepting it to saying why it ends."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from pentacade.engine.errors import Failure
from pentacade.fronts.web.site import Site, address_of
from pentacade.host.chores import alongside
from pentacade.host.limits import Full
from pentacade.host.member import Member
from pentacade.store.base import Unavailable

BACKLOG = 200
"""How many messages may wait for a client. One that lets more pile up is cut off."""
AWAY = "The arcade can't reach its saves just now."

_SEND_SECONDS = 60
_CLOSE_SECONDS = 2
_NORMAL, _POLICY_VIOLATION, _TRY_AGAIN_LATER = 1000, 1008, 1013

_log = logging.getLogger(__name__)


class Wire:
    """Nothing waits for a client but its own connection."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._outbox: asyncio.Queue[str] = asyncio.Queue(BACKLOG)

    def send(self, message: object) -> None:
        self._outbox.put_nowait(msgspec.json.encode(message).decode())

    async def messages(self) -> AsyncIterator[str]:
        """Each is read only once all answers have gone, so a client can't run far ahead."""
        while True:
            await self.drain()
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            yield event.get("text") or (event.get("bytes") or b"").decode(errors="surrogateescape")

    async def drain(self) -> None:
        await self._outbox.join()

    async def pump(self) -> None:
        while True:
            text = await self._outbox.get()
            async with asyncio.timeout(_SEND_SECONDS):
                await self._socket.send_text(text)
            self._outbox.task_done()


async def converse(
    site: Site,
    socket: WebSocket,
    identify: Callable[[WebSocket], Awaitable[Member]],
    talk: Callable[[Member, Wire], Awaitable[None]],
    parting: Callable[[str], object],
) -> None:
    """A browser can't read why a socket was refused, so it is accepted and then told."""
    await socket.accept()
    wire, code, reason, last_word = Wire(socket), _NORMAL, "", None
    try:
        with site.crowd.counted(address_of(socket)):
            member = await identify(socket)
            async with site.crowd.joined(member), alongside(wire.pump()):
                await talk(member, wire)
                await wire.drain()
    except WebSocketDisconnect:
        return
    except (asyncio.QueueFull, TimeoutError):
        _log.warning("A client at %s stopped reading, and was cut off", address_of(socket))
        code = _TRY_AGAIN_LATER
    except Unavailable:
        code, reason = _TRY_AGAIN_LATER, AWAY
    except Failure as failure:
        code = _TRY_AGAIN_LATER if isinstance(failure, Full) else _POLICY_VIOLATION
        last_word = parting(str(failure))
    # A RuntimeError is how the server says that it has closed the socket itself.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(_CLOSE_SECONDS):
            if last_word:
                await socket.send_text(msgspec.json.encode(last_word).decode())
            await socket.close(code, reason)
