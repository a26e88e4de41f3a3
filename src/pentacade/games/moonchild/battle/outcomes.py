"""How a fight ends."""

from pentacade.games.moonchild import looking, pockets, shops, stats, story, walking
from pentacade.games.moonchild.battle.fight import Fight
from pentacade.games.moonchild.turn import Turn, floyds


def win(fight: Fight) -> None:
    turn, foe, figures = fight.turn, fight.foe, fight.turn.pack.figures
    _leave(turn)
    turn.feat("win", figure=100 * (turn.maximum.hp - turn.ted.hp) // turn.maximum.hp)
    turn.narrate(turn.wording(foe.beaten))
    purse = turn.dice.roll(*fight.rating.floyds)
    turn.ted.floyds += purse
    turn.say(f"You win {fight.rating.xp} XP and {floyds(purse)}.", tone="good")
    if foe.drops and turn.dice.chance(stats.drop_chance(figures, fight.ted_stats["luk"])):
        pockets.receive(turn, turn.pack.items[turn.dice.pick(foe.drops)])
    stats.heal(turn, stats.share(turn, figures.breather))
    stats.recharge(turn, turn.maximum.mp * figures.breather // 100)
    stats.award(turn, fight.rating.xp)
    if fight.boss:
        if "instrument" not in turn.ted.worn:
            turn.feat("air-guitar", fight.boss.id)
        fight.boss.then.apply(story.Consequences(turn))
        story.set_flag(turn, fight.boss.id)
    if not story.has_just_won(turn):
        looking.describe(turn)


def lose(fight: Fight) -> None:
    """Ted wakes in the van with fewer Floyds, and with everything else."""
    turn, ted = fight.turn, fight.turn.ted
    _leave(turn)
    lost = ted.floyds * turn.pack.figures.defeat_costs // 100
    ted.floyds -= lost
    ted.retunes_free = True
    walking.place(turn, turn.pack.rooms[turn.pack.story.van])
    stats.restore(turn)
    turn.narrate(turn.wording(turn.pack.story.waking), "bad")
    turn.say(f"You are in the van, {floyds(lost)} the poorer.", tight=True)
    if fight.boss:
        turn.narrate(fight.boss.advice, "warning")
    if stats.points(turn):
        turn.say("You still have points to `raise` your stats with.", tone="warning")
    if upgrade := shops.upgrade_on_sale(turn):
        room, item = upgrade
        turn.say(
            f"Better gear would help: the {item.name} is {floyds(item.cost)}, at {room.name}.",
            tone="warning",
        )


def escape(fight: Fight) -> None:
    turn = fight.turn
    _leave(turn)
    turn.say("Thank you, goodnight! You leave at speed.")
    if fight.boss:
        walking.retreat(turn)
    looking.describe(turn)


def _leave(turn: Turn) -> None:
    turn.ted.battle = None
    turn.ted.calm_steps = turn.pack.figures.calm_steps
