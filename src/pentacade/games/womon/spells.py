"""What each spell does, and where it can."""

from pentacade.games.womon.schema.library import Magic, Spell
from pentacade.games.womon.social import feelings
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, combat, exploring, party, taming

_WITH_A_MONSTER = ({State.ENCOUNTER}, "with a monster that you are taming")
_IN_COMPANY = ({State.SOCIAL}, "in a conversation")
_WHERE: dict[Magic, tuple[set[State], str]] = {
    "calm": _WITH_A_MONSTER,
    "linger": _WITH_A_MONSTER,
    "divine": _WITH_A_MONSTER,
    "mend": ({State.COMBAT, State.EXPLORING}, "in a fight, or on the trail"),
    "dazzle": ({State.COMBAT}, "in a fight"),
    "daylight": ({State.EXPLORING}, "on the trail"),
    "charm": _IN_COMPANY,
    "cheer": _IN_COMPANY,
}


def casts_left(turn: Turn) -> int:
    return max(0, max(1, turn.level("magic")) - turn.tamer.casts)


def obstacle(turn: Turn, spell: Spell) -> str:
    """Why it would do nothing now, if it wouldn't."""
    states, where = _WHERE[spell.does]
    if turn.tamer.state not in states:
        return f"It works {where}."
    if spell.id in turn.outing.cast:
        return "It works once in an outing."
    if spell.does == "calm" and not taming.encounter(turn).temper:
        return "The monster is calm already."
    if spell.does == "mend" and not turn.outing.wounds:
        return "Nobody is hurt."
    if spell.does == "divine" and not bestiary.unknown(turn, taming.monster(turn)):
        return "You know all of its tastes."
    return ""


def work(turn: Turn, spell: Spell) -> None:
    """A spell takes no move."""
    outing = turn.outing
    outing.cast.add(spell.id)
    turn.say(turn.sentence(spell.works), tone="good")
    match spell.does:
        case "calm":
            taming.encounter(turn).temper = 0
        case "linger":
            taming.encounter(turn).patience += spell.power
        case "divine":
            bestiary.learn_more(turn, taming.monster(turn), len(turn.pack.flavours))
        case "mend":
            party.mend(turn, spell.power)
        case "dazzle":
            turn.say(combat.wear_down(turn, spell.power), tight=True)
            combat.fight(turn).is_staggered = True
            if not combat.fight(turn).fury:
                combat.win(turn)
        case "daylight":
            outing.hours += spell.power
            exploring.look_about(turn)
        case "charm":
            outing.is_charmed = True
        case "cheer":
            for person in outing.company:
                feelings.cheer(turn, person, spell.power)
