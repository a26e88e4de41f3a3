"""The daily windows."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from pentacade.games.turkey.meeting.hours import FOR_EVER, spell_at
from pentacade.games.turkey.schema.hosting import Hosting
from tests.support.turkey import shipped_pack

NEW_YORK = ZoneInfo("America/New_York")


def spell(moment, **hosting):
    """In UTC, to the minute."""
    hosting = shipped_pack().hosted(Hosting(**hosting)).hosting
    found = spell_at(hosting, datetime.fromisoformat(f"{moment}Z"))
    return " to ".join(f"{edge:%d %H:%M}" for edge in found)


def test_a_window_includes_its_opening_and_not_its_closing():
    assert spell("2027-01-05 18:59") == spell("2027-01-05 21:59:59") == "05 19:00 to 05 22:00"
    assert spell("2027-01-05 22:00") == spell("2027-01-06 03:59") == "06 01:00 to 06 04:00"


@pytest.mark.parametrize("start", ["2027-03-12", "2027-11-05"])
def test_eight_in_the_evening_stays_eight_through_daylight_saving(start):
    now, edges = datetime.fromisoformat(start).replace(tzinfo=NEW_YORK), []
    for _ in range(8):
        opens, now = spell_at(shipped_pack().hosting, now)
        edges += [opens.astimezone(NEW_YORK).hour, now.astimezone(NEW_YORK).hour]
    assert edges == [14, 17, 20, 23] * 4


def test_a_window_may_cross_midnight_and_the_change_of_clocks():
    assert spell("2027-01-06 06:00", windows="22:00-04:00") == "06 03:00 to 06 09:00"
    assert spell("2027-03-14 06:00", windows="22:00-04:00") == "14 03:00 to 14 08:00"
    assert spell("2027-11-07 06:00", windows="22:00-04:00") == "07 02:00 to 07 09:00"


def test_a_window_in_the_hour_that_is_left_out_waits_a_day():
    assert spell("2027-03-14 05:00", windows="2:15-3:00") == "15 06:15 to 15 07:00"


def test_windows_that_touch_are_one():
    windows = ["9:00 to 12:00", "11:00–13:00", "13:00-24:00"]
    assert spell("2027-01-05 10:00", windows=windows, zone="UTC") == "05 09:00 to 06 00:00"


def test_a_host_can_open_for_good_and_bar_the_house():
    hosting = Hosting(windows="Always", house_wait="never")
    assert spell_at(hosting, datetime.now(NEW_YORK)) == FOR_EVER
    assert hosting.house_wait is None
    assert Hosting(windows="1:00-2:00, 3:00-4:00").windows[1].opens == timedelta(hours=3)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"windows": "8pm"}, "write one like '20:00-23:00'"),
        ({"windows": "20:00-24:30"}, "not a window"),
        ({"windows": [14]}, "not a window"),
        ({"windows": []}, "at least one"),
        ({"windows": "9:00-9:00"}, "closes as it opens"),
        ({"windows": "24:00-00:00"}, "closes as it opens"),
        ({"windows": "00:00-24:00"}, "write 'always'"),
        ({"zone": "Europe/Pariss"}, "did you mean 'Europe/Paris'"),
        ({"zone": "../etc"}, "no time zone"),
        ({"zone": "Europe"}, "no time zone"),
        ({"house_wait": "soon"}, "seconds or 'never'"),
    ],
)
def test_a_bad_setting_is_named(setting, cause):
    with pytest.raises(ValidationError, match=cause):
        Hosting(**setting)
