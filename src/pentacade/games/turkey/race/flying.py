"""In the air: taking off, and coming down."""

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.mishaps import fall
from pentacade.games.turkey.race.running import accelerate
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.race.updates import Kind
from pentacade.games.turkey.schema.figures import WHOLE


def take_off(track: Track, bird: Bird, cause: Kind = "take-off") -> None:
    """It is at once faster than it runs. Endurance is how long it flies."""
    bird.pose = "flying"
    bird.until = track.now + bird.lasting(bird.flight_spell, track.now)
    bird.speed = max(bird.speed, bird.ground_speed + 1)
    accelerate(track, bird, bird.air_speed * bird.sprint)
    track.report(cause, bird)


def fly(track: Track, bird: Bird) -> None:
    """A tired flyer lands."""
    if track.now >= bird.until:
        land(track, bird)
    elif bird.speed != (top_speed := bird.air_speed * bird.sprint):
        accelerate(track, bird, top_speed)


def land(track: Track, bird: Bird) -> None:
    """Grace is its speed on landing, and a clumsy one tumbles. Its legs have had a rest."""
    bird.breath = bird.lasting(bird.run_spell, track.now)
    bird.speed = bird.ground_speed * bird.landing_speed // WHOLE
    if bird.luck.footing[track.now] < bird.tumble_odds:
        track.report("tumble", bird)
        fall(track, bird)
    else:
        bird.pose = "running"
        track.report("landing", bird)


def gust(track: Track) -> None:
    """When nothing has happened for a while, the wind lifts the hindmost bird that is upright."""
    for bird in reversed(track.racing):
        if bird.pose in ("running", "flying"):
            take_off(track, bird, "gust")
            return
