"""The birds in the race on a player's screen, as things to name and to look over."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.engine.view import Card, Cards, Span
from pentacade.games.turkey import results, watching
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.schema.pack import STARTING_LEVEL
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.show import owner_of, show_of
from pentacade.games.turkey.turn import Turn
from pentacade.games.turkey.watching import Screen

OWN_BIRD = ("turkey", "bird", "me", "mine", "myself")

_LANES = ("lane one", "lane two", "lane three", "lane four", "lane five")
"""In words, so that `bet 5` isn't taken for a choice of bird."""


def nouns(turn: Turn) -> list[Noun]:
    """A player's bird goes by its lane, since a noun's name may be offered as a command."""
    if not (screen := watching.on_screen(turn)):
        return []
    found = []
    for lane, entrant in enumerate(turn.with_owners(screen.heat.entrants)):
        by_lane = _LANES[lane]
        if entrant.house:
            found.append(Noun("runner", by_lane, entrant.name))
        else:
            own = OWN_BIRD if entrant.id == turn.player.id else ()
            found.append(Noun("runner", by_lane, by_lane, (entrant.name, entrant.owner, *own)))
    return found


def lane_of(runner: Noun) -> int:
    return _LANES.index(runner.id)


def show_field(turn: Turn, order: Order) -> None:
    if not (screen := watching.on_screen(turn)):
        raise Refusal("You aren't watching a race. `birds` shows the house's builds.")
    turn.log.append(field(turn, screen))


def field(turn: Turn, screen: Screen, verb: str = "") -> Cards:
    """Builds are no secret, once they are on the track. A `verb` is offered for each."""
    cards = [
        Card(
            entrant.name,
            build(turn, entrant),
            note=owner_of(entrant),
            art=plumed(PORTRAIT, turn.pack.plumage(entrant.plumage).id),
            command=verb and f"{verb} {noun.name}",
            label=verb.title(),
            chosen=entrant.id == turn.player.id,
        )
        for entrant, noun in zip(turn.with_owners(screen.heat.entrants), nouns(turn), strict=True)
    ]
    return Cards(f"The field for {results.title(screen.heat).lower()}", cards)


def tell_whereabouts(turn: Turn, player_or_bird: str) -> None:
    """Of the entrant with that id, if it is in a race that is running on the screen."""
    screen = watching.on_screen(turn)
    if not screen or screen.is_over or not screen.update:
        return
    if (lane := screen.heat.lane_of(player_or_bird)) is not None:
        racer = show_of(turn, screen.heat).track(screen.update).racers[lane]
        place = results.PLACES[racer.rank - 1]
        turn.say(Span(f"Lying {place}: {watching.whereabouts(racer)}."), tight=True)


def build(turn: Turn, entrant: Entrant) -> str:
    """Its two best stats and its worst, and its perks."""
    ranked = sorted(entrant.stats.levels.items(), key=lambda item: -item[1])
    notable = [it for it in (*ranked[:2], ranked[-1]) if it[1] != STARTING_LEVEL]
    stats = ", ".join(f"{turn.pack.stats[stat].name} {level}" for stat, level in notable)
    worn = listed(perk.name for perk in turn.pack.worn(entrant.perks))
    return f"{stats or 'An even build'}." + (f" Wears {worn}." if worn else "")
