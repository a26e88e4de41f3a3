"""What every screen has round it: the side panel, the music and the status."""

from typing import Any

from pentacade.engine.prose import counted
from pentacade.engine.view import Block, Meter, Meters, Prose, Span, View
from pentacade.games.womon import endings, music, screens
from pentacade.games.womon.facts import facts
from pentacade.games.womon.turn import Turn


def view(turn: Turn) -> View:
    screen = screens.draw(turn)
    return View(
        title=screen.title,
        summary=screens.summary(turn, turn.tamer),
        status=_status(turn),
        stage=screen.stage,
        side=(*_purse(turn), *screen.side),
        hand=screen.shown_hand(),
        keys={key: command for command, key in screen.card_keys().items()},
        spoken=screens.spoken(turn, screen),
        music=music.cue(turn),
        sound=music.sound(turn),
    )


def _purse(turn: Turn) -> list[Block]:
    tamer = turn.tamer
    if not tamer.past:
        return []
    energy = Meter("energy", "Energy", tamer.energy, turn.pack.figures.days.energy, "warning")
    groats, treats = counted(tamer.groats, "groat"), counted(sum(tamer.treats.values()), "treat")
    return [
        Meters([energy]),
        Prose((Span(groats, "good"), Span(", ", "faint"), Span(treats, "thing")), tight=True),
    ]


def _status(turn: Turn) -> dict[str, Any]:
    tamer, ending = turn.tamer, endings.reached(turn)
    return {
        "state": turn.state.value,
        "day": tamer.day,
        "period": tamer.period,
        "music": music.cue(turn),
        "tamed": len(tamer.party),
        "outcome": ("won" if ending.passes else "over") if ending else "playing",
        "ending": tamer.ending or None,
        "marks": dict(sorted(tamer.marks.items())),
        "name": tamer.name,
        "energy": tamer.energy,
        "groats": tamer.groats,
        "treats": dict(sorted(tamer.treats.items())),
        "skills": {id: turn.level(id) for id in turn.pack.topics},
        "bonds": {id: turn.bond(id) for id in turn.pack.people},
        "partner": tamer.partner or None,
        "screen": facts(turn),
    }
