"""Walking, poking, talking, shopping and the van."""

import pytest

from pentacade.engine.context import ARRIVAL
from pentacade.engine.view import WorldMap
from tests.support.moonchild import Tour

TO_THE_LOFT = (
    *("take bow", "north", "ask mum about loft", "spare"),
    *("combine blade with bow", "unlock hatch with key", "up"),
)


def test_the_story_can_be_played_to_its_ending_and_on(game):
    assert "Gaffer is back on the crew" in game(*TO_THE_LOFT, "open trunk")
    assert "for the first time" in game("fly away")
    game.given(14, stats={"atk": 999})("east")
    assert "It ends.\n\nThe cat is not." in game.fight_it_out()
    assert game["outcome"] == "won"
    assert "Home again." in game("fly to home")


def test_stairs_are_barred_until_they_are_not_and_the_map_knows_them(game):
    assert "up (barred)" in game("n")
    assert game.refuses("u") == "It's locked."
    assert "unexplored up" in game("map")
    assert "There is no way there. You could try 'south' or 'up'." in game.refuses("west")


def test_ted_can_walk_to_any_room_that_he_knows_and_the_van_restores_him(game):
    game(*TO_THE_LOFT)
    assert "HP and MP are full" in game.given(hp=1)("van")
    assert "Somebody is in a trunk" in game("go to loft")
    assert "haven't been" in game.refuses("go to lawn")


def test_the_star_map_shows_only_where_the_van_can_go(game):
    assert "Away" not in game("fly")
    assert "can't get to" in game.refuses("fly away")
    game.given(flags={"gaffer"})("van", "map")
    stars = next(block for block in game.reply.log if isinstance(block, WorldMap))
    assert [site.state for site in stars.sites] == ["done", "open"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("kick the gong", "BONG."),
        ("push gong", "Bong."),
        ("read gong", "Bronze."),
        ("sing", "leaves the harmony"),
        ("sing with fish", "leaves the harmony"),
        ("sniff fish", "Phew."),
        ("play guitar", "You"),
    ],
)
def test_a_verb_gets_its_own_answer_or_the_nearest(game, line, answer):
    assert answer in game("take fish", line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("use fish on gong", "It has its own stick."),
        ("use bow", "On what?"),
        ("take gong", "gong"),
        ("talk to gong", "gong"),
        ("combine bow with fish", ""),
        ("use bow on cat", ""),
        ("attack", "Nobody here wants a fight"),
    ],
)
def test_a_wrong_attempt_is_answered_and_costs_nothing(game, line, answer):
    game("take all")
    assert answer in game.refuses(line)
    assert "{}" not in game.text


def test_a_conversation_opens_topics_and_remembers(game):
    assert game("north", "talk").endswith("Ask about: loft")
    assert game("loft").endswith("Ask about: spare")
    assert game("ask mum about the loft").startswith("I told you.")
    assert "You get: blade" in game("spare")
    assert "You have it." in game("ask about spare")
    assert "Asked already: loft, spare" in game("talk to mum")
    assert game.refuses("ask mum about hatch") == "Ask your father."


def test_a_secret_topic_is_never_offered_but_can_be_thought_of(game):
    game("north", "talk")
    offered = [action.command for action in game.reply.actions if not action.secret]
    assert "pocket" not in " ".join(
        [game.text, *offered, *game.referee.complete(game.seat, "say ")]
    )
    assert "5 Floyds" in game("say pocket money")


def test_a_puzzles_answer_is_a_secret_action(game):
    game("take fish")
    (answer,) = (action for action in game.reply.actions if "on cat" in action.command)
    assert answer.secret


def test_applause_pays_once_and_the_journal_keeps_the_notes(game):
    assert "Applause! (+300 XP, +15 Floyds)" in game("take fish", "give fish to cat")
    journal = game("north", "ask mum about loft", "journal")
    assert "Get into the loft" in journal
    assert "Feed the cat" not in journal
    assert "Note: The loft is locked." in journal
    assert game.scores == {"applause": 3}


def test_hints_go_from_a_nudge_to_the_answer_with_the_story_first(game):
    said = [game("hint").split("\n")[1] for _ in range(4)]
    assert said == ["Ask Mum.", "Two halves.", "Combine them.", "Combine them."]
    assert "It's hungry." in game("hint cat")


def test_a_shop_compares_gear_and_better_gear_goes_on_at_once(game):
    assert "instrument: power +3" in game.given(floyds=500)("north", "shop")
    assert "(power +3)" in game("buy cigar-box guitar")
    assert "(DEF +2, LUK +1)" in game("buy hat")
    assert game["luk"] == 1
    assert "power 3 (power -3)" in game("gear")
    assert "'unequip' it first" in game.refuses("sell bad-sign hat")
    game("unequip headwear", "sell bad-sign hat")
    assert (game["luk"], game["floyds"]) == (0, 500 - 120 - 140 + 70)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("buy cigar-box guitar", "you have 100 Floyds"),
        ("buy 7 tea", "hold 6 snacks"),
        ("buy 99999999999 tea", "hold 6 snacks"),
        ("buy -1 tea", "1 or more"),
        ("buy 2 hat", "is enough"),
        ("sell bow", "smell a plot"),
        ("drop bow", "smell a plot"),
        ("equip bow", "not an instrument"),
        ("store fish", "in the van"),
    ],
)
def test_nothing_is_paid_or_lost_for_a_refusal(game, line, reason):
    game("take all", "north")
    assert reason in game.refuses(line)


def test_the_van_stores_items_and_takes_the_snacks_that_dont_fit(game):
    game("take all", "north", "buy 6 tea", "van", "store all")
    assert game["inventory"] == {"plywood guitar": 1, "bow": 1}
    game("fetch all")
    game.given(14, room="drive", stats={"luk": 99, "atk": 999})("jam")
    assert "Sent on to the van: tea" in game.fight_it_out()
    assert "Stored here: tea" in game("van")


def test_a_save_outlives_an_edit(garage):
    (game := Tour(garage.referee()))("out", "take all", "east")
    garage.change('exits = { north = "garage", east = "lawn" }', 'exits = { north = "garage" }')
    garage.change("[rooms.lawn]", "[rooms.meadow]").change(
        'items = ["bow", "fish"]', 'items = "grip"'
    )
    garage.change("bow = {", "grip = {").change('take = ["bow"', 'take = ["grip"')
    garage.change("\nfish = {", "\ntrout = {").change("given.fish", "given.trout").change(
        'take = "fish"', 'take = "trout"'
    )
    garage.change("[deeds]", '[renamed]\nitems = { bow = "grip" }\n\n[deeds]')
    game.referee = garage.referee()
    game.wake(ARRIVAL)
    assert "no longer has: fish" in game.text
    assert "room that you were in is gone" in game.text
    assert (game["room"], game["in_battle"]) == ("The Van", False)
    assert "bow" in game["inventory"]
    assert "take bow" not in (game("out"), *game.actions)


def test_looking_at_something_can_wake_a_boss_and_fleeing_never_passes_a_shut_door(garage):
    garage.change('trait = "Cross."', 'trait = "Cross."\nwhen = { flag = "rang" }')
    garage.change(
        '{ west = "street" }', '{ west = { to = "street", when = { not_flag = "rang" } } }'
    )
    garage.change(
        '"A light comes on."', '"A bell."\nthings.bell.look = { once = "rang", say = "Ding." }'
    )
    game = Tour(garage.referee()).given(planet="away", room="street")
    assert "what time it is" in game("east", "look bell")
    game("flee")
    assert game["room"] == "The Van"
