"""XP, levels and stats."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import counted, listed
from pentacade.engine.view import Span, Table
from pentacade.games.sprq.money import dollars
from pentacade.games.sprq.schema.foes import Foe
from pentacade.games.sprq.schema.pack import Attack
from pentacade.games.sprq.turn import Turn

STATS = [
    Noun("stat", "hp", "hp", ("health", "max hp")),
    Noun("stat", "sp", "sp", ("soup points", "max sp")),
    Noun("stat", "attack", "attack", ("atk",)),
    Noun("stat", "defence", "defence", ("defense", "def")),
]


def xp_award(foe: Foe, level: int) -> int:
    """A foe's XP, divided by one more than the number of levels that the hero has on it."""
    return -(-foe.xp // (1 + max(0, level - foe.level)))


def gain_xp(turn: Turn, xp: int) -> None:
    hero = turn.hero
    gained, hero.xp = divmod(hero.xp + xp, turn.pack.figures.xp_per_level)
    if not gained:
        return
    known = len(attacks_known(turn))
    hero.level += gained
    hero.points += gained
    restore(turn)
    turn.say(Span(f"Level {hero.level}! ", "title"), "HP and SP are full again.", tone="good")
    for attack in attacks_known(turn)[known:]:
        figures = f"+{attack.bonus} damage for {attack.sp} SP"
        turn.say(f"You learn a new attack, `{attack.name}`: {figures}.", tone="good", tight=True)
    choices = listed((f"`levelup {stat.name}`" for stat in STATS), "or")
    turn.say(f"You have {counted(hero.points, 'point')} to spend: {choices}.", tight=True)


def attacks_known(turn: Turn) -> list[Attack]:
    if turn.mode.fixed_hp:
        return []
    basic, *stronger = turn.pack.attacks.values()
    learned = (attack for attack in stronger if attack.level <= turn.hero.level)
    return [basic, *sorted(learned, key=lambda attack: attack.level)]


def restore(turn: Turn) -> bool:
    """Fill HP and SP, and say whether either needed it."""
    hero = turn.hero
    needed = (hero.hp, hero.sp) != (hero.max_hp, hero.max_sp)
    hero.hp, hero.sp = hero.max_hp, hero.max_sp
    return needed


def has_a_point(turn: Turn) -> None:
    if turn.mode.fixed_hp:
        raise Refusal(f"There are no levels in {turn.mode.name}. You are fine as you are.")
    if not turn.hero.points:
        short = turn.pack.figures.xp_per_level - turn.hero.xp
        raise Refusal(f"You have no level points to spend. The next level is {short} XP away.")


def level_up(turn: Turn, order: Order) -> None:
    hero, gain = turn.hero, turn.pack.figures.per_point
    hero.points -= 1
    match order.noun.id:
        case "hp":
            hero.hp += gain.hp
            hero.max_hp += gain.hp
            news = f"max HP is now {hero.max_hp}"
        case "sp":
            hero.sp += gain.sp
            hero.max_sp += gain.sp
            news = f"max SP is now {hero.max_sp}"
        case "attack":
            hero.attack += gain.attack
            news = f"attack is now {hero.attack}"
        case _:
            hero.defence += gain.defence
            news = f"defence is now {hero.defence}"
    turn.say(f"Your {news}.", tone="good")


def show_profile(turn: Turn, order: Order) -> None:
    hero, figures = turn.hero, turn.pack.figures
    if turn.mode.fixed_hp:
        turn.say(f"You have {hero.hp} of {hero.max_hp} HP, and {dollars(hero.money)}.")
        return
    facts = {
        "XP": f"{hero.xp} of {figures.xp_per_level}",
        "HP": f"{hero.hp} of {hero.max_hp}",
        "SP": f"{hero.sp} of {hero.max_sp}",
        "Attack": str(hero.attack),
        "Defence": str(hero.defence),
        "Money": dollars(hero.money),
        "Level points": str(hero.points),
    }
    moves = {a.name: f"{hero.attack + a.bonus} damage, {a.sp} SP" for a in attacks_known(turn)}
    moves["block"] = f"take half damage, {figures.block_sp} SP"
    moves["heal"] = f"back to full HP, {figures.heal_sp} SP"
    rows = [(Span(name, "faint"), Span(value)) for name, value in facts.items()]
    rows += [(Span(name, "command"), Span(value)) for name, value in moves.items()]
    turn.log.append(Table(f"Level {hero.level}", rows))
