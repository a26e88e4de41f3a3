"""The shipped story: all of it is there, can be found, and can be looked at."""

import re
from functools import cache

from pentacade.engine.reports import Experiment
from pentacade.engine.view import Prose
from pentacade.games.moonchild.bots import model
from pentacade.games.moonchild.bots.bouts import EVEN, boss_level, bout
from pentacade.games.moonchild.bots.simulation import simulate
from pentacade.games.moonchild.bots.solver import _explore, _sidelines, tour
from pentacade.games.moonchild.bots.tactics import hold_attack, read_the_foe
from tests.support.moonchild import Tour
from tests.support.playing import shipped
from tests.support.walkthroughs import solution


def pack():
    return shipped("moonchild").pack


@cache
def explorer():
    return tour(pack(), 1, explores=True)


def replayed(commands):
    game = Tour(shipped("moonchild"))
    for command in commands:
        game(command)
        yield game


def test_what_ships():
    assert len({planet.sector for planet in pack().planets.values()}) == 2
    puzzles = [goal for goal in pack().goals.values() if goal.clue and not goal.side]
    counts = {
        "planets": 5,
        "rooms": 80,
        "roadies": 5,
        "foes": 20,
        "bosses": 6,
        "items": 60,
        "moves": 12,
    }
    assert [table for table, least in counts.items() if len(getattr(pack(), table)) < least] == []
    assert len(puzzles) >= 15
    assert all(foe.art for foe in (*pack().foes.values(), *pack().bosses.values()))
    assert all(planet.art for planet in pack().planets.values())


def test_the_story_itself_passes_fifty_rooms_and_always_has_a_hint():
    rooms = set()
    for game in replayed(solution("moonchild", 1)):
        rooms.add(game["room"])
        if game["outcome"] == "playing" and not game["in_battle"]:
            assert "(errand)" not in game.fork()("journal").split("\n")[1], game.text
            assert "hint 1 of 3" in game.fork()("hint")
    assert len(rooms) >= 50


def test_an_explorer_wins_all_the_applause_with_no_grinding():
    status = explorer().game.reply.view.status
    assert (status["outcome"], status["applause"]) == ("won", pack().all_applause)
    assert "jam" not in explorer().commands


def test_no_applause_is_lost_by_hurrying_to_the_end():
    bot = tour(pack(), 1)
    _explore(bot, _sidelines(pack(), model.acts(pack())))
    assert [
        id for id, it in pack().deeds.items() if it.applause and id not in bot.turn.ted.flags
    ] == []


def test_every_noun_that_a_rooms_text_marks_can_be_examined():
    """In each room, as it starts and as each of its rewrites leaves it."""
    marked = 0
    for room in pack().rooms.values():
        for when in (None, *(rewrite.when for rewrite in room.later)):
            planet = room.planet or "services"
            held = dict.fromkeys(when.has if when else (), 1)
            beaten = {*(when.flag if when else ()), *pack().bosses}
            game = Tour(shipped("moonchild")).given(
                planet=planet, room=room.id, flags=beaten, inventory=held, worn={}
            )
            game("look")
            spans = (
                span for block in game.reply.log if isinstance(block, Prose) for span in block.spans
            )
            for noun in {span.text.split(" ×")[0] for span in spans if span.tone == "thing"}:
                assert "nothing new" not in game.fork()(f"examine {noun}"), (room.id, noun)
                marked += 1
    assert marked > 500


def test_no_item_is_without_a_use_or_a_joke():
    """A joke is something that it does, or that is said of it, beyond its description."""
    needed = {id for act in model.acts(pack()) if not act.is_mishap for _, id in act.when.needs}
    things = [thing for room in pack().rooms.values() for thing in room.things.values()]
    needed |= {item for thing in things for item in thing.given}
    idle = [
        item.id
        for item in pack().items.values()
        if not (item.slot or item.does or item.id in needed or item.use or item.on or item.combined)
    ]
    assert idle == []


def test_every_command_in_a_hint_is_one_that_the_game_knows():
    game = Tour(shipped("moonchild"))
    things = [thing for room in pack().rooms.values() for thing in room.things.values()]
    topics = {
        name.lower()
        for it in things
        for topic in it.topics.values()
        for name in (topic.name, *topic.also)
    }
    hints = " ".join(hint for goal in pack().goals.values() for hint in goal.hints)
    for command in set(re.findall("`([^`]+)`", hints)):
        (fork := game.fork()).send(command)
        assert "don't understand" not in fork.text or command.lower() in topics, command


def test_every_boss_can_be_examined_in_its_fight():
    seen = set()
    for game in replayed(solution("moonchild", 1)):
        if (foe := game["foe"]) and foe["name"] not in seen:
            seen.add(foe["name"])
            assert "rating" in game.fork()(f"examine {foe['name']}")
    assert seen >= {boss.name for boss in pack().bosses.values()}


def test_reading_a_boss_beats_it_and_holding_down_attack_does_not(scale):
    referee, seeds = shipped("moonchild"), range(scale(10, 100))
    for boss, lair in pack().lairs.items():
        level = boss_level(pack(), pack().planets[lair.planet])
        reading, holding = (
            sum(bout(referee, seed, level, EVEN, pack().bosses[boss], tactic).won for seed in seeds)
            for tactic in (read_the_foe, hold_attack)
        )
        assert holding <= len(seeds) / 10 < len(seeds) * 0.7 <= reading, boss


def test_the_simulation_has_every_level_and_build_and_at_length_its_claims_hold(scale):
    report = simulate(Experiment(pack(), range(1, 1 + scale(1, 300))))
    assert {f"Level {level}" for level in range(1, 21)} <= {row["Fight"] for row in report.rows}
    assert {"even", "no LUK", "all MOJO"} <= {row["Build"] for row in report.rows}
    assert [claim.text for claim in report.claims if scale(False, not claim.holds)] == []
