"""Reactions and what follows from them: applause, notes, moves, roadies and the ending."""

from dataclasses import dataclass

from pentacade.engine.adventure.inventory import label
from pentacade.engine.conditions import Reaction
from pentacade.engine.game import Board
from pentacade.engine.prose import counted, prose
from pentacade.engine.view import Span
from pentacade.games.moonchild import pockets, stats
from pentacade.games.moonchild.schema.story import Deed
from pentacade.games.moonchild.turn import Turn, floyds

MOST_APPLAUSE = Board("applause", "Most applause", "rounds")

_NOTED = prose("Noted in your `journal`.", tone="faint", tight=True)


@dataclass
class Consequences:
    """What a pack's effects mean in this game."""

    turn: Turn

    def set_flag(self, flag: str) -> None:
        set_flag(self.turn, flag)

    def receive(self, item: str, count: int) -> None:
        pockets.receive(self.turn, self.turn.pack.items[item], count)

    def surrender(self, item: str) -> None:
        pockets.give_up(self.turn, item)

    def earn(self, money: int) -> None:
        self.turn.ted.floyds += money
        self.turn.say(f"You get: {floyds(money)}", tone="good", tight=True)


def react(turn: Turn, reaction: Reaction) -> None:
    """Its words, its effect, and then whatever that has brought to light."""
    lay_here, goals = pockets.placed(turn), open_goals(turn)
    turn.narrate(reaction.say)
    reaction.apply(Consequences(turn))
    for item, count in turn.pack.contents(pockets.placed(turn)):
        if item.id not in lay_here:
            turn.it = item.noun
            turn.say(Span("You can take: ", "faint"), Span(label(item, count), "thing"), tight=True)
    for goal in (turn.pack.goals[id] for id in open_goals(turn) if id not in goals):
        if goal.planet == turn.ted.planet:
            turn.say(Span("To do: ", "title"), Span(goal.name), tight=True)


def open_goals(turn: Turn) -> list[str]:
    """In order, on planets that can be reached."""
    ted, planets = turn.ted, turn.pack.planets
    return [
        goal.id
        for goal in turn.pack.goals_in_order
        if goal.when.holds(ted)
        and not goal.done.holds(ted)
        and planets[goal.planet].when.holds(ted)
    ]


def set_flag(turn: Turn, flag: str) -> None:
    if flag in turn.ted.flags:
        return
    turn.ted.flags.add(flag)
    if roadie := turn.pack.roadies.get(flag):
        turn.say(
            Span(f"{roadie.name} is back on the crew! ", "title"),
            f"In a fight, `cue {roadie.name}`. {roadie.about}",
        )
        if roadie.wages:
            owed = floyds(roadie.wages.cost)
            turn.say(f"There is also {owed} in back wages to `pay`.", tone="faint", tight=True)
        turn.feat("rescue", flag)
    for move in (move for move in turn.pack.moves.values() if move.flag == flag):
        stats.teach(turn, move)
        turn.feat("learn", move.id)
    if deed := turn.pack.deeds.get(flag):
        _reward(turn, deed)
        turn.feat("deed", flag)
        if deed.applause and not unapplauded(turn, deed.planet):
            turn.feat("ovation", deed.planet)


def applause(turn: Turn) -> int:
    deeds = turn.pack.deeds
    return sum(deeds[flag].applause for flag in turn.ted.flags if flag in deeds)


def unapplauded(turn: Turn, planet: str) -> set[str]:
    """The deeds there that have applause still to give."""
    deeds = turn.pack.deeds.items()
    return {flag for flag, it in deeds if it.planet == planet and it.applause} - turn.ted.flags


def has_just_won(turn: Turn) -> bool:
    return not turn.ted.won and turn.pack.story.won_when.holds(turn.ted)


def end_if_won(turn: Turn) -> None:
    if not has_just_won(turn):
        return
    story = turn.pack.story
    turn.ted.won = True
    afterwards = [part.say for part in story.epilogue if part.applies(turn.ted)]
    turn.narrate_ending("\n\n".join([story.ending, *afterwards]))
    turn.say(
        f"You finished at level {turn.level}, in {counted(turn.ted.turns, 'turn')}, with "
        f"{applause(turn)} rounds of applause out of {turn.pack.all_applause}. The van is still "
        "outside, and `hint applause` says where there is more.",
        tight=True,
    )


def _reward(turn: Turn, deed: Deed) -> None:
    if deed.note and _NOTED not in turn.log:
        turn.log.append(_NOTED)
    if deed.applause:
        planet = turn.pack.planets[deed.planet]
        xp, tips = deed.applause * planet.applause_xp, deed.applause * planet.applause_floyds
        turn.ted.floyds += tips
        turn.say(f"Applause! (+{xp:,} XP, +{floyds(tips)})", tone="good", tight=True)
        turn.post_score(MOST_APPLAUSE.id, applause(turn))
        stats.award(turn, xp)
