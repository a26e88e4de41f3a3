"""The perk shop, and wearing what it sells."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Card, Cards, Span
from pentacade.games.turkey.schema.perks import Perk
from pentacade.games.turkey.turn import Turn, as_nouns


def perk_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("perk", turn.pack.perks.values())


def next_step(turn: Turn, perk: Perk) -> str | None:
    """The verb that would work on a perk now, if any would."""
    turkey = turn.turkey
    if not _is_owned(turn, perk):
        return "buy" if turkey.cluckbucks >= perk.price else None
    if turkey.is_queued or turkey.racing_in:
        return None
    if perk in _worn(turn):
        return "remove"
    return "wear" if _has_room(turn) else None


def affordable(turn: Turn) -> list[Perk]:
    return [perk for perk in turn.pack.perks.values() if next_step(turn, perk) == "buy"]


def cheapest_unowned(turn: Turn) -> Perk | None:
    unowned = (perk for perk in turn.pack.perks.values() if not _is_owned(turn, perk))
    return min(unowned, key=lambda perk: perk.price, default=None)


def show_belongings(turn: Turn, order: Order) -> None:
    turkey = turn.turkey
    rosettes = f", {counted(turkey.wins, 'red rosette')}" if turkey.wins else ""
    turn.say(f"You have {money(turkey.cluckbucks)}{rosettes} and one turkey, ", turn.bird, ".")
    if owned := turn.pack.perks_named(turkey.perks):
        turn.log.append(Cards("Your perks", [_card(turn, perk) for perk in owned]))
    else:
        turn.say("The pegs for its `perks` are bare.", tone="faint", tight=True)


def show_shop(turn: Turn, order: Order) -> None:
    cards = [_card(turn, perk) for perk in turn.pack.perks.values()]
    turn.log.append(Cards(f"Perks (you have {money(turn.turkey.cluckbucks)})", cards))
    turn.say(
        "Every race pays a CluckBuck. `buy` a perk and it's yours for good. A bird can `wear` "
        f"{turn.pack.stable.perks_worn} at a time.",
        tone="faint",
    )


def buy(turn: Turn, order: Order) -> None:
    """It is put on at once, if it can be."""
    turkey, perk = turn.turkey, turn.pack.perks[order.noun.id]
    if _is_owned(turn, perk):
        raise Refusal(Span(f"You have {perk.name} already."))
    if turkey.cluckbucks < perk.price:
        raise Refusal(
            Span(f"{perk.name} costs {money(perk.price)}, and you have {turkey.cluckbucks}. "),
            "Every race pays one.",
        )
    turkey.cluckbucks -= perk.price
    turkey.perks.append(perk.id)
    turn.feat("buy", perk.id)
    turn.say("You buy ", Span(perk.name, "thing"), f", and have {money(turkey.cluckbucks)} left.")
    if next_step(turn, perk) == "wear":
        wear(turn, order)
    else:
        turn.say("It's on a peg in the stable, to `wear` later.", tone="faint", tight=True)


def wear(turn: Turn, order: Order) -> None:
    perk, worn = turn.pack.perks[order.noun.id], _worn(turn)
    if not _is_owned(turn, perk):
        raise Refusal(Span(f"You don't have {perk.name}. It costs {money(perk.price)}."))
    if perk in worn:
        raise Refusal(turn.bird, " is wearing that already.")
    if not _has_room(turn):
        choices = listed((f"`remove {other.name}`" for other in worn), "or")
        raise Refusal(f"A bird wears {turn.pack.stable.perks_worn} at most. First {choices}.")
    turn.turkey.worn = [*(other.id for other in worn), perk.id]
    turn.say(turn.bird, " wears ", Span(perk.name, "thing"), Span(f". {perk.text}"))


def remove(turn: Turn, order: Order) -> None:
    perk, worn = turn.pack.perks[order.noun.id], _worn(turn)
    if perk not in worn:
        raise Refusal(turn.bird, " isn't wearing that.")
    turn.turkey.worn = [other.id for other in worn if other != perk]
    turn.say(Span(perk.name, "thing"), " goes back on its peg.")


def _card(turn: Turn, perk: Perk) -> Card:
    is_worn, verb = perk in _worn(turn), next_step(turn, perk)
    note = "worn" if is_worn else "yours" if _is_owned(turn, perk) else money(perk.price)
    command, label = (f"{verb} {perk.name}", verb.title()) if verb else ("", "")
    return Card(perk.name, perk.text, note, command=command, label=label, chosen=is_worn)


def _worn(turn: Turn) -> list[Perk]:
    return turn.pack.worn(turn.turkey.worn)


def _is_owned(turn: Turn, perk: Perk) -> bool:
    return perk in turn.pack.perks_named(turn.turkey.perks)


def _has_room(turn: Turn) -> bool:
    return len(_worn(turn)) < turn.pack.stable.perks_worn


def money(amount: int) -> str:
    return counted(amount, "CluckBuck")
