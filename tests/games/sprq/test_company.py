"""Two players in one world, through the real host and store."""

import asyncio

import pytest

from pentacade.host.host import Host, Wish
from tests.support.playing import text


@pytest.fixture
def pair(store, village):
    """Ann and Bob, as functions that give commands and read the last reply."""
    village.edit("rules.toml", "money = 12", "money = 99")
    host, referee = Host(store), village.referee()
    with asyncio.Runner() as runner:

        def player(name):
            visit = runner.run(host.visit(runner.run(host.account(name)), referee, Wish()))
            return lambda *lines: [text(runner.run(visit.send(line))) for line in lines][-1]

        yield player("Ann"), player("Bob")


def test_players_see_and_hear_each_other_in_one_room(pair):
    ann, bob = pair
    assert "Players: Ann" in bob("look", "say <b>`hi`</b>", "look")
    assert 'Bob says, "<b>`hi`</b>"' in ann("who")
    assert "Bob  here" in ann("who")
    bob("west", "say unheard")
    assert ann("wait").startswith("Bob leaves.\n\nYou wait.")


def test_a_dropped_item_is_shared_and_a_placed_one_is_each_players_own(pair):
    ann, bob = pair
    ann("east", "get all", "drop letter")
    assert "letter ×3" in bob("east", "get all")
    assert "no" in ann("get letter")


def test_what_death_leaves_is_for_its_owner_alone(pair):
    ann, bob = pair
    assert "You can get: cake ×2" in ann("talk", "yes panic")
    assert "cake" not in bob("look")


def test_a_hole_is_shared_but_takes_you_only_where_you_have_been(pair):
    ann, bob = pair
    ann("west", "buy hole", "east", "south", "south", "east", "use hole on square")
    assert "a stranger's hole" in bob("look")
    assert "only to a room that you have visited" in bob("glade")
    assert "a hole to Glade" in bob("south", "south", "east", "Square")
