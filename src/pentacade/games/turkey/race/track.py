"""The state of a race between two updates."""

from collections.abc import Sequence
from operator import attrgetter

from pentacade.games.turkey.race.bird import Bird, combined
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.luck import bird_luck, odds, shuffled, throw
from pentacade.games.turkey.race.updates import LANES, UPDATES, Event, Kind, Position, Update
from pentacade.games.turkey.schema.pack import TurkeyPack

DISTANCE = attrgetter("distance")


class Track:
    def __init__(self, pack: TurkeyPack, seed: int, entrants: Sequence[Entrant]) -> None:
        if len(entrants) != LANES:
            raise ValueError(f"a race takes {LANES} turkeys, not {len(entrants)}")
        self.figures = pack.figures
        self.birds = [
            Bird(
                lane,
                entrant.stats,
                combined(*(perk.does for perk in pack.perks_named(entrant.perks))),
                pack.figures,
                bird_luck(seed, lane),
            )
            for lane, entrant in enumerate(entrants)
        ]
        self.draw = [self.birds[lane] for lane in shuffled(seed, "draw", LANES)]
        """Every bird, in the order that breaks ties."""
        self.remaining = list(self.draw)
        """Those still in the race, in the same order."""
        self.racing = list(self.draw)
        """Those still in the race, from the leader to last place."""
        self.sprints: dict[int, list[Bird]] = {}
        """The birds that start a sprint, by the update at which they do."""
        for bird in self.draw:
            if bird.perks.sprint:
                self.sprints.setdefault(UPDATES - bird.perks.sprint.updates + 1, []).append(bird)
        self.wolf_rolls, self.quarry_rolls = throw(seed, "wolves", 2)
        self.wolf_odds = odds(pack.figures.wolf)
        self.lull_updates = pack.figures.lull_updates

        self.now = 0
        self.events: list[Event] = []
        self.last_event = 0
        self.leader: Bird | None = None
        self.last: Bird | None = None
        self.newly_last: Bird | None = None
        self.quarry: Bird | None = None
        self.pounce = 0
        """The update at which the wolf reaches its quarry."""
        self.redirected = False

    def report(self, kind: Kind, bird: Bird, other: Bird | None = None) -> None:
        self.events.append(Event(kind, bird.lane, other.lane if other else None))
        self.last_event = self.now

    def order(self) -> tuple[int, ...]:
        """The greatest distance comes first, racing or not, and the seed breaks ties."""
        ranked = self.racing
        if len(ranked) < LANES:
            ranked = sorted(self.draw, key=DISTANCE, reverse=True)
        first, second, third, fourth, fifth = ranked
        return first.lane, second.lane, third.lane, fourth.lane, fifth.lane

    def update(self) -> Update:
        birds = tuple([Position(bird.distance, bird.speed, bird.pose) for bird in self.birds])
        chased = self.quarry.lane if self.quarry else None
        return Update(self.now, birds, self.order(), tuple(self.events), chased)
