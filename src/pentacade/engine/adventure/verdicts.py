"""What `check` tells the author of an adventure: whether it can be won, and its dead ends."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from pentacade.engine.adventure.acts import Act, Fact, Facts, Guard, is_mark
from pentacade.engine.adventure.dead_ends import survey_the_doubtful
from pentacade.engine.adventure.planning import is_hopeless, wants
from pentacade.engine.adventure.routes import shortest_route
from pentacade.engine.errors import Failure
from pentacade.engine.game import Verdict
from pentacade.engine.packs.problems import KeyPath, Problem
from pentacade.engine.prose import counted, listed

SEED = 1
"""Of the saves in which `check` plays."""

_LONGEST_STORY = 6
_MOST_COMMANDS = 1000
"""In a finding. `--json` has any number."""


@dataclass(frozen=True)
class Stranding:
    """A dead end of the model, and what came of playing it in the real game."""

    problem: Problem
    commands: Sequence[str] | None = None
    """Given only if they were played, and it is proved that they leave no way to win."""

    @classmethod
    def proved(cls, path: Sequence[Act], commands: Sequence[str], advice: str = "") -> "Stranding":
        cause = f"after `{path[-1].command}` the game can't be won{advice}. {_how(commands)}"
        return cls(Problem(_blamed(path), cause), commands)

    @classmethod
    def likely(cls, path: Sequence[Act], commands: Sequence[str], hope: str) -> "Stranding":
        cause = f"after `{path[-1].command}` the game can be won only {hope}, if at all"
        return cls(Problem(_blamed(path), f"{cause}. {_how(commands)}", warning=True))

    @classmethod
    def unconfirmed(cls, path: Sequence[Act], why: str) -> "Stranding":
        steps = "; ".join(f"`{act.command}`" for act in path)
        cause = f"there may be no way to win after {steps}. {why}"
        return cls(Problem(_blamed(path), cause, warning=True))


def is_lost(acts: Sequence[Act], facts: Facts, room: str, goal: Guard) -> bool:
    """Whether it can be proved that no acts lead from here to the goal."""
    if is_hopeless(acts, facts, room, goal):
        return True
    found = survey_the_doubtful(acts, facts, room, goal)
    return found.is_complete and found.win is None


def verdict(
    solve: Callable[[], list[str]],
    strandings: Sequence[Stranding],
    proved: Sequence[str],
    doubts: Sequence[str],
    assumed: str,
) -> Verdict:
    """For a world that the model can't rule out. Only a real win makes the answer yes."""
    problems = [it.problem for it in strandings]
    dead_ends = [it.commands for it in strandings if it.commands is not None]
    assumptions = [f"in the search for dead ends, that {assumed}"]
    try:
        commands = solve()
    except Failure as failure:
        also = f"it has {counted(len(dead_ends), 'dead end')}, and " if dead_ends else ""
        reason = f"{also}the solver didn't win. {failure}"
        return Verdict("undecided", reason, problems, proved, (), assumptions, dead_ends)
    won = f"the solver won in {len(commands):,} commands, by the real rules"
    sampled = [f"one whole game, fights and money included, with the seed {SEED}"]
    if dead_ends:
        doubts = [f"it has {counted(len(dead_ends), 'dead end')}"]
    elif strandings:
        doubts = ["it may have a dead end", *doubts]
    reason = f"{won}, but {listed(doubts)}" if doubts else won
    is_open = doubts and not dead_ends
    return Verdict(
        "undecided" if is_open else "yes", reason, problems, proved, sampled, assumptions, dead_ends
    )


def unwinnable(
    acts: Sequence[Act], in_reach: Collection[Fact], goal: Guard, assumed: str, where: str = ""
) -> Verdict:
    """For a world in which the model has ruled out a win."""
    missing = sorted(fact for fact in goal.needs if fact not in in_reach)
    if missing:
        reason = f"the ending needs {_why_not(missing[0], acts, in_reach)}"
    else:
        reason = "all that the ending needs is in reach, but one thing always shuts off another"
    proved = f"no play reaches the ending{where}, even if {assumed}"
    return Verdict("no", reason + where, proved=[proved])


def _why_not(goal: Fact, acts: Sequence[Act], in_reach: Collection[Fact]) -> str:
    """Follows what is missing back to something that nothing gives, or else round in a circle."""
    sources: defaultdict[Fact, list[Act]] = defaultdict(list)
    for act in (act for act in acts if not any(map(is_mark, act.when.needs))):
        arrival: list[Fact] = [("room", act.to)] if act.to else []
        for fact in (*act.gains, *arrival):
            sources[fact].append(act)

    def missing(fact: Fact) -> Iterator[tuple[Fact, Fact]]:
        needs = {need for act in sources[fact] for need in wants(act) if need not in in_reach}
        return ((need, need) for need in sorted(needs))

    def is_at_the_door(fact: Fact) -> bool:
        """Whether only a flag or an item is in the way."""
        return any(("room", act.room) in in_reach for act in sources[fact])

    story = [goal, *(shortest_route(goal, lambda it: not sources[it], missing) or ())]
    if not sources[story[-1]]:
        end = "which nothing leads to" if story[-1][0] == "room" else "which nothing gives"
    else:
        story += shortest_route(goal, is_at_the_door, missing) or ()
        story += [need for need, _ in missing(story[-1]) if need[0] != "room"][:1]
        end = "which no play can reach"
    # The rooms on the way say little, but for the last.
    told = [it for it in story[:-1] if it[0] != "room"][:_LONGEST_STORY] + story[-1:]
    return ", which needs ".join(f"the {kind} '{name}'" for kind, name in told) + f", {end}"


def _how(commands: Sequence[str]) -> str:
    if len(commands) > _MOST_COMMANDS:
        last = "; ".join(commands[-_LONGEST_STORY:])
        return f"With --seed {SEED}, {len(commands):,} commands lead to it, ending with: {last}"
    return f"With --seed {SEED}: {'; '.join(commands)}"


def _blamed(path: Sequence[Act]) -> KeyPath:
    last = path[-1]
    return last.key or (("rooms", last.room) if last.room else ("story",))
