import asyncio
import json
import os
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from pentacade.engine.errors import Failure
from pentacade.host import jobs
from pentacade.host.admin import Admin
from pentacade.host.host import Host, Wish
from pentacade.host.upkeep import tidy
from pentacade.store import channels, paging, schema
from pentacade.store.opening import open_store
from tests.support.playing import text
from tests.support.tiny import REFEREE


class House:
    """A host with a clock that the test winds, and no need to await."""

    def __init__(self, store, runner):
        self.store, self.run = store, runner.run
        self.now = datetime(2027, 1, 1, 12, tzinfo=UTC)
        self.host = Host(store, lambda: self.now)

    def visit(self, name="Ann", host=None, **wish):
        host = host or self.host
        self.now += timedelta(milliseconds=1)
        return self.run(host.visit(self.run(host.account(name)), REFEREE, Wish(**wish)))

    def send(self, visit, *lines):
        return [self.run(visit.send(line)) for line in lines][-1]

    def together(self, *sends):
        async def gather():
            return await asyncio.gather(*sends)

        return self.run(gather())

    def rows(self, *columns):
        return self.store.submit(lambda db: db.execute(select(*columns)).all()).result()


@pytest.fixture
def house(store):
    with asyncio.Runner() as runner:
        yield House(store, runner)


@pytest.fixture
def other_host(house, location):
    """The same database through another store, as a second process would have it."""
    with closing(open_store(location)) as second:
        yield Host(second, lambda: house.now)


def held(visit):
    return visit.latest.view.status["held"]


def test_a_command_is_saved_before_it_is_answered(house, other_host):
    house.send(house.visit(), "take knife")
    assert held(house.visit(host=other_host)) == ["knife"]


def test_new_starts_another_slot_and_the_last_played_is_resumed(house):
    house.send(house.visit(), "take knife")
    assert held(house.visit(new=True)) == []
    assert held(house.visit()) == []
    assert held(house.visit(slot=1)) == ["knife"]
    assert held(house.visit()) == ["knife"]
    with pytest.raises(Failure, match=r"no slot 3 \(you have: 1 and 2\)"):
        house.visit(slot=3)


def test_a_save_with_another_seed_is_refused(house):
    house.visit(seed=1)
    house.visit(seed=1)
    with pytest.raises(Failure, match="another seed"):
        house.visit(seed=2)


def test_a_seeded_save_has_a_private_world(house):
    house.send(house.visit("Ann"), "take knife")
    assert not house.send(house.visit("Bob"), "take knife").ok
    assert house.send(house.visit("Cy", seed=1), "take knife").ok
    assert house.send(house.visit("Di", seed=1), "take knife").ok


def test_names_that_differ_in_case_or_encoding_are_one_account(house):
    assert house.run(house.host.account("Zoë")) == house.run(house.host.account(" ZOE\u0308 "))


@pytest.mark.parametrize("name", ["", "\u200b", "x" * 33, "\x1b[2J", "a\nb", "\udcff"])
def test_a_bad_name_is_refused(house, name):
    with pytest.raises(Failure, match="A name"):
        house.run(house.host.account(name))


def test_a_resent_command_is_answered_again_but_not_applied_again(house, other_host):
    here, there = house.visit(), house.visit(host=other_host)
    replies = house.together(here.send("roll", "id-1"), there.send("roll", "id-1"))
    replies.append(house.run(house.visit().send("roll", "id-1")))
    rolls = house.send(here, "help").view.status["rolls"]
    assert len(rolls) == 1
    assert [reply.view.status["rolls"] for reply in replies] == [rolls] * 3


def test_of_two_players_taking_one_thing_at_once_one_is_told_why_not(house, other_host):
    ann, bob = house.visit("Ann"), house.visit("Bob", host=other_host)
    assert all(reply.ok for reply in house.together(ann.send("take fuel"), bob.send("take lamp")))
    loser, winner = sorted(
        house.together(ann.send("take knife"), bob.send("take knife")), key=lambda r: r.ok
    )
    assert (winner.ok, loser.ok) == (True, False)
    assert text(loser).endswith("The knife has gone.")


def test_many_commands_at_once_on_one_save_are_each_applied_once(house, other_host):
    visits = [house.visit(host=host) for host in (house.host, other_host) * 2]
    replies = house.together(*(visit.send("roll") for visit in visits * 5))
    assert len(house.visit().latest.view.status["rolls"]) == sum(reply.ok for reply in replies) > 15


def test_a_move_on_one_screen_reaches_the_other(house, other_host):
    here, there = house.visit(), house.visit(host=other_host)
    assert house.run(there.poll()) is None
    house.send(here, "take knife")
    assert house.run(there.poll()).view == here.latest.view


def test_a_bug_is_logged_and_told_and_writes_nothing(house, caplog):
    visit = house.visit()
    reply = house.send(visit, "crash")
    assert (reply.ok, "bug in Pentacade" in text(reply)) == (False, True)
    assert "ZeroDivisionError" in caplog.text
    assert house.send(visit, "take knife").view.status["rolls"] == []


def test_a_job_runs_in_another_process_and_one_that_dies_harms_no_later_one(house):
    visit = house.visit()
    assert not house.send(visit, "ponder nothing").ok
    topic, process = text(house.send(visit, "ponder soup")).split(", from process ")
    assert (topic, int(process) != os.getpid()) == ("soup", True)


def test_an_account_has_one_job_at_a_time_even_if_it_hangs_up(house, monkeypatch):
    ann, ann_again, bob = house.visit("Ann"), house.visit("Ann"), house.visit("Bob")
    begun, may_end = asyncio.Queue(), asyncio.Event()

    async def work(job):
        begun.put_nowait(job.arguments[0])
        await may_end.wait()
        return []

    async def play():
        abandoned = asyncio.create_task(ann.send("ponder first"))
        assert await begun.get() == "first"
        abandoned.cancel()
        waiting = asyncio.create_task(ann_again.send("ponder second"))
        while ("ponder second",) not in house.rows(schema.journal.c.input):
            await asyncio.sleep(0)
        other = asyncio.create_task(bob.send("ponder other"))
        assert (await begun.get(), begun.empty()) == ("other", True)
        may_end.set()
        assert await begun.get() == "second"
        await asyncio.gather(waiting, other)

    monkeypatch.setattr(jobs, "_in_the_pool", work)
    house.run(play())


def test_an_overdue_timer_wakes_once_at_its_due_time_before_the_next_command(house):
    visit = house.visit()
    house.send(visit, "alarm")
    house.now += timedelta(seconds=59)
    assert house.run(visit.poll()) is None
    house.now += timedelta(hours=1)
    assert text(house.send(visit, "x knife")) == "Ring!\n\nexamine / 1 knife"
    assert house.visit().latest.view.status["rung"] == ["12:01"]


def test_no_message_is_skipped_or_repeated(house):
    ann, bob = house.visit("Ann"), house.visit("Bob")
    house.send(bob, "shout one", "shout two")
    assert text(house.run(ann.poll())) == "one\n\ntwo"
    assert house.run(ann.poll()) is None
    assert house.run(bob.poll()) is None


def test_messages_are_kept_for_a_day_and_their_numbers_go_on(house):
    ann, bob = house.visit("Ann"), house.visit("Bob")
    house.send(bob, "shout one")
    house.now += timedelta(days=2)
    house.run(ann.poll())
    for _ in range(channels.PRUNED_EVERY - 1):
        house.send(bob, "shout two")
        assert text(house.run(ann.poll())) == "two"
    kept = sorted(house.rows(schema.messages.c.number))
    assert kept == [(number,) for number in range(2, channels.PRUNED_EVERY + 1)]


def test_presence_lapses_unless_it_is_renewed(house):
    ann, bob, _ = house.visit("Ann"), house.visit("Bob"), house.visit("Cy")
    for _ in range(4):
        house.now += timedelta(seconds=15)
        house.run(bob.poll())
    assert text(house.send(ann, "shout hi")) == "Heard by 1: hi"


def test_a_player_departs_only_with_their_last_connection(house):
    ann, bob, bob_again = house.visit("Ann"), house.visit("Bob"), house.visit("Bob")
    house.run(ann.poll())
    house.run(bob.close())
    assert house.run(ann.poll()) is None
    house.run(bob_again.close())
    assert text(house.run(ann.poll())) == "departure of Bob"


def test_a_second_screen_is_no_arrival(house):
    ann, _ = house.visit("Ann"), house.visit("Bob")
    house.run(house.visit("Cy").close())
    house.run(ann.poll())
    house.visit("Bob"), house.visit("Cy"), house.visit("Cy")
    assert text(house.run(ann.poll())) == "arrival of Cy"


def test_a_banned_player_is_not_left_in_the_room(house):
    ann, bob = house.visit("Ann"), house.visit("Bob")
    house.run(Admin(house.host.clerk).set_flag("Bob", "banned", True))
    house.run(bob.close())
    assert text(house.send(ann, "shout hi")) == "Heard by 0: hi"


def test_a_reconnection_after_a_lost_move_hears_all_since_the_move(house):
    ann, bob = house.visit("Ann"), house.visit("Bob")
    before_the_move = ann.mark
    for visit, line in (
        (bob, "walk point"),
        (bob, "shout one"),
        (ann, "walk point"),
        (bob, "shout two"),
    ):
        house.now += timedelta(seconds=1)
        house.send(visit, line)
    house.now += timedelta(seconds=1)
    house.run(ann.close())
    assert text(house.visit("Ann", mark=before_the_move).latest) == "two"


def test_upkeep_prunes_what_players_who_never_came_back_left_in_shared_worlds(house):
    house.send(house.visit("Ann", seed=1), "x knife")
    house.visit("Listener")
    house.send(house.visit("Bob"), "shout one", "shout two")
    house.now += timedelta(days=6)
    house.send(cy := house.visit("Cy"), "roll")
    house.now += timedelta(days=2)
    house.run(tidy(house.host.clerk, timedelta(days=14)))
    assert sorted(house.rows(schema.journal.c.input)) == [
        ("",),
        ("",),
        ("examine knife",),
        ("roll",),
    ]
    assert house.rows(schema.messages.c.number, schema.messages.c.body) == [(2, b"")]
    house.run(cy.poll())
    house.send(house.visit("Di"), "shout three")
    assert text(house.run(cy.poll())) == "three"


def test_an_export_is_read_a_page_at_a_time_and_misses_nothing(house, monkeypatch):
    monkeypatch.setattr(paging, "PAGE", 3)
    said = [f"shout {word}" for word in "abcdef"]
    house.visit("Listener")
    house.send(house.visit(), "take knife", *said)

    async def export():
        return [piece async for piece in await Admin(house.host.clerk).export("Ann")]

    pieces = house.run(export())
    (save,) = json.loads(b"".join(pieces))["saves"]
    assert [entry["input"] for entry in save["journal"]] == ["", "take knife", *said]
    assert [message["text"]["spans"][0][0] for message in save["messages"]] == list("abcdef")
    assert max(piece.count(b'"at"') for piece in pieces) == 3


def test_a_board_has_each_saves_best_score(house):
    house.send(house.visit("Ann", seed=0), "roll", "roll", "roll")
    bob = house.visit("Bob", seed=1)
    assert text(house.send(bob, "roll", "board")) == "Ann 89, Bob 57"


def test_the_journal_has_accepted_commands_as_resolved_and_a_shared_one_is_pruned(house):
    house.send(house.visit("Ann", seed=1), "x blade", "nonsense", "pick it up")
    house.send(house.visit("Bob"), "roll")
    house.now += timedelta(days=8)
    house.visit("Ann"), house.visit("Bob")
    lines = [line for _, line in sorted(house.rows(schema.journal.c.id, schema.journal.c.input))]
    assert lines == ["", "examine knife", "take knife", "arrival", "arrival"]
