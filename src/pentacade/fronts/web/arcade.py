"""What the lobby shows: the games, the player's saves, and the leaderboards."""

from collections.abc import Container, Sequence
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from pentacade import __version__
from pentacade.engine.errors import Dismissed
from pentacade.engine.game import LEAGUE
from pentacade.engine.referee import Referee
from pentacade.fronts.ssh import command_for
from pentacade.fronts.web import looks
from pentacade.fronts.web.site import LoggedIn, TheSite, as_json
from pentacade.host.lobby import Shelved, leaderboards
from pentacade.host.member import Member
from pentacade.host.shelf import is_extra

router = APIRouter(prefix="/web")


@router.get("/arcade")
async def arcade(site: TheSite, request: Request) -> Response:
    shelf = site.gate.host.shelf
    member: Member | None
    try:
        member = await site.member(request)
        me = await member.profile()
    except Dismissed:  # A banned player is told so on trying to log in.
        member = me = None
    saves = await member.lobby.saves() if member else []
    earned = await member.lobby.earned(saves) if member else {}
    hostname = urlsplit(site.public_url or str(request.url)).hostname or "localhost"
    response = as_json(
        {
            "name": site.name,
            "version": __version__,
            "signup": site.gate.signup,
            "solo": site.solo,
            "ssh": site.ssh_port and command_for(hostname, site.ssh_port),
            "me": me,
            "games": [
                _card(it, await shelf.referee(it), saves, earned.get(it, ()))
                for it in shelf.posters
            ],
        }
    )
    return site.remember(request, response, member.secret) if member else response


@router.get("/boards")
async def boards(site: TheSite) -> Response:
    return as_json(await leaderboards(site.gate.host))


@router.delete("/games/{cabinet}/saves/{slot}")
async def delete_save(member: LoggedIn, cabinet: str, slot: int) -> Response:
    await member.delete_save(cabinet, slot)
    return as_json(await member.profile())


def _card(
    cabinet: str, referee: Referee[Any], own: Sequence[Shelved], earned: Container[str]
) -> dict[str, object]:
    saves = [it.save for it in own if it.cabinet == cabinet]
    manifest, theme = referee.pack.pack, referee.pack.theme
    return {
        "id": cabinet,
        "title": manifest.title,
        "blurb": manifest.blurb,
        "cover": manifest.cover and looks.reference(cabinet, referee, manifest.cover),
        "theme": theme and theme.model_dump(),
        "extra": is_extra(cabinet),
        "one_save": any(save.realm == LEAGUE for save in saves),
        "achievements": [
            {"name": it.name, "text": it.text, "earned": id in earned}
            for id, it in referee.pack.achievements.items()
        ],
        "saves": [
            {"slot": save.slot, "summary": save.summary, "played": save.played} for save in saves
        ],
    }
