"""How the term is going, and what is left to do in it."""

from collections.abc import Iterable

from pentacade.engine.commands import Order
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Span, Table
from pentacade.games.womon import days, endings, notebook, trial
from pentacade.games.womon.social import favours
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary


def show_status(turn: Turn, order: Order) -> None:
    tamer, pack = turn.tamer, turn.pack
    ties, past = tamer.ties.values(), pack.pasts.get(tamer.past)
    once = f", the {past.name}" if past else ""
    when = f"{days.date(turn)} of {pack.figures.days.term}"
    turn.say(Span(tamer.name or "A newcomer", "player"), f"{once}. {when}.")

    figures = {
        "Monsters": f"{len(tamer.party)} of {len(pack.wildlife)} tamed",
        "Friends": listed(map(turn.name_of, turn.friends)) or "none yet",
        "Partner": turn.name_of(tamer.partner) if tamer.partner else "none yet",
        "Heart-to-hearts": str(sum(tie.chapters for tie in ties)),
        "Favours done": str(sum(tie.favour == "done" for tie in ties)),
        "Marks": str(sum(tamer.marks.values()) or trial.fieldwork(turn)),
        "Points": f"{endings.score(turn):,}",
    }
    turn.log.append(Table("So far", [(Span(it, "faint"), Span(figures[it])) for it in figures]))
    notebook.list_skills(turn, order)


def show_goals(turn: Turn, order: Order) -> None:
    if ending := endings.reached(turn):
        turn.say(f"The term is over: {ending.name}. You could `enrol` for another.")
        return

    if owed := favours.owed(turn):
        rows = [
            (Span(turn.name_of(id), "thing"), _tick(favours.is_ready(turn, id)), Span(it.goal))
            for id, it in owed.items()
        ]
        turn.log.append(Table("Favours, to deliver in person", rows))

    left = turn.pack.figures.days.term - turn.tamer.day
    title = f"The trial is in {counted(left, 'day')}" if left > 0 else "The trial is today"
    goals = [
        (Span(goal), Span(f"{min(done, most)}/{most}", "good" if done >= most else "faint"))
        for goal, done, most in _goals(turn)
    ]
    turn.log.append(Table(title, goals))


def _tick(is_ready: bool) -> Span:
    return Span("ready", "good") if is_ready else Span("to do", "faint")


def _goals(turn: Turn) -> Iterable[tuple[str, int, int]]:
    """Each with how much of it is done, out of how much."""
    tamer, marks = turn.tamer, turn.pack.figures.marks
    beast = bestiary.species(turn, turn.pack.story.trial.beast)
    heard = len(list(bestiary.known_tastes(turn, beast)))
    return (
        ("Tame a monster, or you can't pass", len(tamer.party), 1),
        ("Earn fieldwork marks, by taming more", trial.fieldwork(turn), marks.fieldwork),
        ("Make friends, to cheer you on", len(turn.friends), marks.cheers),
        ("Make the pact with a field partner", int(bool(tamer.partner)), 1),
        (f"Hear rumours of {bestiary.called(beast)}'s tastes", heard, len(tamer.beast)),
    )
