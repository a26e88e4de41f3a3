"""What a pack that loads can still get wrong: things that no player could ever meet."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.problems import Problem
from pentacade.engine.packs.usage import outside_the_kit, unused
from pentacade.games.womon.schema.academy import Event
from pentacade.games.womon.schema.effects import Effect
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.schema.monsters import Wild
from pentacade.games.womon.schema.pack import WomonPack
from pentacade.games.womon.states import State

_SHIPPED = Path(__file__).parent.parent / "pack"


def audit(pack: WomonPack) -> Iterator[Problem]:
    last_day = pack.figures.days.term - 1
    for id, place in pack.places.items():
        table = "wilds" if isinstance(place, Wild) else "activities"
        if place.energy > pack.figures.days.energy:
            yield _warning((table, id, "energy"), "nobody ever has this much energy")
        if isinstance(place, Wild) and place.opens > last_day:
            yield _warning((table, id, "opens"), "the term is over by then")
    in_the_trial = (pack.story.trial.champion, pack.story.trial.beast)
    for id, species in pack.species.items():
        if not species.wild and id not in in_the_trial:
            yield _warning(("species", id), "it has no wild and isn't in the trial")
        if not any(treat.flavour == species.loves for treat in pack.treats.values()):
            yield _warning(("species", id, "loves"), "no treat has this flavour")
    for id, person in pack.people.items():
        if len(person.chapters) < pack.figures.pact.chapters:
            yield _warning(("people", id, "chapters"), "there are too few to lead to a pact")
    for id, event in pack.events.items():
        if cause := _why_never(pack, event):
            yield _warning(("events", id), f"it can never happen: {cause}")
    for id in (id for id, review in pack.reviews.items() if review.day > last_day):
        yield _warning(("reviews", id, "day"), "the term is over by then")
    yield from _stray_flags(pack)
    yield from _unused(pack)
    yield from _stray_looks(pack)


def _warning(key: tuple[str, ...], cause: str) -> Problem:
    return Problem(key, cause, warning=True)


def _stray_flags(pack: WomonPack) -> Iterator[Problem]:
    known = sorted({flag for effect in _effects(pack) for flag in effect.set})
    for table in ("events", "reviews", "endings"):
        for id, entry in getattr(pack, table).items():
            for flag in (it for it in (*entry.when.flag, *entry.when.not_flag) if it not in known):
                cause = f"nothing sets the flag '{flag}'{did_you_mean(flag, known)}"
                yield _warning((table, id, "when"), cause)


def _unused(pack: WomonPack) -> Iterator[Problem]:
    species, people = pack.species.values(), pack.people.values()
    spare = unused("quirks", pack.quirks, {it.quirk for it in species}, "no species has this")
    yield from outside_the_kit(_SHIPPED, spare)
    yield from unused("wilds", pack.wilds, {it.wild for it in species}, "no species lives here")
    yield from unused("circles", pack.circles, {it.circle for it in people}, "nobody is in this")
    natures = {*(it.nature for it in species), *(it.beats for it in pack.natures.values())}
    yield from unused("natures", pack.natures, natures)


def _stray_looks(pack: WomonPack) -> Iterator[Problem]:
    """Pictures and music go by their ids, so a slip in one would pass in silence."""
    owners: dict[str, Iterable[str]] = {
        "person": pack.people,
        "species": pack.species,
        "treat": pack.treats,
        "face": pack.faces,
        "place": [*pack.places, REST, "academy", "reading", "trial"],
    }
    pictures = [f"{kind}-{id}" for kind, ids in owners.items() for id in ids]
    wanted = {
        "art": [*pictures, pack.pack.cover or ""],
        "tunes": [*State, *(f"{period}-event" for period in PERIODS), "urgent", "foreboding"],
        "airs": [*PERIODS, "noon"],
        "tiles": [],
    }
    for table, ids in wanted.items():
        missing = [id for id in ids if id not in getattr(pack, table)]
        for id in sorted(getattr(pack, table).keys() - set(ids)):
            yield _warning(
                (table, id), f"the game never asks for this id{did_you_mean(id, missing)}"
            )


def _effects(pack: WomonPack) -> Iterator[Effect]:
    yield pack.story.start
    yield from (past.gives for past in pack.pasts.values())
    yield from (it.then for event in pack.events.values() for it in event.choices.values())
    yield from (it.favour.then for it in pack.people.values() if it.favour)
    yield from (it.companion.brings for it in pack.people.values() if it.companion)
    yield from (review.then for review in pack.reviews.values())
    yield from (spot.gives for wild in pack.wilds.values() for spot in wild.spots.values())
    for activity in pack.activities.values():
        yield from (activity.gives, activity.bonus, activity.per_level)
        yield from (variant.gives for variant in activity.variants.values())


def _why_never(pack: WomonPack, event: Event) -> str:
    places, when = event.at or tuple(pack.activities), event.when
    is_on = any(event.period in getattr(pack.places.get(id), "periods", PERIODS) for id in places)
    causes = {
        f"none of its places is open in the {event.period}": not is_on,
        "the only step of a rest is 'play'": places == (REST,) and event.step != "play",
        "the term is over by that day": when.day >= pack.figures.days.term,
        "there are no marks until the trial": when.marks > 0,
        "there aren't that many monsters": when.tamed > len(pack.wildlife),
    }
    return next((cause for cause, holds in causes.items() if holds), "")
