"""The context of one SPRQ command: the engine's, with this game's documents by name."""

from collections.abc import Sequence
from datetime import datetime

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.context import Context, Player, World
from pentacade.engine.prose import varied
from pentacade.engine.view import Span
from pentacade.games.sprq.documents import Atlas, Floor, Hero, Locker
from pentacade.games.sprq.schema.items import Power
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Region, Room


class Turn(Context[SprqPack]):
    hero: Hero
    """Absent only while a new save is being started."""

    def __init__(self, pack: SprqPack, world: World, player: Player, now: datetime) -> None:
        super().__init__(pack, world, player, now)
        self._atlases: dict[str, Atlas] = {}  # A command asks for these a dozen times.
        if hero := self.find(Hero, player.id):
            self.hero = hero

    @property
    def room(self) -> Room:
        return self.pack.rooms[self.hero.room]

    @property
    def region(self) -> Region:
        return self.pack.regions[self.room.region]

    @property
    def is_aboard(self) -> bool:
        return self.hero.room in self.pack.vehicles

    @property
    def locker(self) -> Bag:
        return self.document(Locker, self.player.id).items

    @property
    def signature(self) -> Span:
        """The player's name, for other players to read."""
        return Span(self.player.name, "player")

    def atlas(self, region: str | None = None) -> Atlas:
        """This player's record of a region; by default, of the one that they are in."""
        region = region or self.room.region
        if region not in self._atlases:
            self._atlases[region] = self.document(Atlas, self.atlas_id(region))
        return self._atlases[region]

    def atlas_id(self, region: str) -> str:
        return f"{self.player.id}/{self.pack.first_id('regions', region)}"

    def forget_the_world(self) -> None:
        self._atlases.clear()
        for region in self.pack.regions:
            self.delete(Atlas, self.atlas_id(region))

    def floor(self, room: str | None = None) -> Floor:
        floor = self.document(Floor, self.pack.first_id("rooms", room or self.hero.room))
        if self.pack.renamed:
            floor.items = inventory.renamed(floor.items, self.pack)
            floor.holes = {self.pack.current_id("rooms", far_end) for far_end in floor.holes}
        return floor

    def has_visited(self, room: Room) -> bool:
        return room.id in self.atlas(room.region).visited

    def has_power(self, power: Power) -> bool:
        return not self.pack.powerups[power].isdisjoint(self.hero.inventory)

    def wording(self, wordings: Sequence[str]) -> str:
        return varied(wordings, self.hero.turns)
