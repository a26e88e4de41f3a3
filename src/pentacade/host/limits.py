"""How much one player or address may ask of a server. docs/hosting.md lists the figures."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from pentacade.engine.errors import Failure
from pentacade.engine.packs.fields import Model, Positive
from pentacade.host.clerk import Clock


class Limits(Model):
    commands_per_minute: Positive = 2400
    """A key that is held down gives about 1,800."""
    chat_lines_per_minute: Positive = 40
    games_opened_per_minute: Positive = 60
    failed_logins_per_minute: Positive = 10
    """At one account from one address."""
    failed_logins_per_address: Positive = 20
    failed_logins_per_account: Positive = 100
    """Far more than one address may make, so that one stranger can't lock an account."""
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


class Full(OverLimit):
    """There is no room just now, through no fault of whoever asked."""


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

    def check(self, key: str) -> None:
        if self.is_spent(key):
            raise OverLimit(self.refusal)

    def spend(self, key: str) -> None:
        self.check(key)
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


@contextmanager
def guessing(*charges: tuple[Allowance, str]) -> Iterator[None]:
    """A guess at a secret, which costs one of each allowance unless the block succeeds.

    It is paid for first, so that many at once can't outrun the count. One refused costs nothing.
    """
    for allowance, key in charges:
        allowance.check(key)
    for allowance, key in charges:
        allowance.spend(key)
    yield
    for allowance, key in charges:
        allowance.refund(key)


class Allowances:
    """Every rate that a server limits. They are counted in memory, by each process for itself."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        minute, hour = timedelta(minutes=1), timedelta(hours=1)

        def wrong_tries(count: int) -> Allowance:
            refusal = "Too many wrong tries: the limit is {} a minute. Wait, and try again."
            return Allowance(count, minute, refusal, clock)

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
        self.openings = Allowance(
            limits.games_opened_per_minute,
            minute,
            "The limit is {} games opened a minute. Wait a little, and try again.",
            clock,
        )
        self.failed_logins = wrong_tries(limits.failed_logins_per_minute)
        self.failed_from_address = wrong_tries(limits.failed_logins_per_address)
        self.failed_at_account = wrong_tries(limits.failed_logins_per_account)
        self.failed_proofs = wrong_tries(limits.failed_logins_per_minute)
        """By someone who is logged in, so that no stranger's tries count against it."""
        self.signups = Allowance(
            limits.signups_per_hour,
            hour,
            "Too many sign-ups from your address: the limit is {} an hour. Try again later.",
            clock,
        )
        self.account_changes = Allowance(
            limits.account_changes_per_hour,
            hour,
            "The limit is {} account changes and exports an hour. Try again later.",
            clock,
        )
        self.guests = Allowance(
            limits.guests_per_hour,
            hour,
            "Too many guests from your address: the limit is {} an hour. Try again later.",
            clock,
        )
