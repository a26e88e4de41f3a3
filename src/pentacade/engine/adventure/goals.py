"""Goals, and their hints, which go from a nudge to the answer in three steps."""

from typing import Annotated, Any

from pydantic import Field

from pentacade.engine.conditions import Condition
from pentacade.engine.context import Context
from pentacade.engine.packs.fields import Count, Entry, Text


class Goal(Entry):
    order: Count
    done: Condition
    hints: Annotated[tuple[Text, ...], Field(min_length=3, max_length=3)]


def give_hint(context: Context[Any], goal: Goal, given: dict[str, int]) -> None:
    """`given` is how many the player has had for each goal."""
    number = given[goal.id] = min(given.get(goal.id, 0) + 1, len(goal.hints))
    context.say(f"{goal.name} (hint {number} of {len(goal.hints)})", tone="title")
    context.say(goal.hints[number - 1], tight=True)
    if number < len(goal.hints):
        context.say("Type `hint` again for more.", tone="faint", tight=True)
