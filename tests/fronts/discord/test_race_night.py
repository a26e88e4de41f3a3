from datetime import UTC, datetime, timedelta

import pytest
from discord import Permissions

from pentacade.store import outlets
from tests.support.discord.reading import text_of
from tests.support.discord.rest import too_many
from tests.support.serving import eventually, words_in

HEARTBEAT = 0.02


class Night:
    """A server whose admin has picked a channel, and a player on the site."""

    def __init__(self, discord, server, show="races"):
        self.discord, self.server = discord, server
        self.admin = discord.person("Admin", discord.races, manages=True)
        assert "will be shown here" in self.admin.is_told("racenight", show=show)
        self.bo = server.member("Bo").play("turkey")

    @property
    def posts(self):
        return [text_of(message) for message in self.discord.posted_in(self.discord.races)]

    def shows(self, text):
        eventually(lambda: any(text in post for post in self.posts))

    def wait(self, seconds):
        self.server.now += timedelta(seconds=seconds)

    def start_a_race(self):
        self.bo.command("name Sprout", "queue")
        self.shows("In the pool, 1 of 5: Sprout")
        self.wait(120)
        self.shows("to go")


@pytest.fixture
def night(discord, host):
    def begin(show="races", **settings):
        settings = {"games": {"turkey": {"windows": "always"}}} | settings
        return Night(discord, host(heartbeat=HEARTBEAT, **settings), show)

    return begin


def test_a_race_has_one_live_message_and_then_its_result(night, location):
    night = night(db=location)
    night.start_a_race()
    night.wait(300)
    night.shows("5:00 to go")
    night.wait(300)
    night.shows("Race 1 is over")
    race, result = night.posts
    assert "The finish" in race
    assert "Sprout" in result


def test_the_opening_of_the_gates_is_announced(night):
    night = night(games={})
    night.server.now = datetime(2027, 1, 1, 19, tzinfo=UTC)
    night.shows("The gates are open until")
    assert len(night.posts) == 1


def test_a_restart_a_429_and_a_deleted_message_double_nothing(discord, night):
    (night := night()).start_a_race()
    discord.restart(night.server)
    discord.rest.troubles.append(("PATCH /api/channels", too_many(0.01)))
    night.wait(60)
    night.shows("9:00 to go")
    assert len(night.posts) == 1
    discord.messages.clear()
    night.wait(60)
    night.shows("8:00 to go")
    night.wait(480)
    night.shows("Race 1 is over")
    assert len(night.posts) == 2


def test_chat_goes_both_ways_once_and_pings_nobody(discord, night):
    night = night("races and chat")
    night.start_a_race()
    line = discord.person("Cy", discord.races).say("go **Sprout**")
    discord.run(discord.gateway.send("MESSAGE_CREATE", line))
    night.bo.hears("Cy: go **Sprout**")
    night.bo.command("say @everyone <@1> [look](https://example.com)")
    night.shows("Bo: @everyone <@1> [look](https://example.com)")
    assert len(night.posts) == 2
    assert str(night.bo.heard).count("go **Sprout**") == 1


def test_chat_stays_apart_unless_it_is_bridged_and_the_muted_are_not_passed_on(discord, night):
    night, cy = night(), discord.person("Cy", discord.races)
    cy.say("unbridged")
    cy.slash("play", game="sprq")
    night.admin.slash("racenight", show="races and chat")
    night.server.admin(lambda admin: admin.set_flag("Cy", "muted", True))
    cy.say("muted")
    night.admin.say("welcome")
    night.bo.hears("welcome")
    assert "Cy:" not in "".join(map(words_in, night.bo.heard))


def test_it_takes_an_admin_and_a_channel_where_the_bot_may_write(discord, server, ann):
    assert discord.rest.commands["racenight"]["default_member_permissions"]
    assert "Manage Server" in ann.is_told("racenight")
    admin = discord.person("Admin", manages=True)
    admin.bot_may = Permissions(view_channel=True)
    assert "Send Messages" in admin.is_told("racenight")
    assert server.transact(outlets.every) == {}


def test_it_can_be_turned_off(night):
    assert "is off" in (night := night()).admin.is_told("racenight", show="nothing")
    assert night.server.transact(outlets.every) == {}


def test_a_channel_that_is_shut_to_the_bot_is_given_up_and_the_log_says_so(discord, night, caplog):
    night = night()
    discord.rest.shut.add(discord.races)
    night.bo.command("queue")
    eventually(lambda: not night.server.transact(outlets.every))
    assert "/racenight turns it on again" in caplog.text
