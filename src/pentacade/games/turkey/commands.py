"""Turkey Races' commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.commands import Command, Order, Slot
from pentacade.games.turkey import (
    advice,
    building,
    crowd,
    examining,
    fairground,
    perks,
    places,
    records,
    runners,
    stable,
    tipping,
    watching,
)
from pentacade.games.turkey.meeting import pool
from pentacade.games.turkey.schema.pack import STAT_IDS
from pentacade.games.turkey.stable import at_home
from pentacade.games.turkey.turn import Turn

STABLE = "Stable"

_NO_PERK = "There is no perk called {}. `perks` lists them."
_NOT_HERE = "There is no {} at the fair."


def _never(turn: Turn) -> bool:
    """For a command that is understood, but would only clutter the help."""
    return False


def _stat_alone(stat: str) -> Command[Turn]:
    """`speed 7` is short for `set speed 7`, and `speed` for `examine speed`."""

    def rule(turn: Turn, order: Order) -> None:
        if order.text:
            at_home(turn)
            building.set_stats(turn, Order("set", text=f"{stat} {order.text}"))
        else:
            examining.examine_stat(turn, stat)

    verb = stat.replace("-", " ")
    return Command(
        verb, rule, STABLE, "See what this stat does, or set it.", f"{verb} [N]",
        free_text=True, listed=_never,
    )  # fmt: skip


# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command(
        "queue", pool.queue, "Racing", "Enter your turkey. The fifth bird sets a race off.",
        synonyms=(
            "race", "enter", "join", "start", "play", "next", "ready", "enter race", "join race",
            "start race", "next race", "new race", "race again", "play again",
        ),
    ),
    Command("leave", pool.leave, "Racing", "Take it out of the pool.", synonyms=("withdraw",)),
    Command(
        "practice", watching.practise, "Racing", "Try a build against house birds, for nothing.",
        synonyms=("practise", "train"),
    ),
    Command(
        "watch", watching.watch, "Racing", "Watch the race that is on, or one by its number.",
        usage="watch [N]", synonyms=("spectate",), free_text=True, linkable=True,
    ),
    Command(
        "replay", watching.replay, "Racing", "Watch a finished race from its start.",
        usage="replay [N]", free_text=True, linkable=True,
    ),
    Command(
        "faster", watching.change_pace, "Racing", "Speed up a race that only you watch.",
        synonyms=("fast", "speed up", "fast forward", "ff"),
    ),
    Command("fastest", watching.change_pace, "Racing", "Go straight to the fastest pace."),
    Command(
        "slower", watching.change_pace, "Racing", "Slow it down again.",
        synonyms=("slow", "slow down"),
    ),
    Command(
        "skip", watching.skip, "Racing", "Go straight to its finish.",
        synonyms=("finish", "skip race"),
    ),
    Command(
        "wait", fairground.wait, "Racing", "Races run by themselves.",
        synonyms=("z",), listed=_never,
    ),

    Command("stable", stable.visit, STABLE, "Go to your turkey.", synonyms=("home", "back")),
    Command(
        "name", stable.name, STABLE, "Name your turkey.",
        usage="name X", synonyms=("rename", "call"), free_text=True, speech=True, guard=at_home,
    ),
    Command(
        "set", building.set_stats, STABLE, "Set one stat or several: `set focus 3 speed 7`.",
        usage="set STAT N", free_text=True, guard=at_home, thing=Slot(building.stat_nouns, ""),
    ),
    Command(
        "raise", building.nudge, STABLE, "Put a stat up by a point, or by as many as you say.",
        usage="raise STAT", synonyms=("increase", "more", "add", "boost", "upgrade"),
        free_text=True, guard=at_home, thing=Slot(building.stat_nouns, ""),
    ),
    Command(
        "lower", building.nudge, STABLE, "Take a point or more off a stat, to spend elsewhere.",
        usage="lower STAT", synonyms=("decrease", "less", "reduce"),
        free_text=True, guard=at_home, thing=Slot(building.stat_nouns, ""),
    ),
    *map(_stat_alone, STAT_IDS),
    Command(
        "copy", building.copy, STABLE, "Take a house bird's stats.",
        usage="copy BIRD", guard=at_home,
        thing=Slot(building.house_nouns, "No house bird is called {}. See `birds`.", "Copy whom?"),
    ),
    Command(
        "shuffle", building.shuffle, STABLE, "Share out its points by lot.",
        synonyms=("random", "randomise", "randomize"), guard=at_home, destructive=True,
    ),
    Command(
        "reset", building.reset, STABLE, "Make every stat 5 again.",
        guard=at_home, destructive=True,
    ),
    Command(
        "plumage", stable.dress, STABLE, "See the plumages, or choose one.",
        usage="plumage [X]", synonyms=("feathers", "colour", "color"),
        thing=Slot(stable.plumage_nouns, "There is no {} plumage. `plumage` shows them."),
    ),
    Command(
        "perks", perks.show_shop, STABLE, "What CluckBucks can buy.", synonyms=("shop", "store"),
    ),
    Command(
        "buy", perks.buy, STABLE, "Buy a perk, for good.",
        usage="buy PERK", thing=Slot(perks.perk_nouns, _NO_PERK, "Buy what? `perks` lists them."),
    ),
    Command(
        "wear", perks.wear, STABLE, "Put on a perk that you own.",
        usage="wear PERK", synonyms=("equip", "put on", "use"), guard=at_home,
        thing=Slot(perks.perk_nouns, _NO_PERK, "Wear what?"),
    ),
    Command(
        "remove", perks.remove, STABLE, "Take a perk off.",
        usage="remove PERK", synonyms=("unequip", "unwear", "take off"), guard=at_home,
        thing=Slot(perks.perk_nouns, _NO_PERK, "Remove what?"),
    ),
    Command(
        "pet", stable.fuss, STABLE, "Make a fuss of your turkey. It goes no faster.",
        synonyms=("pat", "stroke", "hug", "groom"), free_text=True,
    ),
    Command("feed", stable.fuss, STABLE, "Give it a treat, to no purpose.", free_text=True),

    Command(
        "look", fairground.look, "Notices", "How the race stands, or how your turkey does.",
        synonyms=("l", "look around", "status", "positions"),
        thing=Slot(examining.examinable, _NOT_HERE),
    ),
    Command(
        "examine", examining.examine, "Notices", "Look at a stat, a perk, a bird or the sights.",
        usage="examine X", synonyms=("x", "look at", "inspect"), catch_all=True,
        thing=Slot(examining.examinable, _NOT_HERE, "Examine what?"),
    ),
    Command(
        "stats", building.show_stats, "Notices", "Your turkey's record and stats.",
        synonyms=("build", "profile", "score"),
    ),
    Command(
        "inventory", perks.show_belongings, "Notices", "Your CluckBucks and perks.",
        synonyms=("i", "inv", "money", "cluckbucks", "balance"),
    ),
    Command(
        "field", runners.show_field, "Notices", "The builds in the race that you watch.",
        synonyms=("runners", "odds"),
    ),
    Command("birds", examining.show_house, "Notices", "Meet the house birds.", synonyms=("house",)),
    Command("rivals", records.show_rivals, "Notices", "How you have done against each of them."),
    Command(
        "form", records.show_form, "Notices", "Your latest races.", synonyms=("record", "history"),
    ),
    Command(
        "notes", records.show_notes, "Notices", "What befell your turkey in its last race.",
        synonyms=("last", "why"),
    ),
    Command("results", records.show_results, "Notices", "Everyone's.", synonyms=("races",)),
    Command(
        "standings", records.show_standings, "Notices", "Who has won most, this month and ever.",
        synonyms=("leaderboard", "scores", "league", "season", "rankings"),
    ),
    Command(
        "schedule", records.show_schedule, "Notices", "When there is racing.",
        synonyms=("hours", "when"),
    ),

    Command("rules", advice.rules, "Advice", "How it all works.", synonyms=("how to play",)),
    Command(
        "goal", advice.goal, "Advice", "What there is to aim at.",
        synonyms=("goals", "quest", "quests", "journal"),
    ),
    Command("hint", advice.hint, "Advice", "What to do next."),
    Command("map", places.show_map, "Advice", "Where you are, and where you can go."),
    Command(
        "go", places.go, "Advice", "Go to a place on the map, or urge a bird on.",
        usage="go PLACE", synonyms=("visit",), free_text=True, speech=True, listed=_never,
    ),

    Command(
        "tip", tipping.tip, "Company", "Name the winner, in a race's first two minutes.",
        usage="tip [BIRD]", synonyms=("bet", "bet on", "pick", "predict"), guard=tipping.in_time,
        thing=Slot(runners.nouns, "There is no {} in this race. Tips are free: just name a bird."),
    ),
    Command(
        "cheer", crowd.cheer, "Company", "Shout for your bird, or for another. It goes no faster.",
        usage="cheer [BIRD]", synonyms=("clap", "applaud"), free_text=True, speech=True,
    ),
    Command(
        "come on", crowd.urge, "Company", "Urge a bird on.",
        synonyms=("run", "fly", "flap", "get up", "hooray", "yay", "woo", "gobble"),
        free_text=True, speech=True, listed=_never,
    ),
    Command(
        "boo", crowd.boo, "Company", "Heckle the leader, or another.",
        usage="boo [BIRD]", synonyms=("heckle", "jeer"), free_text=True, speech=True,
    ),
    Command(
        "say", crowd.say, "Company", "Say something to everyone at the fair.",
        usage="say X", synonyms=("shout", "chat", "yell"), free_text=True, speech=True,
    ),
    Command(
        "hello", crowd.greet, "Company", "To be heard, begin with `say`.",
        synonyms=("hi", "hey", "lol", "gg", "talk"), free_text=True, listed=_never,
    ),
    Command("who", crowd.who, "Company", "Who else is here."),
]
# fmt: on
