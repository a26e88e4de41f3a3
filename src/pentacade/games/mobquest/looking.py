"""The commands that only look: the stage, its legend, the kit, the shop."""

from collections.abc import Iterable, Iterator

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import counted
from pentacade.engine.view import Span, Table
from pentacade.games.mobquest import examining, words
from pentacade.games.mobquest.rules import boons, growth
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.schema.catalogue import Boon
from pentacade.games.mobquest.schema.stage import GROUND, MOB
from pentacade.games.mobquest.turn import Turn


def piece_id(square: int) -> str:
    return f"piece-{square}"


def look(turn: Turn, order: Order) -> None:
    """Everything on the board and where it is, so that a stage can be played unseen."""
    if order.picks:
        examining.examine(turn, order)
    elif turn.record.attempt is None:
        turn.log.append(stage_table(turn))
    else:
        board, state = turn.board, turn.state
        turn.narrate(board.stage.intro)
        rows = [
            (Span(name, "thing"), Span(words.bearing(board, state.at, square)))
            for square in range(len(board.squares))
            if (name := words.name_of(board, state.lot, square))
        ]
        turn.log.append(Table("Where things are", rows, "Nothing is left."))


def stage_table(turn: Turn) -> Table:
    record, rows = turn.record, []
    for stage in turn.open_stages:
        result = f"best {record.scores[stage]}" if stage in record.scores else "not yet won"
        rows.append(
            (
                Span(f"stage {turn.pack.numbers[stage]}", "command"),
                Span(turn.pack.stages[stage].name),
                Span(result + ", with the bonus" * (stage in record.bonuses), "faint"),
            )
        )
    return Table("Open stages", rows)


def show_grid(turn: Turn, order: Order) -> None:
    """The map in its author's characters, a row at a time."""
    if turn.record.attempt is None:
        turn.log.append(stage_table(turn))
        return
    board, state = turn.board, turn.state
    squares = [
        MOB
        if square == state.at
        else GROUND
        if char == MOB or state.lot.cleared & board.bits.get(square, 0)
        else char
        for square, char in enumerate(board.squares)
    ]
    rows = [
        (Span(" ".join(squares[at : at + board.width])),)
        for at in range(0, len(squares), board.width)
    ]
    turn.log.append(Table("North is up", rows))
    key = {
        char: words.name_of(board, state.lot, square)
        for square, char in enumerate(squares)
        if char != MOB
    }
    turn.say(
        ", ".join(f"{char} {name}" for char, name in ({MOB: "you"} | key).items() if name),
        tight=True,
    )


def legend(board: Board, lot: Lot) -> Iterator[tuple[str, str]]:
    """Each different thing that is left, and its figures. Villagers and gold need none."""
    entries: dict[tuple[str, str], None] = {}
    for square in board.standing(lot):
        entries[board.monsters[square].name, words.monster_figures(board, lot, square)] = None
    for it in (board.occupant(square, lot) for square in board.occupants):
        if isinstance(it, Group) and it.hero:
            entries[it.hero.name, words.hero_figures(it.hero)] = None
        elif isinstance(it, Loot) and it.item:
            entries[board.items[it.item].name, board.items[it.item].text] = None
    for stock in board.shops.values():
        prices = (f"{board.items[id].name} {boons.price(lot, board.items[id])}" for id in stock)
        entries["shop", ", ".join(prices)] = None
    for terrain in board.terrain.values():
        entries[terrain.name, f"lose {max(0, terrain.loss - lot.footing)}"] = None
    return iter(entries)


def show_legend(turn: Turn, order: Order) -> None:
    rows = [(Span(name, "thing"), Span(text)) for name, text in legend(turn.board, turn.state.lot)]
    turn.log.append(Table("Legend", rows, "Only villagers, who add to your size."))
    turn.say("`examine` any of these for more.", tone="faint", tight=True)


def show_kit(turn: Turn, order: Order) -> None:
    if turn.record.attempt is None:
        if turn.rewards:
            turn.log.append(Table("Your rewards", _rows(turn.rewards)))
        else:
            turn.say("You have nothing yet. Each stage starts afresh, and only `rewards` last.")
        return
    board, lot = turn.board, turn.state.lot
    points = counted(growth.skill_points(board, lot), "skill point")
    offers = _rows(boons.on_sale(board, lot))
    turn.log.append(Table(f"To learn ({points})", offers, "Nothing. Heroes bring abilities."))
    held = [*(board.abilities[id] for id in lot.learned), *(board.items[id] for id in lot.items)]
    rows = _rows(held if lot.reward_used else [*held, *turn.rewards])
    turn.log.append(Table(f"Yours ({lot.gold} gold)", rows, "No abilities or items yet."))


def _rows(kit: Iterable[Boon]) -> list[tuple[Span, Span]]:
    return [(Span(boon.name, "command"), Span(words.effect(boon))) for boon in kit]


def show_shop(turn: Turn, order: Order) -> None:
    board, state = turn.board, turn.state
    if state.at not in board.shops:
        raise Refusal("Stand on a shop first. The `legend` says what any shop here sells.")
    rows = [
        (
            Span(item.name, "command"),
            Span(str(boons.price(state.lot, item)), "warning"),
            Span(item.text),
        )
        for item in (board.items[id] for id in board.shops[state.at])
    ]
    turn.log.append(Table(f"Shop (you have {state.lot.gold} gold)", rows))
