"""A runner's mind wanders, and sometimes the runner follows it."""

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.luck import odds
from pentacade.games.turkey.race.mishaps import put_out
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.schema.figures import WHOLE


def stray(track: Track, bird: Bird) -> None:
    """Something has caught its eye, and it dawdles."""
    bird.pose = "straying"
    bird.speed = bird.speed * track.figures.stray_speed // WHOLE
    bird.until = track.now + track.figures.stray_updates
    track.report("distracted", bird)


def make_up_mind(track: Track, bird: Bird) -> None:
    """It remembers the race, or it wanders off the track."""
    bird.pose = "running"
    if bird.luck.focus[track.now] < odds(track.figures.wander):
        put_out(track, bird, "wandered")
    else:
        track.report("refocused", bird)
