"""The start and the finish of a race, which are the only times that it writes anything."""

from collections.abc import Sequence
from datetime import timedelta
from hashlib import sha256

from msgspec.structs import replace

from pentacade.engine.dice import MAX_SEED, Dice
from pentacade.engine.prose import separated
from pentacade.engine.view import Span
from pentacade.games.turkey.documents import Heat, Outing, Playback, Rivalry, Turkey, Viewing
from pentacade.games.turkey.meeting import feats, seasons
from pentacade.games.turkey.race.entrant import Entrant, house_entrant
from pentacade.games.turkey.race.luck import shuffled
from pentacade.games.turkey.race.run import rules_stamp
from pentacade.games.turkey.race.updates import LANES, UPDATES, yards
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import FAIRGROUND, Turn

FINISH = "finish"
PAY = 1
FORM_KEPT = 10

_LINGERING = timedelta(seconds=20)
"""How long a spectator is left with a finish, before a new race may take its place."""


def line_up(turn: Turn, turkeys: dict[str, Turkey], number: int | None = None) -> Heat:
    """Every owner's dice go into the seed, through a hash, so that none of them can know it."""
    rolls = [dice.bits() for player in turkeys if (dice := turn.find(Dice, player))]
    seed = int.from_bytes(sha256(repr(rolls).encode()).digest()) % MAX_SEED
    field = [turn.entrant(player, turkey) for player, turkey in turkeys.items()]
    field += _house_birds(turn.pack, seed, {entrant.plumage for entrant in field})
    entrants = tuple(field[n] for n in shuffled(seed, "lanes", LANES))
    return Heat(seed, entrants, Playback(turn.now), number)


def start(turn: Turn, turkeys: dict[str, Turkey]) -> None:
    meeting = turn.meeting
    number = meeting.last_race = meeting.last_race + 1
    meeting.running.append(number)
    heat = turn.put(str(number), line_up(turn, turkeys, number))
    time_the_finish(turn, heat)
    for turkey in turkeys.values():
        turkey.is_queued, turkey.racing_in = False, number
    for turkey in (*turkeys.values(), *_waiting_in_the_stand(turn)):
        turkey.viewing = Viewing(str(number))
    field = separated(Span(entrant.name, "player") for entrant in heat.entrants)
    turn.announce(Span(f"Race {number}: ", "title"), *field, ". They're at the line!")


def time_the_finish(turn: Turn, heat: Heat) -> None:
    turn.set_world_timer(f"{FINISH}/{heat.number}", heat.playback.time_of(UPDATES))


def finish(turn: Turn, number: int) -> None:
    """The result and the pay go in one commit with the timer's end, so they come exactly once."""
    heat = turn.heat(number)
    assert heat, "it was stored with its timer"
    turn.set_world_timer(f"{FINISH}/{number}", None)
    turn.meeting.running.remove(number)
    heat.result, heat.rules = show_of(turn, heat).result, rules_stamp(turn.pack)
    for place, finisher in enumerate(heat.result, start=1):
        player = heat.entrants[finisher.lane].id
        if turkey := turn.turkey_of(player):
            turkey.racing_in = None
            turkey.cluckbucks += PAY
            turkey.races += 1
            _add_to_form(turkey, Outing(number, place, finisher, turn.now))
            _count_rivalries(turn.pack, turkey, heat, place)
            if place == 1:
                seasons.count_win(turn, player, turkey)
    turn.set_world_timer(f"{feats.PRIZES}/{number}", turn.now + feats.PAUSE)


def _add_to_form(turkey: Turkey, outing: Outing) -> None:
    """A first race sets a mark, but beats none."""
    is_best = 0 < yards(turkey.best) < yards(outing.finish.inches)
    turkey.furthest = max(turkey.best, outing.finish.inches)
    turkey.form = [replace(outing, is_best=is_best), *turkey.form][:FORM_KEPT]


def _count_rivalries(pack: TurkeyPack, turkey: Turkey, heat: Heat, place: int) -> None:
    for its_place, finisher in enumerate(heat.result, start=1):
        if (rival := heat.entrants[finisher.lane]).house:
            key = pack.first_id("house", rival.house_id)
            so_far, is_ahead = turkey.rivalries.get(key, Rivalry()), place < its_place
            turkey.rivalries[key] = Rivalry(so_far.ahead + is_ahead, so_far.behind + (not is_ahead))


def _house_birds(pack: TurkeyPack, seed: int, plumages: set[str]) -> list[Entrant]:
    """All of them, by lot. Any that could be mistaken for an earlier runner goes to the back."""
    ids = list(pack.house)
    distinct: list[Entrant] = []
    alike: list[Entrant] = []
    for number in shuffled(seed, "house", len(ids)):
        bird = house_entrant(pack, ids[number])
        (alike if bird.plumage in plumages else distinct).append(bird)
        plumages = plumages | {bird.plumage}
    return distinct + alike


def _waiting_in_the_stand(turn: Turn) -> Sequence[Turkey]:
    """Those present who stayed on after a race."""
    waiting = []
    for visitor in turn.others(FAIRGROUND):
        turkey = turn.turkey_of(visitor.id)
        if turkey and turkey.viewing and (heat := turn.find(Heat, turkey.viewing.heat)):
            playback = turkey.viewing.playback or heat.playback
            if playback.time_of(UPDATES) + _LINGERING <= turn.now:
                waiting.append(turkey)
    return waiting
