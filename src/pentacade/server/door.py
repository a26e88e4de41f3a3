"""The way in to a page on loopback: a link that works once, and leaves a cookie."""

import secrets
from collections.abc import Callable

from fastapi import FastAPI, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pentacade.fronts.web.site import Site


class Door:
    """Nothing is served to a browser that hasn't come in by it."""

    def __init__(
        self, what: str, url: str, page: str, secret: str, on_new_link: Callable[[str], None]
    ) -> None:
        """`secret` goes in the cookie. If a link is tried again, `on_new_link` gets the next."""
        self._url, self._page, self._secret, self._on_new_link = url, page, secret, on_new_link
        self._way_in = f"{page}/enter/"
        self._shut = (
            f"This {what} opens only by the latest link in its terminal, and a link works once."
        )
        self._token = secrets.token_urlsafe()
        self._spent = ""

    @property
    def link(self) -> str:
        return f"{self._url}{self._way_in}{self._token}"

    def hang_in(self, app: FastAPI) -> None:
        app.add_middleware(self._guard)
        app.add_api_route(self._way_in + "{token}", self._enter)

    async def _enter(self, request: Request, token: str) -> Response:
        if _is_same(token, self._token):
            self._spent, self._token = self._token, secrets.token_urlsafe()
        elif not self._is_in(request):
            if self._spent and _is_same(token, self._spent):
                self._on_new_link(self.link)
            return PlainTextResponse(self._shut, 403)
        return Site.remember(request, RedirectResponse(self._page), self._secret)

    def _guard(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["path"].startswith(self._way_in) or self._is_in(HTTPConnection(scope)):
                await app(scope, receive, send)
            elif scope["type"] == "websocket":
                await WebSocketClose(1008)(scope, receive, send)
            else:
                await PlainTextResponse(self._shut, 403)(scope, receive, send)

        return guarded

    def _is_in(self, connection: HTTPConnection) -> bool:
        return _is_same(Site.secret(connection) or "", self._secret)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
