"""What turkeys do to each other."""

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.luck import odds
from pentacade.games.turkey.race.mishaps import fall
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.race.updates import INCHES_A_YARD, Pose
from pentacade.games.turkey.schema.figures import WHOLE

_STANDING: tuple[Pose, ...] = ("running", "resting")
"""Nobody picks on a bird that is down, straying or in a fight already."""


def attack(track: Track, bird: Bird) -> None:
    """A runner attacks a nearby bird on the ground. A diver attacks from the air, flyers too."""
    if track.now <= track.figures.truce_updates:
        return
    if bird.pose == "running":
        if loser := _nearest(track, bird, track.figures.reach_yards, _STANDING):
            bird.pose, bird.until = "fighting", track.now + 1
            track.report("attack", bird, loser)
            _lose_fight(track, loser)
    elif bird.pose == "flying" and (dive := bird.perks.dive):
        loser = _nearest(track, bird, dive.reach_yards, (*_STANDING, "flying"))
        if loser:
            track.report("dive", bird, loser)
            _lose_fight(track, loser)


def _nearest(track: Track, bird: Bird, yards: int, poses: tuple[Pose, ...]) -> Bird | None:
    nearest, least = None, yards * INCHES_A_YARD + 1
    for other in track.racing:
        gap = abs(other.distance - bird.distance)
        if gap < least and other is not bird and other.pose in poses:
            nearest, least = other, gap
    return nearest


def _lose_fight(track: Track, loser: Bird) -> None:
    """The loser falls, and loses some speed for the rest of the race."""
    loser.scale_top_speeds(-track.figures.bruise)
    fall(track, loser)


def caw(track: Track, bird: Bird) -> None:
    """A sore loser that has fallen to last place caws, and the others slow down or tumble."""
    perk = bird.perks.caw
    if not perk or track.now < bird.next_caw or bird not in track.racing:
        return
    bird.next_caw = track.now + perk.cooldown_updates
    track.report("caw", bird)
    for other in track.racing:
        if other is bird or other.pose == "tumbling":
            continue
        if other.pose == "running" and other.luck.footing[track.now] < odds(perk.tumble):
            track.report("startled", other, bird)
            fall(track, other)
        else:
            other.speed -= other.speed * perk.slowing // WHOLE
