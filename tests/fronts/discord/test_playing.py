"""Games played through the real library. The `discord` fixture checks every payload."""

import random
from datetime import timedelta
from io import BytesIO

import pytest
from PIL import Image

from pentacade import games
from pentacade.store import schema
from tests.support.discord.people import components_of
from tests.support.discord.reading import text_of
from tests.support.playing import Playing, shipped
from tests.support.serving import eventually
from tests.support.walkthroughs import ENDLESS, solution


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_every_game_can_be_played_at_random(discord, host, seed_one, scale, game):
    server = host(games={"turkey": {"windows": "always", "house_wait": 0}})
    ann, chance = discord.person("Ann"), random.Random(1)
    ann.slash("play", game=game)
    for _ in range(scale(40, 1500)):
        server.now += timedelta(seconds=10)
        if (choice := chance.choice([*ann.buttons, *ann.options])) not in ("Type…", "Hint"):
            (ann.press if isinstance(choice, str) else ann.pick)(choice)
    assert len({str(message["embeds"]) for message in discord.writes}) > 15
    assert len(discord.posted_in(discord.general)) == 1


@pytest.mark.parametrize("game", sorted({*games.GAME_IDS} - ENDLESS))
def test_a_solution_goes_as_it_does_anywhere(ann, seed_one, scale, game):
    elsewhere = Playing(shipped(game), 1)
    ann.slash("play", game=game)
    for command in solution(game, 1)[: scale(40, None)]:
        elsewhere(command)
        offered = [option for option in ann.options if option["value"] == command]
        ann.pick(offered[0]) if offered else ann.type(command)
        assert f"Ann · {elsewhere.reply.view.summary}" in ann.sees


def test_a_turkey_is_set_up_with_buttons_and_raced(discord, host):
    server = host(games={"turkey": {"windows": "always", "house_wait": 0}})
    (ann := discord.person("Ann")).slash("play", game="turkey")
    for command in ("set focus 4", "set speed 6"):
        ann.pick(next(option for option in ann.options if option["value"] == command))
    assert "Speed · 6" in ann.sees
    ann.press("queue")
    for shown in ("6:00 to go", "2:00 to go", "pays 1 CluckBuck"):
        server.now += timedelta(minutes=4)
        eventually(lambda shown=shown: shown in ann.sees)


def test_a_newcomer_is_offered_the_games_and_afterwards_goes_on_with_the_last(ann):
    ann.slash("play")
    assert len(ann.buttons) == len(games.GAME_IDS)
    ann.press("Mob Quest")
    ann.press("play stage 1")
    ann.slash("play")
    assert "Any Other Business" in ann.screen["embeds"][0]["title"]


def test_a_new_game_keeps_the_old_and_each_message_plays_its_own(discord, ann):
    ann.slash("play", game="sprq")
    assert "$11" in ann.do("buy soup")
    first = ann.screen
    ann.slash("play", game="sprq", new=True)
    assert "$12" in ann.sees
    ann.press("examine thermos", first)
    assert "$12" in ann.do("buy soup")
    assert "$10" in text_of(discord.messages[first["id"]])


def test_what_is_wrong_with_play_is_told_to_the_asker_alone(discord, server, ann):
    assert "There is no slot 9" in ann.is_told("play", game="sprq", slot=9)
    assert "There is no such game" in ann.is_told("play", game="chess")
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    assert "banned" in ann.is_told("play", game="sprq")
    assert discord.posted_in(discord.general) == []
    assert {text_of(it) for it in discord.writes if not it["flags"]} == {"Thinking…"}


def test_only_its_owner_can_press_a_button(discord, ann):
    ann.slash("play", game="sprq")
    before = ann.screen
    for label in ("← W", "Type…"):
        (refusal,) = discord.person("Bo").press(label, before).whispers
        assert refusal["flags"]
        assert "someone else's game" in refusal["content"]
    assert ann.screen == before


def test_buttons_work_after_a_restart(discord, server, ann):
    ann.slash("play", game="sprq")
    ann.do("buy soup")
    message = ann.screen["id"]
    discord.restart(server)
    ann.press("← W")
    assert ann.screen["id"] == message
    assert "The Steam Clock" in ann.sees
    assert "$11" in ann.sees


def test_a_button_of_a_deleted_save_never_plays_the_one_that_took_its_slot(server, ann):
    ann.slash("play", game="sprq")
    old = ann.screen
    ann.do("quit")
    server.transact(lambda db: db.execute(schema.saves.delete()))
    ann.slash("play", game="sprq")
    assert "That save is gone" in ann.press("← W", old).whispers[0]["content"]
    assert "Auntie's Kitchen" in ann.do("look")


def test_after_quit_one_button_plays_on(ann):
    ann.slash("play", game="sprq")
    ann.do("buy soup", "quit")
    assert ann.buttons == ["Play on"]
    ann.press("Play on")
    assert "$11" in ann.sees


def test_a_long_answer_is_read_a_page_at_a_time(discord, host, village):
    story = " ".join(f"word{number}" for number in range(600))
    host(packs={"sprq": str(village.edit("rooms.toml", "A gate", f"{story} A gate").path)})
    (ann := discord.person("Ann")).slash("play", game="sprq")
    pages = [ann.do("north")]
    while "Read on (3/3)" not in ann.buttons:
        ann.press("Read on")
        pages.append(ann.sees)
    assert [word for word in " ".join(pages).split() if word.startswith("word")] == story.split()


def test_a_portrait_is_uploaded_once_as_a_picture(discord, ann):
    ann.slash("play", game="turkey")
    (portrait,) = ann.screen["attachments"]
    assert Image.open(BytesIO(bytes.fromhex(portrait["hex"]))).width > 100
    ann.press("standings")
    assert ann.screen["attachments"][0] is portrait


def test_ways_that_are_shut_keep_their_place_on_the_pad(ann):
    ann.slash("play", game="sprq")
    pad = components_of(ann.screen, 2)[:4]
    assert [(it["label"][-1], it["disabled"]) for it in pad] == [
        ("W", False),
        ("N", True),
        ("S", True),
        ("E", True),
    ]


def test_a_player_is_present_for_five_minutes_and_a_run_outlasts_that(server, ann):
    def present():
        return server.transact(lambda db: db.execute(schema.presence.select()).all())

    ann.slash("play", game="sprq")
    ann.do("yes setmode randomizer", "seed 7")
    ann.press(next(label for label in ann.buttons if label[0] in "←↑↓→"))
    assert present()
    server.now += timedelta(minutes=6)
    eventually(lambda: not present())
    server.now += timedelta(minutes=14)
    assert "40:00" in ann.do("time")
