"""What the player has learned about each monster."""

from collections.abc import Iterator

from pentacade.engine.prose import capitalised
from pentacade.engine.view import Span, Tone
from pentacade.games.womon.documents import Acquaintance
from pentacade.games.womon.schema.monsters import Mood, Species, Taste
from pentacade.games.womon.turn import Turn

TONES: dict[Taste, Tone] = {
    "loves": "good",
    "likes": "good",
    "indifferent": "faint",
    "hates": "bad",
}
_LORE_FOR_NATURES, _LORE_FOR_MOODS = 2, 4


def species(turn: Turn, id: str) -> Species:
    """As it is this term."""
    found = turn.pack.species[id]
    if id != turn.pack.story.trial.beast:
        return found
    return found.model_copy(
        update=dict(zip(("loves", "likes", "hates"), turn.tamer.beast, strict=True))
    )


def called(monster: Species) -> str:
    """As in "the puddlehen". One with a title of its own needs no article."""
    return monster.name if " " in monster.name and monster.name.istitle() else f"the {monster.name}"


def page(turn: Turn, id: str) -> Acquaintance:
    """For writing in."""
    return turn.tamer.monsters.setdefault(id, Acquaintance())


def notes_on(turn: Turn, id: str) -> Acquaintance:
    """For reading: it adds no page."""
    return turn.tamer.monsters.get(id) or Acquaintance()


def knows_nature(turn: Turn, id: str) -> bool:
    return notes_on(turn, id).knows_nature or turn.level("lore") >= _LORE_FOR_NATURES


def knows_mood(turn: Turn, id: str, mood: Mood) -> bool:
    return mood in notes_on(turn, id).moods or turn.level("lore") >= _LORE_FOR_MOODS


def known_tastes(turn: Turn, monster: Species) -> Iterator[Span]:
    known = notes_on(turn, monster.id).flavours
    return (_worded(turn, monster, it) for it in _strong_tastes(monster) if it in known)


def learn(turn: Turn, monster: Species, flavour: str) -> None:
    known = page(turn, monster.id).flavours
    if flavour not in known and flavour in _strong_tastes(monster):
        subject = Span(f"Noted: {called(monster)} ", "faint")
        turn.say(subject, _worded(turn, monster, flavour), Span(".", "faint"), tight=True)
    known.add(flavour)
    if known.issuperset(_strong_tastes(monster)):
        known.update(turn.pack.flavours)


def learn_more(turn: Turn, monster: Species, count: int) -> None:
    """What it loves comes first."""
    for flavour in unknown(turn, monster)[:count]:
        learn(turn, monster, flavour)


def study(turn: Turn, count: int) -> None:
    """Of the monsters still at large in the wilds that are open, or are next to open."""
    pack, day = turn.pack, turn.tamer.day
    for _ in range(count):
        wild = [
            (max(day, pack.wilds[it.wild or ""].opens), len(notes_on(turn, it.id).flavours), it)
            for it in pack.wildlife
            if it.id not in turn.tamer.party and unknown(turn, it)[:1] in ([it.loves], [it.likes])
        ]
        if wild:
            soonest = min(entry[:2] for entry in wild)
            learn_more(turn, turn.dice.pick([it for *key, it in wild if tuple(key) == soonest]), 1)


def hear_rumours(turn: Turn, count: int) -> None:
    learn_more(turn, species(turn, turn.pack.story.trial.beast), count)


def _strong_tastes(monster: Species) -> tuple[str, str, str]:
    return monster.loves, monster.likes, monster.hates


def unknown(turn: Turn, monster: Species) -> list[str]:
    return [it for it in _strong_tastes(monster) if it not in notes_on(turn, monster.id).flavours]


def _worded(turn: Turn, monster: Species, flavour: str) -> Span:
    taste = monster.taste_for(flavour)
    return Span(f"{taste}\xa0{turn.pack.flavours[flavour].name}", TONES[taste])


def subject(monster: Species) -> str:
    return capitalised(called(monster))
