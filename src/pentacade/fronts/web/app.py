"""The routes put together, and how a failure in any of them is answered."""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from pentacade.engine.errors import Dismissed, Failure
from pentacade.fronts.web import accounts, api, arcade, looks, pages, sockets
from pentacade.fronts.web.guards import MAX_BODY, Guards
from pentacade.fronts.web.site import Site, as_json
from pentacade.host.limits import OverLimit
from pentacade.store.base import Unavailable

_STATUSES = {Failure: 400, Dismissed: 401, OverLimit: 429, Unavailable: 503}


@dataclass(frozen=True)
class Annex:
    """More routes, whose pages may show the site's in a frame."""

    furnish: Callable[[FastAPI], None]
    max_body: int


def build(site: Site, answers_to: Callable[[str], bool], annex: Annex | None = None) -> FastAPI:
    """`answers_to` is asked about each request's Host header."""
    app = FastAPI(openapi_url=None)
    app.state.site = site
    if annex:
        annex.furnish(app)
    app.add_middleware(
        Guards,
        public_url=site.public_url,
        answers_to=answers_to,
        max_body=annex.max_body if annex else MAX_BODY,
        may_be_framed=annex is not None,
    )
    for kind in (Failure, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    doors = [pages.solo_router] if site.solo else [accounts.router, api.router]
    for router in (pages.router, arcade.router, looks.router, sockets.router, *doors):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case RequestValidationError():
            # Not the value that was given, which may be a password.
            causes = (f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
            return as_json({"error": f"That request can't be read ({'; '.join(causes)})."}, 400)
        case HTTPException(status_code=404) if "html" in request.headers.get("accept", ""):
            return pages.not_found()
        case HTTPException():
            return as_json({"error": f"{error.detail}."}, error.status_code)
    status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    return as_json({"error": str(error)}, status)
