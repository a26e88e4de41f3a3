"""Real games, exported and played again."""

import asyncio
import random
from dataclasses import replace

import pytest

from pentacade import games
from pentacade.engine.referee import Referee
from pentacade.fronts.reel import frames, transcript
from pentacade.fronts.text import plain_text
from pentacade.host import sitting
from pentacade.host.host import Wish
from pentacade.host.replays import files, verifying
from pentacade.store import accounts, notices, paging
from tests.support.playing import text
from tests.support.replays import Evening, lines_of, written
from tests.support.tiny import REFEREE
from tests.support.walkthroughs import any_action, solution


def words(replay):
    return "\n".join(transcript(replay))


def lacks(evening, referee=None):
    return " ".join(verifying.missing(evening.export(), referee or evening.referee))


@pytest.mark.parametrize("edition", [*games.GAME_IDS, "sprq:1.0", "sprq:coop"])
def test_play_at_random_verifies_whatever_the_screen_and_the_pauses(evening, scale, edition):
    game, _, mode = edition.partition(":")
    for seed in range(scale(1, 2)):
        chance = random.Random(seed)
        evening.open(game, new=True, seed=seed)
        if mode:
            evening.send(f"setmode {mode}", "yes")
        for turn in range(moves := scale(12, 400)):
            if turn % 10 == 5:
                evening.open(game, live=chance.random() < 0.7, by_post=chance.random() < 0.2)
            evening.wait(chance.choice([0, 0, 0, 3, 20, 900]) if turn < moves - 1 else 0)
            evening.reply = evening.run(evening.visit.poll()) or evening.visit.latest
            evening.run(evening.visit.send(any_action(evening, chance)))
        assert evening.verified().commands > moves // 2


@pytest.mark.parametrize("game", ["sprq", "mobquest", "moonchild", "womon"])
def test_it_ends_where_the_save_does(evening, scale, game):
    """Under --long, that is at the end of a whole winning game."""
    commands = scale(lambda: ["help", "look"], lambda: solution(game, 1))()
    evening.open(game, seed=1).send(*commands)
    verdict = verifying.verify(evening.verified(), evening.referee)
    assert verdict.summary == evening.visit.latest.view.summary


def test_undo_restart_and_a_hints_answer_are_in_it(evening):
    hint = text(evening.open("mobquest", seed=1).send("play", "hint"))
    move = any_step(evening)
    evening.send(move, "undo", move, "restart")
    evening.open("mobquest").send(move)
    assert hint
    assert hint in words(evening.verified())


def any_step(evening):
    ways = ("north", "south", "east", "west", "up", "down", "left", "right")
    return next(it.command for it in evening.visit.latest.actions if it.command in ways)


def test_a_race_is_shown_moment_by_moment_and_paid_once(evening):
    evening.open("turkey").send("queue")
    evening.wait(900)
    evening.send("stable")
    replay = evening.verified()
    moments = {b.moment for it in frames(replay) for b in it.scene.stage if hasattr(b, "moment")}
    assert moments == set(range(121))
    paragraphs = words(replay).split("\n")
    assert sum("CluckBuck" in it and "Welcome" not in it for it in paragraphs) == 1


def test_timers_questions_names_and_boards_are_played_as_they_were(store, tmp_path, monkeypatch):
    monkeypatch.setattr(paging, "PAGE", 3)
    with asyncio.Runner() as runner:
        evening = Evening(store, runner, tmp_path)
        evening.open(REFEREE, "Bob", seed=1).send("roll")
        bob = evening.visit.save.id
        evening.open(REFEREE, seed=0).send("roll", "board", "alarm", "reset", "yes", "x blade")
        evening.send("take it", "roll", "again")
        evening.wait(600)
        store.submit(lambda db: accounts.rename(db, evening.visit.save.account, "Anna")).result()
        evening.open(REFEREE, "Anna").send("board")
        told = words(evening.verified())
    assert all(it in told for it in ("Ann 89, Bob 57", "Anna 89", "Ring!", "> yes reset"))
    assert bob not in str(lines_of(evening.file))


def test_each_command_is_played_on_the_kind_of_screen_that_it_had(evening):
    def tell(context, command, order):
        context.say(f"{context.player.is_live} {context.player.is_by_post}")

    referee = Referee(replace(REFEREE.game, apply=tell), REFEREE.pack)
    evening.open(referee, seed=1, live=True).send("roll")
    evening.open(referee, by_post=True).send("roll")
    assert words(evening.verified()).endswith("True False\n> roll\nFalse True")


def test_other_players_notices_are_played_as_they_were(evening):
    save = evening.open("womon", "Bob").visit.save
    evening.store.submit(lambda db: notices.post(db, save, "tamed a cold", evening.now)).result()
    evening.open("womon", seed=1)
    while not evening.run(evening.visit.send("notices")).ok:
        evening.send(evening.visit.latest.actions[0].command)
    assert "tamed a cold" in words(evening.verified())


@pytest.mark.parametrize(
    ("step", "change", "number", "what"),
    [
        (0, {"seed": 5}, 3, "the output differs"),
        (2, {"input": "fly"}, 2, "the rules don't accept that command here"),
        (3, {"output": []}, 3, "the output differs"),
        (3, {"findings": [{"type": "prose", "spans": [["I won"]]}]}, 3, "the output differs"),
        (3, {"scene": {"title": "throne"}}, 3, "the screen differs"),
        (3, {"kind": "start"}, 3, "a game starts once, at its first step"),
        (3, {"kind": "wake", "input": ""}, 3, "no timer was due"),
        (5, {"input": "snooze"}, 5, "no such timer was due"),
        (5, {"kind": "command", "input": "roll"}, 5, "a timer would have gone off before it"),
    ],
)
def test_the_first_difference_is_found(evening, step, change, number, what):
    def tell_rolls(context, command, order):
        command.rule(context, order)
        if order.verb == "put":
            context.say(str(context.hand.rolls))

    game = replace(REFEREE.game, apply=tell_rolls)
    evening.open(referee := Referee(game, REFEREE.pack), seed=1)
    evening.send("roll", "put knife on jam", "alarm")
    evening.wait(90)
    evening.send("roll")
    evening.verified()
    lines = lines_of(evening.file)
    lines[step] |= change
    found = verifying.verify(files.read(written(evening.file, lines)), referee).difference
    assert (found.number, found.what) == (number, what)


def test_a_shared_worlds_replay_has_nobody_elses_words_and_no_seed(evening):
    host, run = evening.host, evening.run
    evening.open("sprq")
    bob = run(host.visit(run(host.account("Bob")), evening.referee, Wish()))
    run(bob.send("say my secret"))
    assert "my secret" in text(evening.send("say hello"))
    replay = evening.export()
    assert "hello" in words(replay)
    assert "secret" not in str(lines_of(evening.file)[1:])
    assert (replay.header.seed, replay.header.save) == (None, "")
    assert lacks(evening).startswith("A private world.")
    assert "beginning" not in lacks(evening)

    evening.close()
    evening.wait(8 * 86_400)
    evening.open("sprq").send("look")
    assert "Its beginning was pruned" in words(evening.export())
    assert "The beginning." in lacks(evening)


def test_a_randomizer_run_verifies_until_its_end_wipes_it(evening):
    reply = evening.open("sprq", seed=1).send("setmode randomizer", "yes", "limit 5")
    evening.send(any_step(evening))
    evening.wait(250)
    evening.send("look")
    assert "Time left: 1:00" in words(evening.verified())
    assert "5 minutes" in plain_text(reply.log)
    evening.wait(100)
    evening.send("look")
    assert "The beginning." in lacks(evening)


def test_another_pack_or_release_is_named(evening, monkeypatch):
    edited = Referee(REFEREE.game, REFEREE.pack, "edited")
    evening.open(REFEREE, seed=1).send("roll")
    assert lacks(evening, edited).startswith("The pack. It was played with home")
    with monkeypatch.context() as patch:
        patch.setattr(verifying, "__version__", "9.0")
        assert "and this is 9.0" in lacks(evening)
    evening.open(edited).send("roll")
    assert lacks(evening).startswith("One pack.")
    monkeypatch.setattr(sitting, "__version__", "9.0")
    evening.open(REFEREE)
    assert ", then 9.0" in lacks(evening)


def test_where_the_rules_no_longer_agree_the_journals_words_are_kept(evening):
    evening.open(REFEREE, seed=1).send("roll", "x knife", "take knife")
    silent = replace(REFEREE.game, apply=lambda *given: None)
    evening.referee = Referee(silent, REFEREE.pack, "edited")
    replay = evening.export()
    assert evening.caveat.startswith("From step 3 on it has words alone, since")
    assert "take / 1 knife" in words(replay)
    assert verifying.verify(replay, REFEREE).difference is None
