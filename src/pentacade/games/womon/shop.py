"""The porter's hatch."""

from collections.abc import Iterator
from typing import NamedTuple

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted
from pentacade.engine.view import Card, Cards
from pentacade.games.womon import effects, notebook, reading, trial
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import exploring


class Ware(NamedTuple):
    noun: Noun
    price: int
    about: str
    art: str = ""


def is_open(turn: Turn) -> bool:
    is_before_the_trial = turn.state == State.TRIAL and trial.BOUT not in turn.tamer.marks
    return turn.state == State.PLANNING or is_before_the_trial or exploring.is_packing(turn)


def must_be_open(turn: Turn) -> None:
    if not is_open(turn):
        raise Refusal("The hatch is open while you plan the day, and as you pack for the wilds.")


def wares(turn: Turn) -> Iterator[Ware]:
    """Every treat, and three scrolls and a book that change each day."""
    pack, day = turn.pack, turn.tamer.day
    for id, treat in pack.treats.items():
        about = notebook.about_treat(turn, id)
        yield Ware(
            Noun("treat", id, treat.name, treat.also), treat.price, about, pack.picture("treat", id)
        )
    spells, books = list(pack.spells.values()), list(pack.books.values())
    for index, spell in enumerate(spells):
        if (index - day) % 3 == 0:
            yield Ware(reading.scroll_noun(spell), spell.price, spell.about)
    if books and (book := books[(turn.tamer.salt + day) % len(books)]).id not in turn.tamer.books:
        yield Ware(reading.book_noun(book), book.price, f"Teaches {pack.topics[book.topic].name}.")


def stock(turn: Turn) -> list[Noun]:
    return [ware.noun for ware in wares(turn)]


def browse(turn: Turn, order: Order) -> None:
    cards = [
        Card(it.noun.name, it.about, f"{it.price} groats", it.art, f"buy {it.noun.name}", "Buy")
        for it in wares(turn)
    ]
    turn.log.append(Cards(f"The hatch (you have {counted(turn.tamer.groats, 'groat')})", cards))


def buy(turn: Turn, order: Order) -> None:
    tamer, prices = turn.tamer, {ware.noun: ware.price for ware in wares(turn)}
    for pick in order.picks:
        noun, count = pick.noun, pick.count or 1
        if noun.kind == "book" and (count > 1 or noun.id in tamer.books):
            raise Refusal("One copy is plenty.")
        if (price := prices[noun] * count) > tamer.groats:
            raise Refusal(f"That comes to {price:,} groats, and you have {tamer.groats}.")
        tamer.groats -= price
        if noun.kind == "book":
            tamer.books[noun.id] = False
        else:
            bag = tamer.treats if noun.kind == "treat" else tamer.scrolls
            effects.add(bag, noun.id.removesuffix(" scroll"), count)
        bought = noun.name if count == 1 else f"{noun.name} ×{count}"
        turn.say(f"Bought: {bought}, for {counted(price, 'groat')}.", tight=pick != order.picks[0])
