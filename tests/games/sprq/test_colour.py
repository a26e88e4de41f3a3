"""Answers that change nothing, and the words that the whole arcade shares."""

import re
from typing import get_args

import pytest

from pentacade.games.sprq.editions import edition
from pentacade.games.sprq.schema.colour import GestureVerb
from tests.support.playing import shipped
from tests.support.sprq import Adventure

PACK = shipped("sprq").pack
COMMON = (
    "look", "l", "examine me", "x me", "inventory", "i", "stats", "status", "profile", "score",
    "quest", "journal", "goal", "hint", "map",
)  # fmt: skip


@pytest.fixture
def city():
    return Adventure(shipped("sprq"))


def situations(game):
    """At peace, aboard, and facing a boss."""
    yield game.fork()
    yield game.fork().arrange(room=game.peek().pack.lines["expo"].vehicle)
    lair = game.fork().arrange(room="prow")
    lair("challenge")
    yield lair


@pytest.mark.parametrize("mode", PACK.modes)
def test_the_arcades_words_are_answered_at_any_point(city, mode):
    for game in situations(city.in_mode(mode)):
        assert all(game(word) for word in COMMON)


def test_every_gesture_has_an_answer_anywhere_and_changes_nothing(city):
    elsewhere = [city.fork().arrange(room=room) for room in sorted(PACK.havens)]
    for game in (*situations(city), *elsewhere):
        hero = game.peek().hero
        assert all(game(verb) for verb in get_args(GestureVerb))
        assert game.peek().hero == hero


def test_a_gesture_suits_its_moment(city):
    answers = {city("sorry"), city("apologise to Auntie"), *(g("sorry") for g in situations(city))}
    assert len(answers) == 4
    assert city("smell pot") == city("examine pot") != city("smell")


def test_a_world_without_gestures_says_so(game):
    assert game.refuses("dance") == "Nothing comes of that."


def test_the_surroundings_are_everywhere_and_follow_the_story(city):
    city.arrange(room="library")
    before = [city(f"examine {name}") for name in ("rain", "thermos", "sky")]
    city.arrange(flags={"atmospheric-river"})
    assert not {city(f"examine {name}") for name in ("rain", "thermos", "sky")} & set(before)


def test_a_rooms_own_thing_keeps_its_name(city):
    assert "Downtown" in city("read map")
    assert "pencilled" in city.arrange(room="waterfront-station")("read map")


def test_whatever_a_room_highlights_can_be_examined(city):
    for room in (room for room in PACK.rooms.values() if room.shop or room.id in PACK.lines_at):
        city.arrange(room=room.id)
        if room.shop:
            assert city(f"examine {room.shop.name}")
        for line in PACK.lines_at.get(room.id, ()):
            assert PACK.rooms[line.goes_to[-1]].name in city(f"examine {line.name}")


def test_every_foe_can_be_talked_to_for_free(city):
    assert all(foe.talk for foe in (*PACK.foes.values(), *PACK.bosses.values()))
    city("west")
    before = city.status
    assert city("talk to pigeon") == city("hello") == PACK.foes["pigeon"].talk[0]
    assert city.status == before
    assert "middle of a fight" in city.refuses("talk to visitors")


def test_auntie_has_something_new_to_say_after_each_boss(city):
    remarks, flags = set(), {"met-auntie"}
    for boss in PACK.lairs:
        flags.add(boss)
        remarks.add(city.arrange(flags=set(flags))("talk to Auntie"))
    assert len(remarks) == len(PACK.lairs)


@pytest.mark.parametrize("mode", ["classic", "patched"])
def test_nobody_gives_the_standard_games_advice_in_a_mode_with_errands(mode):
    useless = re.compile(
        r"`(block|heal|challenge|levelup)|\bSP\b|weakness|a soft spot|gain a level"
    )
    for room in edition(PACK, mode).rooms.values():
        for reaction in (it for _, reactions in room.all_reactions() for it in reactions):
            assert not useless.search(reaction.say), room.id
            for boss in (PACK.clues[flag] for flag in reaction.sets if flag in PACK.clues):
                hated = "|".join(PACK.items[item].name for item in boss.weaknesses)
                assert not re.search(rf"\b({hated})s?\b", reaction.say, re.I), room.id


def test_the_guides_advice_is_for_the_mode_in_hand(city):
    assert "'block'" in city.arrange(room="canada-place")("talk to guide")
    assert "Officer Quill" in city.in_mode("1.0").arrange(room="canada-place")("talk to guide")
