"""Help, out of character: a page for each kind of screen. Its first paragraph is the tip."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

PAGES = {
    "planning": (
        "Pick something for each block of the day, or `begin` with the plan as it stands.",
        "Classes build skills, jobs pay, the kitchen makes treats, and the wilds have monsters. "
        "All cost energy, and you doze through any that you haven't the energy for. Each card "
        "shows who will be there.",
        "Your `journal` has what the trial asks, and any favours. You can also `shop`, `read` a "
        "book, or look at the `people`, the `chart` of who likes whom and the `bestiary`.",
    ),
    "activities": (
        "Pick a style, or `shadow` someone to have longer with them.",
        "An activity that goes well pays a bonus. In a contest you can pick your `team`: someone "
        "who loves the subject helps, and a win pleases them. Shadowing costs you practice, and "
        "makes moves with the rest of that person's circle half price.",
    ),
    "topics": (
        "Play a card to warm the conversation. One on another topic may fail to change it. A ? "
        "means that you have yet to learn their taste.",
        "Everyone loves two topics and hates one, and has a manner that they enjoy and one that "
        "they dislike. `listen` is safe, and deals a new hand. `gossip` tells you of someone "
        "else's tastes. Turning to talk `with` another costs nothing.",
        "The bond meter fills toward what their next heart-to-heart takes, and the closer you are, "
        "the more warmth each point needs. `chat` spends all of your moves at once, for a little.",
        "Warmth makes every change likelier. To reach the `heart` of someone, warm them up, "
        "`confide` or `flirt`, and then try: from there it seldom fails, and costs little if it "
        "does.",
    ),
    "pact": (
        "They pay for your vows, and you for theirs. Make vows that give you what they wish for.",
        "Each vow that you make gives you resolve in every round, this one too. Cheap ones make "
        "much, and dear ones are worth much, so start small and finish large. `breathe` gives up "
        "a turn for a new hand and a point of what they need.",
    ),
    "packing": (
        "Pick one piece of kit. First you can `invite` a classmate who likes you well enough.",
        "Each has a knack of their own, which adds to the kit's, and seeing a monster tamed brings "
        "you closer. Nobody will come twice within a few days, so it pays to have several friends.",
    ),
    "exploring": (
        "Each trail takes hours. A monster that you have met is named.",
        "A monster remembers you, and every treat that you gave it. The rare one in each wild "
        "takes a lantern to find, or luck. Going `home` early saves a little energy.",
    ),
    "taming": (
        "Treats build trust, and excite it. Calm it before its temper fills: `soothe` it if it "
        "seems wary, `romp` if playful, `admire` it if proud.",
        "It loves one flavour, likes another and hates a third, and what it was doing when you "
        "met is a clue. Its appetite for a treat grows with each helping, and then falls away: "
        "after three of a rich one, or five of a plain one. It comes back while you offer others.",
        "Talk earns a little trust too, but half as much each time until you offer a treat.",
    ),
    "combat": (
        "One of you acts each round, and is winded for the next. `guard` a heavy blow, and the foe "
        "loses its next.",
        "Fierce beats swift, swift beats stout and stout beats fierce. Each monster has a `trick` "
        "that works once in a fight. You lose if you yourself go down, and you can always `flee`.",
    ),
    "trial": (
        "There is a bout, and then a taming. This is your last chance to `shop`.",
        "The trial is marked for the ranks of the monsters that you have tamed, for the fury that "
        "you wear down, and for the trust that you win. Friends in the stands each give you one "
        "more move. A partner fights beside you. The night watch hears what the beast likes.",
    ),
    "reading": (
        "Study a book, read a scroll aloud, or follow a spell's instructions with gestures.",
        "A scroll works once. A spell whose instructions you have followed is known by heart, and "
        "you can practise one at any time. Your magic sets how many you can cast in a day, and a "
        "wrong gesture wastes one. Neither takes a move.",
    ),
}

_PAGE_FOR = {
    State.PLANNING: "planning",
    State.START: "activities",
    State.SOCIAL: "topics",
    State.PACT: "pact",
    State.EXPLORING: "exploring",
    State.ENCOUNTER: "taming",
    State.COMBAT: "combat",
    State.TRIAL: "trial",
    State.READING: "reading",
}


def page_for(turn: Turn) -> str | None:
    state = State.READING if turn.state == State.READING else turn.tamer.state
    is_packing = state == State.START and turn.outing.place in turn.pack.wilds
    return "packing" if is_packing else _PAGE_FOR.get(state)


def pages(turn: Turn) -> list[Noun]:
    return [Noun("page", page, page) for page in PAGES]


def open_guide(turn: Turn, order: Order) -> None:
    page = order.noun.id if order.picks else page_for(turn) or "planning"
    turn.set_aside(State.HELP)
    turn.say(page.title(), tone="title")
    turn.narrate("\n\n".join(PAGES[page]))


def give_tip(turn: Turn) -> None:
    """The first time that a save comes to each kind of screen."""
    locker, page = turn.locker, page_for(turn)
    if page and locker.tips and page not in locker.tipped:
        locker.tipped.add(page)
        turn.say(Span("Tip: ", "faint"), PAGES[page][0], tone="faint")
