"""`look` at one thing: anything that the game names has an answer."""

from collections.abc import Iterator

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Entry
from pentacade.engine.prose import capitalised, listed, separated
from pentacade.engine.view import Picture, Span
from pentacade.games.womon import journal, notebook, whereabouts
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Species, Wild
from pentacade.games.womon.schema.people import Person
from pentacade.games.womon.social import favours, feelings, pact, tastes
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, taming


def subjects(turn: Turn) -> list[Noun]:
    """Of two with one name, as a class and its topic may be, the first will do for both."""
    tamer, pack = turn.tamer, turn.pack
    found = [
        *notebook.everyone(turn),
        *(it for it in taming.the_monster(turn) if it.id in tamer.monsters),
        *(_noun("monster", pack.species[id]) for id in tamer.monsters),
        Noun("self", YOU, "me", ("myself", "self"), secret=True),
        *(_noun("place", place) for place in pack.places.values()),
        *(
            Noun("brief", id, pack.spells[id].name, (f"{pack.spells[id].name} scroll",))
            for id in tamer.scrolls
        ),
        *(_noun("brief", entry) for entry, _ in _briefs(turn)),
    ]
    return list({noun.name.lower(): noun for noun in reversed(found)}.values())[::-1]


def _noun(kind: str, entry: Entry) -> Noun:
    return Noun(kind, entry.id, entry.name, entry.also)


def _briefs(turn: Turn) -> Iterator[tuple[Entry, str]]:
    """Whatever takes only a line to describe, with that line."""
    pack = turn.pack
    for id, treat in pack.treats.items():
        yield treat, f"{notebook.about_treat(turn, id).capitalize()}."
    for id, topic in pack.topics.items():
        yield topic, f"{notebook.use_of(topic)} You are level {turn.level(id)}."
    for book in (pack.books[id] for id in turn.tamer.books):
        yield book, f"It teaches {pack.topics[book.topic].name}. Try `read {book.id}`."
    for table in (pack.manners, pack.styles, pack.kits, pack.spells, pack.sights):
        yield from ((entry, entry.about) for entry in table.values())


def look_up(turn: Turn, subject: Noun) -> None:
    match subject.kind:
        case "person":
            _describe_person(turn, turn.pack.people[subject.id])
        case "monster":
            _describe_monster(turn, bestiary.species(turn, subject.id))
        case "place":
            _describe_place(turn, turn.pack.places[subject.id])
        case "self":
            journal.show_status(turn, Order("status"))
        case _:
            about = next(line for entry, line in _briefs(turn) if entry.name == subject.name)
            turn.say(Span(capitalised(subject.name), "title"), ". ", about)


def _show(turn: Turn, art: str) -> None:
    if art:
        turn.log.append(Picture(art))


def _describe_person(turn: Turn, person: Person) -> None:
    _show(turn, turn.pack.picture("person", person.id))
    circle = turn.pack.circles[person.circle].name
    turn.say(Span(person.name, "title"), Span(f" of the {circle}. ", "faint"), person.about)
    bond = " ".join(
        filter(None, (str(turn.bond(person.id)), notebook.standing_with(turn, person.id)))
    )
    turn.say(Span("Bond: ", "faint"), bond, tight=True)
    if turn.has_met(person.id):
        turn.say(Span("Mood: ", "faint"), feelings.mood_of(turn, person.id), tight=True)
    known = separated(tastes.known(turn, person)) or [Span("unknown")]
    turn.say(Span("Tastes: ", "faint"), *known, tight=True)
    if person.companion and turn.has_met(person.id):
        turn.say(Span("On an expedition: ", "faint"), person.companion.about, tight=True)
    if favour := favours.owed(turn).get(person.id):
        turn.say(Span("Favour: ", "faint"), favour.goal, tight=True)
    if (tie := turn.tamer.ties.get(person.id)) and tie.chapters:
        told = "; ".join(chapter.title for chapter in person.chapters[: tie.chapters])
        turn.say(Span("Heard: ", "faint"), told, tight=True)
        turn.say(Span("Resolve: ", "faint"), pact.worded(turn, tie.resolve), tight=True)
    memories = [it.told for it in turn.society.memories if person.id in it.known_to]
    if memories and turn.has_met(person.id):
        turn.say(Span("Remembers that: ", "faint"), "; ".join(memories[-3:]), tight=True)


def _describe_monster(turn: Turn, species: Species) -> None:
    page = bestiary.notes_on(turn, species.id)
    _show(turn, turn.pack.picture("species", species.id))
    turn.say(Span(bestiary.subject(species), "title"), ". ", species.about)
    home = turn.pack.wilds[species.wild].name if species.wild else "The trial"
    turn.say(
        f"{home}, rank {species.rank}: {notebook.progress_with(turn, species)}.",
        tone="faint",
        tight=True,
    )
    turn.say(
        Span("Known: ", "faint"), notebook.known_of(turn, species) or "nothing yet", tight=True
    )
    if page.meetings:
        turn.say(Span("Habit: ", "faint"), turn.pack.quirks[species.quirk].about, tight=True)
    for mood in sorted(page.moods):
        turn.say(Span(f"When {mood}: ", "faint"), getattr(species.tells, mood)[0], tight=True)


def _describe_place(turn: Turn, place: Activity | Wild) -> None:
    _show(turn, turn.pack.picture("place", place.id))
    turn.say(Span(place.name, "title"), f". {place.about.removesuffix('.')}.")
    when = f"Open in the {listed(place.periods, 'or the')}, for {place.energy} energy."
    turn.say(f"{when} Today: {whereabouts.outlook(turn, place)}.", tone="faint", tight=True)
