"""The addresses that people and monitors visit. There is one page, which reads its own address."""

from pathlib import Path
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse

from pentacade.fronts.web.site import TheSite, as_json
from pentacade.host import health

STATIC = Path(__file__).parent / "static"

router = APIRouter()
solo_router = APIRouter()


@router.api_route("/", methods=["GET", "HEAD"])
@router.get("/account")
@router.get("/play/{cabinet}")
@router.get("/watch/{account}")
async def page() -> Response:
    return FileResponse(STATIC / "index.html")


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def healthz(site: TheSite) -> Response:
    await health.check(site.gate.host.clerk)
    return as_json({"ok": True})


@solo_router.get("/enter/{secret}/{game}")
async def enter(site: TheSite, request: Request, secret: str, game: str) -> Response:
    """Moves the login from the link into a cookie, and out of the address bar."""
    onward = request.url.replace(path=f"/play/{quote(game)}")
    is_known = await site.gate.recognise("login", secret)
    return site.remember(request, RedirectResponse(onward), secret) if is_known else not_found()


def not_found() -> Response:
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
        '<title>Not found</title><p>There is nothing here. <a href="/">To the lobby</a>.',
        404,
    )
