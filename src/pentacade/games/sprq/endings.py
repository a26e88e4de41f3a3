"""How a fight ends: with spoils, an escape, or a long walk back."""

from pentacade.engine.adventure import inventory
from pentacade.engine.commands import Order
from pentacade.engine.prose import capitalised
from pentacade.games.sprq import levels, looking, pockets, quest, walking
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.turn import Turn


def victory(fight: Fight) -> None:
    turn, foe, hero = fight.turn, fight.foe, fight.turn.hero
    earlier_wins = hero.wins.get(foe.id, 0) if isinstance(foe, Boss) else 0
    purse = foe.purse >> earlier_wins  # Halved for each.
    xp = levels.xp_award(foe, hero.level)
    if earlier_wins:
        turn.say(f"{capitalised(foe.name)} knows how this goes by now, and gives in.")
    else:
        turn.narrate(turn.wording(foe.beaten))
    turn.say(f"You win ${purse} and {xp} XP.", tone="good")
    hero.money += purse
    if isinstance(foe, Boss):
        hero.wins[foe.id] = earlier_wins + 1
        quest.set_flag(turn, foe.id)
        if not earlier_wins:
            turn.post_score(quest.MOST_BOSSES.id, quest.bosses_beaten(turn))
            tally = f"{quest.bosses_beaten(turn)} of {len(turn.pack.lairs)}"
            turn.say(
                f"{capitalised(foe.prize)}: yours! That makes {tally}.", tone="title", tight=True
            )
    leave_battle(turn)
    for item, chance in foe.drops.items():
        if turn.dice.chance(chance):
            pockets.pocket_or_set_down(turn, turn.pack.items[item])
    levels.gain_xp(turn, xp)
    if not isinstance(foe, Boss):
        looking.show_offers(turn)
    elif not quest.has_just_won(turn):
        looking.describe(turn)


def escape(fight: Fight) -> None:
    """Back the way the hero came, or a fight would be a free pass through the room."""
    turn = fight.turn
    turn.say("You remember an appointment, and back away, apologising.")
    leave_battle(turn)
    walking.place(turn, turn.pack.rooms[turn.hero.came_from])
    looking.describe(turn)


def defeat(fight: Fight) -> None:
    turn, foe = fight.turn, fight.foe
    turn.narrate(foe.gloat if isinstance(foe, Boss) else "You sit down in a puddle.", "bad")
    die(turn)
    if isinstance(foe, Boss):
        tip = " Short of money? `challenge` a boss that you have beaten." if turn.hero.wins else ""
        turn.say("`hint` can help with this fight.", tip, tone="faint")


def panic_question(turn: Turn, order: Order) -> str:
    respawn = turn.pack.rooms[turn.region.respawn].name
    return f"Give up this life? You would leave your things here, and wake at {respawn}."


def panic(turn: Turn, order: Order) -> None:
    turn.say("You panic. It is a thorough job, and everything goes dark.", tone="bad")
    die(turn)


def die(turn: Turn) -> None:
    """What was carried stays in the room, for this player alone. Money and powerups are kept."""
    hero, region = turn.hero, turn.region
    # What is left on a vehicle is handed in at the respawn, since the vehicle drives off.
    fell_in = turn.pack.rooms[region.respawn] if turn.is_aboard else turn.room
    leave_battle(turn)
    lost = [(item, n) for item, n in turn.pack.contents(hero.inventory) if not item.is_powerup]
    piles = turn.atlas(fell_in.region).piles
    for item, count in lost:
        inventory.remove(hero.inventory, item.id, count)
        if item.essential:
            pockets.send_home(turn, item)
        else:
            inventory.add(piles.setdefault(fell_in.id, {}), item.id, count)

    walking.place(turn, turn.pack.rooms[region.respawn])
    hero.came_from = hero.room
    levels.restore(turn)
    turn.narrate(region.waking)
    if fell_in.id in piles and fell_in is not turn.room:
        turn.say(f"Your things are waiting: `go to {fell_in.name}`.", tone="warning", tight=True)
    looking.describe(turn)


def leave_battle(turn: Turn) -> None:
    """However a fight ends, whatever the foe snatched comes back."""
    hero = turn.hero
    if hero.battle:
        for item, count in turn.pack.contents(hero.battle.snatched):
            pockets.pocket_or_set_down(turn, item, count, "Snatched back")
    hero.battle = None
    hero.calm_until = hero.steps + turn.pack.figures.calm_steps
