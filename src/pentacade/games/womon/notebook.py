"""The notebook's lists. Nothing here takes a move or changes anything."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, separated
from pentacade.engine.view import Card, Cards, Figure, Span, Table, Ties
from pentacade.games.womon import spells
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Species
from pentacade.games.womon.schema.talk import Topic
from pentacade.games.womon.social import feelings, tastes
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, party


def everyone(turn: Turn) -> list[Noun]:
    return [Noun("person", id, it.name, it.also) for id, it in turn.pack.people.items()]


def about_treat(turn: Turn, id: str) -> str:
    treat = turn.pack.treats[id]
    return f"{turn.pack.flavours[treat.flavour].name}, {'rich' if treat.rich else 'plain'}"


def standing_with(turn: Turn, id: str) -> str:
    tamer = turn.tamer
    titles = {"partner": id == tamer.partner, "sweetheart": id == tamer.sweetheart}
    close = " and ".join(title for title, holds in titles.items() if holds)
    return close or ("foe", "cool", "", "warm", "friend")[feelings.stance(turn, id, YOU) + 2]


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


def known_of(turn: Turn, species: Species) -> str:
    page, tastes = bestiary.notes_on(turn, species.id), bestiary.known_tastes(turn, species)
    nature = turn.pack.natures[species.nature].name
    is_plain = page.meetings and bestiary.knows_nature(turn, species.id)
    return ", ".join([*([nature] if is_plain else []), *(words.text for words in tastes)])


def progress_with(turn: Turn, species: Species) -> str:
    page = bestiary.notes_on(turn, species.id)
    if page.tamed_on:
        return f"tamed on day {page.tamed_on}"
    return f"trust {page.trust}/{turn.pack.rank_of(species).trust}" if page.meetings else "not met"


def list_monsters(turn: Turn, order: Order) -> None:
    known = (bestiary.species(turn, id) for id in turn.pack.species if id in turn.tamer.monsters)
    cards = [
        Card(
            species.name,
            known_of(turn, species),
            progress_with(turn, species),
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


def use_of(topic: Topic) -> str:
    return topic.use or "Something to talk about."


def list_skills(turn: Turn, order: Order) -> None:
    rows, levels = [], turn.pack.figures.days.levels
    for id, topic in turn.pack.topics.items():
        level, practice = turn.level(id), turn.tamer.practice.get(id, 0)
        progress = f"{practice}/{levels[level]}" if level < len(levels) else "best"
        rows.append(
            (
                Span(topic.name, "thing"),
                Span(str(level)),
                Span(progress, "faint"),
                Span(use_of(topic)),
            )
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
