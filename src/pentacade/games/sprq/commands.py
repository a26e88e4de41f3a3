"""SPRQ's commands: the words for each, what it can be aimed at, and its rule."""

from collections.abc import Callable
from dataclasses import replace

from pentacade.engine.adventure.stocked import costly
from pentacade.engine.commands import Command, Slot
from pentacade.engine.errors import Refusal
from pentacade.games.sprq import (
    combat,
    company,
    destinations,
    endings,
    exits,
    gestures,
    ground,
    levels,
    looking,
    maps,
    modes,
    phrasing,
    pockets,
    quest,
    scenery,
    shops,
    storage,
    walking,
)
from pentacade.games.sprq.classic import clock
from pentacade.games.sprq.combat import at_peace, in_battle, not_fighting
from pentacade.games.sprq.coop import gifts, joining, parties, trading
from pentacade.games.sprq.randomizer import runs
from pentacade.games.sprq.turn import Turn

NOT_HERE = "You see no {} here."
NOT_CARRIED = "You have no {}."
_TOWARD = ("to", "with", "at", "in", "into")
_PLAYER_HERE = Slot(parties.players_here, "No player called {} is here.")


def _at_a_shop(turn: Turn) -> None:
    at_peace(turn)
    shops.shop_here(turn)


def _at_storage(turn: Turn) -> None:
    at_peace(turn)
    if not storage.in_reach(turn):
        raise Refusal("Storage is reached from any shop, and there is none here.")


def _free_for_company(turn: Turn) -> None:
    parties.in_coop(turn)
    if turn.battle:
        raise Refusal("You are in a fight already.")


def _on_foot(turn: Turn) -> None:
    at_peace(turn)
    if turn.is_aboard:
        raise Refusal("You are aboard. Type the name of a stop to get off there.")


# fmt: off
_COMMANDS: list[Command[Turn]] = [
    Command(
        "move", walking.go, "Exploring", "Move one room. A neighbour's name works too.",
        usage="n s e w", bare=True, guard=not_fighting,
        thing=Slot(destinations.near, "There is no {} next to this room.", "Which way?"),
    ),
    Command(
        "go", walking.go, "Exploring", "Go to any visited room, or `back`, or `home`.",
        usage="go to ROOM", synonyms=(
            "go to", "goto", "walk", "walk to", "go back to", "get off", "get off at", "enter",
            "leave", "head", "head to", "travel to", "return to", "visit", "find",
        ),
        guard=not_fighting,
        thing=Slot(destinations.anywhere, "You haven't been to any {}.", "Go where?"),
    ),
    Command(
        "ride", walking.ride, "Exploring", "At a stop, pay and board. Then name a stop to get off.",
        usage="ride LINE", synonyms=("board", "catch", "get on"), guard=_on_foot,
        thing=Slot(walking.rides, "No {} stops here. The `map` marks the stops.", "Ride what?"),
    ),
    Command(
        "look", looking.look, "Exploring", "Describe the room again.",
        synonyms=("l", "exits", "where am i"), thing=Slot(looking.visible, NOT_HERE),
    ),
    Command(
        "examine", looking.examine, "Exploring", "Look closely. Clues hide in the scenery.",
        usage="examine X",
        synonyms=(
            "x", "look at", "look in", "look under", "inspect", "read", "search", "check", "touch",
            "pet",
        ),
        thing=Slot(looking.visible, "You see nothing special about any {} here.", "Examine what?"),
    ),
    Command(
        "talk to", phrasing.talk, "Exploring", "Hear what someone has to say.",
        usage="talk to X",
        synonyms=(
            "talk", "t", "speak", "speak to", "talk with", "ask", "tell", "greet", "wake", "hello",
            "hi", "chat with",
        ),
        thing=Slot(phrasing.listeners, NOT_HERE), links=("about", "for"),
    ),
    Command(
        "open", scenery.open_thing, "Exploring", "Get an item from a dispenser, or work something.",
        usage="open X",
        synonyms=(
            "push", "pull", "press", "lift", "turn", "spin", "ring", "play", "knock", "knock on",
            "climb", "climb into", "sit on", "sit in", "look through", "follow",
        ),
        guard=at_peace, thing=Slot(scenery.in_sight, NOT_HERE, "Do that to what?"),
    ),
    Command("map", maps.show_map, "Exploring", "Show this region's map.", synonyms=("m",)),

    Command(
        "attack", phrasing.hit, "Fighting", "The basic attack. It costs no SP.",
        synonyms=("a", "hit", "fight", "punch", "kick", "strike", "kill"), guard=in_battle,
        thing=costly(phrasing.hittable, "You aren't fighting any {}."),
        links=("with",), target=costly(phrasing.weapons, NOT_CARRIED),
    ),
    Command(
        "unleash", combat.strong_attack, "Fighting",
        "Stronger attacks come with levels, and cost SP. Type one's name; `profile` lists yours.",
        usage="an attack's name", bare=True, guard=in_battle,
        thing=Slot(combat.attack_nouns, "You know no attack called {}.", "Which attack?"),
    ),
    Command(
        "block", combat.block, "Fighting", "Spend SP to halve the damage that you take this turn.",
        synonyms=("b", "defend", "guard", "duck"), guard=in_battle,
    ),
    Command("heal", combat.heal, "Fighting", "Spend SP to go back to full HP."),
    Command("wait", combat.wait, "Fighting", "Let a turn go by.", synonyms=("z", "rest")),
    Command(
        "flee", phrasing.run, "Fighting", "Back out of a fight. A boss always lets you go.",
        synonyms=("run", "run away", "escape", "retreat"),
        thing=Slot(exits.next_door, "There is no {} next to this room."),
    ),
    Command(
        "challenge", combat.challenge, "Fighting", "Fight a beaten boss again, for half the purse.",
        synonyms=("rematch",), guard=not_fighting,
    ),

    Command(
        "get", phrasing.take, "Items", "Take from the room: `get soup`, `get 2 soup`, `get all`.",
        usage="get X", synonyms=("take", "grab", "pick up", "collect"), guard=at_peace,
        thing=Slot(phrasing.takeable, "There is no {} here to take.", "Get what?", several=True),
    ),
    Command(
        "use", phrasing.use, "Items", "Eat it, hit a foe with it, or try it on something.",
        usage="use X [on Y]", catch_all=True,
        synonyms=(
            "eat", "drink", "taste", "throw", "light", "show", "feed", "pour", "put", "place",
            "set", "wear", "put on",
        ),
        thing=costly(phrasing.usable, NOT_CARRIED, "Use what?"),
        links=("on", *_TOWARD), target=Slot(gifts.takers, NOT_HERE),
    ),
    Command(
        "give", gifts.give, "Items", "Hand it over. In co-op, money too: `give 2 soup, $5 to Bo`.",
        usage="give X to Y", links=(*_TOWARD, "on"), target=Slot(gifts.takers, NOT_HERE),
        thing=costly(gifts.givable, NOT_CARRIED, "Give what?", several=True),
    ),
    Command(
        "drop", ground.drop, "Items", "Leave it in the room, where anyone can take it.",
        usage="drop X", synonyms=("put down",), guard=at_peace,
        thing=Slot(pockets.carried, NOT_CARRIED, "Drop what?", several=True),
    ),
    Command(
        "destroy", ground.destroy, "Items", "Delete it for good. This doesn't ask first.",
        usage="destroy X", guard=at_peace, destructive=True,
        thing=Slot(pockets.carried, NOT_CARRIED, "Destroy what?", several=True),
    ),
    Command(
        "inventory", pockets.show_inventory, "Items", "Show what you carry, and what it does.",
        synonyms=("i", "inv", "items", "money"),
    ),

    Command(
        "shop", shops.browse, "Shops", "See what is for sale.",
        synonyms=("browse", "list", "prices"), guard=_at_a_shop,
    ),
    Command(
        "buy", shops.buy, "Shops", "Buy things: `buy soup`, `buy 3 soup`, `buy soup, salad`.",
        usage="buy X", synonyms=("purchase", "order"), guard=_at_a_shop,
        thing=costly(shops.for_sale, "There is no {} for sale here.", "Buy what?", several=True),
    ),
    Command(
        "sell", shops.sell, "Shops", "Sell something, for half its price.",
        usage="sell X", guard=_at_a_shop, destructive=True,
        thing=Slot(pockets.carried, NOT_CARRIED, "Sell what?", several=True),
    ),
    Command(
        "store", storage.store, "Shops", "Leave something in storage, to `fetch` later.",
        usage="store X", synonyms=("stash",), guard=_at_storage,
        thing=Slot(pockets.carried, NOT_CARRIED, "Store what?", several=True),
    ),
    Command(
        "fetch", storage.fetch, "Shops", "Take something out of storage.",
        usage="fetch X", synonyms=("retrieve",), guard=_at_storage,
        thing=Slot(storage.stored, "You have stored no {}.", "Fetch what?", several=True),
    ),
    Command("storage", storage.show, "Shops", "List what you have stored.", synonyms=("locker",)),

    Command(
        "quest", quest.show_quest, "Progress", "Your goal, the bosses left, and your clues.",
        synonyms=(
            "journal", "j", "notes", "clues", "goal", "bosses", "what now", "what next",
            "what do i do",
        ),
    ),
    Command("hint", quest.hint, "Progress", "A nudge. Ask twice more for the answer."),
    Command(
        "profile", phrasing.score, "Progress", "Show your stats and attacks.",
        synonyms=("p", "stats", "status", "score", "xp", "attacks"),
    ),
    Command(
        "levelup", levels.level_up, "Progress", "Spend a level point on hp, sp, attack or defence.",
        usage="levelup STAT", synonyms=("level up", "raise"), guard=levels.has_a_point,
        thing=Slot(lambda turn: levels.STATS, "There is no stat called {}.", "Raise which stat?"),
    ),
    Command(
        "panic", endings.panic, "Progress", "Give up this life, and wake at the respawn.",
        destructive=True, confirm=endings.panic_question,
    ),
    Command(
        "setmode", modes.set_mode, "Progress", "Delete your character, and start in a mode.",
        usage="setmode MODE", synonyms=("restart",), destructive=True, confirm=modes.question,
        thing=Slot(modes.names, "There is no mode {}. `modes` lists them.", "Which mode?"),
    ),
    Command("modes", modes.show, "Progress", "List the modes.", synonyms=("mode",)),
    Command(
        "clock", clock.set_clock, "Progress", "In 1.0 and 1.1, what foes count while you think.",
        usage="clock seconds|turns", guard=clock.is_running,
        thing=Slot(lambda turn: clock.UNITS, "Foes can't count {}.", "Count what?"),
    ),

    Command("who", company.who, "Company", "List the other players in this world."),
    Command(
        "say", company.say, "Company", "Speak to the players in this room.",
        usage="say WORDS", synonyms=("shout",), free_text=True, speech=True,
    ),
    Command(
        "records", company.show_records, "Company", "Show the fastest wins, or a seed's best runs.",
        synonyms=("leaderboard",),
    ),

    Command(
        "party", parties.party, "Co-op", "Invite a player, or accept. Alone, it lists your party.",
        usage="party [NAME]", synonyms=("invite", "party with"), guard=parties.in_coop,
        thing=Slot(parties.players, "Nobody else called {} is playing co-op. `who` lists who is."),
    ),
    Command("leave party", parties.leave, "Co-op", "Go your own way.", guard=parties.in_coop),
    Command(
        "join", joining.join, "Co-op", "Join the fight that someone in your party is in here.",
        synonyms=("join in", "join fight", "join battle", "assist"), guard=_free_for_company,
        thing=Slot(parties.players, "Nobody else called {} is playing co-op."),
    ),
    Command(
        "toss", gifts.toss, "Co-op", "Use food on an ally. In a fight, that is your move.",
        usage="toss X [to NAME]", guard=parties.in_coop, links=("to", "at", "on"),
        thing=costly(phrasing.carried_or_fetched, NOT_CARRIED, "Toss what?"), target=_PLAYER_HERE,
    ),
    Command(
        "trade", trading.trade, "Co-op", "Begin a trade. Alone, it shows the terms.",
        usage="trade [NAME]", synonyms=("trade with",), guard=parties.in_coop, thing=_PLAYER_HERE,
    ),
    Command(
        "offer", trading.offer, "Co-op", "In a trade, all that you give: `offer 2 soup, $5`.",
        usage="offer X", links=(*_TOWARD, "on"), target=Slot(gifts.takers, NOT_HERE),
        thing=costly(trading.offerable, NOT_CARRIED, "Offer what?", several=True),
    ),
    Command(
        "accept", trading.accept, "Co-op", "Agree to the terms that have this number.",
        usage="accept NUMBER", synonyms=("confirm",), guard=trading.in_a_trade, destructive=True,
        thing=Slot(trading.numbers, "The terms have changed. `trade` shows them.", "Which terms?"),
    ),
    Command(
        "cancel trade", trading.cancel, "Co-op", "Call it off. So does walking away.",
        synonyms=("decline",), guard=trading.in_a_trade,
    ),

    Command(
        "seed", runs.set_seed, "Randomizer", "Show this city's seed, or pick another.",
        usage="seed [NUMBER]", free_text=True,
    ),
    Command(
        "limit", runs.set_limit, "Randomizer", "Before a run, say how long it will last.",
        usage="limit MINUTES", free_text=True,
    ),
    Command("time", runs.tell_the_time, "Randomizer", "The time left, and your score so far."),
    Command(
        "retire", runs.retire, "Randomizer", "End the run now, and have it scored.",
        guard=runs.in_a_run, destructive=True,
        confirm=lambda turn, order: "End this run? Only its score will be kept.",
    ),
]
# fmt: on

_LISTED: dict[str, Callable[[Turn], object]] = {
    **dict.fromkeys(
        ("attack", "unleash", "block", "heal", "levelup"), lambda turn: not turn.mode.fixed_hp
    ),
    "challenge": lambda turn: not turn.mode.errands,
    "clock": lambda turn: turn.mode.pressure or turn.mode.boss_delay,
    "Co-op": lambda turn: turn.mode.party,
    "Randomizer": lambda turn: turn.mode.run,
}
"""By verb or by group: what `help` leaves out where the mode has no use for it."""

COMMANDS = [
    *(replace(it, listed=_LISTED.get(it.verb, _LISTED.get(it.group))) for it in _COMMANDS),
    *gestures.COMMANDS,
]
