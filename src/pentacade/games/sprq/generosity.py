"""Keeping `setmode` from being a source of money.

A character starts with a purse, and is soon given things. Whoever passes any of that on and starts
again, with no boss beaten, can pass on nothing more in that mode until they have beaten one.
"""

from pentacade.games.sprq.turn import Turn

REASON = "Your last character here gave things away and left, so this one must first beat a boss."


def can_give(turn: Turn) -> bool:
    return bool(turn.hero.wins) or turn.mode.id not in turn.hero.gave_and_left


def carried_over(turn: Turn) -> set[str]:
    """The next character's `gave_and_left`."""
    hero, here = turn.hero, {turn.mode.id}
    if hero.wins:
        return hero.gave_and_left - here
    return hero.gave_and_left | (here if hero.has_given else set())
