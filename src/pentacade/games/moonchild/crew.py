"""The roadies who are back: who will take a cue, and what each is owed."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Card, Cards
from pentacade.games.moonchild.documents import Battle
from pentacade.games.moonchild.schema.fighting import Roadie
from pentacade.games.moonchild.turn import Turn, floyds


def members(turn: Turn) -> list[Roadie]:
    return [roadie for id, roadie in turn.pack.roadies.items() if id in turn.ted.flags]


def nouns(turn: Turn) -> list[Noun]:
    return [roadie.noun for roadie in members(turn)]


def will_take_a_cue(turn: Turn, battle: Battle, roadie: Roadie) -> bool:
    """The unpaid answer one cue a fight between them, and the paid one each."""
    return roadie.id not in battle.favours if roadie.id in turn.ted.paid else not battle.has_cued


def take_a_cue(turn: Turn, battle: Battle, roadie: Roadie) -> None:
    is_paid = roadie.id in turn.ted.paid
    if not will_take_a_cue(turn, battle, roadie):
        who = f"{roadie.name} takes" if is_paid else "The crew take"
        raise Refusal(f"{who} one cue a fight. It's in the contract.")
    if is_paid:
        battle.favours.add(roadie.id)
    else:
        battle.has_cued = True


def owed(turn: Turn, roadie: Roadie) -> int:
    return roadie.wages.cost if roadie.wages and roadie.id not in turn.ted.paid else 0


def can_pay(turn: Turn, roadie: Roadie) -> bool:
    return turn.is_in_the_van and 0 < owed(turn, roadie) <= turn.ted.floyds


def pay(turn: Turn, order: Order) -> None:
    """With nobody named, it shows what is owed."""
    if not order.picks:
        _show_wages(turn)
        return
    ted, roadie = turn.ted, turn.pack.roadies[order.noun.id]
    if not (roadie.wages and (cost := owed(turn, roadie))):
        raise Refusal(f"You owe {roadie.name} nothing. Not in Floyds, anyway.")
    if not turn.is_in_the_van:
        raise Refusal("Wages are paid in the van. `van` takes you there.")
    if cost > ted.floyds:
        raise Refusal(f"{roadie.name} is owed {floyds(cost)}, and you have {floyds(ted.floyds)}.")
    ted.floyds -= cost
    ted.paid.add(roadie.id)
    turn.narrate(roadie.wages.say)
    turn.say(
        f"You pay {floyds(cost)}. Now you can `cue {roadie.name}` in every fight, "
        "as well as somebody else.",
        tone="good",
    )
    turn.feat("pay", roadie.id)


def _show_wages(turn: Turn) -> None:
    if not (waged := [roadie for roadie in members(turn) if roadie.wages]):
        raise Refusal("There is nobody on the payroll. In a shop, `buy`.")
    cards = [
        Card(
            roadie.name,
            roadie.job,
            f"{owed(turn, roadie):,} F" if owed(turn, roadie) else "paid",
            command=f"pay {roadie.name}" if can_pay(turn, roadie) else "",
            label="Pay",
            chosen=not owed(turn, roadie),
        )
        for roadie in waged
    ]
    turn.log.append(Cards("Back pay", cards))
    turn.say(
        f"You have {floyds(turn.ted.floyds)}. A roadie whom you `pay`, in the van, "
        "takes a cue in every fight, on top of the usual one.",
        tone="faint",
    )
