"""Players of all five games on two nodes, and one fault after another. docs/nodes.md describes it.

The seed settles the faults and their order. Just where each lands in a command is left to timing.
"""

import asyncio
import inspect
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from random import Random

import httpx

from pentacade.host.chores import alongside
from pentacade.host.limits import Limits
from pentacade.store.opening import open_store
from tests.support.faults import audit, stores
from tests.support.faults.players import AWAY, Loner, Racer, Talker, Trader
from tests.support.nodes import PATIENCE, Node
from tests.support.serving import Client

_HEARTBEAT = 1.0
_UNLIMITED = dict.fromkeys(Limits.model_fields.keys() - {"guest_days"}, 10**6)


async def until(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not (await met if inspect.isawaitable(met := condition()) else met):
        assert time.monotonic() < deadline, f"it never came true that {what}"
        await asyncio.sleep(0.03 if inspect.isawaitable(met) else 0.002)


class Harness:
    def __init__(self, seed, home, location, pack, postgres=None):
        self.struck = Counter()
        self._chance = Random(seed)
        self._location, self._postgres = location, postgres
        self._cable = postgres and stores.Cable(postgres)
        settings = {
            "limits": _UNLIMITED,
            "packs": {"sprq": str(pack)},
            "games": {"turkey": {"windows": "always"}},
        }
        routes = self._cable.route(location) if postgres else location, location
        self._nodes = [Node(home, _HEARTBEAT, db=route, **settings) for route in routes]
        self._players = []

    @property
    def kinds(self):
        anywhere = [self.kill_a_node, self.cut_players, self.fill_the_disk, self.step_a_clock]
        more = [self.restart_postgres, self.cut_the_store_off, self.lose_a_commit]
        return anywhere + more if self._postgres else anywhere

    async def run(self, count):
        """Every kind comes once before any comes again. Returns the run's figures."""
        async with AsyncExitStack() as stack:
            await self._set_up(stack)
            before = await self._ask(audit.goods)
            async with alongside(*(player.keep_playing() for player in self._players)):
                while self.struck.total() < count:
                    kinds = self._chance.sample(self.kinds, len(self.kinds))
                    for fault in kinds[: count - self.struck.total()]:
                        await self._play_through(fault)
            await self._finish_the_races()
            return await self._ask(lambda db: self._audit(db, before))

    async def kill_a_node(self):
        """Or now and then both."""
        victims = self._chance.sample(self._nodes, self._chance.choice([1, 1, 1, 2]))
        for node in victims:
            node.kill()
        for node in victims:
            await asyncio.to_thread(node.start)

    async def cut_players(self):
        for player in self._chance.sample(self._players, len(self._players) // 2):
            player.cut()

    async def fill_the_disk(self):
        if self._postgres:
            await self._outage(stores.postgres_full(self._postgres))
        else:
            await self._outage(stores.sqlite_full(self._nodes, self._chance))

    async def step_a_clock(self):
        """One node's, so that the two disagree until the next such step puts it right."""
        odd, other = self._chance.sample(self._nodes, 2)
        odd.step((other.now - odd.now).total_seconds() + self._chance.uniform(-900, 900))

    async def restart_postgres(self):
        mode = self._chance.choice(["immediate", "fast"])
        await self._outage(stores.postgres_stopped(self._postgres, mode))

    async def cut_the_store_off(self):
        self._cable.cut()

    async def lose_a_commit(self):
        self._cable.breaks_at_a_commit = True
        while self._cable.breaks_at_a_commit:
            await self._settle()
            if self._cable.breaks_at_a_commit:  # Perhaps nobody is on that node.
                await self.cut_players()
                self._give_turns(1)

    async def _set_up(self, stack):
        if self._cable:
            stack.callback(self._cable.cut)
            stack.enter_context(closing(await self._cable.lay()))
        for node in self._nodes:
            await asyncio.to_thread(stack.enter_context(closing(node)).start)
        self._store = stack.enter_context(closing(open_store(self._location)))
        self._http = await stack.enter_async_context(
            httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE)
        )

        def recruit(kind, *game):
            with closing(Client(self._nodes[1], {})) as guest:
                guest.me = guest.post("/web/guest")
                self._players.append(kind(*game, Random(self._chance.random()), self._nodes, guest))
            stack.callback(self._players[-1].cut)
            return self._players[-1]

        self._traders = [recruit(Trader) for _ in range(4)]
        for number, trader in enumerate(self._traders):
            trader.partner = self._traders[number ^ 1]
        self._racers = [recruit(Racer) for _ in range(6)]
        self._talker = recruit(Talker)
        for game in ("mobquest", "moonchild", "womon") * 2:
            recruit(Loner, game)
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(player.open() for player in self._players))

    async def _play_through(self, fault):
        """It strikes after a few of a round's answers, while the rest are on their way."""
        if self._chance.random() < 0.4:  # Races begin and end in the thick of it.
            for node in self._nodes:
                node.step(240)
        moment = self._answered() + self._chance.randint(1, len(self._players))
        self._give_turns(2)
        await until("play began", lambda: self._answered() >= moment)
        async with asyncio.timeout(3 * PATIENCE):
            await fault()
        await self._settle()
        self.struck[fault.__name__] += 1

    async def _outage(self, trouble):
        for player in self._players:
            player.told_away_by.clear()
        async with trouble:
            self._give_turns(1)
            await until("everyone was told", lambda: all(map(_is_done_or_told, self._players)))
            tellers = set().union(*(player.told_away_by for player in self._players))
            assert tellers
            for node in tellers:
                health = await self._http.get(f"{node.url}/healthz")
                assert (health.status_code, AWAY in health.text) == (503, True)
        await until("both nodes were healthy again", self._are_healthy)

    async def _are_healthy(self):
        return all([(await self._http.get(f"{it.url}/healthz")).is_success for it in self._nodes])

    def _give_turns(self, turns):
        for player in self._players:
            player.to_play += turns
            player.has_turns.set()

    def _answered(self):
        return sum(player.answered for player in self._players)

    async def _settle(self):
        await until("all were answered", lambda: not any(it.to_play for it in self._players))

    async def _finish_the_races(self):
        """With nobody there, so that it is for the two nodes' heartbeats to do."""
        for player in self._players:
            player.cut()
        for node in self._nodes:
            node.step(3600)
        await until("the last race was over", lambda: self._ask(audit.is_racing_over))

    async def _ask(self, question):
        return await asyncio.wrap_future(self._store.submit(question))

    def _audit(self, db, goods_before):
        for player in self._players:
            if player is not self._talker:
                audit.each_command_is_there_once(db, player)
        audit.each_remark_is_there_once(db, self._talker)
        assert audit.goods(db) == goods_before
        assert [line for node in self._nodes for line in node.log if "Traceback" in line] == []
        return {
            "races": audit.each_race_was_paid_once(db, self._racers),
            "trades": sum(trader.trades for trader in self._traders),
            "answered": self._answered(),
            "resent": sum(player.resent for player in self._players),
        }


def _is_done_or_told(player):
    return player.told_away_by or not player.to_play
