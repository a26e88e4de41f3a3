"""Topics, the heart-to-heart and the pact."""

import pytest

from pentacade.games.womon.bots import tactics
from pentacade.games.womon.social import pact
from pentacade.games.womon.states import State
from tests.support.playing import shipped
from tests.support.womon import Term


def with_bram(seed=1, bond=0, **tie):
    """In the kitchen. He loves cookery and praise, and hates tactics and teasing."""
    game = Term(seed).knowing("bram", bond, **tie).at("kitchen", "bram", "dov", "jory")
    game.change(lambda turn: turn.society.mood.update(bram=0))("defensive", "with bram")
    return game


def on_topic(game, topic, warmth=0):
    def steer(turn):
        talk = turn.outing.talks[turn.outing.facing]
        talk.topic, talk.warmth = topic, warmth

    return game.change(steer)


def test_every_class_teaches_a_topic_that_everyone_can_talk_about(game):
    pack = game.referee.pack
    assert {it.topic for it in pack.activities.values()} <= pack.topics.keys()
    assert all(it.voice.topics.keys() == pack.topics.keys() for it in pack.people.values())


def test_a_card_earns_its_manner_and_their_tastes_and_those_are_then_known():
    game = with_bram().holding("praise cookery")
    assert game.screen["outlooks"]["praise cookery"] == {
        "warmth": 2,
        "is_certain": False,
        "chance": 100,
    }
    said = game("praise Bram about cookery").replace("\xa0", " ")
    assert "Bram +5" in said
    assert "Noted: Bram loves cookery" in said
    assert (game["bonds"]["bram"], game.screen["warmth"], game.screen["moves"]) == (5, 5, 2)
    assert game.screen["outlooks"]["listen"] == {"warmth": 3, "is_certain": True, "chance": 100}


def test_a_topic_goes_stale_and_listening_deals_a_new_hand():
    game = with_bram()
    hand = game.tamer.outing.hand
    game("listen", "listen")
    assert game.tamer.outing.hand != hand
    assert (game["bonds"]["bram"], game.screen["outlooks"]["listen"]["warmth"]) == (6, 1)


def test_changing_the_topic_can_fail_about_as_often_as_the_card_says():
    start, changed = with_bram().holding("tell music"), 0
    for roll in range(200):
        game = start.fork().change(lambda turn, n=roll: setattr(turn.dice, "count", 1000 * n))
        game("tell music")
        changed += game.screen["topic"] == "music"
        assert game.screen["topic"] == "music" or game["bonds"]["bram"] == -1
    assert changed / 2 == pytest.approx(start.screen["outlooks"]["tell music"]["chance"], abs=10)


def test_a_card_that_is_not_held_is_refused_and_the_hand_is_named():
    assert "`" not in (said := with_bram().holding("ask lore").refuses("joke music"))
    assert "ask lore" in said


@pytest.mark.parametrize("cards", [["tease cookery"], ["praise cookery", "praise cookery"]])
def test_a_card_misfires_at_the_wrong_moment(cards):
    game = with_bram()
    for card in cards:
        said = game.holding(card)(card)
    assert "misfired" in said


def test_a_conversation_is_lost_when_it_goes_cold_and_that_is_remembered():
    game = on_topic(with_bram(), "tactics")
    while game.screen["with"] == "bram":
        game.holding("ask tactics")("ask tactics")
    assert "had enough" in game.refuses("with bram")
    assert "you had been a trial" in game("look bram")


def test_warmth_with_one_person_annoys_their_foe():
    game = with_bram().change(lambda turn: turn.society.regard["dov"].update(bram=-40))
    assert "for taking sides" in game("listen")
    assert game["bonds"]["dov"] == -1


def test_shadowing_gives_extra_moves_with_one_and_a_discount_on_their_circle(game):
    game.at("kitchen", "bram", "dov", "jory")("shadow bram")
    moves = {
        name: (game(f"with {name}"), game.screen["moves"])[1] for name in ("jory", "dov", "bram")
    }
    assert moves == {"bram": 5, "jory": 6, "dov": 3}


def test_gossip_tells_of_somebody_elses_tastes():
    assert with_bram()("gossip about Hal").count("Noted: Hal") == 2


def test_a_heart_to_heart_needs_a_bond_and_a_few_days_since_the_last():
    assert "below a bond of" in with_bram().refuses("heart")
    assert "until day 4" in with_bram(bond=50, heart_from=4).refuses("heart")


@pytest.mark.parametrize("topic", ["friendship", "romance"])
def test_going_well_on_a_personal_topic_makes_the_heart_likelier_and_a_failure_milder(topic):
    def chance_and_loss(topic):
        start = on_topic(with_bram(bond=20), topic, warmth=4)
        for roll in range(100):
            game = start.fork().change(lambda turn, n=roll: setattr(turn.dice, "count", 1000 * n))
            game("heart")
            if game["state"] == "social":
                break
        return start.screen["heart"], 20 - game["bonds"]["bram"]

    assert (chance_and_loss(topic), chance_and_loss("cookery")) == ((80, 1), (45, 4))


def open_up(game):
    on_topic(game, "friendship", warmth=20)
    while game["state"] != "heart-to-heart":
        game("heart")
    return game


def test_a_heart_to_heart_tells_the_next_chapter_and_builds_resolve():
    game = open_up(with_bram(bond=40, chapters=1))
    chapter = game.referee.pack.people["bram"].chapters[1]
    assert chapter.title in game.text
    id, answer = next(iter(chapter.answers.items()))
    game(f"choose {id}")
    tie = game.tamer.ties["bram"]
    assert (tie.chapters, sum(tie.resolve.values()), game["state"]) == (2, 3, "social")
    assert tie.resolve.keys() == {answer.resolve, "kindness"}


def test_there_are_five_kinds_of_resolve_and_the_answers_build_them_all(game):
    pack = game.referee.pack
    chapters = [chapter for person in pack.people.values() for chapter in person.chapters]
    assert len({answer.resolve for it in chapters for answer in it.answers.values()}) == 5


def test_someone_who_wants_no_romance_says_so_once_and_it_costs_nothing():
    game = with_bram(bond=50)
    game("flirt")
    assert game["bonds"]["bram"] == 50
    assert "settled" in game.refuses("flirt")


@pytest.mark.parametrize(("answer", "sweetheart"), [("accept", "dov"), ("decline", "")])
def test_romance_goes_as_far_as_a_confession(answer, sweetheart):
    game = with_bram().knowing("dov", 60, chapters=2, sparks=3)
    game("with dov")
    open_up(game)(f"choose {answer}")
    assert (game.tamer.sweetheart, game.tamer.ties["dov"].chapters) == (sweetheart, 2)


RESOLVE = {"kindness": 5, "courage": 2, "candour": 2}


def at_the_stone(seed=1):
    (game := with_bram(seed, 60, chapters=3, resolve=dict(RESOLVE)))("pact")
    return game


def test_the_pact_takes_three_heart_to_hearts():
    assert "It takes 3" in with_bram(bond=90, chapters=2).refuses("pact")


def test_the_partner_pays_for_your_card_with_what_was_built_and_it_makes_resolve_for_you():
    def deal(turn):
        pact.current(turn).hands = (["dry-socks", "far-hills"], ["grey-hair"])

    game = at_the_stone().change(deal)
    assert (game["music"], game.tamer.outing.pact.resolve) == ("pact", ({}, RESOLVE))
    assert "short of 3\xa0wonder".replace("\xa0", " ") in game.refuses("vow far hills")
    game("vow dry socks")
    mine, theirs = game.tamer.outing.pact.resolve
    assert (mine, theirs["kindness"]) == ({"courage": 1, "patience": 1}, 4)


def test_you_pay_for_the_partners_card():
    def deal(turn):
        pact.current(turn).hands = (["dry-socks"], ["first-step"])

    game = at_the_stone().change(deal)
    assert "Bram: First step" in game("vow dry socks")
    assert game.tamer.outing.pact.resolve[0] == {"patience": 1}


def test_the_partners_hand_is_hidden():
    game = at_the_stone()
    hidden = [game.referee.pack.vows[id].name for id in game.tamer.outing.pact.hands[1]]
    assert not any(name in str(game.reply.view) for name in hidden)


def test_a_pact_that_falls_short_costs_bond_and_a_wait():
    game = at_the_stone()
    while game["state"] == "pact":
        game("breathe")
    assert (game["partner"], game["bonds"]["bram"]) == (None, 55)
    assert game.tamer.ties["bram"].pact_from == 3


def test_thought_usually_seals_the_pact_and_it_is_for_good():
    sealed = []
    for seed in range(20):
        game = at_the_stone(seed)
        while game["state"] == "pact":
            game(tactics.make_vows(game.screen, game.actions))
        sealed += [game] * (game["partner"] == "bram")
    assert 10 <= len(sealed) < 20
    assert "Bram" in sealed[0]("party")


@pytest.mark.parametrize("person", shipped("womon").pack.people.values(), ids=lambda it: it.id)
def test_every_answer_of_every_story_can_be_given(person):
    for heard, chapter in enumerate(person.chapters):
        game = Term().knowing(person.id, 99, chapters=heard).at("kitchen", person.id)
        game("defensive")
        game.given(state=State.HEART)
        for answer in chapter.answers:
            (answered := game.fork())(f"choose {answer}")
            assert answered.tamer.ties[person.id].chapters == heard + 1


def test_listening_does_no_harm_even_on_a_hated_topic():
    game = Term().at("lectures", "cleo")
    game("defensive", "listen", "listen")
    assert game["bonds"]["cleo"] == 0


@pytest.mark.parametrize("line", ["praise him about cookery", "praise", "flirt with Bram"])
def test_a_move_can_be_put_in_other_words(line):
    assert "Bram:" in with_bram().holding("praise cookery", "ask lore")(line)


def test_a_manner_that_is_not_held_gets_the_hand_read_out():
    assert "'ask lore'" in with_bram().holding("ask lore").refuses("joke")


def test_small_talk_spends_every_move_for_a_little_and_teaches_no_taste():
    game = with_bram()
    game("chat")
    assert (game["state"], game["bonds"]["bram"]) == ("report", 2)
    assert not game.tamer.ties["bram"].known


@pytest.mark.parametrize(("bond", "gain"), [(0, 6), (20, 3), (30, 2), (18, 4), (90, 0)])
def test_the_closer_a_bond_the_more_warmth_each_point_takes(bond, gain):
    game = with_bram(bond=bond)
    game("listen", "listen")
    assert (game.screen["warmth"], game["bonds"]["bram"] - bond) == (6, gain)


def test_coldness_costs_a_close_bond_in_full():
    game = on_topic(with_bram(bond=90), "tactics").holding("ask tactics")
    game("ask tactics")
    assert game["bonds"]["bram"] == 87
