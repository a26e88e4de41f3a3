"""Finding out what people love and hate."""

from pentacade.engine.view import Span, Tone
from pentacade.games.womon.documents import Tie
from pentacade.games.womon.schema.people import Person
from pentacade.games.womon.turn import Turn


def tie(turn: Turn, person: str) -> Tie:
    return turn.tamer.ties.setdefault(person, Tie())


def of(turn: Turn, person: Person) -> dict[str, Span]:
    """Every strong taste that they have, in words, by its topic or manner."""
    topics, manners = turn.pack.topics, turn.pack.manners

    def worded(verb: str, name: str, tone: Tone) -> Span:
        return Span(f"{verb}\xa0{name}", tone)

    return {
        **{id: worded("loves", topics[id].name, "good") for id in person.loves},
        person.enjoys: worded("enjoys", manners[person.enjoys].noun, "good"),
        **{id: worded("hates", topics[id].name, "bad") for id in person.hates},
        person.dislikes: worded("dislikes", manners[person.dislikes].noun, "bad"),
    }


def known(turn: Turn, person: Person) -> list[Span]:
    learned = turn.tamer.ties.get(person.id, Tie()).known
    return [words for subject, words in of(turn, person).items() if subject in learned]


def learn(turn: Turn, person: Person, subject: str) -> None:
    """Indifference is noted too, but isn't news."""
    learned = tie(turn, person.id).known
    if subject not in learned and (words := of(turn, person).get(subject)):
        turn.say(Span(f"Noted: {person.name} ", "faint"), words, Span(".", "faint"), tight=True)
    learned.add(subject)
    if learned.issuperset(of(turn, person)):
        learned.update(turn.pack.topics, turn.pack.manners)


def learn_another(turn: Turn, person: Person) -> None:
    if unknown := [it for it in of(turn, person) if it not in tie(turn, person.id).known]:
        learn(turn, person, unknown[0])
