"""Being one of the crowd: talking, cheering and booing."""

from pentacade.engine import nouns
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.packs.blanks import filled
from pentacade.engine.prose import typed, varied
from pentacade.engine.view import Span, Table
from pentacade.engine.words import words
from pentacade.games.turkey import runners, watching
from pentacade.games.turkey.race.updates import Pose, Update
from pentacade.games.turkey.schema.fair import Cheer, Occasion
from pentacade.games.turkey.show import show_of
from pentacade.games.turkey.turn import FAIRGROUND, Turn
from pentacade.games.turkey.watching import Screen

_BY_POSE: dict[Pose, Occasion] = {
    "flying": "flying",
    "tumbling": "stopped",
    "resting": "stopped",
    "straying": "straying",
    "eaten": "out",
    "wandered": "out",
}


def say(turn: Turn, order: Order) -> None:
    if not order.text:
        raise Refusal("Say what? As in `say run, you casserole`.")
    turn.chat(FAIRGROUND, order.text)


def greet(turn: Turn, order: Order) -> None:
    """Nobody's words are sent to the others unless they have asked for that."""
    raise Refusal("To be heard, begin with `say`, as in `say hello, all`.")


def who(turn: Turn, order: Order) -> None:
    rows = [
        (Span(other.name, "player"), Span(turkey.name, "player"), Span(turkey.state, "faint"))
        for other in turn.others()
        if (turkey := turn.turkey_of(other.id))
    ]
    turn.log.append(Table("Also at the fair", rows, "Nobody but the house birds."))


def cheer(turn: Turn, order: Order) -> None:
    """Any words but a runner's name are the player's own cheer."""
    if order.text and _lane_named(turn, order.text) is None:
        say(turn, order)
    else:
        urge(turn, order)


def urge(turn: Turn, order: Order) -> None:
    """The bird that is named; or else the player's own, their tip, or the leader."""
    screen, now = _race_in_progress(turn)
    tip = turn.tips(screen.heat).get(turn.player.id)
    own = screen.heat.lane_of(turn.player.id)
    choices = (_lane_named(turn, order.text), own, tip.lane if tip else None, now.order[0])
    lane = next(lane for lane in choices if lane is not None)
    occasion = _occasion(now, lane)
    _shout(turn, screen, lane, occasion)
    if screen.is_live:
        turn.feat("cheer", occasion)


def boo(turn: Turn, order: Order) -> None:
    """The bird that is named, or else the foremost that isn't the player's own."""
    screen, now = _race_in_progress(turn)
    own = screen.heat.lane_of(turn.player.id)
    rival = next(lane for lane in (*now.racing, *now.order) if lane != own)
    lane = _lane_named(turn, order.text) if order.text else rival
    if lane is None:
        raise Refusal("Only runners may be booed, and ", typed(order.text), " isn't one.")
    _shout(turn, screen, lane, "booed")


def _race_in_progress(turn: Turn) -> tuple[Screen, Update]:
    screen = watching.on_screen(turn)
    if not screen or screen.is_over:
        raise Refusal("Save your voice until you `watch` a race.")
    return screen, show_of(turn, screen.heat).at(screen.update)


def _lane_named(turn: Turn, text: str) -> int | None:
    """As in `cheer for Nugget`. Only whole words count, so that chat isn't taken for a name."""
    said = words(text)
    said = said[1:] if said[:1] in (("for",), ("on",), (",",)) else said
    field = runners.nouns(turn) if said else []
    found = field and nouns.exactly(said, field)
    found = found or [it for it in field if {*said} <= {w for n in nouns.names(it) for w in n}]
    return runners.lane_of(found[0]) if len(found) == 1 else None


def _occasion(now: Update, lane: int) -> Occasion:
    if now.chased == lane:
        return "chased"
    is_ahead = now.number > 0 and now.racing[:1] == [lane]
    return _BY_POSE.get(now.birds[lane].pose, "leading" if is_ahead else "trailing")


def _shout(turn: Turn, screen: Screen, lane: int, occasion: Occasion) -> None:
    """The others hear it only if they can see the same moment of the same race."""
    plain = "Boo, {bird}!" if occasion == "booed" else "Come on, {bird}!"
    lines = turn.pack.cheers.get(occasion) or Cheer(shouts=(plain,))
    bird, moment = screen.heat.entrants[lane].name, screen.update + lane
    shout = filled(varied(lines.shouts, moment), bird=bird)
    if screen.is_live and not turn.is_alone:
        turn.chat(FAIRGROUND, shout)
    else:
        turn.say("You shout, ", Span(f'"{shout}"', "player"))
    if lines.answers:
        turn.say(Span(filled(varied(lines.answers, moment), bird=bird), "faint"))
