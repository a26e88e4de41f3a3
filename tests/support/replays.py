"""Games played on a real host with a wound clock, and their replays."""

import gzip
import json
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from pentacade.host.host import Host, Wish
from pentacade.host.replays import exporting, files, verifying
from tests.support.playing import shipped

RELEASED = Path(__file__).parent.parent / "released/replays"


class _JobsAtOnce:
    async def run(self, account, job):
        return job()


class Evening:
    """One player at a time, whose every move takes a second."""

    def __init__(self, store, runner, folder):
        self.store, self.run, self.file = store, runner.run, folder / "game.replay"
        self.now = datetime(2027, 1, 1, 12, tzinfo=UTC)
        self.host = Host(store, lambda: self.now, heartbeat=3600)
        self.host.jobs = _JobsAtOnce()
        self._attending = AsyncExitStack()

    def open(self, game, name="Ann", live=False, by_post=False, **wish):
        self.close()
        self.name, self.referee = name, shipped(game) if isinstance(game, str) else game
        account = self.run(self.host.account(name))
        self.visit = self.run(self.host.visit(account, self.referee, Wish(**wish)))
        self.visit._bookmark = replace(self.visit._bookmark, is_live=live, is_by_post=by_post)
        self._attending.push_async_callback(self.visit.close)
        return self

    def close(self):
        self.run(self._attending.aclose())
        self.wait(1)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def send(self, *lines):
        for line in lines:
            self.wait(1)
            reply = self.run(self.visit.send(line))
            assert reply.ok, (line, reply.log)
        return reply

    def export(self, slot=None):
        """As it reads back from its file."""
        made = exporting.export(self.store, self.name, self.referee, slot, self.now)
        files.write(made.replay, self.file)
        self.caveat = made.caveat
        return files.read(self.file)

    def verified(self):
        replay = self.export()
        assert verifying.missing(replay, self.referee) == []
        assert verifying.verify(replay, self.referee).difference is None
        assert verifying.has_its_packs_look(replay, self.referee)
        assert self.caveat == ""
        return replay


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file.read_bytes()).splitlines()]


def written(file, lines):
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return file
