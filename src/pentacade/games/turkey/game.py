"""Turkey Races, as the engine sees it."""

from pentacade.engine.commands import Command, Order
from pentacade.engine.context import ARRIVAL, Wake
from pentacade.engine.game import LEAGUE, Bot, Game
from pentacade.games.turkey import fairground, watching
from pentacade.games.turkey.actions import actions
from pentacade.games.turkey.commands import COMMANDS, STABLE
from pentacade.games.turkey.documents import Heat, Meeting, Tips, Turkey
from pentacade.games.turkey.meeting import feats, heats, pool, seasons
from pentacade.games.turkey.programme import programme
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.turn import Turn
from pentacade.games.turkey.view import view


def apply(turn: Turn, command: Command[Turn], order: Order) -> None:
    """Seeing to one's bird after a race means that one has done with the race."""
    command.rule(turn, order)
    if command.group == STABLE and (screen := watching.on_screen(turn)) and screen.is_over:
        watching.leave_the_stand(turn)


def wake(turn: Turn, event: Wake) -> None:
    if event == ARRIVAL:
        fairground.arrive(turn)


def wake_world(turn: Turn, event: Wake) -> None:
    match event.name.split("/"):
        case [pool.GATE]:
            pool.open_gate(turn)
        case [heats.FINISH, number]:
            heats.finish(turn, int(number))
        case [feats.PRIZES, number]:
            feats.report(turn, int(number))
        case [seasons.SEASON, season]:
            seasons.crown(turn, season)


def bot() -> Bot:
    from pentacade.games.turkey import bots

    return bots


GAME = Game(
    id="turkey",
    pack_model=TurkeyPack,
    context=Turn,
    documents=(Turkey, Heat, Tips, Meeting),
    commands=COMMANDS,
    bot=bot,
    start=fairground.start,
    apply=apply,
    wake=wake,
    actions=actions,
    view=view,
    realm=lambda pack: LEAGUE,
    boards=(seasons.ALL_TIME,),
    wake_world=wake_world,
    meanwhile=watching.meanwhile,
    programme=programme,
)
