import asyncio

import pytest

from tests.support.sprq import Adventure, Company


@pytest.fixture
def game(village):
    return Adventure(village.referee())


@pytest.fixture
def duel(village):
    """Starts a fight with the troll, after adding lines to it or to its first move."""

    def begin(troll="", prod="", **hero):
        village.edit("foes.toml", 'plan = ["prod"', f'{troll}\nplan = ["prod"')
        village.edit("foes.toml", 'name = "Prod",', f'name = "Prod", {prod}{"," * bool(prod)}')
        game = Adventure(village.referee())
        game.arrange(room="gate", flags={"gate-open"}, **hero)
        game("north")
        return game

    return begin


@pytest.fixture
def company(store, village):
    """In a village whose gate stands open."""
    village.edit("rules.toml", "money = 12", "money = 200")
    village.edit("rooms.toml", 'when = { flag = "gate-open" }, ', "")
    with asyncio.Runner() as runner:
        yield Company(store, village.referee(), runner)
