"""The commands of a fight, and the order of a round."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.moonchild import crew, stats
from pentacade.games.moonchild.battle import blows, meeting, outcomes
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.schema.fighting import Move, Trick
from pentacade.games.moonchild.turn import Turn


def at_peace(turn: Turn) -> None:
    if turn.ted.battle:
        raise Refusal("Not in the middle of a number. `attack`, `block`, play a move or `flee`.")


def in_battle(turn: Turn) -> None:
    if not turn.ted.battle:
        raise Refusal("Nobody here wants a fight. To find somebody who does, `jam`.")


def crew_standing_by(turn: Turn) -> None:
    if not turn.ted.battle:
        raise Refusal("The crew take cues only in a fight. To speak to somebody, `talk`.")


def move_nouns(turn: Turn) -> list[Noun]:
    return [move.noun for move in stats.moves_known(turn)]


def why_not(turn: Turn, move: Move) -> str | None:
    if not turn.ted.battle and not stats.would_help(turn, move):
        return (
            "You feel fine."
            if move.works_at_peace
            else f"Save {move.name} for a fight, or just `play`."
        )
    if turn.ted.battle and Fight(turn).is_silenced:
        return "You are muted: nothing that costs MP will come out. `attack`, `block` or `use`."
    if (cost := stats.cost(turn, move)) > turn.ted.mp:
        return f"{move.name} takes {cost} MP, and you have {turn.ted.mp}. An `attack` earns some."
    return None


def attack(turn: Turn) -> None:
    stats.recharge(turn, turn.pack.figures.attack_mp * turn.level)
    play_round(Fight(turn), turn.pack.attack)


def play_move(turn: Turn, order: Order) -> None:
    move = turn.pack.moves[order.noun.id]
    if reason := why_not(turn, move):
        raise Refusal(reason)
    turn.ted.mp -= stats.cost(turn, move)
    use_trick(turn, move)


def use_trick(turn: Turn, trick: Trick) -> None:
    if turn.ted.battle:
        play_round(Fight(turn), trick)
    else:
        gains = blows.refresh(turn, trick, stats.with_gear(turn)["mojo"])
        blows.tell(turn, turn.wording(trick.text), gains, "good")


def block(turn: Turn, order: Order) -> None:
    turn.say("You get behind your guitar.")
    _finish_round(Fight(turn), is_blocking=True)


def wait(turn: Turn) -> None:
    turn.say("You count four bars of nothing.")
    _finish_round(Fight(turn))


def cue(turn: Turn, order: Order) -> None:
    """It takes no turn."""
    fight, roadie = Fight(turn), turn.pack.roadies[order.noun.id]
    crew.take_a_cue(turn, fight.battle, roadie)
    blows.perform(fight, roadie.cue)
    if not fight.battle.hp:
        outcomes.win(fight)


def flee(turn: Turn, order: Order) -> None:
    """A boss always lets Ted go."""
    fight = Fight(turn)
    if fight.boss or turn.dice.chance(stats.escape(turn.pack.figures, fight.ted_stats["luk"])):
        outcomes.escape(fight)
    else:
        turn.say("You make for the wings, and are stopped short by your own lead.", tone="warning")
        _finish_round(fight)


def play_round(fight: Fight, trick: Trick) -> None:
    move, enough = fight.intent, fight.damage_to_break
    dealt, has_landed = blows.perform(fight, trick)
    is_interrupted = trick.interrupts and has_landed and move.slow
    is_foiled = is_interrupted or 0 < enough <= dealt
    if is_foiled and fight.battle.hp:
        fight.turn.feat("foil")
    _finish_round(fight, is_foiled=is_foiled)


def _finish_round(fight: Fight, *, is_blocking: bool = False, is_foiled: bool = False) -> None:
    turn, battle = fight.turn, fight.battle
    if battle.hp and (is_foiled or any(status.stuns for status in fight.on_foe)):
        turn.say(fight.intent.foiled, tone="good", tight=True)
    elif battle.hp:
        blows.retaliate(fight, is_blocking=is_blocking)
    if battle.hp and turn.ted.hp:
        blows.wear_on(fight)
    if not battle.hp:
        outcomes.win(fight)
    elif not turn.ted.hp:
        outcomes.lose(fight)
    else:
        _next_round(fight)


def _next_round(fight: Fight) -> None:
    battle = fight.battle
    battle.round += 1
    battle.step += 1
    second_half = fight.boss.second_half if fight.boss else None
    if second_half and not battle.in_second_half and 2 * battle.hp <= fight.max_hp:
        battle.in_second_half, battle.step = True, 0
        fight.turn.narrate(second_half.text, "place")
    meeting.announce(fight)
