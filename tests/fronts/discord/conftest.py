import logging
from contextlib import closing
from types import SimpleNamespace

import pytest

from pentacade.fronts.discord import Token
from pentacade.host import host as hosting
from pentacade.server.arcade import DiscordDoor
from tests.support.discord.reading import text_of
from tests.support.discord.standin import StandIn, point_the_library_at


@pytest.fixture(autouse=True)
def discord(monkeypatch, caplog):
    """Whatever a test does, no payload may be rejected, ping anyone or hold stray markup."""
    with closing(StandIn()) as standin:
        point_the_library_at(standin.url, monkeypatch.setattr)
        yield standin
    assert (standin.rest.rejected, standin.rest.pings) == ([], [])
    assert [text for text in map(text_of, standin.writes) if "⟦" in text] == []
    assert [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR] == []


@pytest.fixture
def host(discord, serve):
    """`host(**settings)` starts a server that has the bot."""

    def start(**settings):
        door = DiscordDoor(Token(discord.token, "TOKEN"), lambda name, link: None)
        limits = {"commands_per_minute": 10**6} | settings.pop("limits", {})
        server = serve(discord=door, ssh=False, limits=limits, **settings)
        discord.wait_for_the_bot()
        return server

    return start


@pytest.fixture
def server(host):
    return host()


@pytest.fixture
def ann(discord, server):
    return discord.person("Ann")


@pytest.fixture
def seed_one(monkeypatch):
    """For every new save."""
    monkeypatch.setattr(hosting, "secrets", SimpleNamespace(randbelow=lambda _: 1))
