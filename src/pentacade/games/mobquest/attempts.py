"""Playing a stage: each command's rule is run, remembered for undo, and told."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Beat, Span
from pentacade.games.mobquest import campaign, feats, looking, telling
from pentacade.games.mobquest.documents import Snapshot
from pentacade.games.mobquest.rules import boons, goals, growth, moving
from pentacade.games.mobquest.rules.state import State
from pentacade.games.mobquest.schema.catalogue import Boon
from pentacade.games.mobquest.turn import Turn


def in_play(turn: Turn) -> None:
    if goals.outcome(turn.board, turn.state) != "playing":
        onward = ", or go to the `map`" if turn.pack.campaign else ""
        raise Refusal(f"This attempt is over. You can `undo` or `restart`{onward}.")


def move(turn: Turn, order: Order) -> None:
    """A run, as in `east 3`, stops short at a fight, an obstacle or the end of the stage."""
    direction, _, count = order.noun.id.partition(" ")
    start = turn.state.at
    for _ in range(int(count or 1)):
        taken = _step(turn, direction)
        if taken.round or not count or (ahead := turn.steps.get(direction)) is None or ahead.round:
            break
    if turn.state.at != start and turn.state.at in turn.board.shops and turn.outcome == "playing":
        looking.show_shop(turn, order)


def _step(turn: Turn, direction: str) -> moving.Step:
    before = turn.state
    taken = moving.step(turn.board, before, direction)
    if told := telling.step(turn.pack, turn.board, before, taken):
        turn.say(*told)
    if taken.after.at != before.at:
        turn.beats.append(Beat("move", "mob"))
    if taken.round:
        turn.beats.append(Beat("hit", looking.piece_id(taken.target), taken.round.damage))
    feats.of_a_step(turn, taken)
    _advance(turn, taken.after)
    return taken


def learnable(turn: Turn) -> list[Noun]:
    return [ability.noun for ability in boons.on_sale(turn.board, turn.state.lot)]


def learn(turn: Turn, order: Order) -> None:
    ability = turn.pack.abilities[order.noun.id]
    after = boons.learn(turn.board, turn.state, ability)
    how = f" `use {ability.name}` takes {ability.uses_mp} MP." if ability.uses_mp else ""
    turn.say(Span(f"You learn {ability.name}. ", "good"), ability.text, how)
    _advance(turn, after)


def for_sale(turn: Turn) -> list[Noun]:
    return [turn.pack.items[item].noun for item in turn.board.shops.get(turn.state.at, ())]


def buy(turn: Turn, order: Order) -> None:
    item = turn.pack.items[order.noun.id]
    after = boons.buy(turn.state, item)
    turn.say(Span(f"You buy {item.name}. ", "good"), f"`use {item.name}` when you want it.")
    _advance(turn, after)


def to_hand(turn: Turn) -> list[Boon]:
    return [*boons.to_hand(turn.board, turn.state.lot), *turn.rewards]


def use(turn: Turn, order: Order) -> None:
    board, before = turn.board, turn.state
    boon = next(boon for boon in to_hand(turn) if boon.noun == order.noun)
    after = boons.use(board, before, boon)
    turn.say(*telling.use(board, boon, before, after))
    feats.of_a_boon(turn, before, after)
    _advance(turn, after)


def undo(turn: Turn, order: Order) -> None:
    if turn.record.paused:
        campaign.carry_on(turn, order)
        return
    attempt = turn.attempt
    count = _count(order.text)
    if not attempt.depth:
        raise Refusal("There is nothing to undo.")
    if count > attempt.depth:
        raise Refusal(
            f"You can undo only {counted(attempt.depth, 'move')}. `restart` undoes them all."
        )
    attempt.depth -= count
    attempt.state = turn.state_at(attempt.depth)
    turn.say(f"Back to turn {attempt.state.turn}.", tone="faint")


def _count(text: str) -> int:
    number = (text.split() or ["1"])[0]
    if not (number.isdecimal() and int(number)):
        raise Refusal("Say how many moves, as in `undo 3`.")
    return int(number)


def restart(turn: Turn, order: Order) -> None:
    """Old snapshots are left where they are, to be written over."""
    turn.attempt.depth, turn.attempt.state = 0, turn.board.start
    turn.say("The mob goes back to the beginning, and pretends that it hasn't met.", tone="faint")


def _advance(turn: Turn, after: State) -> None:
    attempt, board, before = turn.attempt, turn.board, turn.state
    turn.put(turn.snapshot_id(attempt.depth), Snapshot(before))
    attempt.depth, attempt.state = attempt.depth + 1, after
    if change := after.size - before.size:
        turn.beats.append(Beat("mend" if change > 0 else "hit", "mob", abs(change)))

    match goals.outcome(board, after):
        case "won":
            feats.of_a_win(turn)
            campaign.celebrate(turn)
        case "lost":
            turn.say(
                "There is nobody left. `undo` or `restart`; neither costs anything.", tone="bad"
            )
            if board.stage.idea:
                turn.say("`hint idea` gives a nudge.", tone="faint", tight=True)
        case _ if _has_new_lessons(turn, before):
            offers = listed((f"`learn {a.name}`" for a in boons.on_sale(board, after.lot)), "or")
            turn.say(f"You can {offers}. `kit` says more.", tight=True)


def _has_new_lessons(turn: Turn, before: State) -> bool:
    """A player who is saving a point isn't told again at every level."""
    board, old, new = turn.board, before.lot, turn.state.lot
    is_news = new.classes != old.classes or not growth.skill_points(board, old)
    return is_news and growth.skill_points(board, new) > 0 and bool(boons.on_sale(board, new))
