"""SPRQ, as the engine sees it."""

from pentacade.engine.commands import Command, Order
from pentacade.engine.context import ARRIVAL, DEPARTURE, Wake
from pentacade.engine.documents import damaged
from pentacade.engine.game import Bot, Game
from pentacade.games.sprq import beginning, edits, looking, quest
from pentacade.games.sprq.actions import actions
from pentacade.games.sprq.commands import COMMANDS
from pentacade.games.sprq.documents import Atlas, Floor, Hero, Locker
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.turn import Turn
from pentacade.games.sprq.view import view


def start(turn: Turn) -> None:
    beginning.begin(turn, turn.pack.default_mode)
    turn.tell(turn.room.id, turn.signature, " comes in out of the rain.")


def apply(turn: Turn, command: Command[Turn], order: Order) -> None:
    command.rule(turn, order)
    quest.end_if_won(turn)


def wake(turn: Turn, event: Wake) -> None:
    if turn.find(Hero, turn.player.id) is None:
        raise damaged(Hero, "it is missing")
    if event == ARRIVAL:
        edits.catch_up(turn)
        turn.say("Welcome back. `quest` reminds you where things stand.", tone="faint")
        looking.look(turn, Order("look"))
        turn.tell(turn.room.id, turn.signature, " comes in out of the rain.")
    elif event == DEPARTURE:
        turn.tell(turn.hero.room, turn.signature, " goes home to dry off.")


def bot() -> Bot:
    from pentacade.games.sprq import bots

    return bots


GAME = Game(
    id="sprq",
    pack_model=SprqPack,
    context=Turn,
    documents=(Hero, Atlas, Locker, Floor),
    commands=COMMANDS,
    bot=bot,
    start=start,
    apply=apply,
    wake=wake,
    actions=actions,
    view=view,
    realm=lambda pack: pack.default_mode.name,
    boards=(quest.MOST_BOSSES, quest.FASTEST),
)
