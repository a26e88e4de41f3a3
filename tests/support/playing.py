"""Playing a game in a test: a few commands, then what the player would see."""

from functools import cache

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.sandbox import Sandbox
from pentacade.fronts.text import plain_text


@cache
def shipped(game):
    return games.referee_for(PackFolder(games.shipped_pack(game)))


def text(reply):
    return plain_text(reply.log)


class Playing(Sandbox):
    def __init__(self, referee, seed=1):
        super().__init__(referee, seed)

    def __call__(self, *commands):
        """Give commands that must be accepted, and read the last reply."""
        for command in commands:
            assert self.send(command).ok, f"{command!r} was refused: {self.text}"
        return self.text

    def __getitem__(self, key):
        return self.status[key]

    def refuses(self, command):
        """Give a command that must be refused and change nothing, and read the reason."""
        before = dict(self.documents)
        assert not self.send(command).ok, f"{command!r} was accepted: {self.text}"
        assert self.documents == before
        return self.text

    @property
    def text(self):
        return text(self.reply)

    @property
    def spoken(self):
        """The reply as a front that draws nothing gives it."""
        return plain_text([*self.reply.log, *self.reply.view.spoken])

    @property
    def status(self):
        return self.reply.view.status

    @property
    def actions(self):
        return [action.command for action in self.reply.actions]
