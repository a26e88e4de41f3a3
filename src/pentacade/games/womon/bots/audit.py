"""What a pack that loads can still get wrong: things that no player could ever meet."""

from collections.abc import Iterator

from pentacade.engine.packs.problems import Problem
from pentacade.games.womon.schema.academy import Event
from pentacade.games.womon.schema.effects import Effect
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.schema.monsters import Wild
from pentacade.games.womon.schema.pack import WomonPack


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
    flags = {flag for effect in _effects(pack) for flag in effect.set}
    for id, event in pack.events.items():
        if cause := _why_never(pack, event, flags):
            yield _warning(("events", id), f"it can never happen: {cause}")


def _warning(key: tuple[str, ...], cause: str) -> Problem:
    return Problem(key, cause, warning=True)


def _effects(pack: WomonPack) -> Iterator[Effect]:
    yield pack.story.start
    yield from (past.gives for past in pack.pasts.values())
    yield from (it.then for event in pack.events.values() for it in event.choices.values())
    yield from (spot.gives for wild in pack.wilds.values() for spot in wild.spots.values())
    for activity in pack.activities.values():
        yield from (activity.gives, activity.bonus, activity.per_level)
        yield from (variant.gives for variant in activity.variants.values())


def _why_never(pack: WomonPack, event: Event, flags: set[str]) -> str:
    places, when = event.at or tuple(pack.activities), event.when
    is_on = any(event.period in getattr(pack.places.get(id), "periods", PERIODS) for id in places)
    causes = {
        f"none of its places is open in the {event.period}": not is_on,
        "the only step of a rest is 'play'": places == (REST,) and event.step != "play",
        "the term is over by that day": when.day >= pack.figures.days.term,
        "there are no marks until the trial": when.marks > 0,
        "there aren't that many monsters": when.tamed > len(pack.wildlife),
        "nothing sets its flag": not flags.issuperset(when.flag),
    }
    return next((cause for cause, holds in causes.items() if holds), "")
