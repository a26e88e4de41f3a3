"""The hero's half of a round."""

from msgspec import Struct

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Beat, Span
from pentacade.games.sprq import endings, exits, foes, levels, rounds
from pentacade.games.sprq.classic import delay
from pentacade.games.sprq.coop import joining
from pentacade.games.sprq.documents import Stand
from pentacade.games.sprq.foes import Fight, aside
from pentacade.games.sprq.schema.foes import Ban
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.pack import Attack
from pentacade.games.sprq.turn import Turn


class Blow(Struct, frozen=True):
    """What an attack or an item does to the foe as it now stands."""

    source: Attack | Item | None
    damage: int
    stings: bool = False
    mirrored: bool = False
    ignored: bool = False


NO_BLOW = Blow(None, 0)


def attack_blow(fight: Fight, attack: Attack) -> Blow:
    """Defence reduces an attack, but only armour can stop one altogether."""
    if fight.foe.falls_to:
        return Blow(attack, 0)
    least = 0 if fight.foe.armoured else 1
    damage = max(least, fight.turn.hero.attack + attack.bonus - fight.defence)
    return _blow(fight, attack, damage, stings=False)


def item_blow(fight: Fight, item: Item, weak_to: tuple[str, ...]) -> Blow:
    """An item hits for a fixed amount, doubled by a weakness. Only armour reduces it."""
    if item.id == fight.foe.falls_to:
        return Blow(item, fight.battle.hp, stings=True)
    if not item.damage or fight.foe.falls_to:
        return NO_BLOW
    stings = item.id in weak_to
    armour = fight.defence if fight.foe.armoured and item.power != "pierce" else 0
    return _blow(fight, item, max(0, (item.sting if stings else item.damage) - armour), stings)


def _blow(fight: Fight, source: Attack | Item, damage: int, stings: bool) -> Blow:
    if fight.foe.jaded and source.id == fight.battle.last_blow:
        return Blow(source, 0, ignored=True)
    mirrored = fight.intent.stance == "mirror" and not stings and damage > 0
    return Blow(source, damage, stings, mirrored)


def in_battle(turn: Turn) -> None:
    if not turn.battle:
        again = " You could `challenge` the boss." if can_challenge(turn) else ""
        raise Refusal(f"You aren't in a fight.{again}")


def not_fighting(turn: Turn) -> None:
    if turn.battle:
        raise Refusal("Not in the middle of a fight. Win it first, or `flee`.")


def at_peace(turn: Turn) -> None:
    not_fighting(turn)
    if boss := delay.looming(turn):
        raise Refusal(f"Not in front of {boss.name}. `wait` for the fight, or `go back`.")


def has_soup_points(turn: Turn) -> None:
    if turn.mode.fixed_hp:
        raise Refusal(f"Not in {turn.mode.name}. Here you fight and mend with items: `use soup`.")


def is_yet_to_move(fight: Fight) -> None:
    if fight.fighter.stand:
        raise Refusal("You have made your move. The round ends when the others have made theirs.")


def obey_ban(fight: Fight, kind: Ban) -> None:
    if fight.intent.bans == kind:
        raise Refusal(f"{fight.intent.name}: no {kind} this turn. Try something else.")


def spend_sp(turn: Turn, cost: int, deed: str) -> None:
    has_soup_points(turn)
    hero = turn.hero
    if cost > hero.sp:
        remedy = "`levelup sp` raises your max." if cost > hero.max_sp else "Soup restores SP."
        raise Refusal(f"`{deed}` takes {cost} SP, and you have {hero.sp}. {remedy}")
    hero.sp -= cost


def attack_nouns(turn: Turn) -> list[Noun]:
    """The stronger attacks. One not yet learned can be typed, to hear when it will be."""
    _, *stronger = turn.pack.attacks.values()
    return [Noun("attack", a.id, a.name, a.also, a.level > turn.hero.level) for a in stronger]


def attack(turn: Turn, order: Order) -> None:
    _strike(turn, turn.pack.basic_attack)


def strong_attack(turn: Turn, order: Order) -> None:
    has_soup_points(turn)
    chosen = turn.pack.attacks[order.noun.id]
    if chosen not in levels.attacks_known(turn):
        raise Refusal(f"You will learn `{chosen.name}` at level {chosen.level}.")
    _strike(turn, chosen)


def _strike(turn: Turn, chosen: Attack) -> None:
    fight = Fight(turn)
    obey_ban(fight, "attacks")
    spend_sp(turn, chosen.sp, chosen.name)
    seen = "attacks" if chosen is turn.pack.basic_attack else f"uses {chosen.name}"
    play_round(fight, turn.wording(chosen.text), seen, attack_blow(fight, chosen))


def block(turn: Turn, order: Order) -> None:
    fight = Fight(turn)
    obey_ban(fight, "blocking")
    spend_sp(turn, turn.pack.figures.block_sp, "block")
    play_round(fight, "You duck behind the lid of your thermos.", "blocks", blocked=True)


def wait(turn: Turn, order: Order) -> None:
    if turn.battle:
        play_round(Fight(turn), "You wait politely.", "waits")
    elif delay.looming(turn):
        delay.wait(turn)
    else:
        turn.say(
            "You wait. So does the weather. Walking into a soup place restores you: `go home`."
        )


def heal(turn: Turn, order: Order) -> None:
    has_soup_points(turn)
    hero = turn.hero
    if hero.hp >= hero.max_hp:
        raise Refusal("Your HP is full already.")
    spend_sp(turn, turn.pack.figures.heal_sp, "heal")
    gains = recover(turn, hero.max_hp, 0)
    deed = "You breathe in the steam, and feel entirely yourself again."
    if turn.battle:
        play_round(Fight(turn), deed, "heals", gains=gains)
    else:
        turn.say(deed, aside(gains, "good"))


def recover(turn: Turn, hp: int, sp: int) -> list[str]:
    """Restore HP and SP, up to their maxima, and say by how much."""
    hero = turn.hero
    hp, sp = min(hp, hero.max_hp - hero.hp), min(sp, hero.max_sp - hero.sp)
    hero.hp += hp
    hero.sp += sp
    if hp:
        turn.beats.append(Beat("mend", "hero", hp))
    return [f"+{amount} {stat}" for amount, stat in ((hp, "HP"), (sp, "SP")) if amount]


def flee(turn: Turn, order: Order) -> None:
    """A boss always lets the hero go, so that wandering into a lair costs nothing."""
    fight = Fight(turn)
    is_yet_to_move(fight)
    if fight.battle.is_boss or fight.dice.chance(turn.pack.figures.flee_chance):
        endings.escape(fight)
    else:
        deed = "You both step the same way, twice, and you fail to get past."
        play_round(fight, deed, "tries to flee")


def can_challenge(turn: Turn) -> bool:
    """A boss that falls to one item stays beaten, since there was only the one."""
    boss = turn.room.boss
    return bool(
        boss and (exits.lurking_boss(turn, turn.room) or not turn.pack.bosses[boss].falls_to)
    )


def challenge(turn: Turn, order: Order) -> None:
    if turn.room.boss is None:
        raise Refusal("No boss lives here. A boss that you have beaten waits in its lair.")
    if not can_challenge(turn):
        raise Refusal("This one has had enough of you.")
    if delay.looming(turn):
        delay.end(turn)
    elif joining.to_join(turn):
        joining.join(turn)
    else:
        foes.begin_battle(turn, turn.pack.bosses[turn.room.boss])


def play_round(
    fight: Fight,
    deed: str,
    seen: str,
    blow: Blow = NO_BLOW,
    *,
    gains: list[str] | None = None,
    blocked: bool = False,
) -> None:
    """The hero acts, and allies are told what was `seen`. A lone hero is answered at once."""
    is_yet_to_move(fight)
    fighter = fight.fighter
    fight.turn.hero.turns += 1
    fighter.took_part, fighter.is_idle = True, False
    fight.fit_the_party()
    dealt = _land(fight, deed, blow, gains or [])
    fight.tell_allies(seen, aside([f"{dealt} damage"] if dealt else [], "good"))
    if fight.battle.hp <= 0 and fight.battle.copies > 1:
        endings.one_down(fight)
    elif fight.battle.hp <= 0:
        endings.victory(fight)
        return
    fighter.stand = Stand(dealt, blocked, blow.stings)
    if not fight.melee:
        rounds.answer([fight])


def _land(fight: Fight, deed: str, blow: Blow, gains: list[str]) -> int:
    """Tell of the hero's deed and deal its damage. Returns how much the foe took."""
    turn, battle, foe = fight.turn, fight.battle, fight.foe
    if blow.source is None:
        turn.say(deed, aside(gains, "good"))
        return 0
    battle.last_blow = blow.source.id
    if blow.mirrored:
        foes.hurt(turn, blow.damage)
        thrown_back = aside([f"-{blow.damage} HP"], "bad")
        turn.say(deed, aside(gains, "good"), " The blow comes straight back at you.", thrown_back)
        return 0

    battle.hp = max(0, battle.hp - blow.damage)
    turn.beats.append(Beat("hit", "foe", blow.damage))
    left = f"{blow.damage} damage, {battle.hp} left" if battle.hp else f"{blow.damage} damage"
    shrug = " The same again? That gets only a yawn." if blow.ignored else ""
    turn.say(deed, shrug, aside(gains if foe.falls_to else [*gains, left], "good"))
    if blow.stings and battle.hp:
        words = f" {turn.wording(foe.stung)}" if foe.stung else ""
        setback = aside(fight.shift(foe.when_stung), "good")
        turn.say(Span("A weakness!", "title"), words, setback, tight=True)
    return blow.damage
