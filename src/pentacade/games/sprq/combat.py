"""The hero's side of a fight, and the order of a round."""

from msgspec import Struct

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Beat, Span
from pentacade.games.sprq import endings, foes, levels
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
    least = 0 if fight.foe.armoured else 1
    damage = max(least, fight.turn.hero.attack + attack.bonus - fight.defence)
    return _blow(fight, attack, damage, stings=False)


def item_blow(fight: Fight, item: Item, weak_to: tuple[str, ...]) -> Blow:
    """An item hits for a fixed amount, doubled by a weakness. Only armour reduces it."""
    if not item.damage:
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
    if not turn.hero.battle:
        again = " You could `challenge` the boss to a rematch." if turn.room.boss else ""
        raise Refusal(f"You aren't in a fight.{again}")


def at_peace(turn: Turn) -> None:
    if turn.hero.battle:
        raise Refusal("Not in the middle of a fight. Win it first, or `flee`.")


def obey_ban(fight: Fight, kind: Ban) -> None:
    if fight.intent.bans == kind:
        raise Refusal(f"{fight.intent.name}: no {kind} this turn. Try something else.")


def spend_sp(turn: Turn, cost: int, deed: str) -> None:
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
    chosen = turn.pack.attacks[order.noun.id]
    if chosen not in levels.attacks_known(turn):
        raise Refusal(f"You will learn `{chosen.name}` at level {chosen.level}.")
    _strike(turn, chosen)


def _strike(turn: Turn, chosen: Attack) -> None:
    fight = Fight(turn)
    obey_ban(fight, "attacks")
    spend_sp(turn, chosen.sp, chosen.name)
    play_round(fight, turn.wording(chosen.text), attack_blow(fight, chosen))


def block(turn: Turn, order: Order) -> None:
    fight = Fight(turn)
    obey_ban(fight, "blocking")
    spend_sp(turn, turn.pack.figures.block_sp, "block")
    play_round(fight, "You duck behind the lid of your thermos.", blocked=True)


def wait(turn: Turn, order: Order) -> None:
    if turn.hero.battle:
        play_round(Fight(turn), "You wait politely.")
    else:
        turn.say(
            "You wait. So does the weather. Walking into a soup place restores you: `go home`."
        )


def heal(turn: Turn, order: Order) -> None:
    hero = turn.hero
    if hero.hp >= hero.max_hp:
        raise Refusal("Your HP is full already.")
    spend_sp(turn, turn.pack.figures.heal_sp, "heal")
    gains = recover(turn, hero.max_hp, 0)
    deed = "You breathe in the steam, and feel entirely yourself again."
    if hero.battle:
        play_round(Fight(turn), deed, gains=gains)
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
    if fight.battle.is_boss or turn.dice.chance(turn.pack.figures.flee_chance):
        endings.escape(fight)
    else:
        play_round(fight, "You both step the same way, twice, and you fail to get past.")


def challenge(turn: Turn, order: Order) -> None:
    if turn.room.boss is None:
        raise Refusal("No boss lives here. A boss that you have beaten waits in its lair.")
    foes.begin_battle(turn, turn.pack.bosses[turn.room.boss])


def play_round(
    fight: Fight,
    deed: str,
    blow: Blow = NO_BLOW,
    *,
    gains: list[str] | None = None,
    blocked: bool = False,
) -> None:
    """The hero acts, the foe makes the move that it showed, and then it shows the next."""
    turn, battle = fight.turn, fight.battle
    turn.hero.turns += 1
    dealt = _land(fight, deed, blow, gains or [])
    if battle.hp <= 0:
        endings.victory(fight)
        return

    if 0 < fight.intent.interrupt <= dealt:
        turn.say(f"You stop the {fight.intent.name}!", tone="good", tight=True)
    elif turn.hero.hp:
        fight.act(blocked=blocked)
    fight.end_round(stung=blow.stings)
    if turn.hero.hp <= 0:
        endings.defeat(fight)
        return
    fight.change_phase()
    fight.choose_intent()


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
    turn.say(deed, shrug, aside([*gains, left], "good"))
    if blow.stings and battle.hp:
        words = f" {turn.wording(foe.stung)}" if foe.stung else ""
        setback = aside(fight.shift(foe.when_stung), "good")
        turn.say(Span("A weakness!", "title"), words, setback, tight=True)
    return blow.damage
