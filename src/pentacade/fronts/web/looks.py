"""A pack's look, as the page needs it: its theme and music as data, and its art as SVG images."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from fastapi import APIRouter, HTTPException, Response

from pentacade.engine.packs.look import TRANSPARENT, Art
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.referee import Referee
from pentacade.fronts.web.site import Site, TheSite, as_json

router = APIRouter()


@router.get("/web/games/{cabinet}/look")
async def look(site: TheSite, cabinet: str) -> Response:
    referee = await _referee(site, cabinet)
    return as_json(described(referee.pack, partial(_address, cabinet, referee)))


@router.get("/art/{cabinet}/{art}.svg")
async def picture(site: TheSite, cabinet: str, art: str) -> Response:
    if not (found := (await _referee(site, cabinet)).pack.art.get(art)):
        raise HTTPException(404, "There is no such picture")
    for_good = {"cache-control": "max-age=31536000, immutable"}  # An edit changes the address.
    return Response(svg(found), headers=for_good, media_type="image/svg+xml")


def described(pack: Pack, address: Callable[[str], str]) -> dict[str, object]:
    """`address` says where each piece of art is served."""
    return {
        "title": pack.pack.title,
        "theme": pack.theme and pack.theme.model_dump(),
        "art": {id: _reference(art, address(id)) for id, art in pack.art.items()},
        "tiles": {tile: look.model_dump() for tile, look in pack.tiles.items()},
        "tunes": {cue: tune.score() for cue, tune in pack.tunes.items()},
        "airs": {name: air.model_dump() for name, air in pack.airs.items()},
    }


def reference(cabinet: str, referee: Referee[Any], art_id: str) -> dict[str, str | int]:
    return _reference(referee.pack.art[art_id], _address(cabinet, referee, art_id))


def _reference(art: Art, url: str) -> dict[str, str | int]:
    return {"url": url, "alt": art.alt, "width": len(art.rows[0]), "height": len(art.rows)}


def _address(cabinet: str, referee: Referee[Any], art_id: str) -> str:
    return f"/art/{cabinet}/{art_id}.svg?v={referee.pack_digest[:12]}"


def svg(art: Art) -> str:
    """One path for each ink, one unit a pixel. It holds figures and colours, and no text."""
    strokes: defaultdict[str, str] = defaultdict(str)
    for y, row in enumerate(art.rows):
        x = 0
        for pixel, run in groupby(row):
            length = len(list(run))
            if pixel != TRANSPARENT:
                strokes[art.inks[pixel]] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    width, height = len(art.rows[0]), len(art.rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" shape-rendering="crispEdges">'
        + "".join(f'<path fill="{ink}" d="{path}"/>' for ink, path in strokes.items())
        + "</svg>"
    )


async def _referee(site: Site, cabinet: str) -> Referee[Any]:
    shelf = site.gate.host.shelf
    if cabinet not in shelf.posters:
        raise HTTPException(404, "There is no such game")
    return await shelf.referee(cabinet)
