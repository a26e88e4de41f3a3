"""The commands that only look: the stage, its legend, a monster, the skills, the shop."""

from collections.abc import Iterator

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.view import Span, Table
from pentacade.games.mobquest import words
from pentacade.games.mobquest.rules import boons, growth
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.state import Lot
from pentacade.games.mobquest.schema.catalogue import Ability, Monster
from pentacade.games.mobquest.schema.stage import GROUND, MOB
from pentacade.games.mobquest.turn import Turn

_BASICS = {
    "villagers": (("folk",), "A group joins if it is no larger than your recruit, and brings XP."),
    "gold": (
        ("treasure",),
        "Treasure brings XP as well as gold. Gold is for shops, and for score.",
    ),
    "shop": ((), "Stand on one to `buy`. The `legend` has its prices."),
    "flag": ((), "Where a stage's goal is a place, this is the place."),
    "mob": (("me",), "You deal attack × size. A monster's attack ÷ your HP is how many fall."),
}


def piece_id(square: int) -> str:
    return f"piece-{square}"


def look(turn: Turn, order: Order) -> None:
    """Everything on the board and where it is, so that a stage can be played unseen."""
    if order.picks:
        examine(turn, order)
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


def examinable(turn: Turn) -> list[Noun]:
    if turn.record.attempt is None:
        return []
    board = turn.board
    nouns = [Noun("monster", it.id, it.name) for it in board.monsters.values()]
    nouns += [Noun("hero", hero.id, hero.name) for hero in board.heroes]
    nouns += [Noun("terrain", it.id, it.name) for it in board.terrain.values()]
    nouns += [Noun("basic", name, name, also) for name, (also, _) in _BASICS.items()]
    return [*nouns, *(boon.noun for boon in (*board.boons, *turn.rewards))]


def examine(turn: Turn, order: Order) -> None:
    board, noun = turn.board, order.noun
    turn.say(capitalised(noun.name), tone="title")
    match noun.kind:
        case "monster":
            namesakes = (it for it in board.monsters.values() if it.id == noun.id)
            for monster in dict.fromkeys(namesakes):
                _describe_monster(turn, monster)
        case "hero":
            hero = next(hero for hero in board.heroes if hero.id == noun.id)
            turn.say(
                f"{words.hero_figures(hero)}. The mob takes each that beats its own.", tight=True
            )
            for ability in hero.abilities:
                turn.say(*_ability_row(board.abilities[ability]), tight=True)
        case "basic":
            turn.say(_BASICS[noun.id][1], tight=True)
        case "terrain":
            loss = next(it.loss for it in board.terrain.values() if it.id == noun.id)
            turn.say(
                f"{counted(loss, 'member leaves', 'members leave')} for good on each step in.",
                tight=True,
            )
        case _:
            turn.say(
                next(b.text for b in (*board.boons, *turn.rewards) if b.noun == noun), tight=True
            )


def _describe_monster(turn: Turn, monster: Monster) -> None:
    spoils = f"{monster.xp} XP" + (f" and {monster.gold} gold" if monster.gold else "")
    stats = f"{monster.hp} HP, attack {monster.attack}, speed {monster.speed}"
    turn.say(f"{monster.text} {stats}. Worth {spoils}.", tight=True)
    for power, strength in monster.abilities.active:
        rule = words.POWERS[power].format(strength)
        turn.say(Span(f"{capitalised(power)}: ", "warning"), f"{rule}.", tight=True)


def _ability_row(ability: Ability) -> tuple[Span, Span]:
    cost = f" {ability.uses_mp} MP." if ability.uses_mp else ""
    return Span(f"{ability.name} ", "command"), Span(f"{ability.text}{cost}")


def show_skills(turn: Turn, order: Order) -> None:
    board, lot = turn.board, turn.state.lot
    points = counted(growth.skill_points(board, lot), "skill point")
    rows = [_ability_row(ability) for ability in boons.on_sale(board, lot)]
    turn.log.append(Table(f"To learn ({points})", rows, "Nothing. Heroes bring abilities."))
    rows = [_ability_row(board.abilities[id]) for id in lot.learned]
    rows += [
        (Span(board.items[id].name, "command"), Span(board.items[id].text)) for id in lot.items
    ]
    if rows:
        turn.log.append(Table("Yours", rows))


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
