"""Now and then a wolf goes for a turkey."""

from pentacade.games.turkey.race.bird import Bird
from pentacade.games.turkey.race.luck import SIDES
from pentacade.games.turkey.race.mishaps import put_out
from pentacade.games.turkey.race.track import Track
from pentacade.games.turkey.race.updates import UPDATES
from pentacade.games.turkey.schema.figures import WHOLE


def give_chase(track: Track) -> None:
    """It picks a bird on the ground, and likes a plump one best. It starts no chase too late."""
    pounce = track.now + track.figures.chase_updates
    menu = [
        bird
        for bird in track.remaining
        if bird.pose != "flying"
        for _ in range(bird.perks.plump.lure if bird.perks.plump else 1)
    ]
    if not menu or track.now <= track.figures.truce_updates or pounce >= UPDATES:
        return
    quarry = menu[track.quarry_rolls[track.now] * len(menu) // SIDES]
    track.quarry, track.pounce, track.redirected = quarry, pounce, False
    track.report("wolf", quarry)
    if quarry.perks.redirect:
        _redirect(track, quarry)


def _redirect(track: Track, ninja: Bird) -> None:
    """The wolf goes to the leader instead, or to second place if the ninja leads. Only once."""
    if others := [bird for bird in track.racing if bird is not ninja]:
        track.quarry, track.redirected = others[0], True
        track.report("redirect", ninja, others[0])


def pounce(track: Track, quarry: Bird) -> None:
    """Only a redirected wolf reaches a flyer. A bird that it reaches dodges, or is eaten."""
    track.quarry = None
    if quarry.pose == "flying" and not track.redirected:
        track.report("outflown", quarry)
    elif quarry.luck.dodge[track.now] < quarry.dodge_odds:
        if quarry.pose == "running":
            quarry.speed = quarry.speed * track.figures.dodge_speed // WHOLE
        track.report("dodged", quarry)
    else:
        put_out(track, quarry, "eaten")
