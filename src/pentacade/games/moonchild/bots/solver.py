"""Finds a way to the ending among the puzzles' states, and follows it through the real rules."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from pentacade.engine.adventure.acts import Act, Guard
from pentacade.engine.adventure.dead_ends import Survey, survey
from pentacade.engine.adventure.slicing import bearing_on
from pentacade.engine.adventure.verdicts import SEED, Stranding, is_lost, unwinnable, verdict
from pentacade.engine.errors import Failure
from pentacade.engine.game import Progress, Verdict
from pentacade.games.moonchild.bots import model
from pentacade.games.moonchild.bots.traveller import Traveller
from pentacade.games.moonchild.schema.pack import MoonchildPack

_ASSUMED = "fights can be won and Floyds earned"


@lru_cache(maxsize=4)
def surveyed(pack: MoonchildPack) -> Survey:
    goal = Guard.of(pack.story.won_when)
    return survey(model.acts(pack), model.facts_at_the_start(pack), pack.story.van, goal)


def solve(pack: MoonchildPack, seed: int, progress: Progress = lambda news: None) -> list[str]:
    return tour(pack, seed, progress=progress).commands


def tour(
    pack: MoonchildPack,
    seed: int,
    *,
    explores: bool = False,
    progress: Progress = lambda news: None,
) -> Traveller:
    """A whole game. One who `explores` does all that is in reach before each step of the story."""
    if (win := surveyed(pack).win) is None:
        raise Failure(f"No way to the ending was found in {surveyed(pack).states:,} puzzle states.")
    acts = model.acts(pack)
    bot, sidelines = Traveller(pack, seed, acts), _sidelines(pack, acts) if explores else []
    for act, following in zip_longest(win, win[1:]):
        _explore(bot, sidelines)
        progress(f"On {bot.turn.planet.name}")
        if following and following.command == model.FIGHT:
            bot.prepare()
        bot.carry_out(act)
    _explore(bot, sidelines)
    return bot


def judge(pack: MoonchildPack, progress: Progress) -> Verdict:
    progress("Walking the puzzles' states")
    found = surveyed(pack)
    states = f"{found.states:,} puzzle states"
    if (found.win is None or found.dead_ends) and model.needs_counting(pack):
        return Verdict(
            "undecided", "it may turn on how many of an item Ted has, which isn't counted"
        )
    if found.win is None and found.is_complete:
        facts = model.ever_true(pack)
        return unwinnable(model.acts(pack), facts, Guard.of(pack.story.won_when), _ASSUMED)
    strandings = [_stranding(pack, path) for path in found.dead_ends]
    is_safe = found.is_complete and not found.dead_ends
    proved = [f"none of its {states} is a dead end"] if is_safe else []
    doubts = [] if found.is_complete else [f"a dead end may lie beyond the first {states}"]
    return verdict(lambda: solve(pack, SEED, progress), strandings, proved, doubts, _ASSUMED)


def _stranding(pack: MoonchildPack, path: Sequence[Act]) -> Stranding:
    """The path is played in the real game, and the state that it reaches surveyed afresh."""
    bot = Traveller(pack, SEED, acts := model.acts(pack))
    try:
        for act in path:
            bot.carry_out(act)
    except Failure as failure:
        return Stranding.unconfirmed(path, f"A bot couldn't play it. {failure}")
    if is_lost(acts, bot.facts, bot.turn.ted.room, Guard.of(pack.story.won_when)):
        return Stranding.proved(path, bot.commands)
    return Stranding.unconfirmed(path, "When a bot played it, there was still a way on.")


def _sidelines(pack: MoonchildPack, acts: Sequence[Act]) -> list[Act]:
    """Whatever gains something and has no bearing on the ending, shopping aside."""
    _, story = bearing_on(Guard.of(pack.story.won_when), acts, pack.story.van)
    needed = {fact for act in acts if not act.is_mishap for fact in act.when.needs if act.gains}
    return [
        act
        for act in acts
        if act.gains
        and not act.is_mishap
        and story.isdisjoint(act.gains | act.losses)
        and (act.gains <= needed or not act.command.startswith("buy "))
        and act.command != model.JAM
        and not (act.losses and act.command.startswith("take "))
    ]


def _explore(bot: Traveller, sidelines: list[Act]) -> None:
    """The nearest first. Each is done once, and taken off the list."""
    while True:
        facts, here = bot.facts, bot.turn.ted.room
        open_now = [act for act in sidelines if act.is_open(facts) and not act.gains <= facts]
        routes = {room: bot.route_to(room) for room in {act.room or here for act in open_now}}
        distances = {room: len(route) for room, route in routes.items() if route is not None}
        in_reach = [act for act in open_now if (act.room or here) in distances]
        if not in_reach:
            return
        act = min(in_reach, key=lambda act: distances[act.room or here])
        sidelines.remove(act)
        bot.carry_out(act)
