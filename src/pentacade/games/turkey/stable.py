"""A bird at home: its name, its plumage, and being made a fuss of."""

import re
import unicodedata

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.blanks import filled
from pentacade.engine.prose import counted, listed, varied
from pentacade.engine.view import Card, Cards, Span
from pentacade.engine.words import CROWNS, MAX_NAME, words
from pentacade.games.turkey import watching
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.turn import Turn, as_nouns

_THE_BIRD = re.compile(r"^(it|my turkey|my bird) (to )?")
"""As in `name it Fred`. With a capital, such a word is part of the name."""


def plumage_nouns(turn: Turn) -> list[Noun]:
    return as_nouns("plumage", turn.pack.plumages.values())


def at_home(turn: Turn) -> None:
    """A bird that is entered stays as it was entered."""
    if turn.turkey.racing_in:
        raise Refusal(turn.bird, " is racing. You can change it after the finish.")
    if turn.turkey.is_queued:
        raise Refusal(turn.bird, " is in the pool. `leave` it to make changes.")


def visit(turn: Turn, order: Order) -> None:
    watching.leave_the_stand(turn)
    describe(turn)


def describe(turn: Turn) -> None:
    turkey = turn.turkey
    perks = listed(perk.name for perk in turn.pack.worn(turkey.worn))
    wearing = f", wearing {perks}" if perks else ""
    record = f"{counted(turkey.wins, 'win')} from {counted(turkey.races, 'race')}"
    novice = "This is its first race." if turkey.racing_in else "It has yet to race."
    turn.say(
        turn.bird,
        Span(f", in {turn.pack.plumage(turkey.plumage).name} plumage{wearing}. "),
        Span(f"It has {record}." if turkey.races else novice),
    )


def name(turn: Turn, order: Order) -> None:
    chosen = unicodedata.normalize("NFC", _THE_BIRD.sub("", " ".join(order.text.split())))
    if not set(words(chosen)) - {","}:
        raise Refusal("A name needs a letter or a digit, as in `name Sir Gobblealot`.")
    if len(chosen) > MAX_NAME:
        raise Refusal(f"A name is at most {MAX_NAME} characters, and that one has {len(chosen)}.")
    if CROWNS.search(chosen):
        raise Refusal("A crown has to be won. Choose a name without one.")
    if any(words(chosen) == words(bird.name) for bird in turn.pack.house.values()):
        raise Refusal("A house bird has that name, and a solicitor. Choose another.")
    turn.turkey.name = chosen
    turn.say("Your turkey is now ", turn.bird, ". It takes the news well.")


def dress(turn: Turn, order: Order) -> None:
    """With no plumage named, it shows them all."""
    if order.picks:
        at_home(turn)
        turn.turkey.plumage = order.noun.id
        turn.say(turn.bird, Span(f" turns out in {order.noun.name}, and knows it."))
        return
    worn = turn.pack.plumage(turn.turkey.plumage)
    cards = [
        Card(
            plumage.name,
            note="worn" if plumage is worn else "",
            art=plumed(PORTRAIT, plumage.id),
            command=f"plumage {plumage.name}",
            label="Wear",
            chosen=plumage is worn,
        )
        for plumage in turn.pack.plumages.values()
    ]
    turn.log.append(Cards("Plumage", cards))
    turn.say(f"They are free, and only for show: `{cards[-1].command}`.", tone="faint")


def fuss(turn: Turn, order: Order) -> None:
    """It changes nothing, so the clock chooses the words."""
    if turn.turkey.racing_in:
        raise Refusal(turn.bird, " is racing, and can't stop. You could `cheer`.")
    lines = turn.pack.stable.feeding if order.verb == "feed" else turn.pack.stable.petting
    turn.say(Span(filled(varied(lines, turn.now.second), bird=turn.turkey.name)))
