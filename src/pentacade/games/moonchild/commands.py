"""This game's commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.adventure.stocked import costly
from pentacade.engine.commands import Command, Order, Slot
from pentacade.games.moonchild import (
    crew,
    gear,
    hints,
    journal,
    looking,
    maps,
    pockets,
    poking,
    shops,
    stats,
    talking,
    using,
    van,
    walking,
)
from pentacade.games.moonchild.battle import meeting, rounds
from pentacade.games.moonchild.battle.rounds import at_peace, in_battle
from pentacade.games.moonchild.schema.verbs import ROOM_VERBS, Gesture, Verb
from pentacade.games.moonchild.turn import Turn

ABOUT = "About"
"""The group of commands that take no turn."""

_NOT_HERE = "You see no {} here."
_NOT_CARRIED = "You have no {}."
_NOT_CREW = "You have no {} on the crew."
_NO_ANSWER = "Nobody here has anything to say about {}. `talk` lists what they do."

# fmt: off
_POKES: dict[Verb, tuple[str, ...]] = {
    "open": ("unlock", "unzip", "prise", "unfold", "unwrap"),
    "close": ("shut", "hang up"),
    "push": ("press", "move", "ring", "nudge", "squeeze", "shove", "roll", "slide"),
    "pull": ("lift", "tug", "unplug", "yank", "peel", "drag"),
    "turn": ("spin", "twist", "wind", "flip", "turn on", "turn off", "turn up", "turn down",
             "tune", "tune up", "rotate", "turn over", "turn round", "turn around"),
    "climb": ("climb on", "climb into", "get on", "stand on", "jump on", "board"),
    "sit": ("sit on", "sit in", "sit at", "sit down", "lie on"),
    "play": ("strum", "perform", "play to", "play for", "solo", "busk", "blow", "pluck",
             "rock out"),
    "read": (),
    "search": ("look in", "look under", "look behind", "look inside", "rummage in",
               "look through", "dig", "dig in"),
    "touch": ("feel", "pat", "pet", "stroke", "rub", "hug", "hold", "grip", "hold on to",
              "shake", "tap"),
    "listen": ("listen to", "hear"),
    "smell": ("sniff",),
    "taste": ("lick", "bite"),
    "sing": ("sing to", "hum", "shout", "scream", "whistle", "sing for", "yell", "yell at"),
    "dance": ("dance with", "dance on", "boogie", "pogo", "headbang", "mosh", "jump"),
    "wait": ("z", "rest", "sleep", "lie down"),
}
# fmt: on


def _poke(verb: Verb, synonyms: tuple[str, ...]) -> Command[Turn]:
    what = "on what" if verb == "sit" else "what"
    question = "" if verb in ROOM_VERBS else f"{verb.title()} {what}?"
    advice = "Alone, or at something." if verb in ROOM_VERBS else "Name something."
    if verb in ("play", "sing"):
        return Command(
            verb, poking.poke, "Poking", advice, synonyms=synonyms,
            thing=Slot(poking.playable, _NOT_HERE),
            links=("with", "using", "on", "for", "to", "at"),
            target=Slot(poking.within_reach, _NOT_HERE),
        )  # fmt: skip
    return Command(
        verb, poking.poke, "Poking", advice, synonyms=synonyms,
        thing=Slot(poking.climbable if verb == "climb" else poking.pokeable, _NOT_HERE, question),
        links=("with", "using"), target=Slot(pockets.carried, _NOT_CARRIED),
    )  # fmt: skip


def _unlisted(turn: Turn) -> bool:
    """For a command that is understood, but stays out of `help` and gives way to any topic."""
    return False


def _gesture(verb: Gesture, synonyms: tuple[str, ...]) -> Command[Turn]:
    return Command(
        verb, talking.gesture, "Poking", "Alone, or to somebody.", synonyms=synonyms,
        free_text=True, guard=at_peace, listed=_unlisted,
    )  # fmt: skip


def _attack(turn: Turn, order: Order) -> None:
    """Out of a fight it is only hitting things."""
    if not order.picks:
        in_battle(turn)
    poking.poke(turn, Order("hit", order.picks, order.target))


def _toggle_dice(turn: Turn, order: Order) -> None:
    turn.ted.shows_dice = not turn.ted.shows_dice
    turn.say(f"Fights will {'now' if turn.ted.shows_dice else 'no longer'} show their dice.")


def _at_a_shop(turn: Turn) -> None:
    at_peace(turn)
    shops.shop_here(turn)


def _with_points(turn: Turn) -> None:
    at_peace(turn)
    stats.has_points(turn)


# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command(
        "step", walking.go, "Exploring", "Move one room.", usage="n s e w up down out",
        bare=True, guard=at_peace, thing=Slot(walking.ways, "There is no way {}.", "Which way?"),
    ),
    Command(
        "go", walking.go, "Exploring", "Walk, unbothered, to any room that you know here.",
        usage="go to ROOM", guard=at_peace,
        synonyms=("go to", "goto", "walk", "walk to", "enter", "get in", "get into", "return to"),
        thing=Slot(walking.destinations, "You haven't been to any {} on this planet.", "Where?"),
    ),
    Command(
        "leave", walking.leave, "Exploring", "The same as `out`.", synonyms=("get out",),
        guard=at_peace, listed=_unlisted,
        thing=Slot(lambda turn: [turn.room.noun, looking.HERE], "You are not in any {}."),
    ),
    Command(
        "van", van.go_to_it, "Exploring", "Walk back to the van, which restores HP and MP.",
        synonyms=("home",), guard=at_peace,
    ),
    Command(
        "fly", van.fly, "Exploring", "See the star map, or fly to a planet on it.",
        usage="fly [PLANET]", guard=at_peace,
        synonyms=("fly to", "drive", "drive to", "stars", "travel", "travel to", "launch"),
        thing=Slot(van.planet_nouns, "The van can't get to {}. `fly` shows where it can."),
    ),
    Command(
        "examine", looking.examine, "Exploring", "Look closely. Anything named can be examined.",
        usage="examine X",
        synonyms=("x", "look at", "inspect", "check", "watch", "count", "study", "describe"),
        thing=Slot(looking.visible, "You see nothing special about any {} here.", "Examine what?"),
    ),
    Command(
        "talk to", talking.talk, "Exploring", "Start a conversation. Then type a topic.",
        usage="talk to X", guard=at_peace,
        synonyms=(
            "talk", "t", "ask", "tell", "speak", "speak to", "speak with", "talk with", "chat to",
            "chat with", "greet", "hello", "hi", "say hello", "say hello to", "wake", "wake up",
        ),
        thing=Slot(talking.listeners, _NOT_HERE),
        links=("about", "for", "to"), target=Slot(talking.subjects, _NO_ANSWER),
    ),
    Command(
        "ask about", talking.raise_topic, "Exploring", "Raise a topic, listed or not.",
        usage="ask about X", synonyms=("say", "talk about", "mention", "answer"), guard=at_peace,
        thing=Slot(talking.subjects, _NO_ANSWER, "About what?"),
    ),
    Command(
        "topic", talking.raise_topic, "Exploring", "In a conversation, a topic is enough.",
        usage="a topic", bare=True, guard=at_peace,
        thing=Slot(talking.topics_in_play, _NO_ANSWER, "Which topic?"),
    ),

    Command(
        "take", poking.take, "Items", "Pick something up, or fetch it from the van's store.",
        usage="take X", guard=at_peace,
        synonyms=("get", "grab", "pick up", "fetch", "catch", "steal", "carry", "borrow"),
        thing=Slot(poking.takeable, "There is no {} here to take.", "Take what?", several=True),
    ),
    Command(
        "use", using.use, "Items", "Use something, alone or on something else.",
        usage="use X [on Y]", catch_all=True,
        synonyms=(
            "throw", "give", "offer", "show", "feed", "pour", "put", "place",
            "insert", "stick", "shine", "point", "plug", "plug in", "hang", "fit", "tie", "lay",
            "light", "fix", "mend", "repair", "load", "fill", "start", "operate", "activate",
            "switch on", "boil",
        ),
        thing=costly(using.usable, _NOT_CARRIED, "Use what?"),
        links=("on", "with", "to", "at", "in", "into", "under", "over", "onto"),
        target=Slot(using.targets, _NOT_HERE),
    ),
    Command(
        "eat", poking.eat, "Items", "Have a snack, or taste anything else.", synonyms=("drink",),
        thing=costly(poking.within_reach, _NOT_CARRIED, "Have what?"), listed=_unlisted,
    ),
    Command(
        "combine", using.use, "Items", "Make one thing out of two.",
        usage="combine X with Y", guard=at_peace,
        synonyms=("attach", "join", "mix", "connect", "fasten", "clip"),
        thing=Slot(pockets.carried, _NOT_CARRIED, "Combine what?"),
        links=("with", "and", "to"), target=Slot(using.targets, _NOT_CARRIED, "With what?"),
    ),
    Command(
        "drop", pockets.put_down, "Items", "Put something down. It will stay there.",
        usage="drop X", synonyms=("put down",), guard=at_peace,
        thing=Slot(pockets.carried, _NOT_CARRIED, "Drop what?", several=True),
    ),
    Command(
        "store", pockets.put_down, "Items", "Leave something in the van.",
        usage="store X", synonyms=("stow", "stash"), guard=van.inside,
        thing=Slot(pockets.carried, _NOT_CARRIED, "Store what?", several=True),
    ),
    Command(
        "equip", using.equip, "Items", "Change your instrument, pedal or headwear.",
        usage="equip X", synonyms=("wear", "put on", "wield"), guard=at_peace,
        thing=Slot(using.wearable, _NOT_CARRIED, "Equip what?"),
    ),
    Command(
        "unequip", gear.unequip, "Items", "Do without one.",
        usage="unequip X", synonyms=("remove", "take off"), guard=at_peace,
        thing=Slot(gear.worn_nouns, "You have no {} on.", "Unequip what?"),
    ),
    Command(
        "shop", shops.browse, "Items", "See what is for sale, against what you have.",
        synonyms=("browse", "list", "prices"), guard=_at_a_shop,
    ),
    Command(
        "buy", shops.buy, "Items", "Buy things: `buy tea`, `buy 2 tea`.",
        usage="buy X", synonyms=("purchase", "order"), guard=_at_a_shop,
        thing=costly(shops.for_sale, "There is no {} for sale here.", "Buy what?", several=True),
    ),
    Command(
        "sell", shops.sell, "Items", "Sell something, for half its price.",
        usage="sell X", guard=_at_a_shop, destructive=True,
        thing=Slot(pockets.carried, _NOT_CARRIED, "Sell what?", several=True),
    ),

    *(_poke(verb, also) for verb, also in _POKES.items()),
    *(_gesture(verb, also) for verb, also in talking.GESTURES.items()),

    Command(
        "attack", _attack, "Fighting", "A plain hit, which earns a little MP.",
        synonyms=(
            "a", "hit", "fight", "kick", "punch", "strike", "break", "smash", "knock on", "bang",
        ),
        thing=Slot(poking.pokeable, _NOT_HERE),
        links=("with", "using"), target=Slot(pockets.carried, _NOT_CARRIED),
    ),
    Command(
        "unleash", rounds.play_move, "Fighting", "Type a move's name. `moves` lists yours.",
        usage="a move's name", bare=True,
        thing=Slot(rounds.move_nouns, "You know no move called {}.", "Which move?"),
    ),
    Command(
        "block", rounds.block, "Fighting", "Keep off most of the foe's next move.",
        synonyms=("b", "defend", "guard", "duck"), guard=in_battle,
    ),
    Command(
        "cue", rounds.cue, "Fighting", "Call on a roadie, once a fight. It takes no turn.",
        usage="cue ROADIE", synonyms=("call",), guard=rounds.crew_standing_by,
        thing=Slot(crew.nouns, _NOT_CREW, "Cue whom?"),
    ),
    Command(
        "pay", crew.pay, "Fighting", "In the van, settle a roadie's wages, for an extra cue.",
        usage="pay [ROADIE]", guard=at_peace, destructive=True, thing=Slot(crew.nouns, _NOT_CREW),
    ),
    Command(
        "flee", rounds.flee, "Fighting", "Back out. A boss always lets you go.",
        synonyms=("run", "run away", "escape"), guard=in_battle,
    ),
    Command("jam", meeting.jam, "Fighting", "Go looking for a fight.", guard=at_peace),
    Command(
        "raise", stats.raise_stats, "Fighting", "Spend points: `raise 3 atk`, `raise evenly`.",
        usage="raise STAT", synonyms=("levelup", "level up"), guard=_with_points,
        thing=Slot(
            lambda turn: [*stats.NOUNS, stats.EVENLY], "There is no stat called {}.",
            "Raise which?", several=True,
        ),
    ),
    Command(
        "retune", stats.retune, "Fighting",
        "In the van, take back all your points. It costs Floyds, except after a defeat.",
        synonyms=("respec",), guard=van.inside, destructive=True,
    ),

    Command(
        "look", looking.look, ABOUT, "Describe the room, or the foe.",
        synonyms=("l", "exits", "where am i"), thing=Slot(looking.visible, _NOT_HERE),
    ),
    Command("map", maps.show_map, ABOUT, "This planet, or in the van the stars.", synonyms=("m",)),
    Command(
        "inventory", pockets.show_inventory, ABOUT, "What you carry.",
        synonyms=("i", "inv", "items", "pockets"),
    ),
    Command("gear", gear.show_gear, ABOUT, "Your gear, compared.", synonyms=("equipment",)),
    Command(
        "stats", stats.show_stats, ABOUT, "Your figures.",
        synonyms=("status", "score", "profile", "hp", "xp"),
    ),
    Command("moves", stats.show_moves, ABOUT, "What you can do in a fight.", synonyms=("skills",)),
    Command(
        "journal", journal.show_journal, ABOUT, "What there is to do, and your notes.",
        usage="journal [PLANET]",
        synonyms=("j", "quest", "quests", "notes", "goal", "goals", "tasks", "todo", "clues"),
        thing=Slot(van.planet_nouns, "You have no notes on {}."),
    ),
    Command(
        "hint", hints.hint, ABOUT, "A nudge. Ask twice more for the answer.",
        usage="hint [TASK]", synonyms=("hints", "clue", "stuck", "what now"),
        thing=Slot(hints.subjects, "The `journal` has no task called {}."),
    ),
    Command("dice", _toggle_dice, ABOUT, "Show the dice in fights, or stop showing them."),
]
# fmt: on
