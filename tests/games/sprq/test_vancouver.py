"""The shipped world: what it must hold, and how it must play."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.reports import Experiment
from pentacade.games.sprq.bots.tactics import Situation, brawl
from tests.support.playing import shipped
from tests.support.sprq import Adventure

OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}
PACK = shipped("sprq").pack
ROOMS = [room for room in PACK.rooms.values() if room.id not in PACK.vehicles]


def test_it_has_all_that_it_should():
    counts = {
        "rooms": (len(ROOMS), 150),
        "regions": (len(PACK.regions), 8),
        "bosses": (len(PACK.lairs), 12),
        "foes": (len(PACK.foes), 15),
        "shops": (sum(room.shop is not None for room in ROOMS), 10),
        "lines": (len(PACK.lines), 6),
        "mazes": (len(PACK.mazes), 2),
        "dispensers": (sum(room.dispenser is not None for room in ROOMS), 3),
        "hidden exits": (sum(bool(e.hidden_until) for r in ROOMS for e in r.exits.values()), 8),
        "stronger attacks": (len(PACK.attacks) - 1, 3),
    }
    assert {name: found for name, (found, least) in counts.items() if found < least} == {}


def test_the_items_have_the_designers_figures():
    items = {item.name: item for item in PACK.items.values()}
    with (Path(__file__).parent / "items.csv").open() as table:
        for row in csv.DictReader(table):
            assert {key: str(getattr(items[row["name"]], key)) for key in row} == row


def test_many_goods_are_sold_in_one_region_only():
    sold = Counter(i for i, _ in {(i, r.region) for r in ROOMS if r.shop for i in r.shop.stock})
    assert sum(regions == 1 for regions in sold.values()) > len(sold) / 2


def test_every_room_has_something_to_examine_and_every_exit_a_way_back():
    for room in ROOMS:
        assert room.things, room.id
        for direction, way_out in room.exits.items():
            assert PACK.rooms[way_out.to].exits[OPPOSITE[direction]].to == room.id


def test_no_fare_or_puzzle_stands_between_a_stop_and_home():
    def on_foot(room):
        return [(way, e.to) for way, e in PACK.rooms[room].exits.items() if not e.when.flag]

    for room in [*PACK.lines_at, *PACK.havens, *(room.id for room in ROOMS if room.shop)]:
        assert shortest_route(room, PACK.story.start.__eq__, on_foot) is not None, room


@pytest.mark.parametrize("boss", PACK.bosses.values(), ids=PACK.bosses)
def test_a_boss_announces_an_attack_changes_and_has_hints_and_an_honest_clue(boss):
    assert any(move.tell and (move.power > 1 or move.swarms) for move in boss.moves.values())
    assert boss.phases
    assert boss.art
    assert any(boss.id in goal.done.flag for goal in PACK.goals.values())
    for weakness in boss.weaknesses:
        assert PACK.items[weakness].name in boss.clue.note.lower()


@pytest.mark.parametrize("boss", PACK.lairs)
@pytest.mark.parametrize(
    ("level", "hp", "attack", "pockets"),
    [(26, 120, 14, {"bag": 1, "souper-soup": 20}), (60, 220, 38, {})],
    ids=["with only food", "with nothing"],
)
def test_no_item_is_needed_to_beat_a_boss(boss, level, hp, attack, pockets):
    stats = {"level": level, "hp": hp, "max_hp": hp, "sp": 20, "max_sp": 20, "attack": attack}
    game = Adventure(shipped("sprq")).arrange(room=PACK.lairs[boss].id, inventory=pockets, **stats)
    game("challenge")
    while game["in_battle"]:
        game(brawl(Situation(PACK, game.reply)))
    assert game["bosses_beaten"] == 1


def test_the_first_screen_says_the_goal_and_the_first_step_meets_a_fight():
    game = Adventure(shipped("sprq"))
    assert "Win them back. Climb the mountain. Serve the soup." in game.text
    game("west")
    assert game["in_battle"]


def test_the_figures_of_its_feel_hold(scale):
    report = shipped("sprq").game.bot().simulate(Experiment(PACK, range(scale(10, 100))))
    assert len(report.rows) == 12
    assert [claim.text for claim in report.claims if not claim.holds] == []


def test_the_sun_stays_out_once_the_game_is_won():
    game = Adventure(shipped("sprq"))
    rainy = game.reply.view.stage
    game.arrange(room=PACK.lairs["atmospheric-river"].id, attack=999)("challenge", "attack")
    assert game.arrange(room=PACK.story.start).reply.view.stage != rainy
    assert "blue sky" in PACK.art[game.reply.view.stage[0].art].alt
