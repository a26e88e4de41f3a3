"""Runs the site under uvicorn, for as long as a block lasts."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    nullcontext,
)
from functools import partial
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from pentacade.fronts.web.app import Annex, build
from pentacade.fronts.web.guards import MAX_MESSAGE
from pentacade.fronts.web.site import Site
from pentacade.server.ports import is_loopback

_PARTING_SECONDS = 5


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # They stop SSH too, so they are not uvicorn's to take.


def listening(
    site: Site,
    listener: socket.socket,
    trusted_proxies: Sequence[str] = (),
    annex: Annex | None = None,
) -> AbstractAsyncContextManager[None]:
    is_ours = partial(answers_to, listener.getsockname()[0], site.public_url)
    return running(build(site, is_ours, annex), listener, trusted_proxies)


@asynccontextmanager
async def running(
    app: ASGIApp, listener: socket.socket, trusted_proxies: Sequence[str] = ()
) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        access_log=False,  # An address may hold an invite code.
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=list(trusted_proxies),
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_PARTING_SECONDS,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield  # The socket is listening already, so an early caller only waits.
    finally:
        while not server.started and not serving.done():
            await asyncio.sleep(0.01)
        server.should_exit = True
        await serving


def answers_to(bound_to: str, public_url: str | None, host: str) -> bool:
    """Any site can point its own name at 127.0.0.1, and so reach loopback through a browser."""
    if not is_loopback(bound_to):
        return True
    try:
        name = urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return False
    return is_loopback(name) or name == urlsplit(public_url or "").hostname
