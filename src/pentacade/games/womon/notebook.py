"""Looking things up. Nothing here takes a move or changes anything."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, separated
from pentacade.engine.view import Card, Cards, Figure, Picture, Span, Table, Ties
from pentacade.games.womon import spells
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Species
from pentacade.games.womon.schema.people import Person
from pentacade.games.womon.social import feelings, pact, tastes
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, party, taming


def everyone(turn: Turn) -> list[Noun]:
    return [Noun("person", id, it.name, it.also) for id, it in turn.pack.people.items()]


def subjects(turn: Turn) -> list[Noun]:
    pack = turn.pack
    known = (pack.species[id] for id in turn.tamer.monsters)
    return [
        *everyone(turn),
        *(Noun("monster", it.id, it.name, it.also) for it in known),
        *(it for it in taming.the_monster(turn) if it.id in turn.tamer.monsters),
        Noun("self", YOU, "me", ("myself", "self"), secret=True),
        *(Noun("treat", id, it.name, it.also) for id, it in pack.treats.items()),
        *(Noun("manner", id, it.name, it.also) for id, it in pack.manners.items()),
    ]


def look_up(turn: Turn, subject: Noun) -> None:
    match subject.kind:
        case "person":
            _describe_person(turn, turn.pack.people[subject.id])
        case "monster":
            _describe_monster(turn, bestiary.species(turn, subject.id))
        case "self":
            list_skills(turn, Order("skills"))
        case "manner":
            turn.say(turn.pack.manners[subject.id].about)
        case _:
            turn.say(f"{subject.name.capitalize()}: {about_treat(turn, subject.id)}.")


def about_treat(turn: Turn, id: str) -> str:
    treat = turn.pack.treats[id]
    return f"{turn.pack.flavours[treat.flavour].name}, {'rich' if treat.rich else 'plain'}"


def standing_with(turn: Turn, id: str) -> str:
    tamer = turn.tamer
    titles = {"partner": id == tamer.partner, "sweetheart": id == tamer.sweetheart}
    close = " and ".join(title for title, holds in titles.items() if holds)
    return close or ("foe", "cool", "", "warm", "friend")[feelings.stance(turn, id, YOU) + 2]


def _show(turn: Turn, art: str) -> None:
    if art:
        turn.log.append(Picture(art))


def _describe_person(turn: Turn, person: Person) -> None:
    _show(turn, turn.pack.picture("person", person.id))
    circle = turn.pack.circles[person.circle].name
    turn.say(Span(person.name, "title"), Span(f" of the {circle}. ", "faint"), person.about)
    bond = " ".join(filter(None, (str(turn.bond(person.id)), standing_with(turn, person.id))))
    turn.say(Span("Bond: ", "faint"), bond, tight=True)
    if turn.has_met(person.id):
        turn.say(Span("Mood: ", "faint"), feelings.mood_of(turn, person.id), tight=True)
    known = separated(tastes.known(turn, person)) or [Span("unknown")]
    turn.say(Span("Tastes: ", "faint"), *known, tight=True)
    if (tie := turn.tamer.ties.get(person.id)) and tie.chapters:
        told = "; ".join(chapter.title for chapter in person.chapters[: tie.chapters])
        turn.say(Span("Heard: ", "faint"), told, tight=True)
        turn.say(Span("Resolve: ", "faint"), pact.worded(turn, tie.resolve), tight=True)
    memories = [it.told for it in turn.society.memories if person.id in it.known_to]
    if memories and turn.has_met(person.id):
        turn.say(Span("Remembers that: ", "faint"), "; ".join(memories[-3:]), tight=True)


def list_people(turn: Turn, order: Order) -> None:
    rows = []
    for id, person in turn.pack.people.items():
        tie = turn.tamer.ties.get(id)
        heard = f"{tie.chapters if tie else 0}/{len(person.chapters)}"
        known = ", ".join(words.text for words in tastes.known(turn, person))
        bond = Span(f"{turn.bond(id):3}", "good" if id in turn.friends else "plain")
        rows.append((Span(person.name, "thing"), bond, Span(heard, "faint"), Span(known)))
    turn.log.append(Table("Bond, heart-to-hearts and tastes", rows))


def draw_chart(turn: Turn, order: Order) -> None:
    """You can tell what someone thinks of the others once you have met them."""
    pack, tamer = turn.pack, turn.tamer
    people = sorted(pack.people.values(), key=lambda it: list(pack.circles).index(it.circle))
    figures = [
        Figure(it.name, pack.picture("person", it.id), pack.circles[it.circle].name)
        for it in people
    ]
    figures.append(Figure(tamer.name or "You", pack.picture("face", tamer.face)))
    ids = [*(person.id for person in people), YOU]
    met = set(filter(turn.has_met, pack.people))
    stances = [
        [feelings.stance(turn, x, y) if x in met and x != y else None for y in ids] for x in ids
    ]
    turn.log.append(Ties("Who likes whom", figures, stances))


def _facts(turn: Turn, species: Species) -> str:
    page, tastes = bestiary.notes_on(turn, species.id), bestiary.known_tastes(turn, species)
    nature = turn.pack.natures[species.nature].name
    is_plain = page.meetings and bestiary.knows_nature(turn, species.id)
    return ", ".join([*([nature] if is_plain else []), *(words.text for words in tastes)])


def _progress(turn: Turn, species: Species) -> str:
    page = bestiary.notes_on(turn, species.id)
    if page.tamed_on:
        return f"tamed on day {page.tamed_on}"
    return f"trust {page.trust}/{turn.pack.rank_of(species).trust}" if page.meetings else "not met"


def _describe_monster(turn: Turn, species: Species) -> None:
    page = bestiary.notes_on(turn, species.id)
    _show(turn, turn.pack.picture("species", species.id))
    turn.say(Span(bestiary.subject(species), "title"), ". ", species.about)
    home = turn.pack.wilds[species.wild].name if species.wild else "The trial"
    turn.say(f"{home}, rank {species.rank}: {_progress(turn, species)}.", tone="faint", tight=True)
    turn.say(Span("Known: ", "faint"), _facts(turn, species) or "nothing yet", tight=True)
    if page.meetings:
        turn.say(Span("Habit: ", "faint"), turn.pack.quirks[species.quirk].about, tight=True)
    for mood in sorted(page.moods):
        turn.say(Span(f"When {mood}: ", "faint"), getattr(species.tells, mood)[0], tight=True)


def list_monsters(turn: Turn, order: Order) -> None:
    known = (bestiary.species(turn, id) for id in turn.pack.species if id in turn.tamer.monsters)
    cards = [
        Card(
            species.name,
            _facts(turn, species),
            _progress(turn, species),
            turn.pack.picture("species", species.id),
            f"look {species.name}",
            "Look",
            chosen=species.id in turn.tamer.party,
        )
        for species in known
    ]
    if not cards:
        turn.say("The bestiary is blank. Lectures fill it, and so does meeting monsters.")
        return
    tamed = f"{len(turn.tamer.party)} of {len(turn.pack.wildlife)}"
    turn.log.append(Cards(f"Bestiary: {tamed} tamed", cards))


def list_party(turn: Turn, order: Order) -> None:
    rows = []
    for member in party.members(turn).values():
        trick = (
            f"{member.nature}, {member.trick.name} ({member.trick.does})" if member.trick else ""
        )
        figures = f"health {member.health}, power {member.power}"
        rows.append((Span(member.name, "thing"), Span(figures), Span(trick, "faint")))
    turn.log.append(Table("Your party", rows))
    if waiting := turn.tamer.party[turn.pack.figures.field.party :]:
        names = separated(Span(turn.pack.species[id].name, "thing") for id in waiting)
        turn.say(Span("In the stables: ", "faint"), *names, ". You can `bring` any of them.")


def list_skills(turn: Turn, order: Order) -> None:
    rows, levels = [], turn.pack.figures.days.levels
    for id, topic in turn.pack.topics.items():
        level, practice = turn.level(id), turn.tamer.practice.get(id, 0)
        progress = f"{practice}/{levels[level]}" if level < len(levels) else "best"
        rows.append(
            (Span(topic.name, "thing"), Span(str(level)), Span(progress, "faint"), Span(topic.use))
        )
    turn.log.append(Table("Skills, which are also your topics", rows))


def list_bag(turn: Turn, order: Order) -> None:
    tamer, pack = turn.tamer, turn.pack
    rows = [
        *(
            (f"{pack.treats[id].name} ×{tamer.treats[id]}", about_treat(turn, id))
            for id in pack.treats
            if id in tamer.treats
        ),
        *(
            (f"{pack.spells[id].name} scroll ×{n}", pack.spells[id].about)
            for id, n in tamer.scrolls.items()
        ),
        *((pack.spells[id].name, pack.spells[id].about) for id in tamer.spells),
        *(
            (pack.books[id].name, "studied" if done else "to be read")
            for id, done in tamer.books.items()
        ),
    ]
    cells = [(Span(name, "thing"), Span(about, "faint")) for name, about in rows]
    turn.log.append(Table("Your bag", cells, "Crumbs."))
    magic = f", and magic for {counted(spells.casts_left(turn), 'spell')} today"
    turn.say(
        f"You have {counted(tamer.groats, 'groat')}{magic if tamer.spells else ''}.", tight=True
    )


def read_notices(turn: Turn, order: Order) -> None:
    rows = [(Span(notice.name, "player"), Span(f"{notice.text}.")) for notice in turn.notices()]
    turn.log.append(Table("The notice board", rows, "Nobody else has pinned anything up yet."))
