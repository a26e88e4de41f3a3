"""A whole race, and the order in which the rules apply within an update."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from pentacade.games.turkey.race import fights, flying, running, wandering, wolves
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.track import DISTANCE, Track
from pentacade.games.turkey.race.updates import INCHES_AT_ONE_MPH, STARTING_LINE, UPDATES, Update
from pentacade.games.turkey.schema.pack import TurkeyPack

RULES_VERSION = 1
"""Raise this with any change to the code that alters how a race comes out."""


class Race(Struct, frozen=True):
    """All of a race, its future too. Spectators get only the updates whose time has come."""

    entrants: tuple[Entrant, ...]
    updates: tuple[Update, ...]
    """Numbers 1 to 120."""

    def at(self, number: int) -> Update:
        """An update by its number, where 0 is the starting line."""
        return self.updates[number - 1] if number > 0 else STARTING_LINE

    @property
    def order(self) -> tuple[int, ...]:
        """The lanes in finishing order."""
        return self.updates[-1].order


def run_race(pack: TurkeyPack, seed: int, entrants: Sequence[Entrant]) -> Race:
    """The entrants take the lanes in the order given."""
    track = Track(pack, seed, entrants)
    updates = []
    for _ in range(UPDATES):
        advance(track)
        updates.append(track.update())
    return Race(tuple(entrants), tuple(updates))


@lru_cache(maxsize=8)
def rules_stamp(pack: TurkeyPack) -> str:
    """While this is unchanged, a seed and its entrants give the same race.

    Wording, prices, art and house birds are no part of it.
    """
    figures = pack.figures.model_dump()
    perks = {id: perk.does.model_dump(exclude_none=True) for id, perk in pack.perks.items()}
    text = json.dumps([figures, perks], sort_keys=True)
    return f"{RULES_VERSION}-{hashlib.sha256(text.encode()).hexdigest()[:16]}"


def advance(track: Track) -> None:
    """One update. Each bird sets its pace, the others and the wolf interfere, and all move."""
    track.now += 1
    track.events = []
    if track.now in track.sprints:
        for bird in track.sprints[track.now]:
            running.sprint(track, bird)
    _set_paces(track)
    _interfere(track)
    for bird in track.racing:
        bird.distance += bird.speed * INCHES_AT_ONE_MPH // 100
    _rank(track)


def _set_paces(track: Track) -> None:
    now = track.now
    for bird in track.racing:
        if bird.pose == "running":
            if bird.luck.wing[now] < bird.take_off_odds:
                flying.take_off(track, bird)
            elif bird.luck.focus[now] < bird.distraction_odds:
                wandering.stray(track, bird)
            else:
                running.run(track, bird)
        elif bird.pose == "flying":
            flying.fly(track, bird)
        elif now >= bird.until:
            if bird.pose == "straying":
                wandering.make_up_mind(track, bird)
            else:
                running.run(track, bird)


def _interfere(track: Track) -> None:
    now = track.now
    if track.newly_last:
        fights.caw(track, track.newly_last)
    for bird in track.remaining:
        if bird.luck.attack[now] < bird.attack_odds:
            fights.attack(track, bird)
    if track.quarry:
        if now == track.pounce:
            wolves.pounce(track, track.quarry)
    elif track.wolf_rolls[now] < track.wolf_odds:
        wolves.give_chase(track)
    if now - track.last_event > track.lull_updates:
        flying.gust(track)


def _rank(track: Track) -> None:
    """The leader and last place count only those still racing. Neither exists before the start."""
    racing = track.racing = sorted(track.remaining, key=DISTANCE, reverse=True)
    if not racing:
        return
    leader, last = racing[0], racing[-1]
    if track.leader and leader is not track.leader:
        track.report("lead", leader, track.leader)
    fell = track.last and last is not track.last and last is not leader
    track.newly_last = last if fell else None
    track.leader, track.last = leader, last
