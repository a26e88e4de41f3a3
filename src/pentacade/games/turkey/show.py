"""A race as spectators get it. It is worked out once, however many of them there are."""

from functools import cached_property, lru_cache

from pentacade.engine.view import Prose, Racer, Sprite, Track
from pentacade.games.turkey.documents import Fate, Finish, Heat
from pentacade.games.turkey.race.commentary import commentary
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.run import run_race
from pentacade.games.turkey.race.tally import Tally
from pentacade.games.turkey.race.updates import (
    INCHES_A_YARD,
    SECONDS_APART,
    UPDATES,
    Pose,
    Update,
    clock,
)
from pentacade.games.turkey.schema import pictures
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.turn import Turn

_DOING: dict[Pose, str] = {
    "ready": "ready",
    "running": "running",
    "flying": "flying",
    "tumbling": "down",
    "resting": "puffed",
    "fighting": "pecking",
    "straying": "straying",
    "wandered": "wandered",
    "eaten": "eaten",
}
_FATES: dict[Pose, Fate] = {"eaten": "eaten", "wandered": "wandered"}
_LAST_GLIDE = 1.0
"""The result comes with the last update, so its movement can't take the usual time."""
_SHOWS_KEPT = 64


def show_of(turn: Turn, heat: Heat) -> "Show":
    return _show(turn.pack, heat.seed, turn.with_owners(heat.entrants), heat.number)


class Show:
    """It holds the future, so ask it only about an update whose time has come."""

    def __init__(
        self, pack: TurkeyPack, seed: int, entrants: tuple[Entrant, ...], number: int | None
    ) -> None:
        self.entrants = entrants
        self._pack = pack
        self._seed = seed
        self._number = number
        self._race = run_race(pack, seed, entrants)
        self._tallies: dict[int, Tally] = {}
        self._tracks: dict[tuple[int, int], Track] = {}

    @property
    def result(self) -> tuple[Finish, ...]:
        birds = self._race.at(UPDATES).birds
        return tuple(
            Finish(lane, birds[lane].distance, _FATES.get(birds[lane].pose, "finished"))
            for lane in self._race.order
        )

    def at(self, update: int) -> Update:
        return self._race.at(update)

    def tally(self, lane: int) -> Tally:
        if lane not in self._tallies:
            self._tallies[lane] = Tally.of(self._race, lane)
        return self._tallies[lane]

    def remarks(self, after: int, until: int) -> list[Prose]:
        return [line for lines in self._script[after:until] for line in lines]

    def track(self, update: int, pace: int = 1) -> Track:
        if (update, pace) not in self._tracks:
            glide = SECONDS_APART / pace
            self._tracks[update, pace] = Track(
                id=f"race {self._number}" if self._number else "practice",
                racers=tuple(self._racer(lane, update) for lane in range(len(self.entrants))),
                moment=update,
                moments=UPDATES,
                glide=min(glide, _LAST_GLIDE) if update == UPDATES else glide,
                clock=clock(UPDATES - update),
                unit="yd",
                backdrops=(pictures.FAR_BACKDROP, pictures.NEAR_BACKDROP),
                ground=pictures.TURF,
            )
        return self._tracks[update, pace]

    @cached_property
    def _script(self) -> list[list[Prose]]:
        race = self._race
        script = commentary(self._pack, self._seed, race.entrants, race.updates, self._number)
        return [[remark.prose for remark in remarks] for remarks in script]

    def _racer(self, lane: int, number: int) -> Racer:
        entrant, update = self.entrants[lane], self._race.at(number)
        bird, before = update.birds[lane], self._race.at(number - 1).birds[lane]
        frames = pictures.POSE_FRAMES[bird.pose]
        plumage = self._pack.plumage(entrant.plumage).id
        # At the finish a scoreboard's gaps must be those of the result.
        distance = float(bird.yards) if number == UPDATES else _tenths(bird.distance)
        is_chased = update.chased == lane
        return Racer(
            id=str(lane),
            name=entrant.name,
            owner=owner_of(entrant),
            rank=update.order.index(lane) + 1,
            was=min(_tenths(before.distance), distance),
            distance=distance,
            portrait=pictures.plumed(pictures.POSE_FRAMES["ready"][0], plumage),
            sprite=_sprite(frames, plumage),
            doing="WOLF!" if is_chased else _DOING[bird.pose],
            speed=f"{bird.mph} mph",
            aloft=bird.pose == "flying",
            out=not bird.racing,
            chaser=_sprite(pictures.WOLF_FRAMES) if is_chased else None,
        )


_show = lru_cache(maxsize=_SHOWS_KEPT)(Show)


def owner_of(entrant: Entrant) -> str:
    return "house bird" if entrant.house else entrant.owner


def _tenths(inches: int) -> float:
    return round(inches / INCHES_A_YARD, 1)


def _sprite(frames: tuple[str, ...], plumage: str = "") -> Sprite:
    return Sprite(
        tuple(pictures.plumed(frame, plumage) for frame in frames),
        tuple(pictures.plumed(frame + pictures.TINY, plumage) for frame in frames),
    )
