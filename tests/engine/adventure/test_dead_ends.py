"""The search takes many short cuts. On random worlds it must agree with one that takes none."""

import random

from pentacade.engine.adventure import dead_ends
from pentacade.engine.adventure.acts import Act, Guard, flags, items
from pentacade.engine.adventure.dead_ends import survey, survey_the_doubtful
from pentacade.engine.adventure.planning import is_hopeless

ROOMS, FLAGS, ITEMS = "abcde", flags("fghi"), items("xyz")
NOTHING = frozenset()
RARE_WORLDS = (3917, 10455, 12027)
"""In these it counts when a flag is set, though it can always be had."""


def random_world(seed):
    dice = random.Random(seed)
    spite = dice.choice([0, 0.1, 0.3])

    def some(facts, chance):
        return frozenset(dice.sample(facts, 1) if dice.random() < chance else ())

    def guard(chance):
        needs = some(FLAGS + ITEMS, chance)
        return Guard(needs, some(FLAGS + ITEMS, spite) - needs)

    acts = []
    for number, room in enumerate(ROOMS[1:], start=1):
        other = dice.choice(ROOMS[:number])
        acts.append(Act(other, "go", guard(0.3), to=room))
        acts += [Act(room, "back", guard(spite), to=other)] * (dice.random() >= spite)
    for _ in range(dice.randrange(3)):
        room, to = dice.choice([*ROOMS, None]), dice.choice(ROOMS)
        acts.append(Act(room, "slide", guard(0.3), to=to, is_mishap=dice.random() < 0.3))
    for prize in (*FLAGS, *ITEMS, *dice.sample(FLAGS + ITEMS, 2)):
        room, when, once = dice.choice([*ROOMS, None]), guard(0.4), some(FLAGS, spite)
        price = frozenset(it for it in when.needs if it in ITEMS and dice.random() < 0.5)
        before = [it for it in acts if it.room == room and it.gains]
        rivals = tuple(before[-1:]) if dice.random() < spite else ()
        when &= Guard(lacks=once)
        to, is_luck = dice.choice(ROOMS) if dice.random() < 0.1 else None, dice.random() < 0.05
        gains, losses = once | {prize}, price - {prize}
        acts.append(Act(room, "do", when, gains, losses, to, rivals, is_mishap=is_luck))
    for lost in some(ITEMS, 0.5):
        had = frozenset([lost])
        acts.append(Act(None, "eat", Guard(had), losses=had, is_mishap=dice.random() < 0.5))
    needs = some(FLAGS, 1) | some(FLAGS + ITEMS, 0.7)
    return acts, Guard(needs, some(FLAGS, spite) - needs)


def every_state(acts, goal):
    """Those that can be reached, and those of them from which a win needs no mishap."""
    seen, pending, steps = {(NOTHING, "a")}, [(NOTHING, "a")], []
    while pending:
        facts, room = state = pending.pop()
        for act in acts:
            if act.room in (None, room) and act.is_open(facts) and not goal.holds(facts):
                after = act.after(facts), act.to or room
                steps += [] if act.is_mishap else [(state, after)]
                pending += [] if after in seen else [after]
                seen.add(after)
    hopeful = {state for state in seen if goal.holds(state[0])}
    while more := {state for state, after in steps if after in hopeful} - hopeful:
        hopeful |= more
    return seen, hopeful


def test_the_search_agrees_with_exhaustive_play(scale):
    outcomes = set()
    for seed in (*RARE_WORLDS, *range(scale(200, 20_000))):
        acts, goal = random_world(seed)
        seen, hopeful = every_state(acts, goal)
        can_win = (NOTHING, "a") in hopeful
        truth = can_win, can_win and seen != hopeful
        for search in (survey, survey_the_doubtful):
            found = search(acts, NOTHING, "a", goal)
            has_win = found.win is not None
            assert (has_win, has_win and bool(found.dead_ends)) == truth, f"seed {seed}"
        assert not (can_win and is_hopeless(acts, NOTHING, "a", goal)), f"seed {seed}"
        outcomes.add(truth)
    assert len(outcomes) == 3


def bosses(count):
    wins = flags(f"boss-{n}" for n in range(count))
    return [Act("a", "fight", Guard(lacks=frozenset([it])), frozenset([it])) for it in wins], wins


def test_tasks_that_can_be_done_in_any_order_are_one_state():
    acts, wins = bosses(40)
    found = survey_the_doubtful(acts, NOTHING, "a", Guard(frozenset(wins)))
    assert (found.states, found.is_complete, found.dead_ends) == (1, True, [])


def test_past_its_budget_the_search_says_so_and_still_finds_a_plain_dead_end(monkeypatch):
    monkeypatch.setattr(dead_ends, "BUDGET", 500)
    acts, wins = bosses(40)
    acts.append(jump := Act("a", "jump", Guard(frozenset(wins[:30])), to="pit"))
    found = survey(acts, NOTHING, "a", Guard(frozenset(wins)))
    assert not found.is_complete
    assert [path[-1].command for path in found.dead_ends] == [jump.command]
