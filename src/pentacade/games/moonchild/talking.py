"""Conversations."""

from pentacade.engine.adventure import dialogue
from pentacade.engine.adventure.notices import notices
from pentacade.engine.commands import Order
from pentacade.engine.conditions import first_that_applies
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun, exactly
from pentacade.engine.prose import listed
from pentacade.engine.words import words
from pentacade.games.moonchild import looking, pockets, story
from pentacade.games.moonchild.schema.places import Thing
from pentacade.games.moonchild.schema.verbs import Gesture
from pentacade.games.moonchild.shrugs import shrug
from pentacade.games.moonchild.turn import Turn

GESTURES: dict[Gesture, tuple[str, ...]] = {
    "thank": ("thanks", "thank you", "say thanks", "say thank you"),
    "apologise": ("sorry", "apologize", "apologise to", "apologize to", "say sorry"),
    "wave": ("wave at", "wave to", "smile", "smile at", "wink", "wink at"),
    "bow": ("bow to",),
    "nod": ("nod at", "nod to"),
    "clap": ("applaud", "cheer"),
    "kiss": (),
    "cry": ("weep", "sob"),
}


def people(turn: Turn) -> list[Thing]:
    """Whoever Ted last spoke to comes first."""
    found = [thing for thing in turn.things if thing.speaks]
    return sorted(found, key=lambda thing: thing.id != turn.ted.talking_to)


def listeners(turn: Turn) -> list[Noun]:
    """Anything can be addressed, by its full name."""
    return [thing.noun if thing.speaks else thing.noun.unlisted for thing in turn.things]


def topics_in_play(turn: Turn) -> list[Noun]:
    """Those of the person whom he is talking to. Anyone else's have to be named in full."""
    if turn.ted.battle:
        return []
    return [
        topic.noun if person.id == turn.ted.talking_to else topic.noun.unlisted
        for person in people(turn)
        for topic in dialogue.open_topics(person.topics.values(), turn.ted)
    ]


def subjects(turn: Turn) -> list[Noun]:
    """Whatever is at hand can be asked about, if only to get a blank look."""
    everyones = (dialogue.open_topics(person.topics.values(), turn.ted) for person in people(turn))
    others = (*looking.in_sight(turn), *pockets.carried(turn))
    return [
        *(topic.noun for topics in everyones for topic in topics),
        *(n.unlisted for n in others),
    ]


def heard_from(turn: Turn, person: Thing) -> set[str]:
    return turn.trail.heard.get(_key(turn, person), set())


def talk(turn: Turn, order: Order) -> None:
    """Or, with a subject, ask."""
    person = turn.room.things[order.noun.id] if order.picks else _only_person(turn)
    if not person.speaks:
        raise shrug(turn, turn.pack.shrugs.talk, person.noun)
    if order.target:
        _ask(turn, person, order.target)
        return
    turn.ted.talking_to = person.id
    if reaction := first_that_applies(person.talk, turn.ted):
        story.react(turn, reaction)
    else:
        turn.say("You have their attention.")
    _offer_topics(turn, person, in_full=True)


def raise_topic(turn: Turn, order: Order) -> None:
    """With nobody named, it goes to whoever has something to say about it."""
    if not (present := people(turn)):
        raise Refusal("There is nobody here to ask.")
    knowing = (person for person in present if _answer_from(turn, person, order.noun))
    _ask(turn, next(knowing, present[0]), order.noun)


def gesture(turn: Turn, order: Order) -> None:
    """It raises a topic that is worded like it: `sorry Gordon`, or failing that `sorry`."""
    verb, whom = next(verb for verb in GESTURES if verb == order.verb), words(order.text)
    named = [person for person in people(turn) if whom and exactly(whom, [person.noun])]
    ways = [words(way) for way in (verb, *GESTURES[verb])]
    for phrase in (*(way + whom for way in ways), *ways):
        for person in named or people(turn):
            topics = dialogue.open_topics(person.topics.values(), turn.ted)
            if found := exactly(phrase, [topic.noun for topic in topics]):
                _ask(turn, person, found[0])
                return
    raise shrug(turn, turn.pack.shrugs.gestures.get(verb, ("Nobody notices.",)))


def _only_person(turn: Turn) -> Thing:
    match people(turn):
        case []:
            raise Refusal("There is nobody here to talk to. It hasn't always stopped you.")
        case [person, *others] if not others or person.id == turn.ted.talking_to:
            return person
        case present:
            choices = listed((f"`talk to {person.name}`" for person in present), "or")
            raise Refusal(f"To whom? {choices}.")


def _answer_from(turn: Turn, person: Thing, subject: Noun) -> dialogue.Topic | None:
    open_topics = dialogue.open_topics(person.topics.values(), turn.ted)
    return next((it for it in open_topics if subject.kind == "topic" and it.id == subject.id), None)


def _ask(turn: Turn, person: Thing, subject: Noun) -> None:
    topic = _answer_from(turn, person, subject)
    if not (topic and (answer := topic.answer(turn.ted))):
        raise (
            Refusal(person.puzzled)
            if person.puzzled
            else shrug(turn, turn.pack.shrugs.ask, person.noun)
        )
    key, reaction = answer
    heard = turn.trail.heard.setdefault(_key(turn, person), set())
    turn.ted.talking_to = person.id
    is_repeat = key in heard and topic.again is not None
    story.react(turn, reaction.model_copy(update={"say": topic.again}) if is_repeat else reaction)
    heard.add(key)
    _offer_topics(turn, person, in_full=False)


def _offer_topics(turn: Turn, person: Thing, *, in_full: bool) -> None:
    if person.when.holds(turn.ted) and not story.has_just_won(turn):
        fresh, asked = dialogue.menu(person.topics.values(), turn.ted, heard_from(turn, person))
        turn.log += notices({"Ask about": fresh, "Asked already": asked if in_full else []})


def _key(turn: Turn, person: Thing) -> str:
    return f"{turn.pack.first_id('rooms', turn.ted.room)}/{person.id}"
