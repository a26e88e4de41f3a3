"""How the player is doing, and what is left to do: in a stage, and in the campaign."""

from collections.abc import Iterator

from pentacade.engine.commands import Order
from pentacade.engine.prose import capitalised, counted, listed, prose
from pentacade.engine.view import Prose, Span
from pentacade.games.mobquest import words
from pentacade.games.mobquest.rules import goals, growth
from pentacade.games.mobquest.rules.board import Board
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.turn import Turn


def summary(turn: Turn) -> str:
    won = len(turn.record.scores.keys() & turn.pack.stages.keys())
    return f"{won}/{len(turn.pack.stages)} stages · score {turn.total_score:,}"


def next_reward(turn: Turn) -> int | None:
    scores = (reward.score for reward in turn.pack.rewards.values())
    return min((score for score in scores if score > turn.total_score), default=None)


def prospectus(turn: Turn, stage: str) -> list[Prose]:
    """What a stage asks, and how it has gone so far. Par is kept back until it is won."""
    board, record = turn.board_of(stage), turn.record
    facts = {"Goal": words.goal(board), "Bonus": words.bonus(board), "Best": "none yet"}
    if stage in record.scores:
        facts |= {"Best": str(record.scores[stage]), "Par": str(board.stage.par or "")}
    if stage in record.bonuses:
        facts["Bonus"] += " ✓"
    elif stage in _hiding_paths(turn):
        facts["Bonus"] += ", for a secret path"
    return [_fact(name, text) for name, text in facts.items() if text]


def show_profile(turn: Turn, order: Order) -> None:
    pack, record = turn.pack, turn.record
    if record.attempt:
        turn.log += _mob_facts(turn)
    bonuses = sum(stage.bonus is not None for stage in pack.stages.values())
    if pack.campaign:
        met = len(record.bonuses & pack.stages.keys())
        turn.log.append(_fact("Campaign", f"{summary(turn)} · {met}/{bonuses} bonuses"))
    else:
        turn.log.append(_fact("Best score", str(turn.total_score or "none yet")))
    if score := next_reward(turn):
        turn.log.append(_fact("Next reward", f"at {score}"))


def _mob_facts(turn: Turn) -> Iterator[Prose]:
    board, state = turn.board, turn.state
    lot = state.lot
    classes = listed(dict.fromkeys(it.hero.name for it in board.joined(lot) if it.hero))
    mob = f"{state.size}, {turn.pack.picture(state.size).name}" if state.size else "nobody"
    yield _fact("Mob", f"{mob}, with the {classes}" if classes else mob)
    yield _fact(f"Level {growth.level(board, lot)}", f"recruit {growth.recruit(board, lot)}")
    blow = f"{lot.attack * state.size} ({lot.attack} attack × {state.size}), at speed {lot.speed}"
    yield _fact("You deal", blow)
    yield _fact("You lose", f"one for each {lot.hp} damage; {lot.fallen} fallen so far")


def show_goal(turn: Turn, order: Order) -> None:
    if not turn.record.attempt or (turn.pack.campaign and turn.outcome == "won"):
        show_campaign_goal(turn)
        return
    board, state = turn.board, turn.state
    turn.log.append(_fact("Goal", f"{words.goal(board)} ({_how_far(board, state)})"))
    if board.stage.bonus:
        standing = "met, for now" if goals.has_bonus(board, state) else "not met"
        secret = ", for a secret path" * (turn.attempt.stage in _hiding_paths(turn))
        turn.log.append(_fact("Bonus", f"{words.bonus(board)}{secret} ({standing})"))
    if board.stage.turn_limit is not None and board.desertion:
        left = counted(max(0, board.last_turn(state.lot) - state.turn), "turn")
        turn.log.append(_fact("Time", f"{left} left, and then you lose {board.desertion} a turn"))


def _how_far(board: Board, state: State) -> str:
    if goals.outcome(board, state) == "won":
        return "done"
    if size := board.stage.goal.size:
        return f"{size - state.size} more"
    places = board.destinations or [
        square for square in board.standing(state.lot) if board.bits[square] & board.quarry
    ]
    return "; ".join(words.bearing(board, state.at, at) for at in sorted(places)) or "too late"


def show_campaign_goal(turn: Turn) -> None:
    pack, campaign = turn.pack, turn.pack.campaign
    if campaign and campaign.final not in turn.record.scores:
        aim = words.goal(turn.board_of(campaign.final))
        turn.say(f"{capitalised(aim)}, in stage {pack.numbers[campaign.final]}.", tone="title")
    turn.say(whats_next(turn), tight=True)
    if hiding := [stage for stage in _hiding_paths(turn) if stage in turn.record.scores]:
        turn.say(f"A secret path lies behind the bonus of {_named(turn, hiding)}.", tight=True)


def whats_next(turn: Turn) -> str:
    record, stages = turn.record, turn.pack.stages
    if unbeaten := turn.unbeaten_stages:
        return f"Next: {_named(turn, unbeaten)}."
    if owed := [id for id in turn.open_stages if stages[id].bonus and id not in record.bonuses]:
        return f"Every open stage is won. There is a bonus left in {_named(turn, owed[:3])}."
    return "Every open stage is won, with its bonus. That leaves par, and `achievements`."


def _hiding_paths(turn: Turn) -> list[str]:
    """The stages whose bonus would open a secret one."""
    hiding = (stop.secret_of for stop in turn.pack.route.values())
    return [stage for stage in hiding if stage and stage not in turn.record.bonuses]


def _named(turn: Turn, stages: list[str]) -> str:
    pack = turn.pack
    return listed((f"`stage {pack.numbers[id]}` ({pack.stages[id].name})" for id in stages), "or")


def _fact(name: str, text: str) -> Prose:
    return prose(Span(f"{name}: ", "faint"), text, tight=True)
