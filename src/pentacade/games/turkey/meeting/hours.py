"""Daily windows, as moments in UTC. A window keeps to the wall clock through daylight saving."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pentacade.games.turkey.schema.hosting import Hosting, Window


class Spell(NamedTuple):
    """A stretch of time in which races may start."""

    opens: datetime
    closes: datetime


FOR_EVER = Spell(datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))


def spell_at(hosting: Hosting, now: datetime) -> Spell:
    """The one that is open now, or else the next."""
    if hosting.windows is None:
        return FOR_EVER
    return next(spell for spell in spells(hosting, hosting.windows, now) if now < spell.closes)


def spells(hosting: Hosting, windows: Sequence[Window], now: datetime) -> Iterator[Spell]:
    """From yesterday's to those of two days on. Windows that touch are one spell."""
    zone = ZoneInfo(hosting.zone)
    today = datetime.combine(now.astimezone(zone).date(), time(), zone)
    # Adding to a time in a zone moves its wall clock, whatever the offset does meanwhile.
    daily = (
        Spell(*((today + timedelta(days=day) + edge).astimezone(UTC) for edge in window))
        for day in range(-1, 3)
        for window in windows
    )
    current, *later = sorted(spell for spell in daily if spell.opens < spell.closes)
    for spell in later:
        if spell.opens <= current.closes:
            current = Spell(current.opens, max(current.closes, spell.closes))
        else:
            yield current
            current = spell
    yield current


def wall_clock(hosting: Hosting, moment: datetime) -> str:
    return f"{moment.astimezone(ZoneInfo(hosting.zone)):%H:%M %Z}"


def city(hosting: Hosting) -> str:
    """New York, for America/New_York."""
    return hosting.zone.rpartition("/")[2].replace("_", " ")


def spoken(window: Window) -> str:
    edges = (divmod(edge.seconds // 60, 60) for edge in window)
    return " to ".join(f"{hour:02}:{minute:02}" for hour, minute in edges)
