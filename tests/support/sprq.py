"""Playing SPRQ in a test."""

from datetime import timedelta

from msgspec.structs import replace

from pentacade.engine.sandbox import EPOCH
from pentacade.host.host import Host, Wish
from tests.support.playing import Playing, text


class Adventure(Playing):
    def arrange(self, **fields):
        """Set up the hero directly, where playing up to that point would only be in the way."""

        def change(turn):
            for name, value in fields.items():
                setattr(turn.hero, name, value)
            turn.atlas().visited.add(turn.hero.room)

        super().arrange(change)
        return self

    def in_mode(self, mode):
        self(f"yes setmode {mode}")
        return self

    def on_a_live_screen(self):
        self.player = replace(self.player, is_live=True)
        return self

    def after(self, seconds):
        self.wait(timedelta(seconds=seconds))
        return self

    @property
    def side_map(self):
        return {room.id: room for room in self.reply.view.side[2].rooms}


class Company:
    """Several players in one world, through the real host and store, on a clock that is wound."""

    def __init__(self, store, referee, runner):
        self.now, self.referee, self.run = EPOCH, referee, runner.run
        self.host = Host(store, lambda: self.now)

    def player(self, name, mode="coop"):
        player = Companion(self, name).arrive()
        player(f"yes setmode {mode}")
        return player

    def party(self, *names):
        leader, *others = members = [self.player(name) for name in names]
        for other in others:
            leader(f"party {other.name}")
            other(f"party {leader.name}")
        return members

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


class Companion:
    def __init__(self, company, name):
        self.name, self._company, self._run = name, company, company.run
        self._unread = []

    def arrive(self):
        host = self._company.host
        account = self._run(host.account(self.name))
        self.visit = self._run(host.visit(account, self._company.referee, Wish()))
        self.opening = text(self.visit.latest)
        return self

    def depart(self):
        self._run(self.visit.close())

    def send(self, command):
        return self._run(self.visit.send(command))

    def __call__(self, *commands):
        for command in commands:
            reply = self.send(command)
            assert reply.ok, f"{command!r} was refused: {text(reply)}"
        return text(reply)

    def refuses(self, command):
        reply = self.send(command)
        assert not reply.ok, f"{command!r} was accepted: {text(reply)}"
        return text(reply)

    def _look(self):
        if reply := self._run(self.visit.poll()):
            self._unread.append(text(reply))
        return self.visit.latest

    @property
    def news(self):
        self._look()
        news, self._unread = "\n".join(self._unread), []
        return news

    @property
    def actions(self):
        return [action.command for action in self._look().actions]

    def __getitem__(self, key):
        return self._look().view.status[key]
