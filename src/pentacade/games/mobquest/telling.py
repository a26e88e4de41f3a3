"""What a step or a free action did, in words."""

from pentacade.engine.prose import capitalised, counted, listed
from pentacade.engine.view import Span
from pentacade.games.mobquest import words
from pentacade.games.mobquest.rules import combat, goals, growth
from pentacade.games.mobquest.rules.board import Board, Group, Loot
from pentacade.games.mobquest.rules.moving import Step
from pentacade.games.mobquest.rules.state import Lot, State
from pentacade.games.mobquest.schema.catalogue import Boon, HeroClass, Monster
from pentacade.games.mobquest.schema.pack import MobQuestPack


def step(pack: MobQuestPack, board: Board, before: State, taken: Step) -> list[Span]:
    """Growth goes untold once the attempt is over, to make room for the result."""
    after = taken.after
    events = [*_encounter(board, before.lot, taken), *_hazards(board, taken)]
    if goals.outcome(board, after) != "playing":
        return events
    return [
        *events,
        *_promotion(pack, before, after),
        *_gains(board, before.lot, after.lot),
        *_last_call(board, after),
    ]


def use(board: Board, boon: Boon, before: State, after: State) -> list[Span]:
    results = []
    for square in board.standing(before.lot):
        name = capitalised(board.monsters[square].name)
        left = combat.hp_left(board, after.lot, square)
        if square not in board.standing(after.lot):
            results.append(f"{name}: beaten.")
        elif left < combat.hp_left(board, before.lot, square):
            results.append(f"{name}: {left} HP left.")
    if after.size > before.size:
        results.append(f"{counted(after.size - before.size, 'gets', 'get')} up again.")
    return [
        Span(f"{capitalised(boon.name)}! ", "good"),
        Span(f"{' '.join(results) or boon.text} "),
        *_gains(board, before.lot, after.lot),
    ]


def _encounter(board: Board, before: Lot, taken: Step) -> list[Span]:
    """What the mob met, and what came of it."""
    match taken.met, taken.round:
        case Group(count, None), _:
            joins = Span(f"{counted(count, 'villager joins', 'villagers join')}. ", "good")
            return [joins, *_chatter(board, before)]
        case Group(count, HeroClass(name=name)), _:
            party = f", with {count - 1} more" if count > 1 else ""
            return [Span(f"The {name} joins{party}. ", "good")]
        case Loot(gold, item), _:
            found = (
                f"{board.items[item].name}: {board.items[item].text}" if item else f"{gold} gold."
            )
            return [Span(f"You find {found} ", "good")]
        case Monster() as monster, combat.Round() as fought:
            return [
                *_blow(board, monster, fought, taken.target),
                *_losses((fought.deaths, "falls", "fall"), (fought.fled, "runs home", "run home")),
            ]
    return []


def _chatter(board: Board, before: Lot) -> list[Span]:
    so_far = sum(group.hero is None for group in board.joined(before))
    return [Span(f"{line} ") for line in board.stage.chatter[so_far : so_far + 1]]


def _blow(board: Board, monster: Monster, fought: combat.Round, square: int) -> list[Span]:
    """Any ability that changed the round is named, so that its figures add up."""
    foe, powers = words.the(monster.name), monster.abilities
    if fought.kills:
        verb = "strike first, and flatten" if fought.first_strike else "roll over"
        burst = [Span("It bursts! ", "bad")] if powers.burst else []
        return [Span(f"You {verb} {foe}. ", "good"), *burst]
    if combat.is_warded(board, fought.lot, square):
        return [Span(f"You bounce off {foe}, who is warded. ")]
    dealt = f"You deal {fought.damage}" + " through armour" * bool(
        combat.armour(monster, fought.lot)
    )
    left = f"has {combat.hp_left(board, fought.lot, square)} HP left"
    if powers.regenerate:
        return [Span(f"{dealt}. {capitalised(foe)} regenerates, and {left}. ")]
    return [Span(f"{dealt}, and {foe} {left}. ")]


def _hazards(board: Board, taken: Step) -> list[Span]:
    ground = board.terrain[taken.after.at].name if taken.strayed else ""
    return _losses(
        (taken.shot, "falls to a sentry", "fall to a sentry"),
        (taken.strayed, f"gives up in the {ground}", f"give up in the {ground}"),
        (taken.deserted, "goes home: it's late", "go home: it's late"),
    )


def _losses(*causes: tuple[int, str, str]) -> list[Span]:
    return [Span(f"{counted(*cause)}. ", "bad") for cause in causes if cause[0]]


def _promotion(pack: MobQuestPack, before: State, after: State) -> list[Span]:
    if after.size > before.size and (picture := pack.picture(after.size)).size > before.size:
        return [Span(f"You are now {picture.name}. ", "title")]
    return []


def _gains(board: Board, before: Lot, after: Lot) -> list[Span]:
    """Stats that a hero or a boon raised, and a new level."""
    if after is before:
        return []
    stats = {"HP": "hp", "attack": "attack", "speed": "speed", "MP": "max_mp"}
    raised = [
        f"{label} {getattr(after, stat)}"
        for label, stat in stats.items()
        if getattr(after, stat) > getattr(before, stat)
    ]
    spans = [Span(f"The mob now has {listed(raised)}. ", "good")] if raised else []
    if (level := growth.level(board, after)) > growth.level(board, before):
        spans.append(Span(f"Level {level}: recruit {growth.recruit(board, after)}. ", "title"))
    return spans


def _last_call(board: Board, after: State) -> list[Span]:
    if board.desertion and after.turn == board.last_turn(after.lot):
        return [Span(f"Time is up: {board.desertion} will leave on each turn from now.", "warning")]
    return []
