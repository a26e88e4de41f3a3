"""`edit`: the editor on loopback, beside a site that plays the pack from a throwaway store."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import FastAPI, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pentacade.engine.packs.loader import MAX_PACK_BYTES
from pentacade.fronts.web.app import Annex
from pentacade.fronts.web.site import Site
from pentacade.host.host import Host
from pentacade.server import http, solo
from pentacade.server.ports import bind, port_of, url_of
from pentacade.store.opening import open_store
from pentacade.studio.editor import routes
from pentacade.studio.editor.bench import Bench
from pentacade.studio.editor.desk import Desk

_DOOR = "/edit/enter/"
_SHUT = "This editor opens only by the latest link in its terminal, and a link works once."


@asynccontextmanager
async def serving(pack: Path, on_new_link: Callable[[str], None]) -> AsyncIterator[str]:
    """Gives a link that works once. If it is tried again, `on_new_link` is given the next."""
    bench = Bench(pack)
    with (
        TemporaryDirectory(prefix="pentacade-") as scratch,
        closing(open_store(f"{scratch}/trials.db")) as store,
        bind(solo.LOOPBACK, 0, "") as listener,
    ):
        host = Host(store)
        site, desk = solo.site_for(host), Desk(bench, host.shelf.put)
        author = await site.gate.let_in(await host.account("Author"))
        door = _Door(site, author.secret, url_of(solo.LOOPBACK, port_of(listener)), on_new_link)

        def furnish(app: FastAPI) -> None:
            app.state.desk = desk
            app.add_middleware(door.guard)
            app.add_api_route(_DOOR + "{token}", door.enter)
            app.include_router(routes.router)
            app.mount("/edit/static", StaticFiles(directory=routes.STATIC))

        async with (
            desk.opened(),
            http.listening(site, listener, annex=Annex(furnish, MAX_PACK_BYTES)),
        ):
            yield door.link


class _Door:
    """Whoever gets in can write the author's files, so nothing is served without the login."""

    def __init__(
        self, site: Site, secret: str, url: str, on_new_link: Callable[[str], None]
    ) -> None:
        self._site, self._secret, self._url, self._on_new_link = site, secret, url, on_new_link
        self._token = secrets.token_urlsafe()
        self._spent = ""

    @property
    def link(self) -> str:
        return f"{self._url}{_DOOR}{self._token}"

    async def enter(self, request: Request, token: str) -> Response:
        if _is_same(token, self._token):
            self._spent, self._token = self._token, secrets.token_urlsafe()
        elif not self._is_in(request):
            if self._spent and _is_same(token, self._spent):
                self._on_new_link(self.link)
            return PlainTextResponse(_SHUT, 403)
        return self._site.remember(request, RedirectResponse("/edit"), self._secret)

    def guard(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["path"].startswith(_DOOR) or self._is_in(HTTPConnection(scope)):
                await app(scope, receive, send)
            elif scope["type"] == "websocket":
                await WebSocketClose(1008)(scope, receive, send)
            else:
                await PlainTextResponse(_SHUT, 403)(scope, receive, send)

        return guarded

    def _is_in(self, connection: HTTPConnection) -> bool:
        return _is_same(self._site.secret(connection) or "", self._secret)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
