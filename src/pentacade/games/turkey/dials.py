"""A bird's stats, with what each is worth at its level."""

from pentacade.engine.prose import counted
from pentacade.engine.view import Dial, Dials
from pentacade.games.turkey.race.updates import SECONDS_APART
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL, WHOLE
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.turn import Turn


def dials(turn: Turn, *, live: bool = True) -> Dials:
    """Only those that are `live` have commands, since the ones in the log go out of date."""
    pack, turkey = turn.pack, turn.turkey
    spare = pack.stable.budget - turkey.stats.spent
    can_move = live and not (turkey.is_queued or turkey.racing_in)
    rows = []
    for stat, level in turkey.stats.levels.items():
        name = pack.stats[stat].name
        less, more = (f"set {name.lower()} {level + step}" for step in (-1, 1))
        rows.append(
            Dial(
                stat,
                name,
                level,
                HIGHEST_LEVEL,
                reading(pack, stat, level),
                pack.stats[stat].text,
                less=less if can_move and level > LOWEST_LEVEL else "",
                more=more if can_move and level < HIGHEST_LEVEL and spare > 0 else "",
            )
        )
    if spare > 0:
        return Dials(f"Stats ({counted(spare, 'point')} to spend)", rows)
    advice = " (lower one to raise another)" if can_move else ""
    return Dials(f"Stats{advice}", rows)


def reading(pack: TurkeyPack, stat: str, level: int) -> str:
    """The figure of a stat that says most about it, in few enough words for a small screen."""
    figure = {name: by_level[level - 1] for name, by_level in pack.figures.levels}
    a_minute = 60 // SECONDS_APART
    return {
        "acceleration": f"0-15 mph in {1500 / figure['acceleration'] * SECONDS_APART:.1f} s",
        "speed": f"runs at {figure['ground_speed'] / 100:.2f} mph",
        "flight": f"{figure['take_off'] * a_minute / WHOLE:.2f} take-offs a min",
        "wing-speed": f"flies at {figure['air_speed'] / 100:.1f} mph",
        "endurance": f"flat out for {figure['run_updates'] * SECONDS_APART / 100:.0f} s",
        "grace": f"fluffs {figure['tumble'] / WHOLE:.0%} of landings",
        "intelligence": f"pecks {figure['attack'] / WHOLE:.0%} of the time",
        "reflexes": f"dodges {figure['dodge'] / WHOLE:.0%} of wolves",
        "focus": f"{figure['distraction'] * a_minute / WHOLE:.2f} daydreams a min",
    }[stat]
