"""Bells and jobs between nodes, over a real PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest

from pentacade.host.bells import Bells, Ear
from pentacade.host.chores import alongside
from pentacade.host.relay import Relay, on_one_node
from pentacade.store.channels import of_place
from pentacade.store.opening import open_store
from pentacade.store.switchboard import line_to
from tests.support.serving import PATIENCE


@pytest.fixture
def shared(postgres_store):
    with closing(open_store(postgres_store)) as store:
        yield store


@pytest.fixture
def cut(postgres_server):
    """Ends the connections whose last statement was like a pattern."""
    return lambda pattern: postgres_server.execute(
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
        f"WHERE query LIKE '{pattern}'"
    )


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))


@asynccontextmanager
async def two_nodes(store):
    """Their bells, once both are listening. No heartbeat comes."""
    nodes = Bells(3600), Bells(3600)
    ears = [Ear(bells, "anything") for bells in nodes]
    async with alongside(*(Relay(bells, store).run() for bells in nodes)):
        for ear in ears:
            await ear.wait()
        yield nodes


def test_a_bell_reaches_its_topic_on_the_other_node_and_does_not_come_back(shared):
    async def scenario():
        async with two_nodes(shared) as (here, there):
            room = of_place("world", "café")
            ringer, hearer, bystander = Ear(here, room), Ear(there, room), Ear(there, "lobby")
            here.ring(room, but=ringer)
            await hearer.wait()
            last = Ear(here, "last")
            there.ring("last")
            await last.wait()
            assert (ringer.rung.is_set(), bystander.rung.is_set()) == (False, False)

    run(scenario)


def test_many_bells_go_in_a_few_signals(shared):
    async def scenario():
        async with two_nodes(shared) as (here, there), line_to(shared) as tap:
            await tap.listen()
            ears = {topic: Ear(there, topic) for topic in map("{:032}".format, range(1000))}
            for topic in ears:
                here.ring(topic)
            for ear in ears.values():
                await ear.wait()
            await tap.send("the end")
            signals = tap.signals()
            assert "the end" in [await anext(signals) for _ in range(9)]
            await signals.aclose()

    run(scenario)


@pytest.mark.parametrize("topics", [["x" * 9000], range(10_001)], ids=["long", "many"])
def test_what_cannot_be_named_rings_everyone(shared, topics):
    async def scenario():
        async with two_nodes(shared) as (here, there):
            ear = Ear(there, "lobby")
            here.ring(*map(str, topics))
            assert await ear.rung.wait()

    run(scenario)


def test_after_a_gap_everyone_is_rung_and_no_bell_is_left_unsent(shared, cut):
    async def scenario():
        async with two_nodes(shared) as (here, there):
            ear = Ear(there, "lobby")
            here.ring("lobby")
            await ear.wait()
            cut("SELECT pg_notify%")
            here.ring("lobby")
            await ear.wait()
            cut("LISTEN%")
            await ear.wait()
            here.ring("lobby")
            assert await ear.rung.wait()

    run(scenario)


def test_one_node_has_a_job_at_a_time_and_another_takes_it_over(shared, cut):
    async def scenario():
        events = asyncio.Queue()

        def apply(name):
            async def job():
                events.put_nowait(f"{name} begins")
                try:
                    await asyncio.Event().wait()
                finally:
                    events.put_nowait(f"{name} stops")

            return asyncio.create_task(on_one_node(shared, "bot", job, 0.01))

        first = apply("first")
        assert await events.get() == "first begins"
        second = apply("second")
        await asyncio.sleep(0.1)
        first.cancel()
        assert [await events.get(), await events.get()] == ["first stops", "second begins"]
        cut("SELECT pg_try_advisory_lock%")
        assert [await events.get(), await events.get()] == ["second stops", "second begins"]
        second.cancel()

    run(scenario)
