"""Mob Quest, as the engine sees it."""

from pentacade.engine.context import ARRIVAL, Wake
from pentacade.engine.game import Bot, Game
from pentacade.games.mobquest import campaign
from pentacade.games.mobquest.actions import actions
from pentacade.games.mobquest.commands import COMMANDS
from pentacade.games.mobquest.documents import Record, Snapshot
from pentacade.games.mobquest.schema.pack import MobQuestPack
from pentacade.games.mobquest.turn import Turn
from pentacade.games.mobquest.view import view


def start(turn: Turn) -> None:
    if turn.pack.campaign:
        turn.narrate(turn.pack.campaign.opening)
    campaign.catch_up(turn)


def wake(turn: Turn, event: Wake) -> None:
    if event == ARRIVAL:
        turn.say("Welcome back.", tone="faint")
        campaign.catch_up(turn)


def bot() -> Bot:
    from pentacade.games.mobquest import bots

    return bots


GAME = Game(
    id="mobquest",
    pack_model=MobQuestPack,
    context=Turn,
    documents=(Record, Snapshot),
    commands=COMMANDS,
    bot=bot,
    start=start,
    apply=lambda turn, command, order: command.rule(turn, order),
    wake=wake,
    actions=actions,
    view=view,
    boards=(campaign.TOTALS,),
)
