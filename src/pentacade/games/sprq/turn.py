"""The context of one SPRQ command: the engine's, with this game's documents by name."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.inventory import Bag
from pentacade.engine.context import Context, Player, Visitor, World
from pentacade.engine.prose import varied
from pentacade.engine.view import Span, Tone
from pentacade.games.sprq.documents import Atlas, Battle, Fighter, Floor, Hero, Locker, Melee
from pentacade.games.sprq.editions import edition
from pentacade.games.sprq.schema.items import Power
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import SprqPack
from pentacade.games.sprq.schema.places import Region, Room


class Turn(Context[SprqPack]):
    """Its `pack` is the edition for the hero's mode."""

    hero: Hero
    """Absent while a new save is being started, and in a wake of the world."""
    mode: Mode

    def __init__(self, pack: SprqPack, world: World, player: Player, now: datetime) -> None:
        self._as_written = pack
        super().__init__(pack, world, player, now)

    def take_seat(self) -> None:
        self._atlases: dict[str, Atlas] = {}  # A command asks for these a dozen times.
        if hero := self.find(Hero, self.player.id):
            self.become(hero)

    def become(self, hero: Hero) -> None:
        self.hero, self.mode = hero, self._as_written.mode_named(hero.mode)
        self.pack = edition(self._as_written, self.mode.id, hero.run.seed if hero.run else 0)

    def new_id(self) -> str:
        """For a document that several players share."""
        return f"{self.dice.bits():x}"

    @property
    def room(self) -> Room:
        return self.pack.rooms[self.hero.room]

    @property
    def region(self) -> Region:
        return self.pack.regions[self.room.region]

    @property
    def home(self) -> Room:
        """Where the hero would wake. Shuffled regions are no help, so in a run it is the start."""
        return self.pack.rooms[self.pack.story.start if self.mode.run else self.region.respawn]

    @property
    def is_aboard(self) -> bool:
        return self.hero.room in self.pack.vehicles

    @property
    def melee(self) -> Melee | None:
        return self.find(Melee, self.hero.melee) if self.hero.melee else None

    @property
    def fighter(self) -> Fighter | None:
        """This hero's part in a shared fight."""
        return melee.fighters[self.player.id] if (melee := self.melee) else None

    @property
    def battle(self) -> Battle | None:
        return melee.battle if (melee := self.melee) else self.hero.battle

    @property
    def snatched(self) -> Bag:
        """What the foe is holding of this hero's."""
        holder = self.fighter or self.hero.battle
        return holder.snatched if holder else {}

    @property
    def health_tone(self) -> Tone:
        return "good" if self.hero.hp * 3 > self.hero.max_hp else "bad"

    @property
    def standing(self) -> int:
        """The level that foes take the hero for. With no levels, that of the last boss beaten."""
        if not self.mode.fixed_hp:
            return self.hero.level
        beaten = (boss.level for id, boss in self.pack.bosses.items() if id in self.hero.wins)
        return max(beaten, default=1)

    @property
    def locker(self) -> Bag:
        """Where each shop has its own, a satellite reaches the last that was used."""
        if self.mode.lockers and self.room.has_storage:
            return self.locker_at(self.hero.room)
        return self.locker_at(self.hero.lockers[-1] if self.hero.lockers else "")

    def locker_at(self, shop: str) -> Bag:
        where = f"/{self.pack.first_id('rooms', shop)}" if shop else ""
        return self.document(Locker, self.player.id + where).items

    @property
    def signature(self) -> Span:
        """The player's name, for other players to read."""
        return Span(self.player.name, "player")

    @property
    def _realm(self) -> str:
        """Begins the name of every place, so that each mode is a world apart, and each run."""
        if self.mode.run:
            return f"{self.player.id}/"
        return "" if self.mode is self.pack.default_mode else f"{self.mode.id}/"

    def place(self, room: str | None = None) -> str:
        return self._realm + (room or self.hero.room)

    def fellows(self) -> Iterator[tuple[Visitor, Room]]:
        """The other players in this mode, and where each is."""
        for other in self.others():
            room = other.place.removeprefix(self._realm)
            if other.place == self.place(room) and room in self.pack.rooms:
                yield other, self.pack.rooms[room]

    def tell_the_room(self, deed: str, room: str | None = None) -> None:
        self.tell(self.place(room), self.signature, f" {deed}")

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
        for shop in ("", *self.hero.lockers):
            self.locker_at(shop).clear()
        for room in (end for hole in self.hero.holes if self.mode.run for end in hole):
            self.floor(room).holes.clear()

    def floor(self, room: str | None = None) -> Floor:
        room = self.pack.first_id("rooms", room or self.hero.room)
        floor = self.document(Floor, self.place(room))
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
