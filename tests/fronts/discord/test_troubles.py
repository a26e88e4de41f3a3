"""Whatever goes wrong between the bot and Discord, nothing is lost or doubled."""

import asyncio
from threading import Event

import pytest

from pentacade.engine.prose import prose
from pentacade.host import jobs
from tests.support.discord.rest import Refusal, too_many
from tests.support.serving import PATIENCE, eventually


@pytest.fixture
def ann(ann):
    ann.slash("play", game="sprq")
    return ann


def buying(ann):
    """The event of a click on a select, which spends a dollar."""
    return ann.pick_event(next(it for it in ann.options if it["value"] == "buy soup"))


@pytest.fixture
def slow_hint(discord, server, monkeypatch):
    """A player, the click that asked for a hint, and what lets the search end."""

    async def search(job):
        await asyncio.to_thread(may_end.wait, PATIENCE)
        return [prose("Try going east.")]

    may_end = Event()
    monkeypatch.setattr(jobs, "_in_the_pool", search)
    (bo := discord.person("Bo")).slash("play", game="mobquest")
    bo.press("play stage 1")
    click = bo.deliver(bo.press_event("Hint"))
    eventually(lambda: click.response)
    yield bo, click, may_end
    may_end.set()


def test_a_slow_hint_is_acknowledged_first_and_holds_nobody_up(discord, ann, slow_hint):
    bo, click, may_end = slow_hint
    discord.now += 30
    assert "$11" in ann.do("buy soup")
    assert not click.is_answered
    may_end.set()
    eventually(lambda: click.is_answered)
    assert "Try going east." in bo.sees


def test_an_answer_that_outlives_its_token_still_arrives(discord, slow_hint):
    bo, click, may_end = slow_hint
    discord.now += 16 * 60
    may_end.set()
    eventually(lambda: "Try going east." in bo.sees)
    assert not click.is_answered
    assert len(discord.posted_in(discord.general)) == 1


def test_a_click_that_is_too_old_to_acknowledge_is_not_played(discord, ann):
    late = ann.expect(click := buying(ann))
    discord.now += 4
    ann.deliver(click)
    eventually(lambda: click["token"] in discord.rest.requests[-1])
    assert "$12" in ann.do("look")
    assert not late.response


@pytest.mark.parametrize("request_line", ["/callback", "/@original"])
def test_a_429_is_waited_out(discord, ann, request_line):
    discord.rest.troubles += [(request_line, too_many(0.01)) for _ in range(2)]
    ann.send(buying(ann))
    assert not discord.rest.troubles
    assert "$11" in ann.sees


def test_a_burst_of_typing_keeps_to_the_channels_rate(discord, ann):
    discord.rest.troubles.append(("PATCH /api/channels", too_many(0.01)))
    for _ in range(9):
        ann.say("sp buy soup")
    eventually(lambda: "$3" in ann.sees)
    assert "soup ×9" in ann.do("look")


def test_what_is_sent_while_the_gateway_is_down_is_played_once(discord, ann):
    click = ann.expect(event := buying(ann))
    missed = [("INTERACTION_CREATE", event), ("MESSAGE_CREATE", ann.line("sp buy soup"))]
    discord.run(discord.gateway.drop(*missed))
    eventually(lambda: click.is_answered and "$10" in ann.sees)
    assert discord.gateway.resumes == 1
    assert "$10" in ann.do("look")


def test_a_click_or_a_line_that_is_delivered_twice_is_played_once(discord, ann):
    click, line = buying(ann), ann.line("sp buy soup")
    for _ in range(2):
        ann.deliver(click)
        discord.run(discord.gateway.send("MESSAGE_CREATE", line))
    eventually(lambda: "$10" in ann.sees)
    assert "$10" in ann.do("look")


def test_a_line_that_comes_again_after_a_restart_is_played_once(discord, server, ann):
    line = ann.say("sp buy soup")
    eventually(lambda: "$11" in ann.sees)
    discord.restart(server)
    discord.run(discord.gateway.send("MESSAGE_CREATE", line))
    eventually(lambda: len(discord.posted_in(discord.general)) == 2)
    assert "$11" in ann.do("look")


@pytest.mark.parametrize("way", ["click", "do", "prefix"])
def test_a_deleted_message_is_made_again(discord, ann, way):
    click = buying(ann)
    discord.messages.clear()
    if way == "click":
        ann.deliver(click)
    else:
        ann.slash("do", command="buy soup") if way == "do" else ann.say("sp buy soup")
    eventually(lambda: discord.posted_in(discord.general))
    assert "$11" in ann.sees


def test_what_closed_dms_kept_out_is_shown_at_the_next_chance(discord, ann):
    private = ann.in_private()
    discord.rest.shut.add(private.channel)
    private.say("buy soup")
    eventually(lambda: private.channel in discord.rest.requests[-1])
    shown = ann.do("look")
    assert shown.index("› buy soup") < shown.index("› look")
    assert "$11" in shown


def test_where_the_bot_may_not_write_it_still_answers(discord, ann):
    ann.channel = discord.races
    discord.rest.shut.add(discord.races)
    assert "$11" in ann.do("buy soup")
    ann.send(buying(ann))
    assert "$10" in ann.sees


def test_an_answer_that_discord_fails_to_take_goes_another_way(discord, ann):
    discord.rest.troubles.append(("/@original", Refusal(404, 10015, "Unknown Webhook").response))
    ann.deliver(buying(ann))
    eventually(lambda: "$11" in ann.sees)
    assert len(discord.posted_in(discord.general)) == 1
