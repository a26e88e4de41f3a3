"""One encounter or one activity, set up directly so that it can be measured alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import mean
from typing import Any, NamedTuple

from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.games.womon import flow, ledger
from pentacade.games.womon.bots import tactics
from pentacade.games.womon.documents import Outing
from pentacade.games.womon.game import GAME
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.schema.monsters import MOODS, Species
from pentacade.games.womon.schema.pack import WomonPack
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, taming

_PLENTY = 99
_MOST_COMMANDS = 2000
MOST_MEETINGS = 5
FEEDINGS = {"varying": tactics.vary_treats, "repeating": tactics.repeat_the_favourite}


class Taming(NamedTuple):
    meetings: int | None
    """None if it was never tamed."""
    treats: int


class Trials(NamedTuple):
    tamings: dict[str, dict[str, Taming]]
    """By way of feeding, and then by species."""
    yields: dict[str, Mapping[str, float]]
    """By the activity's name."""


def hold(pack: WomonPack, seed: int) -> Trials:
    """Every species is tamed both ways, and each activity played once."""
    game = enrolled(pack, seed)
    tamings = {
        name: {species.id: meetings_to_tame(game, species, feeding) for species in pack.wildlife}
        for name, feeding in FEEDINGS.items()
    }
    return Trials(tamings, {it.name: yield_of(game, it) for it in pack.activities.values()})


def mean_yields(runs: Sequence[Trials]) -> dict[str, dict[str, float]]:
    return {
        name: {what: mean(run.yields[name][what] for run in runs) for what in gains}
        for name, gains in runs[0].yields.items()
    }


def enrolled(pack: WomonPack, seed: int) -> Sandbox[Turn]:
    """At the first morning's planner."""
    game = Sandbox(Referee(GAME, pack), seed)
    for _ in _screens(game, lambda state: state != State.PLANNING):
        game.send(game.reply.actions[0].command)
    return game


def face(turn: Turn, species: Species) -> None:
    """Begin an encounter, in its own wild and with the plainest kit."""
    turn.tamer.outing = Outing(species.wild or "", kit=next(iter(turn.pack.kits)), had_event=True)
    turn.tamer.state = State.EXPLORING
    taming.approach(turn, species, 0)
    flow.advance(turn)


def meetings_to_tame(game: Sandbox[Turn], species: Species, feeding: tactics.Feeding) -> Taming:
    """With its page known and every treat to hand, meeting it daily. Also counts treats used."""

    def prepare(turn: Turn) -> None:
        turn.tamer.day += 1
        page = bestiary.page(turn, species.id)
        page.flavours, page.moods = set(turn.pack.flavours), set(MOODS)
        turn.tamer.treats = dict.fromkeys(turn.pack.treats, _PLENTY)
        face(turn, species)

    game, treats = game.fork(), 0
    for meeting in range(1, MOST_MEETINGS + 1):
        game.arrange(prepare)
        for status in _screens(game, lambda state: state == State.ENCOUNTER):
            command = tactics.tame(status["screen"], feeding)
            treats += command.startswith("give")
            game.send(command)
        if game.reply.view.status["tamed"]:
            return Taming(meeting, treats)
    return Taming(None, treats)


def yield_of(game: Sandbox[Turn], activity: Activity) -> Mapping[str, float]:
    """What one block of it gives, played in the plainest style and with sensible talk."""
    game, period = game.fork(), activity.periods[0]

    def plan(turn: Turn) -> None:
        turn.tamer.plan = dict.fromkeys(PERIODS, REST) | {period: activity.id}

    game.arrange(plan)
    before = _holdings(game.peek())
    for status in _screens(game, lambda state: state != State.REPORT):
        offered = [action.command for action in game.reply.actions]
        if status["state"] == State.SOCIAL:
            game.send(tactics.converse(status["screen"], offered))
        else:
            game.send("begin" if status["state"] == State.PLANNING else offered[0])
    return {what: now - before[what] for what, now in _holdings(game.peek()).items()}


def _screens(game: Sandbox[Turn], goes_on: Callable[[str], bool]) -> Iterator[dict[str, Any]]:
    """The status before each command, for as long as the game's state is one to go on from."""
    for _ in range(_MOST_COMMANDS):
        if not goes_on((status := game.reply.view.status)["state"]):
            return
        yield status
    raise Failure(
        f"A bot was still at '{game.reply.view.title}' after {_MOST_COMMANDS:,} commands. "
        "Play that part, to see whether it can be left."
    )


def _holdings(turn: Turn) -> dict[str, int]:
    tamer, figures = turn.tamer, ledger.figures(turn)
    return {
        "bond": sum(map(turn.bond, turn.pack.people)),
        "practice": sum(tamer.practice.values()),
        "groats": figures["groats"],
        "treats": figures["treats"],
        "monster facts": sum(len(page.flavours) for page in tamer.monsters.values()),
        "things to read": len(tamer.books) + len(tamer.spells),
    }
