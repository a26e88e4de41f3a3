"""Shuffled cities, and runs through them."""

from collections import Counter
from datetime import timedelta

import pytest
from sqlalchemy import select

from pentacade.engine.context import ARRIVAL, DEPARTURE
from pentacade.engine.view import Countdown
from pentacade.games.sprq.editions import edition
from pentacade.store import schema
from tests.support.playing import shipped
from tests.support.serving import eventually
from tests.support.sprq import Adventure

PACK = shipped("sprq").pack
OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


@pytest.fixture
def run(game):
    """One that has just begun."""
    game.in_mode("randomizer")("seed 7", "ride cart", "square")
    return game


def passages(pack):
    return {(id, way, it.to) for id, room in pack.rooms.items() for way, it in room.exits.items()}


def goods(pack):
    rooms = pack.rooms.values()
    placed = Counter((it.item, it.count) for room in rooms for it in room.items)
    return placed, {item for room in rooms if room.shop for item in room.shop.stock}


def test_every_room_and_boss_of_a_shuffled_city_can_be_reached_with_a_way_back(scale):
    """On foot, and without going through any lair."""
    original, seen = passages(PACK), set()
    for seed in range(scale(15, 1000)):
        city = edition(PACK, "randomizer", seed)
        ways = passages(city)
        assert all((there, OPPOSITE[way], here) in ways for here, way, there in ways)
        reached = [city.story.start]
        for room in (city.rooms[id] for id in reached):
            exits = [] if room.boss else list(room.exits.values())
            assert not any(it.hidden_until or it.when.flag for it in exits)
            reached += {it.to for it in exits}.difference(reached)
        assert set(reached) == PACK.rooms.keys() - PACK.vehicles.keys()
        assert len(ways & original) < len(ways) // 10
        assert goods(city) == goods(PACK)
        seen.add(frozenset(ways))
    assert len(seen) == seed + 1


def test_items_and_stock_are_shuffled():
    city = edition(PACK, "randomizer", 1)
    moved = [id for id in PACK.rooms if city.rooms[id].items != PACK.rooms[id].items]
    shops = [room for room in PACK.rooms.values() if room.shop]
    assert len(moved) > 20
    assert all(set(city.rooms[it.id].shop.stock) != set(it.shop.stock) for it in shops)
    assert all("soup" in city.rooms[it.id].shop.stock for it in shops)


def test_a_shared_seed_gives_the_same_city_to_any_player():
    def first_steps(player, seed):
        game = Adventure(shipped("sprq"), player).in_mode("randomizer")
        return game(f"seed {seed}", "hint")

    assert first_steps(1, 42) == first_steps(2, 42) != first_steps(1, 43)


def test_a_hint_leads_to_the_next_boss():
    game = Adventure(shipped("sprq")).in_mode("randomizer").arrange(inventory={"repel": 1})
    for _ in range(60):
        if not game["in_battle"]:
            game(game("hint").split("'")[1])
    assert game["foe"]["name"] == "the Goose"


def test_the_clock_starts_at_the_first_step_and_the_limit_can_be_set_before(game):
    game.in_mode("randomizer").after(9999)
    assert (game["minutes"], game["ends_at"]) == (60, None)
    for nonsense in ("limit", "limit 0", "limit 9999", "limit ²", "seed -1", "seed soup"):
        assert "whole number" in game.refuses(nonsense)
    game("limit 20 minutes", "ride cart")
    (countdown,) = (block for block in game.reply.view.side if isinstance(block, Countdown))
    assert countdown.until == game.now + timedelta(minutes=20)
    assert "has begun" in game.refuses("limit 30")
    assert "has begun" in game.refuses("seed 1")
    assert "Time left: 10:00" in game.after(600).text
    assert "Time is up" in game.after(600).text
    assert (game["outcome"], game["room"], game["minutes"]) == ("over", "Square", 20)


def test_drop_destroys(run):
    run.arrange(inventory={"disk": 1})("drop disk")
    assert "disk" not in run("look")
    assert run["inventory"] == {}


def test_a_run_is_scored_by_money_and_bosses(run):
    sheet = run.arrange(money=1234, wins={"troll": 1})("yes retire")
    assert all(figure in sheet for figure in ("Seed 7", "$1,234", "1 × 250", "1,484"))
    assert (run["score"], run["money"]) == (1484, 12)
    assert "1,484" in run("records")
    run("ride cart")
    assert (run["outcome"], run["seed"] != 7) == ("playing", True)


def test_a_run_outlasts_a_dropped_connection_by_a_minute(run):
    run.wake(DEPARTURE)
    run.after(59).wake(ARRIVAL)
    assert run.after(120)["outcome"] == "playing"
    run.wake(DEPARTURE)
    run.after(60).wake(ARRIVAL)
    assert (run["outcome"], "on seed 7" in run.text) == ("over", True)


def test_a_run_whose_process_was_killed_ends_all_the_same(company):
    ann = company.player("Ann", "randomizer")
    ann("ride cart")
    for _ in range(9):
        company.wait(15)
        assert ann["outcome"] == "playing"
    company.wait(120)
    assert "away too long" in ann.arrive().opening


def test_each_seed_has_its_own_leaderboard_and_runs_are_private(company):
    ann, bo = company.player("Ann", "randomizer"), company.player("Bo", "randomizer")
    assert "Nobody" in ann("seed 7", "who")
    ann("ride cart", "quit")
    bo("seed 7", "talk", "ride cart", "yes retire")
    assert [line.split() for line in bo("records").splitlines()[1:]] == [
        ["1.", "Bo", "198"],
        ["2.", "Ann", "195"],
    ]
    assert "Nobody" in bo("seed 8", "records")


@pytest.mark.parametrize("ending", ["quit", "time", "drop"])
def test_after_a_run_nothing_of_it_is_in_the_store_but_its_score(serve, location, village, ending):
    village.edit("rules.toml", "money = 12", "money = 999")
    shop = 'shop = { name = "van", greeting = "Hi.", stock = ["hole", "seedling"] }'
    village.edit("rooms.toml", 'name = "Square"', f'name = "Square"\n{shop}')
    server = serve(db=location, packs={"sprq": str(village.path)})

    def everything():
        tables = schema.metadata.sorted_tables
        return server.transact(lambda db: {t.name: db.execute(select(t)).all() for t in tables})

    def traces():
        stored = str([tuple(row) for rows in everything().values() for row in rows])
        return [trace for trace in ("seedling", "camp", "Bumpy") if trace in stored]

    ann = server.member("Ann").play()
    ann.command("yes setmode randomizer", "seed 7")
    fresh = {row.kind for row in everything()["documents"]}
    ann.command("ride cart", "camp", "ride cart", "square")
    ann.command("buy hole, 2 seedling", "use hole on camp", "store seedling")
    assert len(traces()) == 3

    if ending == "quit":
        ann.command("quit")
    elif ending == "drop":
        ann.connection.close()
        eventually(lambda: not everything()["presence"])
    server.now += timedelta(seconds=3600 if ending == "time" else 61)
    eventually(lambda: everything()["scores"])
    left = everything()
    assert traces() == []
    assert not any("level" in row.summary for row in left["saves"])
    assert {row.kind for row in left["documents"]} == fresh
    assert (left["world_timers"], {row.score for row in left["scores"]}) == ([], {909})
