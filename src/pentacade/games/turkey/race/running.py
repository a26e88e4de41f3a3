"""On the ground: gathering speed, and running out of breath."""

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.luck import BITS
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.race.updates import INCHES_A_YARD


def accelerate(track: Track, bird: Bird, top_speed: int) -> None:
    """It gains its acceleration, give or take, until it reaches top speed."""
    speed = bird.speed + bird.least_gain + (bird.lucky_gain * bird.luck.stride[track.now] >> BITS)
    bird.speed = speed if speed < top_speed else top_speed


def run(track: Track, bird: Bird) -> None:
    """Endurance is how long it holds top speed. A sprint uses that up from its usual top speed."""
    bird.pose = "running"
    if not bird.breath:
        tire(track, bird)
        return
    if bird.speed != (top_speed := bird.ground_speed * bird.sprint):
        accelerate(track, bird, top_speed)
    if bird.speed >= bird.ground_speed:
        bird.breath -= 1


def tire(track: Track, bird: Bird) -> None:
    """A tired runner drops to 0 mph for one update, unless it can draft behind another bird."""
    bird.breath = bird.lasting(bird.run_spell, track.now)
    if shelter := _shelter(track, bird):
        bird.speed = min(bird.speed, bird.ground_speed)
        track.report("draft", bird, shelter)
    else:
        bird.pose = "resting"
        bird.speed = 0
        bird.until = track.now + 1
        track.report("tired", bird)


def sprint(track: Track, bird: Bird) -> None:
    """For the last updates, both its top speeds are multiplied."""
    if bird.perks.sprint and bird in track.racing:
        bird.sprint = bird.perks.sprint.times
        track.report("sprint", bird)


def _shelter(track: Track, bird: Bird) -> Bird | None:
    if not bird.perks.draft or bird is track.racing[0]:
        return None
    ahead = track.racing[track.racing.index(bird) - 1]
    close = ahead.distance - bird.distance <= bird.perks.draft.reach_yards * INCHES_A_YARD
    return ahead if close else None
