"""Parties and shared fights."""

import pytest
from sqlalchemy import select

from pentacade.engine.context import ARRIVAL
from pentacade.games.sprq.documents import Party
from pentacade.store import belongings, schema
from tests.support.playing import Playing


@pytest.fixture
def pair(company):
    """Ann and Bo, both facing the troll."""
    ann, bo = company.party("Ann", "Bo")
    ann("talk", "north", "north")
    bo("north", "north")
    return ann, bo


def test_a_party_takes_an_invitation_and_an_answer(company):
    ann, bo = company.player("Ann"), company.player("Bo")
    ann("party bo")
    assert "invites you to a party" in bo.news
    assert "already" in ann.refuses("party bo")
    assert (ann["party"], "party Ann" in bo.actions) == ([], True)
    bo("party ann")
    assert (ann["party"], bo["party"]) == (["Bo"], ["Ann"])
    ann("west")
    assert "Market" in bo("go to Ann", "party")
    bo("leave party")
    assert (bo["room"], ann["party"]) == ("Market", [])


def test_a_party_has_at_most_four(company):
    ann, *_ = company.party("Ann", "Bo", "Cy", "Di")
    company.player("Ed")("party ann")
    assert "at most 4" in ann.refuses("party ed")


def test_the_commands_of_coop_say_so_in_other_modes(game):
    for command in ("party", "join", "toss soup", "trade", "accept 1"):
        assert "for co-op" in game.refuses(command)


def test_a_mate_can_join_a_fight_under_way_and_a_stranger_cannot(company):
    ann, bo = company.party("Ann", "Bo")
    cy = company.player("Cy")
    ann("east", "east", "attack")
    assert "You could 'join' in" in bo("east", "east")
    cy("west", "buy repel", "east", "east", "east")
    assert "Nobody in your" in cy.refuses("join")
    bo("join")
    assert (bo["foe"]["hp"], bo["foe"]["max_hp"]) == (4, 5)
    assert "Bo joins the fight" in ann.news


def test_the_foe_is_scaled_to_the_party_and_answers_once_all_have_moved(pair):
    ann, bo = pair
    assert ann["foe"]["max_hp"] == bo["foe"]["hp"] == 52
    assert "Waiting for Bo" in ann("use cake")
    assert "made your move" in ann.refuses("attack")
    assert (ann["hp"], "attack" in ann.actions) == (20, False)
    assert "Ann uses the cake. (8 damage)" in bo.news
    bo("block")
    assert "It prods. (-3 HP)" in ann.news
    assert (ann["hp"], bo["hp"], bo["foe"]["hp"]) == (17, 19, 44)
    assert ann["foe"]["next"] == bo["foe"]["next"]


def test_an_idle_player_is_skipped_until_they_move(pair, company):
    ann, bo = pair
    ann("attack")
    company.wait(19)
    assert (ann["hp"], bo["hp"]) == (20, 20)
    company.wait(1)
    assert "Bo is skipped" in ann.news
    assert (ann["hp"], bo["hp"], ann["foe"]["max_hp"]) == (17, 20, 30)
    assert "It smashes" in ann("block")
    assert "Waiting for Ann" in bo("attack")
    assert bo["foe"]["max_hp"] == 52


@pytest.mark.parametrize("going", ["drop", "flee", "yes panic", "yes setmode 1.5", "erased"])
def test_nobody_waits_for_one_who_has_gone(pair, company, store, going):
    ann, bo = pair
    ann("attack")
    if going == "drop":
        bo.depart()
    elif going == "erased":
        store.submit(lambda db: belongings.erase_account(db, bo.visit.save.account)).result()
        company.wait(20)
    else:
        bo(going)
    assert (ann["hp"], ann["foe"]["max_hp"]) == (17, 30)
    assert "It smashes" in ann("attack")


def test_skipping_and_coming_back_loses_no_damage_to_rounding(pair, company):
    ann, bo = pair
    ann("attack")
    company.wait(20)
    assert ann["foe"]["hp"] == 30
    bo("wait")
    assert bo["foe"]["hp"] == 51


def test_an_idle_mate_cannot_hold_a_boss_while_one_goes_to_rest(pair, company):
    ann, bo = pair
    ann("use cake")
    company.wait(20)
    ann("flee")
    assert bo["foe"]["hp"] == 30


def test_a_fight_goes_on_after_an_edit_although_a_member_is_away(pair, company, village):
    ann, bo = pair
    bo.depart()
    village.edit("rooms.toml", "rooms.gate", "rooms.door").edit("rooms.toml", '"gate"', '"door"')
    village.edit("pack.toml", "[story]", '[renamed]\nrooms.gate = "door"\n[story]')
    company.referee = village.edit("foes.toml", "hp = 30", "hp = 1").referee()
    assert "The Troll sinks" in ann.arrive()("attack")
    assert bo.arrive()["room"] == "Gate"


def test_everyone_can_be_named_whatever_they_are_called(company):
    ann = company.player("Ann")
    assert not any(action.startswith("party") for action in ann.actions)
    for name in ("Jose", "José!", "the", "west", "elder"):
        company.player(name)
    invitations = [action for action in ann.actions if action.startswith("party")]
    assert len(set(invitations)) == 5
    ann(*invitations, "go west")


def test_a_mate_is_no_guide_to_a_secret_room(company):
    ann, bo = company.party("Ann", "Bo")
    bo("east", "south")
    assert "Cellar" not in ann("east", "party") + ann.refuses("go to Bo")


def test_one_who_falls_leaves_the_others_to_fight_on(pair):
    ann, bo = pair
    for move in ("wait", "block", "wait", "block"):
        ann(move)
        bo("wait")
    assert (bo["room"], bo["in_battle"]) == ("Square", False)
    assert "Bo goes down" in ann.news
    assert ann["foe"]["max_hp"] == 30


def test_all_who_took_part_share_the_rewards_even_after_dropping(company):
    ann, bo, cy = company.party("Ann", "Bo", "Cy")
    ann("west", "buy 2 disk", "east", "north", "north")
    bo("north", "north", "attack")
    cy("north", "north")
    bo.depart()
    cy.depart()
    ann("use disk", "use disk")
    bo.arrive()
    cy.arrive()
    assert "The village is saved" in bo.opening
    assert [it["bosses_beaten"] for it in (ann, bo, cy)] == [1, 1, 0]
    assert [it["money"] for it in (ann, bo, cy)] == [39, 239, 200]
    assert (ann["level"], bo["level"], bo["outcome"], cy["room"]) == (2, 2, "won", "Gate")


def test_toss_uses_food_on_an_ally_and_is_a_move(company):
    ann, bo = company.party("Ann", "Bo")
    ann("west", "buy salad, cake", "east", "north")
    bo("north")
    assert "you keep it" in ann.refuses("toss salad")
    bo("north", "attack")
    ann("north")
    assert "you keep it" in ann.refuses("toss cake to Bo")
    assert "toss salad" in ann.actions
    assert "Waiting for Bo" in ann("toss salad to Bo")
    assert (bo["hp"], ann["inventory"]) == (20, {"cake": 1})


def erase(store, *players):
    for player in players:
        player.depart()
        store.submit(lambda db, it=player: belongings.erase_save(db, it.visit.save)).result()


def kinds_stored(store):
    return store.submit(lambda db: set(db.scalars(select(schema.documents.c.kind)))).result()


def test_whoever_is_left_when_the_others_saves_are_erased_is_in_no_party(company, store):
    ann, bo = company.party("Ann", "Bo")
    erase(store, bo)
    assert "aren't in a party" in ann.refuses("leave party")
    assert "leave party" not in ann.actions


def test_no_party_or_fight_outlasts_its_members_saves(pair, company, store):
    ann, bo = pair
    erase(store, bo)
    ann.depart()
    company.wait(8 * 86_400)
    cy = company.player("Cy")
    assert ann.arrive()["in_battle"]
    erase(store, ann)
    company.wait(8 * 86_400)
    cy("look")
    assert not kinds_stored(store) & {"party", "melee"}


def test_an_older_saves_party_document_goes_on_arrival(game):
    game.in_mode("coop").arrange(party="old")
    Playing.arrange(game, lambda turn: turn.put("old", Party([turn.player.id, "erased"])))
    game.wake(ARRIVAL)
    assert ("party", "old") not in game.documents
