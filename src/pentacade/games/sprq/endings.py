"""How a fight ends: with spoils, an escape, or a long walk back."""

from pentacade.engine.adventure import inventory
from pentacade.engine.commands import Order
from pentacade.engine.prose import capitalised
from pentacade.games.sprq import exits, foes, levels, looking, pockets, quest, walking
from pentacade.games.sprq.classic import bugs
from pentacade.games.sprq.documents import Melee
from pentacade.games.sprq.foes import Fight
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.turn import Turn


def victory(fight: Fight) -> None:
    """Everyone who took part has the XP and the credit, and a share of a larger purse."""
    sides = fight.sides()
    victors = sum(side.fighter.took_part for side in sides)
    for side in sides:
        if side.fighter.took_part:
            _triumph(side, fight.scale_for(victors) // victors)
        else:
            side.turn.say("It is over before you can lift a ladle.")
            leave_battle(side.turn)
            _step_back(side.turn)


def _triumph(fight: Fight, percent: int) -> None:
    turn, foe, hero = fight.turn, fight.foe, fight.turn.hero
    earlier_wins = hero.wins.get(foe.id, 0) if isinstance(foe, Boss) else 0
    purse = (foe.purse >> earlier_wins) * percent // 100  # Halved for each.
    xp = 0 if turn.mode.fixed_hp else levels.xp_award(foe, hero.level)
    if earlier_wins:
        turn.say(f"{capitalised(foe.name)} knows how this goes by now, and gives in.")
    else:
        turn.narrate(turn.wording(foe.beaten))
    spoils = dollars(purse) if turn.mode.fixed_hp else f"{dollars(purse)} and {xp} XP"
    turn.say(f"You win {spoils}.", tone="good")
    hero.money, hero.hp = hero.money + purse, max(1, hero.hp)
    if isinstance(foe, Boss):
        quest.record_win(turn, foe)
        _report_feats(fight)
    bugs.note_victory(turn, fight.battle)
    leave_battle(turn)
    for item, chance in foe.drops.items():
        if fight.dice.chance(chance):
            pockets.pocket_or_set_down(turn, turn.pack.items[item])
    levels.gain_xp(turn, xp)
    if not isinstance(foe, Boss):
        looking.show_offers(turn)
    elif quest.has_just_won(turn):
        quest.end_if_won(turn)
    else:
        looking.describe(turn)


def _report_feats(fight: Fight) -> None:
    turn, boss = fight.turn, fight.foe
    turn.feat("boss", boss.id, 0 if turn.mode.fixed_hp else max(0, boss.level - turn.hero.level))
    if not fight.battle.items_used:
        turn.feat("bare-handed", boss.id)


def one_down(fight: Fight) -> None:
    """Of several that are fought at once."""
    battle, purse = fight.battle, fight.foe.purse
    battle.copies, battle.hp = battle.copies - 1, fight.max_hp
    fight.turn.hero.money += purse
    fight.turn.say(f"One of them gives in, and you win {dollars(purse)}.", tone="good", tight=True)


def _step_back(turn: Turn) -> None:
    """Nobody stands about in the lair of a boss that they have yet to beat."""
    if exits.lurking_boss(turn, turn.room):
        walking.place(turn, turn.pack.rooms[turn.hero.came_from])
        looking.describe(turn)


def escape(fight: Fight) -> None:
    """Back the way the hero came, or a fight would be a free pass through the room."""
    turn = fight.turn
    turn.say("You remember an appointment, and back away, apologising.")
    fight.tell_allies("flees")
    leave_battle(turn)
    walking.place(turn, turn.pack.rooms[turn.hero.came_from])
    looking.describe(turn)


def defeat(fight: Fight) -> None:
    turn, foe = fight.turn, fight.foe
    fight.tell_allies("goes down")
    turn.narrate(foe.gloat, "bad")
    die(turn)
    if isinstance(foe, Boss):
        has_rematches = turn.hero.wins and not foe.falls_to
        tip = " Short of money? `challenge` a boss that you have beaten." if has_rematches else ""
        advice = "`hint` can help with this fight." if turn.pack.goals else "You can try again."
        turn.say(advice, tip, tone="faint")


def panic_question(turn: Turn, order: Order) -> str:
    return f"Give up this life? You would leave your things here, and wake at {turn.home.name}."


def panic(turn: Turn, order: Order) -> None:
    turn.say("You panic. It is a thorough job, and everything goes dark.", tone="bad")
    die(turn)


def die(turn: Turn) -> None:
    """What was carried stays in the room, for this player alone. Money and powerups are kept."""
    hero, home = turn.hero, turn.home
    # What is left on a vehicle is handed in at the respawn, since the vehicle drives off.
    fell_in = home if turn.is_aboard else turn.room
    leave_battle(turn)
    lost = [(item, n) for item, n in turn.pack.contents(hero.inventory) if not item.is_powerup]
    piles = turn.atlas(fell_in.region).piles
    for item, count in lost:
        inventory.remove(hero.inventory, item.id, count)
        if item.essential:
            pockets.send_home(turn, item)
        else:
            inventory.add(piles.setdefault(fell_in.id, {}), item.id, count)

    waking = turn.pack.regions[home.region if turn.mode.run else turn.room.region].waking
    walking.place(turn, home)
    hero.came_from = hero.room
    levels.restore(turn)
    turn.narrate(waking)
    if fell_in.id in piles and fell_in is not turn.room:
        turn.say(f"Your things are waiting: `go to {fell_in.name}`.", tone="warning", tight=True)
    looking.describe(turn)


def leave_battle(turn: Turn) -> None:
    """However a fight ends, whatever the foe snatched comes back."""
    hero, melee = turn.hero, turn.melee
    for item, count in turn.pack.contents(turn.snatched):
        pockets.pocket_or_set_down(turn, item, count, "Snatched back")
    if melee:
        del melee.fighters[turn.player.id]
        if not turn.names(melee.fighters):
            turn.delete(Melee, hero.melee)
        elif all(it.is_idle for it in melee.fighters.values()):
            foes.recover(turn, melee.battle)  # Or an idle friend could hold it while one rests.
    hero.battle, hero.melee = None, ""
    hero.calm_until = hero.steps + turn.pack.figures.calm_steps
