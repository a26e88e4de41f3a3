"""Playing SPRQ in a test."""

from pentacade.engine.referee import Ruling
from tests.support.playing import Playing


class Adventure(Playing):
    def arrange(self, **fields):
        """Set up the hero directly, where playing up to that point would only be in the way."""
        turn = self.peek()
        for name, value in fields.items():
            setattr(turn.hero, name, value)
        turn.atlas().visited.add(turn.hero.room)
        self._keep(Ruling(self.reply, turn.changes()))
        self.reply = self.referee.show(self.seat)
        return self

    @property
    def side_map(self):
        return {room.id: room for room in self.reply.view.side[2].rooms}
