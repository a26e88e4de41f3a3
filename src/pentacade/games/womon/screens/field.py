"""The screens of an expedition: packing, the trails, an encounter and a fight."""

from collections.abc import Iterator

from pentacade.engine.prose import counted
from pentacade.engine.view import Action, Block, Card, Meter, Meters, Span, Table, Tone
from pentacade.games.womon import notebook
from pentacade.games.womon.documents import Trail
from pentacade.games.womon.schema.monsters import Kit, Treat
from pentacade.games.womon.screens.screen import Screen, button, hand, labelled, line, picture
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import (
    appetite,
    bestiary,
    combat,
    companions,
    exploring,
    party,
    taming,
)

_TRICKS = {
    "mend": "Heals everyone.",
    "stun": "Strikes, and stops its blow.",
    "pounce": "Strikes twice.",
    "rally": "Strengthens every strike.",
}
_SELECTING_KEYS = "456789"


def _larder(turn: Turn) -> Table:
    stock = (f"{treat.name}\xa0×{turn.tamer.treats[treat.id]}" for treat in taming.carried(turn))
    return Table("Treats", [(Span(it, "thing"),) for it in stock], "None.")


def _health(turn: Turn) -> Meters:
    members, meters = party.members(turn).values(), []
    widest = max(len(member.name) for member in members)
    for member in members:
        tone: Tone = "bad" if party.is_hurt(turn, member) else "good"
        label, health = member.name.ljust(widest), party.health_of(turn, member)
        meters.append(Meter(member.id, label, health, member.health, tone))
    return Meters(meters)


def packing(turn: Turn) -> Screen:
    wild = exploring.wild(turn)
    stage = [*picture(turn, "place", wild.id), line(wild.about)]
    stage += _companion(turn)
    for species in exploring.at_large(turn, wild):
        if known := next(bestiary.known_tastes(turn, species), None):
            stage.append(labelled(species.name, known))
    kits = hand("What will you take?", (_kit_card(kit) for kit in turn.pack.kits.values()))
    dear = [f"take {kit.name}" for kit in turn.pack.kits.values() if kit.price > turn.tamer.groats]
    willing = {turn.name_of(id): it for id, it in companions.willing(turn).items()}
    knacks = [(Span(name, "thing"), Span(it.about, "faint")) for name, it in willing.items()]
    side = [Table("Would come with you", knacks)] if knacks else []
    buttons = [button(f"invite {name}") for name in willing]
    return Screen(wild.name, stage, kits, buttons, [*side, _larder(turn)], dear)


def _companion(turn: Turn) -> list[Block]:
    if not (companion := companions.current(turn)):
        return []
    return [labelled(f"With {turn.name_of(turn.outing.companion)}", companion.about)]


def _kit_card(kit: Kit) -> Card:
    price = counted(kit.price, "groat") if kit.price else "free"
    return Card(kit.name, kit.about, price, command=f"take {kit.name}")


def trails(turn: Turn) -> Screen:
    outing, wild = turn.outing, exploring.wild(turn)
    most = max(outing.hours, exploring.daylight(turn))
    clock = Meter("hours", "Hours", outing.hours, most, "place")
    stage = [*picture(turn, "place", wild.id), Meters([clock]), *_companion(turn)]
    stage += [_health(turn)] if outing.wounds else []
    ways = hand("Which way?", (_trail_card(turn, *it) for it in exploring.trails(turn).items()))
    home = button("home", "energy +1" if outing.hours >= exploring.EARLY else "", "4")
    return Screen(wild.name, stage, ways, [home], [_larder(turn)])


def _trail_card(turn: Turn, way: str, trail: Trail) -> Card:
    name, sign = exploring.name_of(turn, trail), exploring.end_of(turn, trail).sign
    title, hours = name or "something new", counted(trail.hours, "hour")
    if trail.kind == "spot":
        return Card(title, sign, hours, command=f"go {way}")
    art = turn.pack.picture("species", trail.id) if name else ""
    return Card(title, sign, f"a monster, {hours}", art, f"go {way}", tone="warning")


def encounter(turn: Turn) -> Screen:
    now, species, mood = taming.encounter(turn), taming.monster(turn), taming.plain_mood(turn)
    name, trust = bestiary.subject(species), bestiary.notes_on(turn, species.id).trust
    meters = [
        Meter(taming.TRUST, "Trust ", trust, taming.trust_needed(turn)),
        Meter(taming.TEMPER, "Temper", now.temper, taming.temper_limit(turn), "bad"),
    ]
    stage = [
        *picture(turn, "species", species.id),
        Meters(meters),
        line(Span(now.tell, "warning"), Span(f" ({mood})" if mood else "", "faint")),
    ]
    tastes = [(taste,) for taste in bestiary.known_tastes(turn, species)]
    side: list[Block] = [
        Table(name, tastes, "No strong taste found yet."),
        labelled("Habit", taming.quirk(turn).about),
    ]
    answers = zip(taming.ANSWERS.items(), ("left", "up", "right"), strict=True)
    buttons = [button(verb, f"if {when}", key) for (verb, when), key in answers]
    title = f"Its appetite, with {counted(now.patience - now.moves, 'move')} left"
    treats = hand(title, (_treat_card(turn, treat) for treat in taming.carried(turn)))
    order = [f"give {treat.name}" for treat in turn.pack.treats.values()]  # So keys stay put.
    return Screen(name, stage, treats, [*buttons, button("back away")], side, order=order)


def _treat_card(turn: Turn, treat: Treat) -> Card:
    helping, taste = taming.helping(turn, treat), taming.known_taste(turn, treat)
    trend = "↓" if appetite.is_past_its_peak(helping.history) else ""
    gain = {None: "trust ?", "hates": "hated"}.get(taste, f"trust +{helping.trust}")
    return Card(
        f"{treat.name} ×{turn.tamer.treats[treat.id]}",
        notebook.about_treat(turn, treat.id),
        f"{gain}{trend}",
        turn.pack.picture("treat", treat.id),
        f"give {treat.name}",
        tone=bestiary.TONES[taste] if taste else "faint",
        gauge=round(100 * helping.pull / appetite.PEAK),
    )


def fight(turn: Turn) -> Screen:
    now, species, member = combat.fight(turn), combat.foe(turn), combat.selected(turn)
    name, is_plain = bestiary.subject(species), bestiary.knows_nature(turn, species.id)
    nature = turn.pack.natures[species.nature].name if is_plain else "nature unknown"
    stage = [
        *picture(turn, "species", species.id),
        line(Span(name, "title"), Span(f", {nature}", "faint")),
        Meters([Meter(combat.FURY, "Fury", now.fury, turn.pack.rank_of(species).fury, "bad")]),
        labelled("Next", _threat(turn)),
    ]
    if combat.would_floor_you(turn):
        stage.append(line("That would knock you out.", tone="bad"))
    others = zip((it for it in combat.ready(turn) if it != member), _SELECTING_KEYS, strict=False)
    buttons = [*(_selecting(it, key) for it, key in others), button("flee")]
    selected = f"{member.name}, {member.nature}" if member.nature else member.name
    moves = hand(f"Selected: {selected}", _fighting_cards(turn, is_plain))
    side: list[Block] = [_health(turn)]
    for winded in (it for it in party.standing(turn) if it not in combat.ready(turn)):
        side.append(labelled("Winded", winded.name))
    return Screen(f"{name} attacks", stage, moves, buttons, side)


def _selecting(member: party.Member, key: str) -> Action:
    return button(f"select {combat.typed(member)}", member.nature, key)


def _fighting_cards(turn: Turn, knows_its_nature: bool) -> Iterator[Card]:
    member, is_staggered = combat.selected(turn), combat.fight(turn).is_staggered
    is_plain = knows_its_nature or not member.nature
    strength = combat.strength(turn, member) if is_plain else "?"
    yield Card("strike", "Wear it down.", f"fury -{strength}", command="strike", tone="good")

    guarding = (
        "Take the blow, and it loses its next." if combat.is_heavy(turn) else "Take the blow."
    )
    cost = f"health -{combat.blow(turn, member, guarded=True) if is_plain else '?'}"
    if is_staggered:
        guarding, cost = "No blow is coming.", ""
    yield Card("guard", guarding, cost, command="guard", tone="warning")

    if member.trick and combat.has_trick(turn, member):
        yield Card(member.trick.name, _TRICKS[member.trick.does], "once", command="trick")


def _threat(turn: Turn) -> Span:
    species, target = combat.foe(turn), combat.target(turn)
    if combat.fight(turn).is_staggered:
        return Span("nothing, it is off balance", "good")
    damage = combat.blow(turn, target)
    if combat.is_heavy(turn):
        return Span(f"{species.heavy_blow} at {target.name}, a heavy {damage}", "bad")
    return Span(f"{species.blow} at {target.name}, for {damage}")
