"""Things that people try for the fun of it. The pack has the answers, and none takes a turn."""

from collections.abc import Sequence

from pentacade.engine.commands import Command, Order, Slot
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.games.sprq import looking
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.schema.colour import Gesture, GestureVerb
from pentacade.games.sprq.turn import Turn

GROUP = "Gestures"

_SYNONYMS: dict[GestureVerb, tuple[str, ...]] = {
    "thank": ("thanks", "thank you"),
    "sorry": ("apologise", "apologize", "apologise to", "apologize to", "excuse me"),
    "hug": ("kiss",),
    "wave": ("wave at", "wave to", "bye", "goodbye"),
    "sing": ("sing to", "hum", "whistle"),
    "dance": ("dance with",),
    "jump": ("jump in", "jump on", "splash"),
    "swim": ("swim in", "dive"),
    "sleep": ("nap",),
    "sit": ("sit down",),
    "cook": ("make soup", "stir"),
    "smell": ("sniff",),
    "listen": ("listen to",),
}
_SENSES = ("smell", "listen")
_DRIVER = Noun("driver", "driver", "driver", secret=True)


def _within_reach(turn: Turn) -> list[Noun]:
    return [*looking.visible(turn), *([_DRIVER] if turn.is_aboard else ())]


def _wordings(turn: Turn, gesture: Gesture, at: Noun | None) -> Sequence[str]:
    is_a_person = at and (
        at.kind == "player" or (at.kind == "thing" and turn.room.things[at.id].talk)
    )
    if gesture.fighting and (turn.battle or delay.looming(turn)):
        return gesture.fighting
    if gesture.aboard and turn.is_aboard:
        return gesture.aboard
    if gesture.person and is_a_person:
        return gesture.person
    local = gesture.regions.get(turn.room.region)
    return [local] if local else gesture.text


def _command(verb: GestureVerb) -> Command[Turn]:
    def make(turn: Turn, order: Order) -> None:
        at = order.noun if order.picks else None
        if verb in _SENSES and at and at is not _DRIVER:
            looking.examine(turn, order)
            return
        wordings = _wordings(turn, turn.pack.gestures.get(verb, Gesture()), at)
        if not wordings:
            raise Refusal("Nothing comes of that.")
        turn.narrate(turn.wording(wordings))
        if verb == "thank" and turn.is_aboard:
            turn.feat("thank", turn.pack.vehicles[turn.room.id].id)

    return Command(
        verb,
        make,
        GROUP,
        "It changes nothing, and takes no turn.",
        synonyms=_SYNONYMS[verb],
        thing=Slot(_within_reach, "You see no {} here."),
        listed=lambda turn: False,
    )


COMMANDS = [_command(verb) for verb in _SYNONYMS]
