"""What each side does to the other in a round, and how it is told."""

from collections.abc import Sequence

from pentacade.engine.prose import counted
from pentacade.engine.view import Beat, Span, Tone
from pentacade.games.moonchild import stats
from pentacade.games.moonchild.battle.attack import Outcome, attack
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.documents import Statuses
from pentacade.games.moonchild.schema.fighting import Trick
from pentacade.games.moonchild.turn import Turn

TED, FOE = "ted", "foe"
"""The ids of their meters."""


def perform(fight: Fight, trick: Trick) -> tuple[int, bool]:
    """Ted's half of a round. Returns the damage dealt, and whether the trick came off."""
    turn, battle = fight.turn, fight.battle
    outcomes, hits = [], []
    for _ in range(trick.hits):
        outcomes.append(outcome := attack(turn.dice, fight.teds_strike(trick)))
        hits.append(fight.reaching_foe(outcome.damage))
        battle.streak = battle.streak + 1 if outcome.is_hit else 0
        turn.feat("streak", figure=battle.streak)
    dealt = hurt_foe(fight, sum(hits))
    has_landed = not outcomes or any(outcome.is_hit for outcome in outcomes)
    notes = _tally(outcomes, hits)
    notes += refresh(turn, trick, fight.ted_stats["mojo"], dealt)
    if trick.recoil:
        notes.append(_graze(turn, trick.recoil))
    if trick.cures:
        ailments = [status for status in fight.on_ted if not status.helps]
        notes += [f"no longer {status.name}" for status in ailments]
        battle.on_ted = {s.id: battle.on_ted[s.id] for s in fight.on_ted if s.helps}
    notes += _afflict(turn, battle.on_foe, trick.inflicts if has_landed else None, "{}")
    notes += _afflict(turn, battle.on_ted, trick.gains, "you are {}")
    tell(turn, turn.wording(trick.text), notes, "good" if has_landed else "warning", outcomes)
    misses = sum(not outcome.is_hit for outcome in outcomes)
    if misses and fight.boss and (groove := fight.boss.groove):
        tell(turn, groove.stumble, [_graze(turn, misses * groove.stings)], "bad")
    return dealt, has_landed


def refresh(turn: Turn, trick: Trick, mojo: int, dealt: int = 0) -> list[str]:
    """The HP and MP that a trick gives back, in a fight or out of one."""
    hp = stats.share(turn, trick.heals) + trick.heals_per_mojo * mojo + dealt * trick.drains // 100
    gains = {
        "HP": stats.heal(turn, hp),
        "MP": stats.recharge(turn, _mp_share(turn, trick.restores)),
    }
    return [f"+{amount} {name}" for name, amount in gains.items() if amount]


def retaliate(fight: Fight, *, is_blocking: bool) -> None:
    """The foe's half. A blocked move brings no status, and saps nothing."""
    turn, battle, move = fight.turn, fight.battle, fight.intent
    if move.gamble and turn.dice.chance(fight.odds):
        lost = hurt_foe(fight, fight.max_hp * move.gamble // 100)
        tell(turn, move.foiled, [f"{lost} damage"], "good")
        return
    outcomes = [attack(turn.dice, fight.foes_strike(move)) for _ in range(move.hits)]
    hits = [fight.reaching_ted(outcome.damage, is_blocking=is_blocking) for outcome in outcomes]
    hurt_ted(turn, sum(hits))
    notes = _tally(outcomes, hits, "-{} HP")
    if not is_blocking and (not outcomes or any(outcome.is_hit for outcome in outcomes)):
        if sapped := min(turn.ted.mp, _mp_share(turn, move.saps)):
            turn.ted.mp -= sapped
            notes.append(f"-{sapped} MP")
        notes += _afflict(turn, battle.on_ted, move.inflicts, "you are {}", is_late=True)
    if healed := min(fight.max_hp - battle.hp, fight.max_hp * move.heals // 100):
        battle.hp += healed
        turn.beats.append(Beat("mend", FOE, healed))
        notes.append(f"it regains {healed}")
    notes += _afflict(turn, battle.on_foe, move.gains, "it is {}", is_late=True)
    tell(turn, turn.wording(move.text), notes, "bad" if sum(hits) else "faint", outcomes)


def wear_on(fight: Fight) -> None:
    """The end of a round: aches hurt, and statuses run down."""
    turn, battle = fight.turn, fight.battle
    strength = fight.teds_strike(turn.pack.attack).atkbns + fight.ted_stats["mojo"]
    for status in (status for status in fight.on_foe if status.ache):
        lost = hurt_foe(fight, max(1, strength * status.ache // 100))
        tell(turn, f"{fight.name} is {status.name}.", [f"{lost} damage"], "good")
    for status in (status for status in fight.on_ted if status.ache and battle.hp):
        lost = hurt_ted(turn, max(1, fight.rating.power * status.ache // 100))
        tell(turn, f"You are {status.name}.", [f"-{lost} HP"], "bad")
    battle.on_ted, battle.on_foe = _a_round_later(battle.on_ted), _a_round_later(battle.on_foe)


def hurt_foe(fight: Fight, damage: int) -> int:
    fight.battle.hp = max(0, fight.battle.hp - damage)
    fight.turn.beats += [Beat("hit", FOE, damage)] if damage else []
    return damage


def hurt_ted(turn: Turn, damage: int) -> int:
    turn.ted.hp = max(0, turn.ted.hp - damage)
    turn.beats += [Beat("hit", TED, damage)] if damage else []
    return damage


def tell(
    turn: Turn, text: str, notes: Sequence[str], tone: Tone, outcomes: Sequence[Outcome] = ()
) -> None:
    aside = [Span(f" ({', '.join(notes)})", tone)] if notes else []
    turn.say(text, *aside, tight=bool(turn.log))
    for outcome in outcomes if turn.ted.shows_dice else ():
        turn.say(Span(f"Dice: {outcome.working}", "faint"), tight=True)


def _graze(turn: Turn, percent: int) -> str:
    """What Ted does to himself never takes his last HP."""
    return f"-{hurt_ted(turn, min(turn.ted.hp - 1, stats.share(turn, percent)))} HP"


def _tally(outcomes: Sequence[Outcome], hits: Sequence[int], form: str = "{} damage") -> list[str]:
    landed = sum(outcome.is_hit for outcome in outcomes)
    if not landed:
        return ["a miss"] if outcomes else []
    notes = ["CRITICAL"] if any(outcome.is_critical for outcome in outcomes) else []
    notes += [f"{counted(landed, 'hit')} of {len(outcomes)}"] if len(outcomes) > 1 else []
    return [*notes, form.format(sum(hits)) if sum(hits) else "no harm done"]


def _afflict(
    turn: Turn, statuses: Statuses, status_id: str | None, form: str, *, is_late: bool = False
) -> list[str]:
    """One that comes at the very end of a round doesn't count that round."""
    if status_id is None:
        return []
    status = turn.pack.statuses[status_id]
    statuses[status.id] = status.rounds + is_late
    return [form.format(status.name)]


def _a_round_later(statuses: Statuses) -> Statuses:
    return {status: rounds - 1 for status, rounds in statuses.items() if rounds > 1}


def _mp_share(turn: Turn, percent: int) -> int:
    return turn.maximum.mp * percent // 100
