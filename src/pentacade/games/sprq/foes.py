"""The foe's side of a fight: what it plans, what it shows, and what it does."""

from collections.abc import Mapping, Sequence

from pentacade.engine.adventure import inventory
from pentacade.engine.dice import MAX_SEED, Dice
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.blanks import filled
from pentacade.engine.prose import capitalised, listed, varied
from pentacade.engine.view import Beat, Span, Tone
from pentacade.games.sprq.classic import pressure
from pentacade.games.sprq.documents import Battle, Fighter, Melee
from pentacade.games.sprq.schema.foes import Boss, Foe, Move, Plan, Shift
from pentacade.games.sprq.turn import Turn


class Fight:
    """The battle in progress, beside the pack's account of its foe."""

    def __init__(self, turn: Turn) -> None:
        if (battle := turn.battle) is None:
            raise LookupError("there is no fight")
        self.turn = turn
        self.battle = battle
        self.melee = turn.melee
        self.fighter = turn.fighter or Fighter(snatched=battle.snatched)
        self.foe = _table(turn, battle)[battle.foe]

    def sides(self) -> "list[Fight]":
        """The same fight as each hero in it has it."""
        return sides_of(self.turn, self.melee) if self.melee else [self]

    def say_to_all(self, *parts: str | Span, tone: Tone = "plain", tight: bool = False) -> None:
        for side in self.sides():
            side.turn.say(*parts, tone=tone, tight=tight)

    def tell_allies(self, deed: str, *figures: Span) -> None:
        for side in self.sides():
            if side.turn is not self.turn:
                side.turn.say(self.turn.signature, f" {deed}.", *figures)

    @property
    def dice(self) -> Dice:
        return self.melee.dice if self.melee else self.turn.dice

    def scale_for(self, heroes: int) -> int:
        """Percent."""
        party = self.turn.mode.party
        return 100 + (party.foe_hp * max(0, heroes - 1) if party else 0)

    def fit_the_party(self) -> None:
        """The foe keeps the same share of its HP."""
        battle = self.battle
        scale = self.scale_for(sum(not side.fighter.is_idle for side in self.sides()))
        if scale != battle.scale:
            exact, battle.scale = (100 * battle.hp - battle.slack) * scale // battle.scale, scale
            battle.hp = max(1, min(-(-exact // 100), self.max_hp))
            battle.slack = max(0, 100 * battle.hp - exact)

    def _scaled(self, hp: int) -> int:
        return hp * self.battle.scale // 100

    @property
    def max_hp(self) -> int:
        return self._scaled(self.foe.hp)

    @property
    def interrupt(self) -> int:
        return self._scaled(self.intent.interrupt)

    @property
    def intent(self) -> Move:
        return self.foe.moves[self.battle.intent]

    @property
    def plan(self) -> Plan:
        phases = self.foe.phases[: self.battle.phase]
        return next((phase.plan for phase in reversed(phases) if phase.plan), self.foe.plan)

    @property
    def defence(self) -> int:
        return 0 if self.intent.stance == "open" else self.battle.defence

    @property
    def weak_to(self) -> tuple[str, ...]:
        """The items that deal double on this turn."""
        if self.foe.falls_to:
            return (self.foe.falls_to,)
        phases = self.foe.phases[: self.battle.phase]
        latest_first = (self.intent.weak_to, *(p.weak_to for p in reversed(phases)))
        return next(filter(None, latest_first), self.foe.weak_to)

    @property
    def known_weak_to(self) -> tuple[str, ...]:
        has_clue = isinstance(self.foe, Boss) and self.foe.clue.flag in self.turn.hero.flags
        return self.weak_to if has_clue else ()

    @property
    def threat(self) -> int:
        """The damage that the next move will deal, unblocked. Defence never stops a hit dead."""
        move = self.intent
        extra = move.bonus + (self.battle.charge if move.releases else 0)
        if not (move.power or extra):
            return 0
        each = max(1, int(self.battle.attack * move.power) + extra - self.turn.hero.defence)
        hits = self.battle.copies * (1 + self.battle.crowd if move.swarms else 1)
        return each * hits * pressure.percent(self.turn, self.battle) // 100

    def forecast(self) -> list[str]:
        """What the next move will do, in a few words for each part."""
        move = self.intent
        parts = (
            self.threat and f"{self.threat} damage",
            move.charges and f"charge +{move.charges}",
            move.drain and f"drains {move.drain} SP",
            move.snatch and "steals unless blocked",
            move.interrupt and f"{self.interrupt} damage stops it",
            move.stance == "mirror" and "throws blows back",
            move.stance == "open" and "no defence",
            move.bans and f"no {move.bans} now",
        )
        return [*(part for part in parts if part), *_gains(move.gains)] or ["harmless"]

    def traits(self) -> list[str]:
        """What holds beyond this turn."""
        foe, battle, snatched = self.foe, self.battle, self.fighter.snatched
        parts = (
            foe.falls_to and "falls to one thing only",
            self.defence
            and f"defence {self.defence}{' against items too' if foe.armoured else ''}",
            foe.regrows and f"regrows {self._scaled(foe.regrows)}",
            foe.jaded and "ignores repeats",
            battle.charge and f"charge {battle.charge}",
            battle.crowd and f"crowd {battle.crowd}",
            battle.flood and f"flood {battle.flood} a turn",
            snatched and f"has {sum(snatched.values())} of your things",
        )
        return [part for part in parts if part]

    def choose_intent(self) -> None:
        plan = self.plan
        options = plan[self.battle.step % len(plan)] if plan else self._chance_moves()
        self.battle.intent = options[0] if len(options) == 1 else self.dice.pick(options)
        self.battle.step += 1
        pressure.start_the_clock(self.turn, self.battle)
        if self.intent.tell:
            self.say_to_all(self.intent.tell, tone="warning")
        for side in self.sides():
            side.announce()

    def _chance_moves(self) -> tuple[str, ...]:
        """The move whose chance comes up, or else all those that have none."""
        moves = self.foe.moves.values()
        odds: dict[tuple[str, ...], int] = {
            (move.id,): move.chance for move in moves if move.chance and self._is_ready(move)
        }
        usual = tuple(move.id for move in moves if move.chance is None)
        if odds and usual:
            odds[usual] = max(0, 100 - sum(odds.values()))
        return self.dice.weighted(odds) if odds else usual or tuple(self.foe.moves)

    def _is_ready(self, move: Move) -> bool:
        if self.battle.charge:
            return move.releases or move.charges > 0
        return not move.releases and self.battle.hp * 100 <= self.max_hp * move.at

    def announce(self) -> None:
        forecast = f"{self.intent.name} ({', '.join(self.forecast())})."
        self.turn.say(
            f"Next: {forecast}", tone="warning" if self.intent.tell else "faint", tight=True
        )
        if self.threat + self.battle.flood >= self.turn.hero.hp:
            self.turn.say("That would be enough to finish you.", tone="bad", tight=True)

    def shift(self, change: Shift) -> list[str]:
        """Change the foe, never to less than its first attack, and say what did change."""
        battle, foe = self.battle, self.foe
        limited = {
            "hp": min(self.max_hp, max(1, battle.hp + self._scaled(change.hp))),
            "attack": max(foe.attack, battle.attack + change.attack),
            "defence": max(min(0, foe.defence), battle.defence + change.defence),
            "crowd": max(0, battle.crowd + change.crowd),
            "flood": max(0, battle.flood + change.flood),
        }
        changed = [
            _change(s, new - getattr(battle, s))
            for s, new in limited.items()
            if new != getattr(battle, s)
        ]
        for stat, new in limited.items():
            setattr(battle, stat, new)
        return changed

    def act(self, targets: "Sequence[Fight]") -> None:
        """Make the move that was shown."""
        outcomes = [target._suffer() for target in targets]
        battle, move = self.battle, self.intent
        gains = self.shift(move.gains)
        battle.charge = (0 if move.releases else battle.charge) + move.charges
        lap, place = divmod(battle.step, len(self.plan) or 1)
        text = filled(varied(move.text, lap + place), charge=str(battle.charge))
        for target, outcome in zip(targets, outcomes, strict=True):
            target.turn.say(text, aside(outcome + gains, "bad"), tight=True)

    def _suffer(self) -> list[str]:
        turn, move, stand = self.turn, self.intent, self.fighter.stand
        blocked, outcome = bool(stand and stand.blocked), []
        if self.threat:
            damage = self.threat // 2 if blocked else self.threat
            outcome.append(f"-{damage} HP{', blocked' if blocked else ''}")
            hurt(turn, damage)
        if drained := min(move.drain, turn.hero.sp):
            turn.hero.sp -= drained
            outcome.append(f"-{drained} SP")
        if move.snatch:
            outcome.append("nothing taken" if blocked else self._snatch())
        return outcome

    def _snatch(self) -> str:
        turn = self.turn
        items = (item for item, _ in turn.pack.contents(turn.hero.inventory))
        loose = [item for item in items if not item.is_powerup and not item.essential]
        if not loose:
            return "nothing taken"
        dearest = max(loose, key=lambda item: item.cost)
        inventory.remove(turn.hero.inventory, dearest.id)
        inventory.add(self.fighter.snatched, dearest.id)
        return f"{dearest.name} taken"

    def wade(self) -> None:
        if flood := self.battle.flood:
            hurt(self.turn, flood)
            self.turn.say("The flood drags at you.", aside([f"-{flood} HP"], "bad"), tight=True)

    def regrow(self) -> None:
        if regrown := min(self._scaled(self.foe.regrows), self.max_hp - self.battle.hp):
            self.battle.hp += regrown
            self.turn.beats.append(Beat("mend", "foe", regrown))
            self.say_to_all("It grows back.", aside([_change("hp", regrown)], "bad"), tight=True)

    def change_phase(self) -> None:
        battle, foe = self.battle, self.foe
        for phase in foe.phases[battle.phase :]:
            if battle.hp * 100 > self.max_hp * phase.at:
                return
            battle.phase += 1
            if phase.plan:
                battle.step = 0
            self.say_to_all(phase.text, aside(self.shift(phase.gains), "bad"), tone="place")


def _table(turn: Turn, battle: Battle) -> Mapping[str, Foe]:
    return turn.pack.bosses if battle.is_boss else turn.pack.foes


def is_known(turn: Turn, battle: Battle) -> bool:
    """Whether the pack still has the foe and its next move."""
    foe = _table(turn, battle).get(battle.foe)
    return foe is not None and battle.intent in foe.moves


def recover(turn: Turn, battle: Battle) -> None:
    if foe := _table(turn, battle).get(battle.foe):
        battle.hp, battle.slack = foe.hp * battle.scale // 100, 0


def sides_of(turn: Turn, melee: Melee) -> list[Fight]:
    return [Fight(hero) for hero in map(turn.on_behalf_of, sorted(melee.fighters)) if hero]


def aside(figures: list[str], tone: Tone) -> Span:
    """The figures that follow a line of narration."""
    return Span(f" ({', '.join(figures)})" if figures else "", tone)


def _change(stat: str, by: int) -> str:
    return f"foe's HP {by:+}" if stat == "hp" else f"{stat} {by:+}"


def _gains(shift: Shift) -> list[str]:
    return [_change(stat, by) for stat, by in shift if by]


def hurt(turn: Turn, damage: int) -> None:
    turn.hero.hp = max(0, turn.hero.hp - damage)
    turn.beats.append(Beat("hit", "hero", damage))


def opponents(turn: Turn) -> list[Noun]:
    if not turn.battle:
        return []
    noun = Fight(turn).foe.noun
    return [Noun(noun.kind, noun.id, noun.name, (*noun.also, "foe", "enemy", "boss"))]


def begin_battle(turn: Turn, foe: Foe, *, copies: int = 1, is_introduced: bool = False) -> None:
    hero, is_boss = turn.hero, isinstance(foe, Boss)
    battle = Battle(foe.id, is_boss, foe.hp, foe.attack, foe.defence, copies=copies)
    if turn.mode.party:
        hero.melee, dice = turn.new_id(), Dice(turn.dice.roll(0, MAX_SEED))
        turn.put(hero.melee, Melee(battle, dice, {turn.player.id: Fighter()}))
    else:
        hero.battle = battle
    if not is_introduced:
        turn.narrate(turn.wording(foe.intro), "plain" if is_boss else "bad")
    turn.it = foe.noun
    if turn.standing == 1 and not hero.xp:
        how = "`use` an item" if turn.mode.fixed_hp else "`attack`, `use` an item,"
        turn.say(f"A fight! {how} or `flee`.", tone="faint")
    strength = "falls to one thing only" if foe.falls_to else f"{foe.hp} HP"
    name = capitalised(foe.name) + (f" ×{copies}" if copies > 1 else "")
    turn.say(f"{name}: level {foe.level}, {strength}.", tone="title")
    Fight(turn).choose_intent()


def describe(turn: Turn) -> None:
    fight = Fight(turn)
    foe = fight.foe
    turn.narrate(foe.look)
    facts = [f"level {foe.level}", f"{fight.battle.hp} of {fight.max_hp} HP", *fight.traits()]
    if weak_to := fight.known_weak_to:
        facts.append(f"weak to {listed(turn.pack.items[item].name for item in weak_to)}")
    turn.say(f"{capitalised(foe.name)}: {', '.join(facts)}.", tone="title")
    fight.announce()
