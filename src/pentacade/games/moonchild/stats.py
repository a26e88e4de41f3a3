"""Levels, stat points, and what the five stats are worth."""

from collections.abc import Callable

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed, varied
from pentacade.engine.view import Beat, Card, Cards, Span, Table
from pentacade.games.moonchild import crew, gear
from pentacade.games.moonchild.schema.fighting import Move, Trick
from pentacade.games.moonchild.schema.figures import STATS, Figures, Stat
from pentacade.games.moonchild.turn import Turn, floyds

_ALSO: dict[Stat, tuple[str, ...]] = {
    "atk": ("attack",),
    "def": ("defence", "defense"),
    "mojo": (),
    "luk": ("luck",),
    "acc": ("accuracy",),
}
NOUNS = [Noun("stat", stat, stat, also) for stat, also in _ALSO.items()]
EVENLY = Noun("stat", "evenly", "evenly", ("even", "each"))


def crit(figures: Figures, luk: int) -> int:
    return figures.crit + figures.crit_per_luk * luk


def reroll(figures: Figures, acc: int) -> int:
    """The chance of a second try at a miss. This and the next two are percentages."""
    return 100 * acc // (acc + figures.acc_for_even_odds)


def escape(figures: Figures, luk: int) -> int:
    return min(100, figures.escape + figures.escape_per_luk * luk)


def drop_chance(figures: Figures, luk: int) -> int:
    return min(100, figures.drop + figures.drop_per_luk * luk)


def with_gear(turn: Turn) -> dict[Stat, int]:
    worn = gear.worn(turn).values()
    return {s: turn.ted.stats.get(s, 0) + sum(item.stats.get(s, 0) for item in worn) for s in STATS}


def points(turn: Turn) -> int:
    granted = sum(level.stat_points for level in turn.pack.figures.levels[: turn.level])
    return max(0, granted - sum(turn.ted.stats.values()))


def moves_known(turn: Turn) -> list[Move]:
    level, flags = turn.level, turn.ted.flags
    moves = turn.pack.moves.values()
    return [move for move in moves if (move.flag in flags if move.flag else move.level <= level)]


def cost(turn: Turn, move: Move) -> int:
    return move.cost * turn.level


def share(turn: Turn, percent: int) -> int:
    return turn.maximum.hp * percent // 100


def heal(turn: Turn, hp: int) -> int:
    if gained := min(hp, turn.maximum.hp - turn.ted.hp):
        turn.ted.hp += gained
        turn.beats.append(Beat("mend", "ted", gained))
    return gained


def recharge(turn: Turn, mp: int) -> int:
    gained = min(mp, turn.maximum.mp - turn.ted.mp)
    turn.ted.mp += gained
    return gained


def restore(turn: Turn) -> bool:
    """Whether there was anything to restore."""
    return bool(heal(turn, turn.maximum.hp) + recharge(turn, turn.maximum.mp))


def would_help(turn: Turn, trick: Trick) -> bool:
    """Out of a fight."""
    ted, maximum = turn.ted, turn.maximum
    is_needed = (trick.heals and ted.hp < maximum.hp) or (trick.restores and ted.mp < maximum.mp)
    return trick.works_at_peace and bool(is_needed)


def award(turn: Turn, xp: int) -> None:
    """One award can give several levels. A new level restores HP and MP."""
    before, known = turn.level, moves_known(turn)
    turn.ted.xp += xp
    if turn.level == before:
        return
    restore(turn)
    turn.say(Span(f"Level {turn.level}! ", "title"), varied(turn.pack.story.level_up, turn.level))
    unspent = counted(points(turn), "point")
    turn.say(f"You have {unspent} to spend: `raise atk`, or `raise evenly`.", tight=True)
    for move in (move for move in moves_known(turn) if move not in known):
        teach(turn, move)


def teach(turn: Turn, move: Move) -> None:
    name = Span(move.name, "command")
    turn.say(Span("New move: ", "title"), name, f". {move.about}", tone="good", tight=True)


def raise_stats(turn: Turn, order: Order) -> None:
    """As in `raise atk`, `raise 3 atk, 2 def`, `raise all luk` or `raise evenly`."""
    own, before = turn.ted.stats, dict(turn.ted.stats)
    is_everything = len(order.picks) > len(STATS) and order.picks[-1].noun == EVENLY
    for pick in order.picks[-1:] if is_everything else order.picks:
        left = points(turn)
        if not left or (pick.count or 0) > left:
            raise Refusal(f"You have only {counted(points(turn), 'point')} left for that.")
        named = [stat for stat in STATS if pick.noun in (EVENLY, NOUNS[STATS.index(stat)])]
        for _ in range(left if pick.noun == EVENLY else pick.count or left):
            lowest = min(named, key=lambda stat: own.get(stat, 0))
            own[lowest] = own.get(lowest, 0) + 1
    now = with_gear(turn)
    raised = listed(f"{s.upper()} {now[s]}" for s in STATS if own.get(s) != before.get(s))
    rest = f" {counted(points(turn), 'point')} left." if points(turn) else ""
    turn.say(f"You now have {raised}.{rest}", tone="good")


def has_points(turn: Turn) -> None:
    if not points(turn):
        raise Refusal("You have no points to spend. Levels bring more, or `retune` in the van.")


def cost_of_retuning(turn: Turn) -> int:
    """Nobody who is stuck has to pay."""
    ted = turn.ted
    return 0 if ted.retunes_free else turn.pack.figures.retune * sum(ted.stats.values())


def can_retune(turn: Turn) -> bool:
    ted = turn.ted
    return turn.is_in_the_van and bool(ted.stats) and cost_of_retuning(turn) <= ted.floyds


def retune(turn: Turn, order: Order) -> None:
    ted, price = turn.ted, cost_of_retuning(turn)
    if not ted.stats:
        raise Refusal("You haven't spent any points yet.")
    if price > ted.floyds:
        raise Refusal(
            f"New strings come to {floyds(price)}, and you have {floyds(ted.floyds)}. "
            "After a lost fight they are free."
        )
    ted.stats, ted.floyds, ted.retunes_free = {}, ted.floyds - price, False
    strings = f" New strings come to {floyds(price)}." if price else ""
    turn.say(f"You slacken everything off and start again from the low E.{strings}")
    turn.say(f"You have {counted(points(turn), 'point')} to `raise` stats with.", tight=True)


def cards(turn: Turn, title: str) -> Cards:
    own, figures = with_gear(turn), turn.pack.figures
    can_raise = points(turn) > 0 and not turn.ted.battle

    def effect(stat: Stat, rule: Callable[[Figures, int], int]) -> str:
        """With points to spend, what one more would make it."""
        now, then = rule(figures, own[stat]), rule(figures, own[stat] + 1)
        return f"{now}→{then}" if can_raise else str(now)

    worth: dict[Stat, str] = {
        "atk": "is added to every hit",
        "def": "comes off every hit on you",
        "mojo": "powers the moves that cost MP",
        "luk": f"criticals add {effect('luk', crit)}; more drops",
        "acc": f"{effect('acc', reroll)}% to try a miss again",
    }
    return Cards(
        title,
        [
            Card(
                s.upper(),
                worth[s],
                str(own[s]),
                command=f"raise {s}" if can_raise else "",
                label="+1",
            )
            for s in STATS
        ],
    )


def show_stats(turn: Turn, order: Order) -> None:
    ted, levels = turn.ted, turn.pack.figures.levels
    to_go = f", {levels[turn.level].xp - ted.xp:,} to go" if turn.level < len(levels) else ""
    turn.say(
        Span(f"Ted Moonchild, level {turn.level}. ", "title"),
        f"HP {ted.hp}/{turn.maximum.hp}, MP {ted.mp}/{turn.maximum.mp}, {ted.xp:,} XP{to_go}, "
        f"{floyds(ted.floyds)}.",
    )
    unspent = f" ({counted(points(turn), 'point')} to spend)" if points(turn) else ""
    turn.log.append(cards(turn, f"Stats{unspent}"))


def show_moves(turn: Turn, order: Order) -> None:
    earned = turn.pack.figures.attack_mp * turn.level
    rows = [
        ("attack", "free", f"A plain hit, which earns {earned} MP."),
        ("block", "free", f"Keeps off {turn.pack.figures.block}% of the damage, and all else."),
        *((move.name, f"{cost(turn, move)} MP", move.about) for move in moves_known(turn)),
        *((f"cue {roadie.name}", "no turn", roadie.about) for roadie in crew.members(turn)),
    ]
    cells = [(Span(name, "command"), Span(mp, "faint"), Span(about)) for name, mp, about in rows]
    turn.log.append(Table("Moves", cells))
