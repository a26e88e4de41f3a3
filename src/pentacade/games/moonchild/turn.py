"""The context of one command: the engine's, with this game's documents by name."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from pentacade.engine.context import Context
from pentacade.engine.documents import damaged
from pentacade.engine.prose import varied
from pentacade.games.moonchild.documents import Ted, Trail
from pentacade.games.moonchild.schema.figures import Level
from pentacade.games.moonchild.schema.pack import MoonchildPack
from pentacade.games.moonchild.schema.places import Planet, Room, Thing


class Turn(Context[MoonchildPack]):
    @cached_property
    def ted(self) -> Ted:
        if not (ted := self.find(Ted, self.player.id)):
            raise damaged(Ted, "it is missing")
        return ted

    @cached_property
    def trail(self) -> Trail:
        return self.document(Trail, self.player.id)

    @property
    def room(self) -> Room:
        return self.pack.rooms[self.ted.room]

    @property
    def planet(self) -> Planet:
        return self.pack.planets[self.ted.planet]

    @property
    def is_in_the_van(self) -> bool:
        return self.ted.room == self.pack.story.van

    @property
    def things(self) -> list[Thing]:
        return self.room.things_in_sight(self.ted)

    @property
    def level(self) -> int:
        return bisect_right(self.pack.figures.levels, self.ted.xp, key=lambda level: level.xp)

    @property
    def maximum(self) -> Level:
        """Nothing but his level changes Ted's max HP or MP."""
        return self.pack.figures.levels[self.level - 1]

    def wording(self, wordings: Sequence[str]) -> str:
        return varied(wordings, self.ted.turns)


def floyds(amount: int) -> str:
    return "1 Floyd" if amount == 1 else f"{amount:,} Floyds"
