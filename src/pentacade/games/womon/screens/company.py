"""The screens of an activity at the academy: its start, the conversation, the heart, the pact."""

from collections.abc import Iterator

from pentacade.engine.prose import counted, listed, separated
from pentacade.engine.view import Action, Block, Card, Meter, Meters, Span, Table, Tone
from pentacade.games.womon import activities
from pentacade.games.womon.schema.academy import Style
from pentacade.games.womon.schema.ids import ROMANCE
from pentacade.games.womon.schema.people import Answer, Reply
from pentacade.games.womon.schema.talk import Vow
from pentacade.games.womon.screens.screen import Screen, button, hand, labelled, line, picture
from pentacade.games.womon.social import (
    cards,
    conversation,
    favours,
    feelings,
    hearts,
    pact,
    personal,
    prospects,
    tastes,
)
from pentacade.games.womon.social.cards import Outlook, person, talk
from pentacade.games.womon.social.pact import MINE, THEIRS
from pentacade.games.womon.turn import Turn


def _title(turn: Turn) -> str:
    return f"{activities.activity(turn).name}: {activities.variant(turn).name}"


def _who_is_here(turn: Turn) -> list[Block]:
    rows = [
        (
            Span(turn.name_of(id), "title" if id == turn.outing.facing else "thing"),
            Span(str(turn.bond(id))),
            prospects.tag(turn, id) or Span(feelings.mood_of(turn, id), "faint"),
        )
        for id in turn.outing.company
    ]
    return [Table("Here: bond, mood", rows)]


def start(turn: Turn) -> Screen:
    outing, names = turn.outing, [turn.name_of(id) for id in turn.outing.company]
    stage = [
        *picture(turn, "place", outing.place),
        line(activities.activity(turn).about),
        labelled("Here", listed(names)),
    ]
    buttons = [button(f"shadow {name}") for name in names]
    if outing.teammate:
        teammate = turn.name_of(outing.teammate)
        stage.append(labelled("Your teammate", teammate))
        buttons += (button(f"team {name}") for name in names if name != teammate)
    styles = (_style_card(turn, style) for style in turn.pack.styles.values())
    choice = hand("How will you go about it?", styles)
    too_tiring = [it.name for it in turn.pack.styles.values() if it.energy > turn.tamer.energy]
    return Screen(_title(turn), stage, choice, buttons, _who_is_here(turn), too_tiring)


def _style_card(turn: Turn, style: Style) -> Card:
    odds, practice = activities.odds(turn, style), activities.practice(turn, style.effort)
    return Card(style.name, style.about, f"{odds}% win, skill +{practice}", command=style.name)


def social(turn: Turn) -> Screen:
    outlooks = conversation.outlooks(turn)
    names = (cards.name(turn, card) for card in turn.outing.hand)
    title = f"Your hand, with {counted(conversation.moves_left(turn), 'move')} left"
    held = hand(title, (_talk_card(name, outlooks[name]) for name in names))
    buttons = list(_other_moves(turn, outlooks))
    return Screen(_title(turn), list(_facing(turn)), held, buttons, _who_is_here(turn))


def _facing(turn: Turn) -> Iterator[Block]:
    them, now = person(turn), talk(turn)
    yield from picture(turn, "person", them.id)
    yield line(Span(them.name, "title"), Span(f", {feelings.mood_of(turn, them.id)}", "faint"))
    bond, milestone = turn.bond(them.id), _next_milestone(turn)
    if bond < 0:
        yield labelled("Bond", Span(str(bond), "bad"))
    else:
        yield Meters([Meter(conversation.BOND, "Bond", bond, milestone)])

    topic = turn.pack.topics[now.topic].name if now.topic in turn.pack.topics else now.topic
    stale = " (stale)" if cards.staleness(turn, now.topic) else ""
    yield labelled("Topic", Span(topic, "place"), Span(stale, "warning"))

    is_warm = now.warmth >= turn.pack.figures.talk.going_well
    tone: Tone = "good" if is_warm else "bad" if now.warmth < 0 else "plain"
    yield labelled("Warmth", Span(f"{now.warmth:+}", tone))
    if known := tastes.known(turn, them):
        yield line(*separated(known))


def _next_milestone(turn: Turn) -> int:
    """The bond that a heart-to-heart takes, of those that are yet to be in reach."""
    heard, bond = turn.tamer.ties[turn.outing.facing].chapters, turn.bond(turn.outing.facing)
    ahead = (it for it in turn.pack.figures.talk.chapters[heard:] if it >= bond)
    return next(ahead, feelings.MOST_REGARD)


def _warmth(outlook: Outlook) -> str:
    return f"{outlook.warmth:+}{'' if outlook.is_certain else '?'}"


def _talk_card(name: str, outlook: Outlook) -> Card:
    odds = "on topic" if outlook.chance == 100 else f"{outlook.chance}% to change"
    tone = cards.tone_of(outlook.warmth)
    return Card(name, odds, f"warmth {_warmth(outlook)}", command=name, tone=tone)


def _other_moves(turn: Turn, outlooks: dict[str, Outlook]) -> Iterator[Action]:
    facing = turn.outing.facing
    if favours.is_ready(turn, facing):
        yield button("deliver", "favour")
    if not pact.obstacle(turn, facing):
        yield button("pact")
    yield button("listen", _warmth(outlooks["listen"]), "5")
    yield button("confide", f"{outlooks['confide'].chance}%", "6")
    if hearts.is_ready(turn, facing):
        yield button("heart", f"{hearts.chance(turn)}%", "7")
    if conversation.undiscussed(turn):
        yield button("gossip", key="8")
    yield button("chat", "to the end", "9")
    for id in conversation.undiscussed(turn):
        yield Action(command := f"gossip {turn.name_of(id)}", command, "Gossip")
    for id in conversation.within_reach(turn):
        if id != facing:
            yield button(f"with {turn.name_of(id)}")
    if personal.can_flirt(turn):
        yield button("flirt", f"{cards.chance(turn, ROMANCE)}%")
    yield button("leave")


def heart_to_heart(turn: Turn) -> Screen:
    answers = (_answer_card(turn, id, answer) for id, answer in hearts.answers(turn).items())
    stage = picture(turn, "person", turn.outing.facing)
    return Screen(hearts.title(turn), stage, hand("What do you say?", answers))


def _answer_card(turn: Turn, id: str, answer: Answer | Reply) -> Card:
    builds = turn.pack.resolves[answer.resolve].name if isinstance(answer, Answer) else ""
    return Card(answer.label, note=builds, command=f"choose {id}", tone="place")


def vows(turn: Turn) -> Screen:
    now, name, figures = pact.current(turn), person(turn).name, turn.pack.figures.pact
    stage = [
        *picture(turn, "person", turn.outing.facing),
        Meters([Meter(pact.WORTH, "Pact", pact.worth(turn), figures.goal)]),
        labelled(f"{name} has", pact.worded(turn, now.resolve[THEIRS])),
        labelled("You have", pact.worded(turn, now.resolve[MINE])),
    ]
    if wish := pact.wish(turn):
        stage.append(labelled(f"{name} wishes for", Span(pact.worded(turn, wish.costs), "warning")))
    incomes = [
        (Span(f"{who}:", "thing"), Span(pact.worded(turn, pact.income(turn, side))))
        for side, who in ((MINE, "You"), (THEIRS, name))
    ]
    title = f"Your vows, round {now.round} of {figures.rounds}"
    held = pact.vows(turn, now.hands[MINE])
    return Screen(
        f"The pact with {name}",
        stage,
        hand(title, (_vow_card(turn, vow) for vow in held)),
        [button("breathe", "new hand", "5")],
        [Table("Made each round", incomes)],
        [f"vow {vow.name}" for vow in held if pact.shortfall(turn, MINE, vow)],
    )


def _vow_card(turn: Turn, vow: Vow) -> Card:
    makes = f" Makes {pact.worded(turn, vow.makes)}." if vow.makes else ""
    text = f"Costs {pact.worded(turn, vow.costs)}.{makes}"
    return Card(vow.name, text, f"worth {vow.worth}", command=f"vow {vow.name}", tone="good")
