"""Run with `-s` to see the figures."""

import asyncio
import shutil

from tests.support.faults.harness import Harness
from tests.support.program import lacking


def test_whatever_goes_wrong_nothing_answered_is_lost_or_doubled(
    location, home, village, scale, request
):
    if not shutil.which("prlimit"):
        lacking("prlimit", "util-linux")
    is_postgres = location.startswith("postgresql")
    postgres = request.getfixturevalue("postgres_server") if is_postgres else None
    village.edit("rules.toml", "money = 12", "money = 99")
    harness = Harness(1, home, location, village.path, postgres)

    figures = asyncio.run(harness.run(count := scale(len(harness.kinds), 200)))

    print(f"\n{dict(harness.struck)}\n{figures}")
    assert (harness.struck.total(), len(harness.struck)) == (count, len(harness.kinds))
    assert figures["races"] >= scale(1, 20)
    assert figures["trades"] >= scale(0, 5)
    assert figures["resent"] > 0
