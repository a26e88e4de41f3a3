"""Falling over, and leaving the race."""

from typing import Literal

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.schema.figures import WHOLE


def fall(track: Track, bird: Bird) -> None:
    """It stops, but for the speed that its reflexes keep. A bird with a temper gets up faster."""
    bird.pose = "tumbling"
    bird.speed = bird.speed * bird.speed_kept // WHOLE
    bird.until = track.now + track.figures.fall_updates
    if bird.perks.temper:
        bird.scale_top_speeds(bird.perks.temper.gain)
        track.report("temper", bird)


def put_out(track: Track, bird: Bird, fate: Literal["eaten", "wandered"]) -> None:
    """It finishes at the distance it had, unless it has a pardon."""
    if bird.pardons:
        bird.pardons -= 1
        track.report("pardon", bird)
        return
    bird.pose = fate
    bird.speed = 0
    track.remaining.remove(bird)
    track.racing = [other for other in track.racing if other is not bird]
    track.report(fate, bird)
    if track.quarry is bird:
        track.quarry = None
