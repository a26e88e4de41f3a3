"""Finding a real race in which something happens to a new player's bird."""

from functools import cache
from typing import NamedTuple

from pentacade.games.turkey.meeting.heats import line_up
from pentacade.games.turkey.race.run import Race, run_race
from tests.support.playing import Playing, shipped


class Rehearsal(NamedTuple):
    """The race that `queue` would start, seen from the player's lane."""

    race: Race
    lane: int

    def place(self, update=120, lane=None):
        return self.race.at(update).order.index(self.lane if lane is None else lane) + 1

    @property
    def won(self):
        return self.place() == 1

    @property
    def margin(self):
        first, second = (self.race.at(120).birds[lane].yards for lane in self.race.order[:2])
        return first - second

    def count(self, *kinds, lane=None):
        lane = self.lane if lane is None else lane
        events = (event for update in self.race.updates for event in update.events)
        return sum(event.kind in kinds and event.bird == lane for event in events)


def rehearse(game):
    turn = game.peek()
    heat = line_up(turn, {game.player.id: turn.turkey})
    return Rehearsal(run_race(turn.pack, heat.seed, heat.entrants), heat.lane_of(game.player.id))


@cache
def _new_player(seed, commands):
    (game := Playing(shipped("turkey"), seed))(*commands)
    return game, rehearse(game)


def before_a_race(where, *commands):
    """A new player who has given those commands, and whose first race will go that way."""
    for seed in range(2000):
        game, rehearsal = _new_player(seed, commands)
        if where(rehearsal):
            return game.fork(), rehearsal
    raise AssertionError("no such race was found")


def until_a_race(game, where):
    """Moves the dice on until the next race will go that way."""
    for _ in range(500):
        if where(rehearsal := rehearse(game)):
            return rehearsal
        game.arrange(lambda turn: turn.dice.bits())
    raise AssertionError("no such race was found")
