"""The routes of `replay watch --web`: the site's one page, and one replay for it to show."""

from collections.abc import Callable

from fastapi import FastAPI, HTTPException, Response
from fastapi.staticfiles import StaticFiles

from pentacade import __version__
from pentacade.fronts.reel import SPEEDS, frames
from pentacade.fronts.web import looks, pages
from pentacade.fronts.web.guards import MAX_BODY, Guards
from pentacade.fronts.web.site import as_json
from pentacade.host.replays.model import Replay

PAGE = "/replay"


def build(
    replay: Replay, answers_to: Callable[[str], bool], furnish: Callable[[FastAPI], None]
) -> FastAPI:
    app, look = FastAPI(openapi_url=None), replay.look
    furnish(app)
    app.add_middleware(
        Guards, public_url=None, answers_to=answers_to, max_body=MAX_BODY, may_be_framed=False
    )
    app.add_api_route(PAGE, pages.page)
    app.mount("/static", StaticFiles(directory=pages.STATIC))

    @app.get("/web/arcade")
    async def arcade() -> Response:
        return as_json({"version": __version__})

    @app.get("/web/replay")
    async def reel() -> Response:
        shown = {
            "look": looks.described(look, lambda art: f"/web/replay/art/{art}.svg"),
            "player": replay.header.player,
            "speeds": SPEEDS,
            "frames": _frames(replay),
        }
        return as_json(shown)

    @app.get("/web/replay/art/{art}.svg")
    async def picture(art: str) -> Response:
        if art not in look.art:
            raise HTTPException(404, "There is no such picture")
        headers = {"cache-control": "private, max-age=3600"}
        return Response(looks.svg(look.art[art]), headers=headers, media_type="image/svg+xml")

    return app


def _frames(replay: Replay) -> list[dict[str, object]]:
    """Each with its view only if that has changed, as in the file."""
    sent, scene = [], None
    for frame in frames(replay):
        told = {"command": frame.command, "log": frame.log, "isNews": frame.is_news}
        view = None if frame.scene is scene else frame.view
        sent.append({**told, "seconds": frame.seconds, "view": view})
        scene = frame.scene
    return sent
