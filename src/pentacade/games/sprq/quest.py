"""The story: flags, clues, the quest log, hints and the ending."""

from pentacade.engine.adventure.goals import give_hint
from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.game import Board
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import transit
from pentacade.games.sprq.classic import errands
from pentacade.games.sprq.randomizer import bearings
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import Goal
from pentacade.games.sprq.turn import Turn

FASTEST = Board("fastest", "Fastest wins", "turns")
MOST_BOSSES = Board("bosses", "Most bosses", "beaten")


def set_flag(turn: Turn, flag: str) -> None:
    if flag in turn.hero.flags:
        return
    turn.hero.flags.add(flag)
    turn.feat("flag", flag)
    if boss := turn.pack.clues.get(flag):
        turn.say(Span("Clue noted: ", "title"), boss.clue.note, _measure(turn, boss), tone="good")


def _measure(turn: Turn, boss: Boss) -> Span:
    """Enough to work out how many to bring."""
    hits = [
        f"{item.name} {item.sting}" for item in map(turn.pack.items.__getitem__, boss.weaknesses)
    ]
    figures = f" (Boss HP {boss.hp}. Damage from each: {', '.join(hits)}.)"
    return Span(figures if hits else "", "faint")


def record_win(turn: Turn, boss: Boss) -> None:
    wins = turn.hero.wins[boss.id] = turn.hero.wins.get(boss.id, 0) + 1
    set_flag(turn, boss.id)
    if wins == 1:
        tally = f"{bosses_beaten(turn)} of {len(turn.pack.lairs)}"
        turn.say(f"{capitalised(boss.prize)}: yours! That makes {tally}.", tone="title", tight=True)
        if turn.mode is turn.pack.default_mode:
            turn.post_score(MOST_BOSSES.id, bosses_beaten(turn))


def bosses_beaten(turn: Turn) -> int:
    return len(turn.hero.wins.keys() & turn.pack.lairs.keys())


def show_tally(turn: Turn) -> None:
    beaten, turns = f"{bosses_beaten(turn)} of {len(turn.pack.lairs)}", turn.hero.turns
    turn.say(f"Bosses beaten: {beaten}, in {counted(turns, 'turn')}.", tight=True)


def show_quest(turn: Turn, order: Order) -> None:
    """The long list comes last, so that a small screen shows what to do next."""
    pack, hero = turn.pack, turn.hero
    rows = [
        (
            Span("✓" if boss in hero.wins else "·", "good" if boss in hero.wins else "faint"),
            Span(capitalised(pack.bosses[boss].prize), "faint" if boss in hero.wins else "thing"),
            Span(_where(turn, boss), "faint" if boss in hero.wins else "place"),
        )
        for boss in pack.lairs
    ]
    turn.narrate("The quest is done." if hero.won else pack.story.quest)
    unbeaten = [pack.bosses[id] for id in pack.lairs if id not in hero.wins]
    if unbeaten:
        _point_the_way(turn, unbeaten[0])
    for boss in unbeaten:
        if boss.clue.flag in hero.flags:
            turn.say(Span("Clue: ", "title"), boss.clue.note, _measure(turn, boss))
    turn.log.append(Table(f"Bosses beaten: {bosses_beaten(turn)} of {len(rows)}", rows))


def _where(turn: Turn, boss: str) -> str:
    lair = turn.pack.lairs[boss]
    if turn.mode.run:
        return lair.name if turn.has_visited(lair) else "somewhere"
    return turn.pack.regions[lair.region].name


def _point_the_way(turn: Turn, boss: Boss) -> None:
    pack, region = turn.pack, turn.pack.regions[turn.pack.lairs[boss.id].region]
    if errand := errands.next_step(pack, turn.mode, boss, turn.hero):
        turn.say(Span("Next: ", "title"), errand)
    elif turn.mode.run:
        turn.say("`hint` knows the way to the next.")
    elif region is not turn.region:
        turn.say(f"Next: {region.name}. {transit.directions(turn, region)}")
    else:
        turn.say(f"Next: {boss.prize}, here in {region.name}.")


def next_goal(turn: Turn) -> Goal | None:
    """The first open goal, in this region unless the hero has strayed far above their level."""
    goals = [goal for goal in turn.pack.goals.values() if not goal.done.holds(turn.hero)]
    here = None if is_out_of_depth(turn) or turn.mode.errands else turn.room.region
    return min(goals, key=lambda goal: (goal.region != here, goal.order), default=None)


def is_out_of_depth(turn: Turn) -> bool:
    return turn.region.level > turn.standing + 2 and not turn.mode.run


def hint(turn: Turn, order: Order) -> None:
    if turn.mode.run:
        bearings.hint(turn)
    elif goal := next_goal(turn):
        give_hint(turn, goal, turn.hero.hints)
    elif turn.pack.goals:
        raise Refusal("There is nothing left that a hint could help with.")
    else:
        raise Refusal("This world has no hints. `quest` says what there is to do.")


def has_just_won(turn: Turn) -> bool:
    return not turn.hero.won and turn.pack.story.is_won_by(turn.hero)


def end_if_won(turn: Turn) -> None:
    hero, ending = turn.hero, turn.pack.story.ending
    if not (ending and has_just_won(turn)):
        return
    hero.won = True
    turn.feat("win", turn.mode.id)
    turn.narrate_ending(ending)
    if turn.mode.run:
        return
    turn.post_score(_fastest(turn), -hero.turns)
    level = "" if turn.mode.fixed_hp else f", at level {hero.level}"
    more = "try another of the `modes`" if turn.mode.errands else "`challenge` a boss again"
    turn.say(
        f"You won in {counted(hero.turns, 'turn')}{level}. The world stays open: "
        f"wander on, {more}, or see the `records`.",
        tight=True,
    )


def _fastest(turn: Turn) -> str:
    """Each mode has its own board. The lobby shows the default's."""
    return FASTEST.id if turn.mode is turn.pack.default_mode else f"{FASTEST.id}/{turn.mode.id}"


def show_records(turn: Turn) -> None:
    rows = [
        (Span(f"{rank}.", "faint"), Span(best.name, "player"), Span(counted(-best.score, "turn")))
        for rank, best in enumerate(turn.top(_fastest(turn)), start=1)
    ]
    turn.log.append(Table(FASTEST.title, rows, "Nobody has won yet."))
