"""What every route needs: the arcade behind the site, and who is asking."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from msgspec import json

from pentacade.engine.errors import Dismissed
from pentacade.host.crowd import Crowd
from pentacade.host.gate import Gate
from pentacade.host.limits import network_of
from pentacade.host.member import Member
from pentacade.host.upkeep import LOGIN_KEPT_FOR


@dataclass(frozen=True)
class Site:
    gate: Gate
    crowd: Crowd
    name: str = "Pentacade"
    public_url: str | None = None
    ssh_port: int | None = None
    solo: bool = False
    """Whether this is `play --web`, for one player who has been let in already."""

    @staticmethod
    def cookie(connection: HTTPConnection) -> str:
        """Cookies ignore ports, so two arcades on one machine need a name each."""
        port = connection.url.port
        return f"pentacade-{port}" if port else "pentacade"

    @classmethod
    def secret(cls, connection: HTTPConnection) -> str | None:
        return connection.cookies.get(cls.cookie(connection))

    async def visitor(self, connection: HTTPConnection) -> Member | None:
        secret = self.secret(connection)
        return await self.gate.recognise("login", secret) if secret else None

    async def member(self, connection: HTTPConnection) -> Member:
        if member := await self.visitor(connection):
            return member
        raise Dismissed("You aren't logged in. Come in through the lobby.")

    @classmethod
    def remember(cls, request: Request, response: Response, secret: str | None) -> Response:
        """Keep a login in the browser or, with None, forget it."""
        response.set_cookie(
            cls.cookie(request),
            secret or "",
            max_age=int(LOGIN_KEPT_FOR.total_seconds()) if secret else 0,
            secure="https" in (request.url.scheme, request.headers.get("origin", "")[:5]),
            httponly=True,
            samesite="lax",  # Not strict, so that a link from a friend finds one logged in.
        )
        return response


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


def as_json(value: object, status: int = 200) -> Response:
    return Response(json.encode(value), status, media_type="application/json")


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def _member(site: TheSite, request: Request) -> Member:
    return await site.member(request)


LoggedIn = Annotated[Member, Depends(_member)]
