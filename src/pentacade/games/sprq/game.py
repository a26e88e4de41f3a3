"""SPRQ, as the engine sees it."""

from pentacade.engine.commands import Command, Order
from pentacade.engine.context import ARRIVAL, DEPARTURE, Wake
from pentacade.engine.documents import damaged
from pentacade.engine.game import Bot, Game
from pentacade.games.sprq import beginning, edits, looking, prices, quest
from pentacade.games.sprq.actions import actions
from pentacade.games.sprq.classic import bugs, delay, pressure
from pentacade.games.sprq.commands import COMMANDS
from pentacade.games.sprq.coop import joining, melees, parties, trading
from pentacade.games.sprq.documents import Atlas, Floor, Hero, Locker, Market, Melee, Party
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.turn import Turn
from pentacade.games.sprq.view import view


def start(turn: Turn) -> None:
    beginning.begin(turn, turn.pack.default_mode)
    prices.open_market(turn)
    turn.tell_the_room("comes in out of the rain.")


def apply(turn: Turn, command: Command[Turn], order: Order) -> None:
    melee = turn.hero.melee
    if runs.is_under_way(turn) and command.verb in runs.INSTEAD:
        runs.INSTEAD[command.verb](turn, order)
    else:
        command.rule(turn, order)
    if melee:
        melees.carry_on(turn, melee)
    elif turn.hero.melee:
        joining.call_for_help(turn)
    trading.tick(turn)
    delay.tick(turn)
    bugs.count_nothing(turn)
    quest.end_if_won(turn)
    runs.tick(turn)


def wake(turn: Turn, event: Wake) -> None:
    if turn.find(Hero, turn.player.id) is None:
        raise damaged(Hero, "it is missing")
    if event == ARRIVAL:
        _arrive(turn)
    elif event == DEPARTURE:
        _depart(turn)
    elif event.name == delay.TIMER:
        delay.end(turn)


def _arrive(turn: Turn) -> None:
    edits.catch_up(turn)
    parties.call_the_roll(turn)
    prices.open_market(turn)
    pressure.forgive_absence(turn)
    delay.count_turns(turn)
    turn.say("Welcome back. `quest` reminds you where things stand.", tone="faint")
    runs.arrive(turn)
    if turn.hero.melee:
        melees.carry_on(turn, turn.hero.melee)
    looking.look(turn, Order("look"))
    turn.tell_the_room("comes in out of the rain.")


def _depart(turn: Turn) -> None:
    trading.call_off(turn)
    melees.step_out(turn)
    runs.depart(turn)
    turn.tell_the_room("goes home to dry off.")


def wake_world(turn: Turn, event: Wake) -> None:
    timer, _, owner = event.name.partition("/")
    if timer == melees.TIMER:
        melees.carry_on(turn, owner, is_late=True)
    elif timer == melees.SWEEP:
        melees.sweep(turn, owner)
    elif runner := turn.on_behalf_of(owner):
        runs.wake(runner, timer)


def bot() -> Bot:
    from pentacade.games.sprq import bots

    return bots


GAME = Game(
    id="sprq",
    pack_model=SprqPack,
    context=Turn,
    documents=(Hero, Atlas, Locker, Floor, Party, Melee, Market),
    commands=COMMANDS,
    bot=bot,
    start=start,
    apply=apply,
    wake=wake,
    actions=actions,
    view=view,
    realm=lambda pack: pack.default_mode.name,
    boards=(quest.MOST_BOSSES, quest.FASTEST, runs.BEST_RUN),
    wake_world=wake_world,
)
