"""WoMon Online, as the engine sees it."""

from pentacade.engine.commands import Command, Order
from pentacade.engine.context import ARRIVAL, Wake
from pentacade.engine.game import Bot, Game
from pentacade.games.womon import edits, endings, enrolment, flow, recap
from pentacade.games.womon.actions import actions
from pentacade.games.womon.commands import COMMANDS
from pentacade.games.womon.documents import Heard, Locker, Society, Tamer
from pentacade.games.womon.schema.pack import WomonPack
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.view import view


def start(turn: Turn) -> None:
    enrolment.begin(turn, 1)


def apply(turn: Turn, command: Command[Turn], order: Order) -> None:
    command.rule(turn, order)
    flow.advance(turn)


def wake(turn: Turn, event: Wake) -> None:
    if event == ARRIVAL:
        edits.catch_up(turn)
        flow.advance(turn)
        recap.recap(turn)


def bot() -> Bot:
    from pentacade.games.womon import bots

    return bots


GAME = Game(
    id="womon",
    pack_model=WomonPack,
    context=Turn,
    documents=(Locker, Tamer, Society, Heard),
    commands=COMMANDS,
    bot=bot,
    start=start,
    apply=apply,
    wake=wake,
    actions=actions,
    view=view,
    boards=(endings.BEST_TERM,),
)
