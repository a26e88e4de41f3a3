"""What a person would type, in the shipped story."""

import pytest

from pentacade.engine.words import words
from pentacade.games.moonchild.talking import GESTURES
from tests.support.moonchild import Tour
from tests.support.playing import shipped


def at(room, **ted):
    planet = shipped("moonchild").pack.rooms[room].planet or "services"
    return Tour(shipped("moonchild")).given(planet=planet, room=room, **ted)


def test_the_arcades_common_words_work_in_the_van_on_foot_and_in_a_fight():
    (fighting := at("forecourt"))("east")
    for game in (at("van"), at("diner"), fighting):
        for word in [
            "look",
            "l",
            "inventory",
            "i",
            "stats",
            "status",
            "profile",
            "score",
            "quest",
            "journal",
            "goal",
        ]:
            assert game(word)
        assert game("hint") != game("map") != game("x me") == game("examine myself")


@pytest.mark.parametrize(
    ("start", "line", "end"),
    [
        ("forecourt", "enter diner", "The Diner"),
        ("forecourt", "go to the kiosk", "The Kiosk"),
        ("forecourt", "go inside", "The Van"),
        ("van", "leave", "The Forecourt"),
        ("van", "get out", "The Forecourt"),
        ("kiosk", "leave kiosk", "The Forecourt"),
        ("roof", "climb down", "Round the Back"),
        ("roof", "go downstairs", "Round the Back"),
    ],
)
def test_there_are_many_ways_to_go(start, line, end):
    (game := at(start))(line)
    assert game["room"] == end


def test_going_next_door_by_name_passes_no_foe_and_no_barrier():
    assert "A busker" in at("forecourt")("go to slip road")
    assert "ladder is stuck" in at("bins").refuses("go to roof")
    assert "ladder is stuck" in at("bins").refuses("climb up")


@pytest.mark.parametrize(
    "line",
    ["play low e", "play a song", "play power chord", "play guitar at ladder", "play e on guitar"],
)
def test_it_doesnt_matter_what_ted_says_that_he_is_playing(line):
    assert "end of a drum solo" in at("bins")(line)


@pytest.mark.parametrize(
    ("room", "line", "answer"),
    [
        ("diner", "play guitar for dog", "likes the gaps"),
        ("diner", "eat ketchup", "long finish"),
        ("diner", "x trousers", "Snug to the knee"),
        ("diner", "look at the floor", "kneeling"),
        ("diner", "x me", "Six foot one"),
        ("diner", "hi dot", "the long one"),
        ("diner", "look south", "leads to The Forecourt"),
        ("bins", "look up", "ladder is stuck"),
        ("roof", "x sky", "flat black spiral"),
        ("van", "unfold photo", "would tear"),
        ("van", "drive", "can't go anywhere else yet"),
        ("phone-booth", "hang up phone", "still on hold"),
    ],
)
def test_a_reasonable_line_gets_its_answer(room, line, answer):
    assert answer in at(room)(line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("thank dot", "You say thanks|wonderful audience"),
        ("wave at the dog", "You wave"),
        ("tune guitar", "peg|in tune"),
        ("call gaffer", "only in a fight"),
    ],
)
def test_a_line_that_changes_nothing_still_gets_a_fitting_answer(line, answer):
    said = at("diner").refuses(line)
    assert any(part in said for part in answer.split("|")), said


def test_a_gesture_never_hides_a_topic_that_is_worded_like_it():
    beginnings = {words(way)[0] for verb, also in GESTURES.items() for way in (verb, *also)}
    tried = 0
    for room in shipped("moonchild").pack.rooms.values():
        for person in room.things.values():
            for topic in person.topics.values():
                for line in (it for it in topic.also if words(it)[0] in beginnings - {"say"}):
                    flags = {*person.when.flag, *topic.when.flag, *filter(None, [room.boss])}
                    game = at(room.id, flags=flags)
                    game.send(f"ask {person.name} about {line}")
                    assert at(room.id, flags=flags)(line) == game.text, line
                    tried += 1
    assert tried > 30


def test_an_apology_counts_only_with_the_right_name():
    game = at("hold-studio", flags={"showtime", "beige", "hold-handed-over", "hold-other-half"})
    assert "Who to?" in game("apologise to Mr Beige")
    assert "Gordon from 3B" in game("apologise to Gordon")
