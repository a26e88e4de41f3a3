"""Ted Moonchild and the Roadies in Space, as the engine sees it."""

from pentacade.engine.commands import Command, Order
from pentacade.engine.context import ARRIVAL, Wake
from pentacade.engine.game import Bot, Game
from pentacade.engine.help import GROUP as ANYWHERE
from pentacade.games.moonchild import edits, looking, story
from pentacade.games.moonchild.actions import actions
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.commands import ABOUT, COMMANDS
from pentacade.games.moonchild.documents import Ted, Trail
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.turn import Turn
from pentacade.games.moonchild.view import view


def start(turn: Turn) -> None:
    pack, van = turn.pack, turn.pack.story.van
    planet, first = next(iter(pack.planets.values())), pack.figures.levels[0]
    ted = Ted(planet.id, van, van, first.hp, first.mp, floyds=pack.story.floyds)
    for item in (pack.items[id] for id in pack.story.gear):
        ted.inventory[item.id] = 1
        if item.slot:
            ted.worn[item.slot] = item.id
    turn.put(turn.player.id, ted)
    turn.trail.visited = {van, planet.landing}
    turn.narrate(pack.story.opening)
    looking.describe(turn)
    turn.narrate(pack.story.first_steps, "faint")


def apply(turn: Turn, command: Command[Turn], order: Order) -> None:
    command.rule(turn, order)
    if command.group not in (ABOUT, ANYWHERE):
        turn.ted.turns += 1
    story.end_if_won(turn)
    if not turn.ted.battle and (boss := meeting.lurking_boss(turn, turn.room)):
        meeting.begin(turn, boss)


def wake(turn: Turn, event: Wake) -> None:
    if event == ARRIVAL:
        edits.catch_up(turn)
        turn.say("And we're back. The `journal` says where you had got to.", tone="faint")
        looking.look(turn, Order("look"))


def bot() -> Bot:
    from pentacade.games.moonchild import bots

    return bots


GAME = Game(
    id="moonchild",
    pack_model=MoonchildPack,
    context=Turn,
    documents=(Ted, Trail),
    commands=COMMANDS,
    bot=bot,
    start=start,
    apply=apply,
    wake=wake,
    actions=actions,
    view=view,
    boards=(story.MOST_APPLAUSE,),
)
