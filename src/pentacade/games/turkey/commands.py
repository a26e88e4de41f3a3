"""Turkey Races' commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.commands import Command, Slot
from pentacade.games.turkey import fairground, perks, records, stable, watching
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.stable import at_home
from pentacade.games.turkey.turn import Turn

STABLE = "Stable"

_NO_PERK = "There is no perk called {}. `perks` lists them."
_NOT_HERE = "There is no {} at the fair."

# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command(
        "queue", pool.queue, "Racing", "Enter your turkey. The fifth bird sets a race off.",
        synonyms=("race", "enter", "join", "start"),
    ),
    Command("leave", pool.leave, "Racing", "Take it out of the pool.", synonyms=("withdraw",)),
    Command(
        "practice", watching.practise, "Racing", "Try a build against house birds, for nothing.",
        synonyms=("practise", "train"),
    ),
    Command(
        "watch", watching.watch, "Racing", "Watch the race that is on, or one by its number.",
        usage="watch [N]", free_text=True, linkable=True,
    ),
    Command(
        "replay", watching.replay, "Racing", "Watch a finished race from its start.",
        usage="replay [N]", free_text=True, linkable=True,
    ),
    Command("faster", watching.change_pace, "Racing", "Speed up a race that only you watch."),
    Command("slower", watching.change_pace, "Racing", "Slow it down again."),
    Command("skip", watching.skip, "Racing", "Go straight to its finish."),

    Command("stable", stable.visit, STABLE, "Go to your turkey.", synonyms=("home", "back")),
    Command(
        "name", stable.name, STABLE, "Name your turkey.",
        usage="name X", synonyms=("rename",), free_text=True, speech=True, guard=at_home,
    ),
    Command(
        "set", stable.set_stats, STABLE, "Set one stat or several: `set focus 3 speed 7`.",
        usage="set STAT N", free_text=True, guard=at_home, thing=Slot(stable.stat_nouns, ""),
    ),
    Command(
        "copy", stable.copy, STABLE, "Take a house bird's stats.",
        usage="copy BIRD", guard=at_home,
        thing=Slot(stable.house_nouns, "No house bird is called {}. See `birds`.", "Copy whom?"),
    ),
    Command(
        "reset", stable.reset, STABLE, "Make every stat 5 again.", guard=at_home, destructive=True,
    ),
    Command(
        "plumage", stable.dress, STABLE, "See the plumages, or choose one.",
        usage="plumage [X]", synonyms=("feathers", "colour", "color"),
        thing=Slot(stable.plumage_nouns, "There is no {} plumage. `plumage` shows them."),
    ),
    Command("perks", perks.show_shop, STABLE, "What CluckBucks can buy.", synonyms=("shop",)),
    Command(
        "buy", perks.buy, STABLE, "Buy a perk, for good.",
        usage="buy PERK", thing=Slot(perks.perk_nouns, _NO_PERK, "Buy what? `perks` lists them."),
    ),
    Command(
        "wear", perks.wear, STABLE, "Put on a perk that you own.",
        usage="wear PERK", synonyms=("equip", "put on"), guard=at_home,
        thing=Slot(perks.perk_nouns, _NO_PERK, "Wear what?"),
    ),
    Command(
        "remove", perks.remove, STABLE, "Take a perk off.",
        usage="remove PERK", synonyms=("unequip", "unwear", "take off"), guard=at_home,
        thing=Slot(perks.perk_nouns, _NO_PERK, "Remove what?"),
    ),

    Command(
        "look", fairground.look, "Notices", "How the race stands, or how your turkey does.",
        synonyms=("l", "look around", "status", "positions"),
        thing=Slot(records.examinable, _NOT_HERE),
    ),
    Command(
        "examine", records.examine, "Notices", "What a stat or a perk does, or who a bird is.",
        usage="examine X", synonyms=("x", "look at", "inspect"), catch_all=True,
        thing=Slot(records.examinable, _NOT_HERE, "Examine what?"),
    ),
    Command("stats", stable.show_stats, "Notices", "Your turkey's stats.", synonyms=("i", "build")),
    Command("field", records.show_field, "Notices", "The builds in the race that you watch."),
    Command("birds", records.show_house, "Notices", "Meet the house birds.", synonyms=("house",)),
    Command("form", records.show_form, "Notices", "Your latest races.", synonyms=("record",)),
    Command("results", records.show_results, "Notices", "Everyone's.", synonyms=("races",)),
    Command(
        "standings", records.show_standings, "Notices", "Who has won most, this month and ever.",
        synonyms=("leaderboard", "scores"),
    ),
    Command(
        "schedule", records.show_schedule, "Notices", "When there is racing.",
        synonyms=("hours", "when"),
    ),
    Command("hint", fairground.hint, "Notices", "What to do next."),

    Command(
        "say", fairground.say, "Company", "Say something to everyone at the fair.",
        usage="say X", synonyms=("shout", "cheer", "chat"), free_text=True, speech=True,
    ),
    Command("who", fairground.who, "Company", "Who else is here."),
]
# fmt: on
