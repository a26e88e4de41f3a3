"""When there is racing. A pack gives the defaults, and a host may set others."""

import re
from datetime import timedelta
from typing import Annotated, Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, PlainValidator

from pentacade.engine.packs.fields import Count, Line, Model, did_you_mean, mistake

_DAY = timedelta(days=1)
_TIME = r"([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)"
_WINDOW = re.compile(rf"{_TIME}\s*(?:-|–|to)\s*{_TIME}", re.ASCII)


class Window(NamedTuple):
    """By the wall clock, from midnight. One that crosses the next closes after 24 hours."""

    opens: timedelta
    closes: timedelta


def _window(text: Any) -> Window:
    if not (isinstance(text, str) and (match := _WINDOW.fullmatch(text.strip()))):
        raise mistake(f"{text!r} is not a window; write one like '20:00-23:00', or else 'always'")
    opens, closes = (timedelta(hours=int(match[n]), minutes=int(match[n + 1])) for n in (1, 3))
    if opens % _DAY == closes % _DAY:
        raise mistake(f"{text!r} closes as it opens; for racing at all hours, write 'always'")
    return Window(opens, closes if closes > opens else closes + _DAY)


def _windows(given: Any) -> tuple[Window, ...] | None:
    listed = given.split(",") if isinstance(given, str) else given
    if not (isinstance(listed, list) and listed):
        raise mistake("give at least one window, such as '20:00-23:00', or else 'always'")
    if len(listed) == 1 and str(listed[0]).strip().lower() == "always":
        return None
    return tuple(map(_window, listed))


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        advice = did_you_mean(name, sorted(available_timezones()))
        raise mistake(
            f"there is no time zone {name!r}{advice or '; write one like Europe/Paris'}"
        ) from None


def _seconds_or_never(given: Any) -> Any:
    if not isinstance(given, str) or given.strip().isdecimal():
        return given
    if given.strip().lower() != "never":
        raise mistake(f"expected a number of seconds or 'never', not {given!r}")
    return None


class Hosting(Model):
    windows: Annotated[tuple[Window, ...] | None, PlainValidator(_windows)] = None
    """None is always open."""
    zone: Annotated[Line, AfterValidator(_zone)] = "UTC"
    house_wait: Annotated[Count | None, BeforeValidator(_seconds_or_never)] = 120
    """Seconds until house birds fill the pool. With None they never do."""
