"""This game's commands: the words for each, what it can be aimed at, and its rule."""

from pentacade.engine.commands import Command, Order, Slot
from pentacade.engine.errors import Refusal
from pentacade.games.womon import (
    activities,
    advice,
    choosing,
    enrolment,
    guide,
    journal,
    lookups,
    menus,
    notebook,
    planner,
    reading,
    recap,
    screens,
    shop,
    whereabouts,
)
from pentacade.games.womon.schema.ids import PERIODS
from pentacade.games.womon.social import conversation, favours, hearts, pact, personal
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn, during
from pentacade.games.womon.wilds import combat, companions, exploring, party, taming

_planning = during(
    State.PLANNING, otherwise="The day is planned at dawn, and this one is under way."
)
_talking = during(State.SOCIAL, otherwise="You aren't in a conversation. `look` shows what to do.")
_vowing = during(State.PACT, otherwise="That is for the pact.")
_taming = during(State.ENCOUNTER, otherwise="You aren't taming a monster.")
_fighting = during(State.COMBAT, otherwise="You aren't in a fight.")

_PLACE = Slot(planner.places, "There is no {} on the timetable.")
_COMPANY = Slot(activities.company, "There is nobody called {} here.", "Who?")
_MEMBER = Slot(combat.members, "There is nobody called {} in your party.")
_MEMBER_OR_FOE = Slot[Turn](
    lambda turn: combat.members(turn) + taming.the_monster(turn), _MEMBER.missing
)
_ANYONE = Slot(notebook.everyone, "Nobody is called {}.")
_TAMED = Slot(party.tamed, "You have tamed no {}.", "Which monster?")
_MONSTER = Slot(taming.the_monster, "There is no {} here.")
_LISTENER = Slot(activities.company, _COMPANY.missing)


def _look(turn: Turn, order: Order) -> None:
    if order.picks:
        lookups.look_up(turn, order.noun)
    else:
        recap.recap(turn)
        turn.log += screens.spoken(turn, screens.draw(turn))


def _enrolled(turn: Turn) -> None:
    if not turn.tamer.past:
        raise Refusal("You have yet to sign the register.")


def _naming(turn: Turn) -> None:
    if turn.state != State.CUSTOMISATION:
        raise Refusal("A name is given when you sign the register.")


def _among_people(turn: Turn) -> None:
    if turn.state == State.ENCOUNTER:
        raise Refusal("It has no words, but you can `soothe`, `romp` or `admire`.")
    if not (turn.state == State.PLANNING or activities.is_starting(turn)):
        _talking(turn)


def _feeding(turn: Turn) -> None:
    if turn.state == State.SOCIAL:
        raise Refusal("Treats are for monsters. If someone has asked you for some, `deliver` them.")
    _taming(turn)


def _petting(turn: Turn) -> None:
    if turn.state in (State.ENCOUNTER, State.COMBAT):
        raise Refusal("Not while you want the hand. `hint` says what might work.")
    if turn.state == State.SOCIAL:
        raise Refusal("Words first. You could `confide`.")
    if not turn.tamer.party:
        raise Refusal("You have yet to tame anything.")


# fmt: off
COMMANDS: list[Command[Turn]] = [
    Command("continue", choosing.go_on, "Days", "Go on.", synonyms=("next", "c", "wait", "z")),
    Command("begin", choosing.begin, "Days", "Begin the day as planned.", synonyms=("start",)),
    Command(
        "plan", planner.plan, "Days", "Put something in today's plan. Its name alone will do.",
        "plan ACTIVITY", thing=Slot(planner.places, _PLACE.missing, "Plan what?"), bare=True,
        guard=_planning,
    ),
    *(
        Command(
            period, planner.plan_period, "Days", f"Plan the {period}, or see what is on then.",
            f"{period} [ACTIVITY]", thing=_PLACE, guard=_planning,
        )
        for period in PERIODS
    ),
    Command(
        "choose", choosing.choose, "Days", "Give one of the answers on offer.", "choose ANSWER",
        ("pick", "answer"), Slot(choosing.options, "{} isn't one of the choices.", "Which?"),
        bare=True, guard=during(*choosing.CHOOSING, otherwise="Nobody has put a question to you."),
    ),
    Command(
        "leave", choosing.leave, "Days",
        "End a conversation, an encounter, a fight or an expedition.",
        synonyms=("home", "go home", "flee", "run", "back away", "bye", "goodbye"),
    ),
    Command(
        "style", activities.pick_style, "Days", "Say how you will go about an activity.",
        "style STYLE", thing=Slot(activities.styles, "{} isn't a style.", "Which style?"),
        bare=True, guard=activities.at_the_start,
    ),
    Command(
        "team", activities.pick_team, "Days", "Pick your teammate for a contest.", "team NAME",
        ("team with", "team up with"), _COMPANY, guard=activities.at_the_start,
    ),
    Command(
        "shadow", activities.shadow, "Days",
        "Stick to one person, for more moves with them and cheaper ones with their circle.",
        "shadow NAME", thing=_COMPANY, guard=activities.at_the_start,
    ),

    Command(
        "play", conversation.play, "Talk",
        "Play a card. Its name alone will do, as in `ask cookery`.", "play CARD", ("talk about",),
        Slot(conversation.hand, "You hold no card for {}.", "Which card?"), bare=True,
        guard=_talking,
    ),
    Command(
        "with", choosing.seek_out, "Talk",
        "Turn to someone else, at no cost. In the planner, go where they will be.", "with NAME",
        ("talk to", "talk with", "talk", "turn to", "visit", "meet", "greet", "hello"),
        Slot(choosing.people, _ANYONE.missing, "Who?"), guard=_among_people,
    ),
    Command(
        "chat", conversation.chat, "Talk", "Spend the rest of your moves in small talk.",
        synonyms=("small talk", "natter"), guard=_talking,
    ),
    Command(
        "deliver", favours.deliver, "Talk", "Do the favour that they asked. It takes no move.",
        guard=_talking,
    ),
    Command(
        "listen", conversation.listen, "Talk", "Stay on the topic, and draw a new hand.",
        guard=_talking,
    ),
    Command(
        "gossip", conversation.gossip, "Talk",
        "Hear what they think of someone, and learn two of that person's tastes.", "gossip [NAME]",
        ("gossip about",), _ANYONE, guard=_talking,
    ),
    Command(
        "confide", personal.confide, "Talk", "Change the topic to friendship.",
        synonyms=("friendship", "confide in"), thing=_LISTENER, guard=_talking,
    ),
    Command(
        "flirt", personal.flirt, "Talk", "Change the topic to romance. Word gets round.",
        synonyms=("romance", "flirt with"), thing=_LISTENER, guard=_talking,
    ),
    Command(
        "heart", hearts.attempt, "Talk",
        "Try for a heart-to-heart, and the next part of their story.", synonyms=("heart to heart",),
        guard=_talking,
    ),
    Command(
        "pact", pact.propose, "Talk", "Propose that you be field partners for good.",
        synonyms=("propose",), guard=_talking,
    ),
    Command(
        "vow", pact.make_vow, "Talk", "Make a vow of the pact, which your partner pays for.",
        "vow CARD", thing=Slot(pact.hand, "You hold no {}.", "Which vow?"), bare=True,
        guard=_vowing,
    ),
    Command(
        "breathe", pact.breathe, "Talk", "Give up a turn of the pact, for a new hand.",
        synonyms=("pass",), guard=_vowing,
    ),

    Command(
        "take", exploring.take_kit, "Wilds", "Set off with a piece of kit.", "take KIT",
        ("hire", "kit"), Slot(exploring.kits, "There is no {} for hire.", "Take what?"),
        bare=True, guard=exploring.at_the_gate,
    ),
    Command(
        "invite", companions.invite, "Wilds", "Take a classmate along, for their knack.",
        "invite NAME", thing=Slot(notebook.everyone, _ANYONE.missing, "Who?"),
        guard=exploring.at_the_gate,
    ),
    Command(
        "go", choosing.go, "Wilds", "Follow a trail. In the planner, pick a place.", "go WAY",
        ("follow", "go to"),
        Slot(choosing.destinations, "There is no way called {}.", "Which way?"), bare=True,
        guard=during(
            State.EXPLORING, State.PLANNING,
            otherwise="There is no going anywhere just now. `look` shows what to do.",
        ),
    ),
    Command(
        "give", taming.give_treat, "Wilds", "Offer a monster a treat.", "give TREAT",
        ("offer", "feed"), Slot(taming.treats, "You have no {}.", "Which treat?", several=True),
        links=("to",), bare=True, guard=_feeding,
    ),
    *(
        Command(
            verb, taming.talk, "Wilds", f"Win over a monster that is {mood}.", guard=_taming,
            thing=_MONSTER,
        )
        for verb, mood in taming.ANSWERS.items()
    ),
    Command(
        "select", combat.select, "Wilds", "Say who acts next in a fight.", "select MEMBER",
        thing=Slot(combat.members, _MEMBER.missing, "Who?"), guard=_fighting,
    ),
    Command(
        "strike", combat.strike, "Wilds", "Wear down its fury.", "strike [MEMBER]",
        ("strike with", "attack", "hit", "fight"), _MEMBER_OR_FOE, guard=_fighting,
    ),
    Command(
        "guard", combat.guard, "Wilds",
        "Take the next blow, at half. A heavy one leaves the foe off balance.", "guard [MEMBER]",
        ("guard with", "block"), _MEMBER, guard=_fighting,
    ),
    Command(
        "trick", combat.trick, "Wilds", "Use a monster's trick, once in a fight.", "trick [MEMBER]",
        ("trick with",), _MEMBER, guard=_fighting,
    ),
    Command(
        "bring", party.bring, "Wilds", "Put a tamed monster in your party, for the weakest.",
        "bring MONSTER", thing=_TAMED, guard=party.at_the_stables,
    ),

    Command(
        "pet", party.pet, "Wilds", "See what a tamed monster is up to.", "pet MONSTER",
        ("pat", "stroke", "hug"), _TAMED, guard=_petting,
    ),
    Command(
        "read", reading.read, "Reading", "Open a book, a scroll or a spell's instructions.",
        "read THING", ("open", "use"), Slot(reading.shelf, "You have no {} to read.", "Read what?"),
        guard=_enrolled,
    ),
    Command("study", reading.study, "Reading", "Learn the topic of the open book."),
    Command(
        "aloud", reading.read_aloud, "Reading", "Read the open scroll aloud, and use it up.",
        synonyms=("read aloud",),
    ),
    Command(
        "cast", reading.cast, "Reading",
        "Cast a spell. The first time, you follow its instructions.", "cast SPELL",
        thing=Slot(reading.castable, "You know no spell called {}.", "Which spell?"),
    ),
    Command(
        "gesture", reading.make_gesture, "Reading", "Make the next gesture of a spell.",
        "gesture GESTURE", thing=Slot(reading.gestures, "{} isn't a gesture.", "Which gesture?"),
        bare=True,
    ),

    Command(
        "look", _look, "Notebook",
        "See where things stand, or look up anyone or anything.", "look [NAME]",
        ("l", "x", "examine", "inspect", "look at", "look around"),
        Slot(lookups.subjects, "Your notebook has nothing on {}."),
    ),
    Command(
        "people", notebook.list_people, "Notebook", "Your bond with everyone, and their tastes.",
        synonyms=("friends", "who"),
    ),
    Command("chart", notebook.draw_chart, "Notebook", "Who likes whom."),
    Command("map", whereabouts.show_map, "Notebook", "Where you are, and where you can go."),
    Command(
        "where", whereabouts.find, "Notebook", "Where someone will be today.", "where [NAME]",
        ("where is", "wheres", "find", "where am i", "time"), _ANYONE,
    ),
    Command(
        "journal", journal.show_goals, "Notebook", "What the trial asks, and who wants a favour.",
        synonyms=("quest", "quests", "goal", "goals", "favours"),
    ),
    Command(
        "status", journal.show_status, "Notebook", "How your term is going, and your skills.",
        synonyms=("stats", "profile", "score", "marks"),
    ),
    Command(
        "bestiary", notebook.list_monsters, "Notebook", "What you have learned of monsters.",
        synonyms=("monsters",),
    ),
    Command("party", notebook.list_party, "Notebook", "Who goes into the field with you."),
    Command(
        "skills", notebook.list_skills, "Notebook", "Your levels, and what each is for.",
        synonyms=("topics",),
    ),
    Command(
        "bag", notebook.list_bag, "Notebook", "Your treats, scrolls, spells and books.",
        synonyms=("i", "inventory", "spells", "books", "treats", "scrolls"),
    ),
    Command("shop", shop.browse, "Notebook", "See what the porter sells.", guard=shop.must_be_open),
    Command(
        "buy", shop.buy, "Notebook", "Buy from the porter.", "buy [COUNT] THING",
        thing=Slot(shop.stock, "The porter has no {} today.", "Buy what?", several=True),
        guard=shop.must_be_open,
    ),
    Command(
        "notices", notebook.read_notices, "Notebook", "Other players' tamings and endings.",
        synonyms=("board", "notice board"),
    ),
    Command(
        "hint", advice.hint, "Notebook", "What would be worth doing.", synonyms=("tame", "catch"),
        thing=_MONSTER,
    ),

    Command(
        "guide", guide.open_guide, "Menus", "How this screen works, or any other.", "guide [PAGE]",
        ("rules",), Slot(guide.pages, "The guide has no page on {}."),
    ),
    Command("title", menus.open_menu, "Menus", "The title screen.", synonyms=("menu",)),
    Command("characters", menus.open_menu, "Menus", "The characters in this save."),
    Command("settings", menus.open_menu, "Menus", "The volume, and tips.", synonyms=("options",)),
    Command(
        "back", choosing.go_back, "Menus", "Close a menu, or what you are reading.",
        synonyms=("close",),
    ),
    Command(
        "switch", menus.switch, "Menus", "Play another of your characters.", "switch CHARACTER",
        ("switch to",),
        Slot(menus.characters, "You have no character called {}.", "Which character?"),
    ),
    Command(
        "enrol", menus.enrol, "Menus", "Start another character, and keep this one.",
        synonyms=("enroll",), destructive=True,
    ),
    Command(
        "restart", menus.restart, "Menus", "Give up this character's term, and start afresh.",
        destructive=True, confirm=lambda turn, order: "This character's whole term will be wiped.",
    ),
    Command(
        "name", enrolment.give_name, "Menus", "Sign the register.", "name NAME",
        ("name is", "call me", "i am"), free_text=True, guard=_naming,
    ),
    Command(
        "volume", menus.set_volume, "Menus", "Set the music's volume, from 0 to 10.",
        "volume LEVEL", ("music",), free_text=True,
    ),
    Command("tips", menus.toggle_tips, "Menus", "Turn the tips on or off."),
]
# fmt: on
