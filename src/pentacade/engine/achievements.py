"""Achievements. Rules report feats, and the pack says which of them add up to something."""

from collections.abc import Iterator
from typing import Any, ClassVar

from pentacade.engine.commands import Order
from pentacade.engine.context import Context, Feat
from pentacade.engine.documents import Document
from pentacade.engine.errors import Refusal
from pentacade.engine.packs.achievements import Achievement
from pentacade.engine.packs.fields import did_you_mean
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.packs.problems import Problem
from pentacade.engine.view import Span

EARNED, UNEARNED = "★", "☆"


class Trophies(Document):
    """One save's. They outlast whatever else a game wipes."""

    kind: ClassVar[str] = "trophies"
    earned: set[str] = set()
    under_way: dict[str, list[str]] = {}
    """By achievement, the subject of each feat that has counted so far."""

    def earned_in(self, pack: Pack) -> set[str]:
        return {pack.current_id("achievements", id) for id in self.earned} & {*pack.achievements}


def settle(context: Context[Any]) -> None:
    """Count the feats of a rule that has just run, so that any news comes last."""
    for doer, feat in context.feats:
        for achievement in doer.pack.achievements.values():
            if achievement.feat == feat.name and _qualifies(doer.pack, achievement, feat):
                _count(doer, achievement, feat)
    context.feats.clear()


def show(context: Context[Any], order: Order) -> None:
    pack: Pack = context.pack
    if not pack.achievements:
        raise Refusal("This world has no achievements.")
    trophies = context.document(Trophies, context.player.id)
    earned = trophies.earned_in(pack)
    context.say(f"Achievements: {len(earned)} of {len(pack.achievements)}", tone="title")
    for id, it in pack.achievements.items():
        so_far = len(trophies.under_way.get(id, ()))
        if id in earned:
            line = Span(f"{EARNED} {it.heading} ", "good"), Span(it.text, "faint")
        else:
            progress = f" ({so_far} of {it.times})" if so_far else ""
            line = Span(f"{UNEARNED} {it.heading} ", "thing"), Span(it.text + progress)
        context.say(*line, tight=True)


def problems(pack: Pack) -> Iterator[Problem]:
    """Only warnings, since a world can be won without any of them."""
    for id, achievement in pack.achievements.items():
        if achievement.feat not in pack.FEATS:
            advice = did_you_mean(achievement.feat, pack.FEATS)
            cause = f"this game has no feat '{achievement.feat}'{advice}"
            yield Problem(("achievements", id, "feat"), cause, warning=True)
        elif table := pack.FEATS[achievement.feat]:
            for subject in sorted(_subjects(pack, achievement) - {*getattr(pack, table)}):
                cause = f"'{subject}' is not among the {table}, so it can't count"
                yield Problem(("achievements", id, "of"), cause, warning=True)


def _subjects(pack: Pack, achievement: Achievement) -> set[str]:
    return {pack.current_id(pack.FEATS[achievement.feat], id) for id in achievement.of}


def _qualifies(pack: Pack, achievement: Achievement, feat: Feat) -> bool:
    is_meant = not achievement.of or feat.subject in _subjects(pack, achievement)
    return is_meant and feat.figure >= achievement.at_least


def _count(doer: Context[Any], achievement: Achievement, feat: Feat) -> None:
    trophies = doer.document(Trophies, doer.player.id)
    if achievement.id in trophies.earned_in(doer.pack):
        return
    counted = trophies.under_way.setdefault(achievement.id, [])
    if not (achievement.different and feat.subject in counted):
        counted.append(feat.subject)
    if len(counted) >= achievement.times:
        del trophies.under_way[achievement.id]
        trophies.earned.add(achievement.id)
        news = Span(f"{EARNED} Achievement: {achievement.heading} ", "good")
        doer.say(news, Span(achievement.text, "faint"))
