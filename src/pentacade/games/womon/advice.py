"""`hint`: what would be most worth doing, from what the player could know."""

from collections.abc import Callable, Iterator
from itertools import islice

from pentacade.engine.commands import Order
from pentacade.games.womon import guide, planner, trial, whereabouts
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.social import conversation, favours, hearts, prospects
from pentacade.games.womon.social.cards import person, talk
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, combat, companions, exploring, party, taming

_FEW_TREATS = 6
_LAST_WEEK = 7
_AT_ONCE = 3
_RIPE: dict[prospects.Prospect, str] = {
    "favour": "You can `deliver` what {} asked for.",
    "pact": "You know {} well enough to propose the `pact`.",
    "heart": "{} is ready for a heart-to-heart.",
}


def hint(turn: Turn, order: Order) -> None:
    if turn.locker.aside and turn.state != State.READING:
        turn.say("Go `back` to the game when you are ready.")
    elif turn.state in _ADVISERS:
        for index, line in enumerate(islice(_ADVISERS[turn.state](turn), _AT_ONCE)):
            turn.say(line, tight=index > 0)
    elif turn.state == State.TRIAL and trial.BOUT in turn.tamer.marks:
        turn.say("The taming is next, and goes as it does in the wilds: `continue`.")
    elif page := guide.page_for(turn):
        turn.narrate("\n\n".join(guide.PAGES[page]))
    elif turn.state in (State.CUSTOMISATION, State.EVENT, State.HEART):
        turn.say("There is no wrong answer here, only different ones.")
    elif turn.state == State.ENDING:
        turn.say("Another term would go differently. `enrol`, or see the `achievements`.")
    else:
        turn.say("There is nothing to decide yet: `continue`.")


def _for_the_day(turn: Turn) -> Iterator[str]:
    """The most pressing first."""
    tamer, pack = turn.tamer, turn.pack
    if sum(tamer.treats.values()) < _FEW_TREATS:
        yield "You are short of treats. Make some, or `shop`."

    wilds = [wild for wild in planner.open_wilds(turn) if exploring.at_large(turn, wild)]
    if wilds and not tamer.party:
        yield f"Nobody passes without a tamed monster. Try {wilds[0].name}."
    elif wilds and trial.fieldwork(turn) < pack.figures.marks.fieldwork:
        marks = f"{trial.fieldwork(turn)} marks of {pack.figures.marks.fieldwork}"
        yield f"Your fieldwork has {marks}. {wilds[-1].name} has the monsters worth most."

    yield _about_people(turn)
    is_late = tamer.day >= pack.figures.days.term - _LAST_WEEK
    hearsay = next((it for it in pack.activities.values() if it.gives.rumours), None)
    if is_late and hearsay and not bestiary.notes_on(turn, pack.story.trial.beast).flavours:
        yield f"{hearsay.name} is where to hear what the beast of the trial likes to eat."
    if unread := [id for id, is_studied in tamer.books.items() if not is_studied]:
        yield f"You have a book to study: `read {unread[0]}`."
    yield from (favour.goal for favour in favours.owed(turn).values())


def _about_people(turn: Turn) -> str:
    id = prospects.in_order(turn)[0]
    if prospect := prospects.of(turn, id):
        return f"{_RIPE[prospect].format(turn.name_of(id))} {whereabouts.of(turn, id)}"
    if turn.has_met(id) and hearts.due(turn, id):
        return f"{hearts.obstacle(turn, id)} {whereabouts.of(turn, id)}"
    return "Friends help in the wilds and at the trial. `shadow` someone, and learn what they love."


def _at_the_start(turn: Turn) -> Iterator[str]:
    if exploring.is_packing(turn):
        for id, companion in islice(companions.willing(turn).items(), _AT_ONCE - 1):
            yield f"You could `invite {turn.name_of(id)}`. {companion.about}"
        yield "Carry several flavours, and a few of each. You can still `shop`."
        return

    for id in turn.outing.company:
        if prospect := prospects.of(turn, id):
            name = turn.name_of(id)
            yield f"{_RIPE[prospect].format(name)} `shadow {name}` to have time for it."
    yield guide.PAGES["activities"][1]


def _in_conversation(turn: Turn) -> Iterator[str]:
    them, outlooks = person(turn), conversation.outlooks(turn)
    if prospect := prospects.of(turn, them.id):
        yield _RIPE[prospect].format(them.name)
    if prospect == "heart" and hearts.is_close(turn):
        yield "This is the moment: `heart`."
        return
    if prospect == "heart":
        needed = turn.pack.figures.talk.going_well
        first = "" if talk(turn).warmth >= needed else f"Get the warmth to {needed}, and then "
        yield f"{first}`confide` before you try `heart`."

    best = max(outlooks, key=lambda move: outlooks[move].warmth * outlooks[move].chance)
    yield f"For all you know of {them.name}, `{best}` would go down best."


def _with_a_monster(turn: Turn) -> Iterator[str]:
    now, mood = taming.encounter(turn), taming.plain_mood(turn)
    if now.temper + taming.quirk(turn).excitement >= taming.temper_limit(turn):
        yield "One more treat and it will lose its temper. Calm it first."
    if mood:
        yield f"It is {mood}, so `{taming.VERBS[mood]}` would calm it."
    else:
        yield "If it shrinks or hides, `soothe`. If it wants a game, `romp`. If it poses, `admire`."

    liked = [
        it for it in taming.carried(turn) if taming.known_taste(turn, it) in ("loves", "likes")
    ]
    if liked:
        best = max(liked, key=lambda treat: taming.helping(turn, treat).trust)
        yield f"Of the treats that you know it likes, `{best.name}` would earn most."
    else:
        yield "What it was doing when you first met shows the flavour that it loves: `look`."


def _in_a_fight(turn: Turn) -> Iterator[str]:
    ready = combat.ready(turn)
    sturdiest = max(ready, key=lambda member: (member.id != YOU, party.health_of(turn, member)))
    if combat.would_floor_you(turn):
        rescue = "`flee`" if sturdiest.id == YOU else f"`guard {sturdiest.name}`"
        yield f"Its next blow would knock you out, unless you finish it first. Or {rescue}."
    elif combat.is_heavy(turn) and not combat.fight(turn).is_staggered:
        yield f"A heavy blow is coming. `guard {combat.typed(sturdiest)}`, and it loses its next."
    elif bestiary.knows_nature(turn, combat.foe(turn).id):
        hardest = max(ready, key=lambda member: combat.strength(turn, member))
        yield f"`strike {combat.typed(hardest)}` would wear it down most."
    else:
        yield "`strike` once, and you will know its nature."
    yield guide.PAGES["combat"][1]


_ADVISERS: dict[State, Callable[[Turn], Iterator[str]]] = {
    State.PLANNING: _for_the_day,
    State.START: _at_the_start,
    State.SOCIAL: _in_conversation,
    State.ENCOUNTER: _with_a_monster,
    State.COMBAT: _in_a_fight,
}
