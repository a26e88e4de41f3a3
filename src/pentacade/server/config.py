"""A server's settings. docs/hosting.md explains each."""

import os
from ipaddress import ip_network
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from pentacade.engine.packs.fields import Count, Line, Many, Model, did_you_mean, mistake, mistakes
from pentacade.engine.packs.loader import problem_in
from pentacade.engine.packs.problems import KeyPath
from pentacade.games import GAME_IDS, game
from pentacade.host.limits import Limits

_DEFAULT_PORTS = {"http": 80, "https": 443}


def _origin(url: str) -> str:
    """As a browser would send it."""
    try:
        parts = urlsplit(url.lower())
        _ = parts.port  # Asking for it is what checks it.
    except ValueError:
        parts = urlsplit("")
    if (
        parts.scheme not in _DEFAULT_PORTS
        or not parts.hostname
        or parts.path.strip("/")
        or "@" in url
    ):
        raise mistake(
            "expected a site's address with no path, such as 'https://arcade.example.org'"
        )
    host = parts.netloc.removesuffix(f":{_DEFAULT_PORTS[parts.scheme]}")
    return f"{parts.scheme}://{host}"


def _network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        raise mistake(f"{text!r} is not an IP address, or a range such as '10.0.0.0/8'") from None


def _game(name: str) -> str:
    if name.lower() not in GAME_IDS:
        raise mistake(f"there is no game {name!r}{did_you_mean(name, GAME_IDS)}")
    return name.lower()


def _hosting(tables: dict[str, Any]) -> dict[str, Model]:
    """Each game's table is checked against that game's own model."""
    checked: dict[str, Model] = {}
    found: list[tuple[KeyPath, str]] = []
    for game_id, table in tables.items():
        model = type(game(game_id).pack_model.model_fields["hosting"].default)
        try:
            checked[game_id] = model.model_validate(table)
        except ValidationError as invalid:
            problems = (problem_in(model, error) for error in invalid.errors())
            found += [((game_id, *problem.key), problem.cause) for problem in problems]
    if found:
        raise mistakes(found)
    return checked


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _split(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _as_in_path(value: Any) -> Any:
    """A variable lists its places as PATH does."""
    return [*filter(None, value.split(os.pathsep))] if isinstance(value, str) else value


def _place(text: str) -> str:
    if any(char < " " for char in text.strip()):
        raise mistake(
            "this has a control character in it. A path with backslashes goes in 'single quotes'"
        )
    return text.strip()


def _digits_too(value: Any) -> Any:
    return str(value) if type(value) is int else value


Port = Annotated[Count, Field(le=65535)]
"""0 takes any that is free."""
Place = Annotated[str, AfterValidator(_place), Field(min_length=1)]
"""A file or folder. In the config file, one that is relative starts from that file."""


class Config(Model):
    name: Annotated[Line, Field(max_length=40)] = "Pentacade"
    host: Line = "127.0.0.1"
    port: Port = 8000
    ssh: bool = True
    ssh_host: Line | None = None
    ssh_port: Port = 2222
    ssh_host_key: Place
    metrics_host: Line = "127.0.0.1"
    metrics_port: Port | None = None
    db: Place
    public_url: Annotated[Line, AfterValidator(_origin)] | None = None
    trusted_proxies: Annotated[
        Many[Annotated[str, AfterValidator(_network)]], BeforeValidator(_split)
    ] = ()
    signup: Annotated[Literal["open", "invite", "closed"], BeforeValidator(_lower)] = "open"
    invite_code: Annotated[Line, BeforeValidator(_digits_too)] | None = None
    limits: Limits = Limits()
    packs: dict[Annotated[str, AfterValidator(_game)], Place] = {}
    extra_packs: Annotated[Many[Place], BeforeValidator(_as_in_path)] = ()
    games: Annotated[
        dict[Annotated[str, AfterValidator(_game)], Any], AfterValidator(_hosting)
    ] = {}
