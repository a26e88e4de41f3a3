from datetime import UTC, datetime, timedelta

import pytest

from pentacade.host.limits import Allowance, OverLimit, network_of


class Clock:
    now = datetime(2027, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now


def used_up(allowance, key="ann"):
    count = 0
    while not allowance.is_spent(key):
        allowance.spend(key)
        count += 1
    return count


def test_an_allowance_comes_back_evenly_and_never_beyond_its_count():
    allowance = Allowance(6, timedelta(minutes=1), "Only {}.", clock := Clock())
    assert (used_up(allowance), used_up(allowance, "bob")) == (6, 6)
    with pytest.raises(OverLimit, match="Only 6"):
        allowance.spend("ann")
    clock.now += timedelta(seconds=25)
    assert used_up(allowance) == 2
    clock.now += timedelta(days=1)
    assert used_up(allowance) == 6


def test_a_clock_set_back_locks_nobody_out():
    allowance = Allowance(6, timedelta(minutes=1), "", clock := Clock())
    used_up(allowance)
    clock.now -= timedelta(hours=1)
    assert used_up(allowance) == 6


def test_an_ipv6_home_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"
