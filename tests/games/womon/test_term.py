"""The flow from the gate to an ending."""

from itertools import product

import pytest

from pentacade.engine.context import ARRIVAL
from pentacade.games.womon import events
from pentacade.games.womon.bots.students import ALL_ROUNDER, RANDOM, Student
from pentacade.games.womon.bots.transcripts import Transcript
from pentacade.games.womon.documents import Outing
from pentacade.games.womon.schema.ids import PERIODS
from pentacade.games.womon.states import LEADS_TO, State
from tests.support.playing import Playing, shipped
from tests.support.walkthroughs import solution
from tests.support.womon import Term

PACK = shipped("womon").pack
PASSING = {State.SETTING_OUT, State.RESTING, State.MOVING_ON}


def test_what_ships():
    tables = (PACK.endings, PACK.people, PACK.wilds, PACK.wildlife)
    assert [len(table) for table in tables] == [5, 10, 4, 20]
    assert [len(activity.variants) for activity in PACK.activities.values()] == [3] * 10
    tables = (PACK.treats, PACK.spells, PACK.books, PACK.events, PACK.vows)
    assert [len(table) for table in tables] == [10, 8, 10, 40, 30]
    assert len(PACK.story.bulletins) == PACK.figures.days.term == 28


def test_everyone_and_everything_has_a_picture():
    tables = {
        "person": PACK.people,
        "face": PACK.faces,
        "species": PACK.species,
        "place": PACK.places,
        "treat": PACK.treats,
    }
    assert [id for kind, ids in tables.items() for id in ids if not PACK.picture(kind, id)] == []


def test_a_new_player_goes_from_the_intro_to_the_planner_by_defaults_alone():
    game, states = Playing(shipped("womon")), []
    while game["state"] != "planning":
        states.append(game["state"])
        game(game.actions[0])
    assert states == ["intro"] * 2 + ["customisation"] * 3
    assert game["name"] == PACK.story.names[0]


def test_a_name_is_text_within_a_limit():
    (game := Playing(shipped("womon")))("continue", "continue")
    assert "at most 32" in game.refuses("name " + "x" * 33)
    assert "as in" in game.refuses("name")
    game("name <b>{who}`x`")
    assert "<b>{who}`x`" in str(game.reply.view.status) + game("characters")


def test_an_activity_has_four_steps_and_a_day_three_blocks_and_one_key_repeats_it(game):
    def a_day():
        steps = []
        while not steps or game["state"] != "planning":
            enter = [action.command for action in game.reply.actions if action.key == "enter"]
            game(enter[0] if enter else {"start": "defensive", "social": "leave"}[game["state"]])
            steps.append((game["period"], game["state"]))
        return steps

    blocks = list(product(["morning", "evening"], ["start", "social", "report"]))
    assert a_day() == a_day() == [*blocks, ("night", "day-end"), ("morning", "planning")]
    assert game.tamer.visits == {"kitchen": 2, "common-room": 2}


def test_the_planner_refuses_the_wrong_hour_and_warns_of_tiredness(game):
    assert "for the night" in game.refuses("morning night watch")
    game.given(energy=2)("fitness")
    assert "tired" in game.spoken
    game("begin")
    assert (game["period"], game["energy"]) == ("evening", 5)


@pytest.mark.parametrize(
    ("style", "energy", "practice", "moves"),
    [("offensive", 6, 7, 3), ("defensive", 7, 5, 3), ("slack", 9, 1, 4), ("shadow dov", 7, 2, 5)],
)
def test_each_option_trades_something(game, style, energy, practice, moves):
    game.at("fitness", "dov")(style)
    assert game.screen["moves"] == moves
    game("leave")
    assert (game["energy"], game.tamer.practice["fitness"] - 2) == (energy, practice)


def test_slacking_is_never_a_rest(game):
    game("morning rest", "begin")
    game("slack", "leave")
    assert game["energy"] == 9


def test_one_continue_too_many_does_not_spend_a_day(game):
    assert "begin" in game.refuses("continue")


def test_the_key_of_a_card_that_is_barred_says_why(game):
    game.given(day=2, groats=0)("morning long meadow", "begin")
    assert game.reply.view.hand.cards[1].command == ""
    assert "you have 0" in game.refuses(game.reply.view.keys["2"])


def test_nobody_is_in_an_event_before_being_met(game):
    turn = game.given(day=9, events=set()).peek()
    turn.tamer.outing = Outing("fitness")
    assert events.possible(turn, "play") == []


def test_dirty_play_is_sometimes_seen():
    caught = []
    for seed in range(12):
        (game := Term(seed).at("fitness", "dov"))("dirty")
        caught.append(game["bonds"]["dov"])
    assert set(caught) == {0, -4}


def test_variants_come_in_turn_and_a_teammate_who_loves_the_subject_helps():
    starts = [Term().given(visits={"fitness": n}).at("fitness", "cleo", "effie") for n in range(3)]
    assert len({game.reply.view.title for game in starts}) == 3
    game = next(game for game in starts if "team Effie" in game.actions)
    with_cleo = game.reply.view.hand.cards[0].note
    game("team effie")
    assert int(with_cleo[:2]) - int(game.reply.view.hand.cards[0].note[:2]) == 30


def test_the_shop_sells_what_can_be_paid_for(game):
    game("buy 2 honey cakes, kipper")
    assert (game["groats"], game["treats"]["honey-cake"], game["treats"]["kipper"]) == (10, 2, 3)
    assert "you have 10" in game.refuses("buy 99999999999 kipper")
    game("begin")
    assert "hatch is open while" in game.refuses("buy kipper")


@pytest.mark.parametrize("event", PACK.events.values(), ids=lambda event: event.id)
def test_every_special_event_can_occur_and_every_choice_leads_on(event, monkeypatch):
    monkeypatch.setattr(
        events, "draw", lambda turn, step: next(iter(events.possible(turn, step)), None)
    )
    place = next(
        id
        for id in event.at or PACK.activities
        if id == "rest" or event.period in PACK.places[id].periods
    )
    game = Term().with_party("puddlehen")
    game.given(day=max(20, event.when.day), period=event.period, plan=dict.fromkeys(PERIODS, place))
    game.given(events=PACK.events.keys() - {event.id}, flags=set(event.when.flag), groats=50)
    for person, bond in ({event.who or "dov": 0} | event.when.bond).items():
        game.knowing(person, bond)
    hurrying = {"planning": "begin", "social": "leave", "exploring": "home"}
    while game["state"] not in ("event", "day-end"):
        game(hurrying.get(game["state"], game.actions[0]))
    assert (game.screen, game["music"]) == ({"event": event.id}, f"{event.period}-event")
    for choice in event.choices:
        (chosen := game.fork())(f"choose {choice}")
        assert chosen["state"] != "event"
    game(f"choose {choice}")
    assert event.id in game.tamer.events


def test_events_come_at_every_step_and_in_every_period():
    assert len({(event.period, event.step) for event in PACK.events.values()}) == 12


def test_an_event_happens_once(game):
    turn = game.given(day=9, events=set()).knowing("gudrun", 0).peek()
    turn.tamer.outing = Outing("fitness")
    turn.tamer.events = {event.id for event in events.possible(turn, "play")}
    assert turn.tamer.events
    assert not events.possible(turn, "play")


@pytest.fixture(scope="module")
def every_state():
    """A game in each, from a winning term and its menus, and a fight."""
    game, found = Playing(shipped("womon"), 1), {}
    for command in solution("womon", 1):
        found.setdefault(game["state"], game.fork())
        game(command)
    found["ending"] = game
    for command in ("title", "characters", "settings", "guide", "read lull scroll"):
        (aside := Term())(command)
        found[aside["state"]] = aside
    return found


def test_every_state_has_its_own_cue_and_a_screen_and_is_resumed(every_state):
    assert every_state.keys() == set(State) - PASSING
    assert len({game["music"] for game in every_state.values()}) == len(every_state)
    for game in every_state.values():
        resumed = game.fork()
        resumed.wake(ARRIVAL)
        assert resumed.text
        assert resumed.reply.view == game.reply.view
        assert game.reply.view.sound.mood
        assert game.reply.view.spoken
        assert resumed("look")
        assert resumed("hint")


def test_an_aside_leaves_the_state_beneath_as_it_was(every_state):
    for state in LEADS_TO.keys() - PASSING:
        game = every_state[state].fork()
        before = game.reply.view
        game("settings", "guide taming", "title")
        assert "back" in game.actions
        game("back")
        assert game.reply.view == before


def test_music_is_off_until_it_is_switched_on_and_alone_knows_noon(game):
    assert (game.reply.view.sound.volume, game.reply.view.sound.air) == (0, "morning")
    game(game.reply.view.sound.switch, "begin", "defensive", "leave")
    sound = game.reply.view.sound
    assert (sound.volume, sound.air, game["period"]) == (5, "noon", "morning")
    assert "0 to 10" in game.refuses("volume 11")


def test_an_account_has_several_characters_each_with_a_term_of_their_own(game):
    game("begin", "enrol")
    assert (game["state"], game["name"]) == ("intro", "")
    game("characters", "switch to Sam")
    assert (game["state"], game["name"]) == ("start", "Sam")
    game("enrol", "enrol")
    assert "holds 4" in game.refuses("enrol")


def test_restarting_asks_first(game):
    game("restart")
    assert game["state"] == "planning"
    game("yes")
    assert game["state"] == "intro"


def sit_the_trial(game, marks):
    game.on_the_last_day()("continue", "flee", "continue")
    game.change(lambda turn: turn.tamer.marks.update(fieldwork=marks))("back away")
    return game["ending"], game["outcome"]


def test_the_five_endings():
    def student(*, friends=0, partner=""):
        game = Term().with_party("puddlehen").given(partner=partner)
        for person in list(PACK.people)[:friends]:
            game.knowing(person, 40)
        return game

    assert sit_the_trial(student(partner="dov"), 90) == ("wardens", "won")
    assert sit_the_trial(student(partner="dov"), 89) == ("partners", "won")
    assert sit_the_trial(student(), 99) == ("licensed", "won")
    assert sit_the_trial(student(friends=3), 49) == ("kept-on", "over")
    assert sit_the_trial(student(friends=2), 49) == ("early-coach", "over")


def test_passing_takes_a_tamed_monster(game):
    assert sit_the_trial(game, 100) == ("early-coach", "over")
    assert "enrol" in game.actions


def test_each_friend_in_the_stands_wins_a_move_and_has_an_epilogue():
    def moves(game):
        game.on_the_last_day()("continue", "flee", "continue")
        return game.screen["moves"]

    befriended = Term().knowing("dov", 60, chapters=3).knowing("hal", 30)
    assert moves(befriended) == moves(Term()) + 2
    ending = befriended("back away")
    assert PACK.people["dov"].epilogue.friend[:30] in ending
    assert PACK.people["hal"].epilogue.friend[:30] not in ending


def test_a_term_shows_500_sentences_and_most_cues():
    transcript = Transcript()
    Student(PACK, 1, ALL_ROUNDER).play(transcript.note)
    assert len(transcript.sentences) >= 500
    assert 2 * len(transcript.cues) > len(PACK.tunes)


def test_a_day_at_the_academy_takes_some_15_inputs_with_every_move_used(game):
    inputs = 0
    while game["day"] == 1:
        game(game.actions[0] if game["state"] != "planning" else "begin")
        inputs += 1
    assert 12 <= inputs <= 18


def test_random_play_seldom_gets_the_best_ending(scale):
    endings = [Student(PACK, seed, RANDOM).play().status["ending"] for seed in range(scale(2, 100))]
    assert endings.count("wardens") < 0.05 * len(endings)


def test_the_arcades_words_are_understood_in_every_state_and_change_nothing(every_state):
    words = "l x i inventory stats status profile score quest journal goal hint map"
    for game in every_state.values():
        asking = game.fork()
        assert all(asking(word) for word in words.split())
        assert asking.documents == game.documents


def test_a_day_of_small_talk_takes_eight_inputs(game):
    game("begin", *["defensive", "chat", "continue"] * 2, "continue")
    assert (game["day"], game["state"]) == (2, "planning")


@pytest.mark.parametrize("review", PACK.reviews.values(), ids=lambda review: review.id)
def test_each_sunday_night_the_warden_says_how_you_are_doing(game, review):
    when = review.when
    game.with_party(*[it.id for it in PACK.wildlife[: when.tamed]])
    for person in list(PACK.people)[: when.friends]:
        game.knowing(person, 60)
    game.given(day=review.day, partner="dov" * when.partner, plan=dict.fromkeys(PERIODS, "rest"))

    said = game("begin")
    assert [it.id for it in PACK.reviews.values() if it.text in said] == [review.id]
    assert game["groats"] == 22 + review.then.groats
    assert review.text not in game("continue", "begin")
