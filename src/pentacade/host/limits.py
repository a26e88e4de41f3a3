"""How much one player or address may ask of a server. docs/hosting.md lists the figures."""

from collections import OrderedDict
from datetime import datetime, timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import Model, Positive
from pentacade.host.clerk import Clock


class Limits(Model):
    commands_per_minute: Positive = 2400
    """A key that is held down gives about 1,800."""
    chat_lines_per_minute: Positive = 40
    failed_logins_per_minute: Positive = 10
    signups_per_hour: Positive = 30
    account_changes_per_hour: Positive = 20
    guests_per_hour: Positive = 60
    guests: Positive = 5000
    guest_days: Positive = 14
    connections: Positive = 4000
    connections_per_address: Positive = 100
    connections_per_account: Positive = 20
    saves_per_game: Positive = 20


def network_of(address: str) -> str:
    """What is counted as one address. In IPv6 that is a /64, which is what one home is given."""
    try:
        parsed = ip_address(address.partition("%")[0])
    except ValueError:
        return "an unknown address"
    if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return str(parsed)


class OverLimit(Failure):
    """Too much, too soon."""


class Allowance:
    """So many of something in a period, for each key. What is used comes back evenly."""

    def __init__(self, count: int, period: timedelta, refusal: str, clock: Clock) -> None:
        self.refusal = refusal.format(f"{count:,}")
        self._period = period
        self._each = period / count
        self._clock = clock
        self._whole_at: OrderedDict[str, datetime] = OrderedDict()
        """When each key will have its whole allowance again, the least recently used first."""

    def is_spent(self, key: str) -> bool:
        return self._owed(key) + self._each > self._period

    def spend(self, key: str) -> None:
        if self.is_spent(key):
            raise OverLimit(self.refusal)
        now = self._clock()
        self._whole_at[key] = now + self._owed(key) + self._each
        self._whole_at.move_to_end(key)
        while self._whole_at and next(iter(self._whole_at.values())) <= now:
            self._whole_at.popitem(last=False)

    def refund(self, key: str) -> None:
        if key in self._whole_at:
            self._whole_at[key] -= self._each

    def _owed(self, key: str) -> timedelta:
        now = self._clock()
        owed = self._whole_at.get(key, now) - now
        # More than a whole period can be owed only if the clock has been set back.
        return owed if timedelta() < owed <= self._period else timedelta()


class Allowances:
    """Every rate that a server limits. They are counted in memory, by each process for itself."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        minute, hour = timedelta(minutes=1), timedelta(hours=1)
        self.limits = limits
        self.commands = Allowance(
            limits.commands_per_minute,
            minute,
            "Too fast: the limit is {} commands a minute. That one was not played.",
            clock,
        )
        self.chat = Allowance(
            limits.chat_lines_per_minute,
            minute,
            "Take a breath: the limit is {} lines of chat a minute.",
            clock,
        )
        self.failed_logins = Allowance(
            limits.failed_logins_per_minute,
            minute,
            "Too many wrong tries: the limit is {} a minute. Wait a little, and try again.",
            clock,
        )
        self.signups = Allowance(
            limits.signups_per_hour,
            hour,
            "Too many sign-ups from your address: the limit is {} an hour. Try again later.",
            clock,
        )
        self.account_changes = Allowance(
            limits.account_changes_per_hour,
            hour,
            "The limit is {} new names, new passwords and exports an hour. Try again later.",
            clock,
        )
        self.guests = Allowance(
            limits.guests_per_hour,
            hour,
            "Too many guests from your address: the limit is {} an hour. Try again later.",
            clock,
        )
