"""The rules in the player's words: every term on the screen, and what to do instead of a verb."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import listed
from pentacade.games.mobquest import words
from pentacade.games.mobquest.turn import Turn

_TERMS = {
    ("villagers", "villager", "folk", "people"): (
        "A group joins if it is no larger than your recruit, and brings XP."
    ),
    ("gold", "treasure", "chest"): (
        "Treasure brings XP as well as gold. Gold is for shops, and for score."
    ),
    ("shop",): "Stand on one to `buy`. The `legend` has its prices.",
    ("flag",): "Where a stage's goal is a place, this is the place.",
    ("wall", "hedge", "reeds", "rock"): "It stops feet, arrows and sentries. A vault clears it.",
    ("mob", "me", "myself", "self", "size"): (
        "You deal attack × size. A monster's attack ÷ your HP is how many fall."
    ),
    ("recruit",): "The largest group that will join. Each level raises it.",
    ("XP", "experience", "level"): (
        "New members, new classes, treasure and monsters bring XP. "
        "Each level brings recruit and skill points, until the stage ends."
    ),
    ("attack", "atk"): "What each member deals in a round.",
    ("HP", "health"): "How much of a monster's attack it takes to fell one member.",
    ("MP", "mana"): "What abilities cost to `use`. It doesn't come back by itself.",
    ("speed", "spd", "first strike"): (
        "If you are faster than a monster and fell it in one blow, it never hits back."
    ),
    ("skill points", "skill point"): "What it costs to `learn`. `kit` lists what is on offer.",
    ("hurt",): "Damage that hasn't yet felled anybody. It is added to the next blow.",
    ("fallen",): "Those lost in battle. Healing brings them back, but never those who left.",
    ("turn", "limit", "time"): (
        "Only a step spends a turn. On each one past the limit, some members go home."
    ),
    ("KO", "hit", "forecast"): (
        "Beside a monster, KO-2 means that it would fall and you would lose two; "
        "hit-2, that it would stand."
    ),
    ("bonus",): "An optional goal, which must be true as you win. Some open secret paths.",
    ("par",): "The best score that the solver found, with no reward.",
}
MEANINGS = {names[0]: meaning for names, meaning in _TERMS.items()}
NOUNS = [Noun("term", name, name, tuple(also)) for name, *also in _TERMS]

POWERS = {
    "armour": "each member deals {} less",
    "regenerate": "regains {} HP after each round that it survives",
    "terror": "{} leave whenever it strikes",
    "burst": "an attack of {} on a mob that kills it hand to hand",
    "leader": "every other monster has +{} attack",
    "sentry": "an attack of {} on each step into a straight line with it; only walls give cover",
    "ward": "the goal's monster can't be hurt while it stands",
}

_RULES = ("villagers", "mob", "speed", "turn")


def show_rules(turn: Turn, order: Order) -> None:
    turn.say("Step into people to recruit them, and into monsters to fight.", tone="title")
    for term in _RULES:
        turn.say(MEANINGS[term], tight=True)
    turn.say("`examine` any word on the screen for more.", tone="faint", tight=True)


def meet(turn: Turn, order: Order) -> None:
    """For whoever types "attack the ogre". The step is left to them, as it may be costly."""
    board, lot = turn.board, turn.state.lot
    ways = [
        f"`{direction}` ({words.name_of(board, lot, taken.target)})"
        for direction, taken in turn.steps.items()
        if taken.met
    ]
    advice = f"Go {listed(ways, 'or')}." if ways else "`look` says where everything is."
    raise Refusal(f"The mob fights, recruits and picks things up by stepping into them. {advice}")


def linger(turn: Turn, order: Order) -> None:
    raise Refusal("Nothing moves until you do, so there is nothing to wait for. Take your time.")
