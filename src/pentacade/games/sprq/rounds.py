"""The foe's half of a round, against one hero or several."""

from collections.abc import Sequence

from pentacade.games.sprq import endings
from pentacade.games.sprq.classic import pressure
from pentacade.games.sprq.foes import Fight


def answer(sides: Sequence[Fight]) -> None:
    """The foe makes the move that it showed, at all who have moved, and then it shows the next."""
    fight = sides[0]
    stands = [side.fighter.stand for side in sides if side.fighter.stand]
    if 0 < fight.interrupt <= sum(stand.dealt for stand in stands):
        fight.say_to_all(f"You stop the {fight.intent.name}!", tone="good", tight=True)
        for side in sides:
            side.turn.feat("interrupt", fight.foe.id)
    elif standing := [side for side in sides if side.turn.hero.hp]:
        fight.act(standing)
    for side in sides:
        side.wade()
        side.fighter.stand = None
    if not any(stand.stung for stand in stands):
        fight.regrow()

    everyone = fight.sides()
    for side in sides:
        if not side.turn.hero.hp:
            everyone = [other for other in everyone if other.turn is not side.turn]
            endings.defeat(side)
    for fight in everyone[:1]:
        pressure.end_round(fight.turn, fight.battle)
        fight.fit_the_party()
        fight.change_phase()
        fight.choose_intent()
