"""What is checked of every request, and added to every answer."""

from collections.abc import Callable

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pentacade.fronts.web.site import as_json

MAX_BODY = 16 * 2**10
MAX_MESSAGE = 256 * 2**10
"""Far more than a command, so that a long paste is refused in words and play goes on."""

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_FOREIGN = (
    "That came from another site, so it was refused. If this arcade is behind a proxy, its host "
    "should set public_url."
)
_MISDIRECTED = (
    "This arcade doesn't answer to that name. If it is behind a proxy, its host should set "
    "public_url."
)


class Guards:
    def __init__(
        self,
        app: ASGIApp,
        public_url: str | None,
        answers_to: Callable[[str], bool],
        max_body: int,
        may_be_framed: bool,
    ) -> None:
        self._app = app
        self._public_url = public_url
        self._answers_to = answers_to
        self._max_body = max_body
        framers = "'self'" if may_be_framed else "'none'"
        self._headers = {
            "content-security-policy": f"{_POLICY}; frame-ancestors {framers}",
            **_HEADERS,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                is_private = scope["path"].startswith(("/web/", "/api/"))
                headers.setdefault("cache-control", "no-store" if is_private else "no-cache")
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        is_socket = scope["type"] == "websocket"
        if "host" in headers and not self._answers_to(headers["host"]):
            return WebSocketClose(1008) if is_socket else as_json({"error": _MISDIRECTED}, 421)
        if is_socket:
            # A bot sends no Origin. Nor can a page send a token, which is all that the API takes.
            is_bot = scope["path"].startswith("/api/") and "origin" not in headers
            return None if is_bot or self._is_ours(headers) else WebSocketClose(1008)
        if scope["method"] in ("GET", "HEAD"):
            return None
        if not self._is_ours(headers):
            return as_json({"error": _FOREIGN}, 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > self._max_body:
            return as_json({"error": f"A request is at most {self._max_body // 2**10} KB."}, 413)
        return None

    def _is_ours(self, headers: Headers) -> bool:
        origin, host = headers.get("origin", "").lower(), headers.get("host", "").lower()
        return origin in (self._public_url, f"http://{host}", f"https://{host}")
