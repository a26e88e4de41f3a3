"""What is on a player's screen: a race as it runs, a replay or a practice, and at what pace."""

from dataclasses import dataclass
from datetime import datetime

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import listed, typed
from pentacade.engine.view import Racer, Span
from pentacade.engine.words import words
from pentacade.games.turkey import notes, results
from pentacade.games.turkey.documents import Heat, Playback, Viewing
from pentacade.games.turkey.meeting import feats, heats
from pentacade.games.turkey.race.updates import UPDATES
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import Turn

PACES = (1, 2, 5, 10)

_RECAP = 12
"""The most updates whose commentary is caught up on at once."""


@dataclass(frozen=True)
class Screen:
    heat: Heat
    playback: Playback
    is_live: bool
    update: int

    @property
    def is_over(self) -> bool:
        return self.update == UPDATES


def on_screen(turn: Turn) -> Screen | None:
    viewing = turn.turkey.viewing
    if not (viewing and (heat := turn.find(Heat, viewing.heat))):
        return None
    if heat.result and not results.can_be_replayed(turn, heat):
        return None
    playback = viewing.playback or heat.playback
    # A result settles it, even if the clock has been put back since.
    is_settled = heat.result and not viewing.playback
    update = UPDATES if is_settled else playback.update_at(turn.now)
    return Screen(heat, playback, not viewing.playback, update)


def under_control(turn: Turn) -> Screen | None:
    """The race on the screen, if it is running and nobody else depends on its pace."""
    screen = on_screen(turn)
    is_own = screen and not screen.is_over and (turn.is_alone or not screen.is_live)
    return screen if is_own else None


def meanwhile(turn: Turn, since: datetime) -> None:
    if (screen := on_screen(turn)) and (heard := screen.playback.update_at(since)) < screen.update:
        _narrate(turn, screen.heat, max(heard, screen.update - _RECAP), screen.update)
    for outing in reversed(turn.turkey.form):
        if since < outing.at <= turn.now:
            results.tell_outing(turn, outing)


def describe(turn: Turn, screen: Screen) -> None:
    """Where the race has got to, for someone who has just looked up."""
    if screen.is_over:
        results.tell_result(turn, screen.heat)
        return
    track = show_of(turn, screen.heat).track(screen.update)
    spans = [Span(f"{results.title(screen.heat)}, with {track.clock} to go.", "title")]
    for racer in sorted(track.racers, key=lambda racer: racer.rank):
        where = whereabouts(racer) if screen.update else "ready"
        spans += (Span(" "), Span(racer.name, "player"), Span(f": {where}."))
    turn.say(*spans)


def whereabouts(racer: Racer) -> str:
    return f"{racer.doing}, at {racer.distance:,.0f} yards"


def watch(turn: Turn, order: Order) -> None:
    """Any race by its number. With none, the player's own, or else the latest."""
    meeting = turn.meeting
    latest = turn.turkey.racing_in or (meeting.running[-1] if meeting.running else None)
    if not (order.text or latest):
        again = f", or `replay {meeting.last_race}`" if meeting.last_race else ""
        raise Refusal(f"No race is on. `queue` for one, or `practice`{again}.")
    heat = _numbered(turn, order.text or str(latest))
    if heat.result:
        _replay(turn, heat)
    else:
        join(turn, heat)


def join(turn: Turn, heat: Heat) -> None:
    turn.turkey.viewing = Viewing(str(heat.number))
    describe(turn, Screen(heat, heat.playback, True, heat.playback.update_at(turn.now)))


def replay(turn: Turn, order: Order) -> None:
    meeting = turn.meeting
    latest = next((n for n in range(meeting.last_race, 0, -1) if n not in meeting.running), None)
    if not (order.text or latest):
        raise Refusal("No race has been run to its finish yet.")
    heat = _numbered(turn, order.text or str(latest))
    if not heat.result:
        raise Refusal(f"Race {heat.number} is still on: `watch {heat.number}`.")
    _replay(turn, heat)


def practise(turn: Turn, order: Order) -> None:
    if turn.turkey.racing_in:
        raise Refusal(turn.bird, " is in a real race just now. `watch` it.")
    key = f"{turn.player.id}/practice"
    heat = turn.put(key, heats.line_up(turn, {turn.player.id: turn.turkey}))
    turn.turkey.viewing = Viewing(key, heat.playback)
    rivals = listed(entrant.name for entrant in heat.entrants if entrant.house)
    turn.say("A practice race: ", turn.bird, Span(f" against {rivals}."))
    turn.say("It pays and counts nothing. Go `faster`, or `skip`.", tone="faint", tight=True)


def change_pace(turn: Turn, order: Order) -> None:
    screen = _controlled(turn)
    step = PACES.index(screen.playback.pace) + (-1 if order.verb == "slower" else 1)
    if order.verb == "fastest":
        step = max(step, len(PACES) - 1)
    if step < 0:
        raise Refusal("This is live pace. Turkeys don't come any slower.")
    if step == len(PACES):
        raise Refusal("That's as fast as the commentators can talk. You could `skip`.")
    _set_playback(turn, screen, Playback(turn.now, screen.update, PACES[step]))
    turn.say(f"{PACES[step]} times live pace." if step else "Live pace.", tone="faint")


def skip(turn: Turn, order: Order) -> None:
    if turn.is_alone and turn.turkey.racing_in and not under_control(turn):
        turn.turkey.viewing = Viewing(str(turn.turkey.racing_in))
    screen = _controlled(turn)
    _set_playback(turn, screen, Playback(turn.now, UPDATES))
    paid_race = screen.heat.number if screen.is_live else None
    if paid_race:
        heats.finish(turn, paid_race)
        feats.report(turn, paid_race)
    _narrate(turn, screen.heat, UPDATES - 1, UPDATES)
    if paid_race:
        results.tell_outing(turn, turn.turkey.form[0])


def leave_the_stand(turn: Turn) -> None:
    turn.turkey.viewing = None
    turn.turkey.passed_over = turn.meeting.last_race


def _narrate(turn: Turn, heat: Heat, after: int, until: int) -> None:
    turn.log += show_of(turn, heat).remarks(after, until)
    if until == UPDATES:
        results.tell_result(turn, heat)
        if not heat.number and (lane := heat.lane_of(turn.player.id)) is not None:
            notes.tell(turn, heat, lane)


def _numbered(turn: Turn, text: str) -> Heat:
    said = [word for word in words(text) if word != "race"]
    if not (len(said) == 1 and said[0].isdecimal()):
        raise Refusal("Races go by number, and ", typed(text), " isn't one. `results` lists them.")
    number, last = int(said[0]), turn.meeting.last_race
    if not (heat := turn.heat(number) if number <= last else None):
        so_far = f"The latest is race {last}." if last else "None has been run yet."
        raise Refusal("There is no race ", typed(said[0]), f". {so_far}")
    return heat


def _replay(turn: Turn, heat: Heat) -> None:
    if not results.can_be_replayed(turn, heat):
        turn.say("The rules have changed since that race, so only its result is left.")
        results.tell_result(turn, heat)
        return
    turn.turkey.viewing = Viewing(str(heat.number), Playback(turn.now))
    turn.say(f"Race {heat.number}, from the start. Go `faster`, or `skip` to the finish.")


def _controlled(turn: Turn) -> Screen:
    if screen := under_control(turn):
        return screen
    if (screen := on_screen(turn)) and not screen.is_over:
        raise Refusal("This race is live, so everyone sees it at the same pace.")
    raise Refusal("You aren't watching a race that is still running.")


def _set_playback(turn: Turn, screen: Screen, playback: Playback) -> None:
    if screen.is_live:
        screen.heat.playback = playback
        heats.time_the_finish(turn, screen.heat)
    elif viewing := turn.turkey.viewing:
        turn.turkey.viewing = Viewing(viewing.heat, playback)
