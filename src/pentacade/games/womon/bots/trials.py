"""One encounter or one activity, set up directly so that it can be measured alone."""

from collections.abc import Mapping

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
MOST_MEETINGS = 5


def enrolled(pack: WomonPack, seed: int) -> Sandbox[Turn]:
    """At the first morning's planner."""
    game = Sandbox(Referee(GAME, pack), seed)
    while game.reply.view.status["state"] != State.PLANNING:
        game.send(game.reply.actions[0].command)
    return game


def face(turn: Turn, species: Species) -> None:
    """Begin an encounter, in its own wild and with the plainest kit."""
    turn.tamer.outing = Outing(species.wild or "", kit=next(iter(turn.pack.kits)), had_event=True)
    turn.tamer.state = State.EXPLORING
    taming.approach(turn, species, 0)
    flow.advance(turn)


def meetings_to_tame(
    game: Sandbox[Turn], species: Species, feeding: tactics.Feeding
) -> tuple[int | None, int]:
    """With its page known and every treat to hand, meeting it daily. Also counts treats used."""

    def prepare(turn: Turn) -> None:
        turn.tamer.day += 1
        page = bestiary.page(turn, species.id)
        page.flavours, page.moods = set(turn.pack.flavours), set(MOODS)
        turn.tamer.treats = dict.fromkeys(turn.pack.treats, _PLENTY)
        face(turn, species)

    game, treats = game.fork(), 0
    for meeting in range(1, MOST_MEETINGS + 1):
        status = game.arrange(prepare).view.status
        while status["state"] == State.ENCOUNTER:
            command = tactics.tame(status["screen"], feeding)
            treats += command.startswith("give")
            status = game.send(command).view.status
        if status["tamed"]:
            return meeting, treats
    return None, treats


def yield_of(game: Sandbox[Turn], activity: Activity) -> Mapping[str, float]:
    """What one block of it gives, played in the plainest style and with sensible talk."""
    game, period = game.fork(), activity.periods[0]

    def plan(turn: Turn) -> None:
        turn.tamer.plan = dict.fromkeys(PERIODS, REST) | {period: activity.id}

    game.arrange(plan)
    before = _holdings(game.peek())
    while (status := game.reply.view.status)["state"] != State.REPORT:
        offered = [action.command for action in game.reply.actions]
        if status["state"] == State.SOCIAL:
            game.send(tactics.converse(status["screen"], offered))
        else:
            game.send("begin" if status["state"] == State.PLANNING else offered[0])
    return {what: now - before[what] for what, now in _holdings(game.peek()).items()}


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
