"""Cupboard: the smallest game that uses the whole contract."""

import os
from datetime import timedelta
from typing import ClassVar

from pentacade.engine.commands import Command, Slot
from pentacade.engine.context import ARRIVAL, DEPARTURE, Context, Job
from pentacade.engine.documents import Document
from pentacade.engine.errors import Refusal
from pentacade.engine.game import Game
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.prose import prose
from pentacade.engine.referee import Referee
from pentacade.engine.view import Action, Span, View
from pentacade.engine.words import words

THINGS = [
    Noun("thing", "fuel", "fuel cell"),
    Noun("thing", "lamp", "light cell"),
    Noun("thing", "knife", "knife", ("blade",)),
    Noun("thing", "pot", "Crème Pot"),
    Noun("thing", "jam", "pot of jam on toast"),
    Noun("thing", "ruby", "ruby", secret=True),
]
DOORS = [Noun("door", "point", "Examine Point"), Noun("door", "pantry", "pantry")]


class Hand(Document):
    kind: ClassVar[str] = "hand"
    held: list[str] = []
    rolls: list[int] = []
    rung: list[str] = []
    room: str = "pantry"


class Shelf(Document):
    kind: ClassVar[str] = "shelf"
    taken: set[str] = set()


class CupboardPack(Pack):
    FEATS: ClassVar = {"take": "", "roll": ""}


class Visit(Context):
    @property
    def hand(self):
        return self.document(Hand, self.player.id)

    @property
    def shelf(self):
        return self.document(Shelf, "shelf")


def recite(context, order):
    """Says the order back, so that a test can see how a line was understood."""
    picks = [f"{pick.count or 'all'} {pick.noun.id}" for pick in order.picks]
    context.say(" / ".join([order.verb, *picks, *([order.target.id] if order.target else [])]))


def take(context, order):
    for pick in order.picks:
        if pick.noun.id in context.shelf.taken:
            raise Refusal(f"The {pick.noun.name} has gone.")
        context.shelf.taken.add(pick.noun.id)
        context.hand.held.append(pick.noun.id)
        context.feat("take", pick.noun.id)
    recite(context, order)


def roll(context, order):
    context.hand.rolls.append(context.dice.roll(1, 100))
    context.post_score("best", context.hand.rolls[-1])
    context.feat("roll", figure=context.hand.rolls[-1])


def walk(context, order):
    context.hand.room = order.noun.id
    recite(context, order)


def shout(context, order):
    context.tell(context.hand.room, Span(order.text, "player"))
    context.say(f"Heard by {len(context.others(context.hand.room))}: ", Span(order.text, "player"))


def alarm(context, order):
    context.set_timer("alarm", context.now + timedelta(minutes=1))


def show_board(context, order):
    context.say(", ".join(f"{best.name} {best.score}" for best in context.top("best")))


def ponder(context, order):
    context.job = Job(think, (order.text,))


def think(topic):
    if topic == "nothing":
        os._exit(1)
    return [prose(f"{topic}, from process {os.getpid()}")]


def crash(context, order):
    roll(context, order)
    raise ZeroDivisionError


def wake(context, event):
    if event in (ARRIVAL, DEPARTURE):
        context.tell(context.hand.room, f"{event.name} of {context.player.name}")
    else:
        context.hand.rung.append(context.now.strftime("%H:%M"))
        context.say("Ring!")


def view(context):
    hand = context.hand
    status = {"held": hand.held, "rolls": hand.rolls, "rung": hand.rung}
    return View(hand.room, f"{len(hand.held)} held", status, place=hand.room)


def actions(context):
    free = [thing for thing in THINGS if thing.id not in context.shelf.taken]
    takes = [Action(f"take {t.name}", t.name, "Take", secret=t.secret) for t in free]
    return [*takes, Action("roll", "roll", "Play"), Action("reset", "reset", "Play")]


def _slot(**options):
    return Slot(lambda context: THINGS, "No {} here.", "Which thing?", **options)


def _command(verb, rule=recite, **options):
    return Command(verb, rule, "Play", f"Help on {verb}.", **options)


GAME = Game(
    id="cupboard",
    pack_model=CupboardPack,
    context=Visit,
    documents=(Hand, Shelf),
    commands=[
        _command("walk", walk, bare=True, thing=Slot(lambda context: DOORS, "No.", "Where?")),
        _command("examine", synonyms=("x", "look at"), thing=_slot()),
        _command("take", take, synonyms=("pick up",), thing=_slot(several=True)),
        _command("put", thing=_slot(), links=("on", "in"), target=_slot()),
        _command("smash", destructive=True, thing=_slot(several=True)),
        _command("spend", thing=_slot(whole_names=lambda context: {words("fuel cell"), ("cell",)})),
        _command("reset", confirm=lambda context, order: "Really?"),
        _command("roll", roll),
        _command("shout", shout, free_text=True),
        _command("alarm", alarm),
        _command("disarm", lambda context, order: context.set_timer("alarm", None)),
        _command("board", show_board),
        _command("ponder", ponder, free_text=True),
        _command("crash", crash),
    ],
    bot=lambda: None,
    start=lambda context: context.say("A cupboard."),
    apply=lambda context, command, order: command.rule(context, order),
    wake=wake,
    actions=actions,
    view=view,
    realm=lambda pack: "house",
)

REFEREE = Referee(
    GAME,
    CupboardPack.model_validate({"pack": {"id": "home", "game": "cupboard", "title": "Cupboard"}}),
)
