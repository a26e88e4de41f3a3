"""Playing SPRQ in a test."""

from tests.support.playing import Playing


class Adventure(Playing):
    def arrange(self, **fields):
        """Set up the hero directly, where playing up to that point would only be in the way."""

        def change(turn):
            for name, value in fields.items():
                setattr(turn.hero, name, value)
            turn.atlas().visited.add(turn.hero.room)

        super().arrange(change)
        return self

    @property
    def side_map(self):
        return {room.id: room for room in self.reply.view.side[2].rooms}
