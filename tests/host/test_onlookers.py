import asyncio
from contextlib import ExitStack

import pytest

from pentacade.host.onlookers import LOOKS_AT_ONCE, Onlookers
from pentacade.store import presence


def gathered(stack, screens):
    onlookers = Onlookers()
    for _ in range(screens):
        stack.enter_context(onlookers.joined("sprq"))
    return onlookers


@pytest.mark.parametrize("screens", [10, 60])
def test_everyone_has_a_turn_and_only_a_few_at_once(screens):
    looking, company = set(), []

    async def look(onlookers, screen):
        async with onlookers.turn():
            looking.add(screen)
            await asyncio.sleep(0)
            company.append(len(looking))
            looking.remove(screen)

    async def all_look(onlookers):
        await asyncio.gather(*(look(onlookers, screen) for screen in range(screens)))

    with ExitStack() as stack:
        asyncio.run(all_look(onlookers := gathered(stack, screens)))
    assert (len(company), max(company)) == (screens, LOOKS_AT_ONCE)
    assert (onlookers.waiting, onlookers.by_game.total()) == (0, 0)


def test_a_bigger_crowd_looks_less_often_but_never_lets_a_lease_run_out():
    with ExitStack() as stack:
        few, many, most = (gathered(stack, count).heartbeat for count in (10, 1000, 20_000))
    assert few < many < most < presence.LEASE.total_seconds() / 2
