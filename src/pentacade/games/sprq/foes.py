"""The foe's side of a fight: what it plans, what it shows, and what it does."""

from pentacade.engine.adventure import inventory
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, listed, varied
from pentacade.engine.view import Beat, Span, Tone
from pentacade.games.sprq.documents import Battle
from pentacade.games.sprq.schema.foes import Boss, Foe, Move, Plan, Shift
from pentacade.games.sprq.turn import Turn


class Fight:
    """The battle in progress, beside the pack's account of its foe."""

    def __init__(self, turn: Turn) -> None:
        if turn.hero.battle is None:
            raise LookupError("there is no fight")
        self.turn = turn
        self.battle = battle = turn.hero.battle
        self.foe: Foe = (turn.pack.bosses if battle.is_boss else turn.pack.foes)[battle.foe]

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
        if not move.power:
            return 0
        each = max(1, int(self.battle.attack * move.power) - self.turn.hero.defence)
        return each * (1 + self.battle.crowd if move.swarms else 1)

    def forecast(self) -> list[str]:
        """What the next move will do, in a few words for each part."""
        move = self.intent
        parts = (
            self.threat and f"{self.threat} damage",
            move.drain and f"drains {move.drain} SP",
            move.snatch and "steals unless blocked",
            move.interrupt and f"{move.interrupt} damage stops it",
            move.stance == "mirror" and "throws blows back",
            move.stance == "open" and "no defence",
            move.bans and f"no {move.bans} now",
        )
        return [*(part for part in parts if part), *_gains(move.gains)] or ["harmless"]

    def traits(self) -> list[str]:
        """What holds beyond this turn."""
        foe, battle = self.foe, self.battle
        parts = (
            self.defence
            and f"defence {self.defence}{' against items too' if foe.armoured else ''}",
            foe.regrows and f"regrows {foe.regrows}",
            foe.jaded and "ignores repeats",
            battle.crowd and f"crowd {battle.crowd}",
            battle.flood and f"flood {battle.flood} a turn",
            battle.snatched and f"has {sum(battle.snatched.values())} of your things",
        )
        return [part for part in parts if part]

    def choose_intent(self) -> None:
        plan = self.plan
        options = plan[self.battle.step % len(plan)] if plan else tuple(self.foe.moves)
        self.battle.intent = options[0] if len(options) == 1 else self.turn.dice.pick(options)
        self.battle.step += 1
        if self.intent.tell:
            self.turn.say(self.intent.tell, tone="warning")
        self.announce()

    def announce(self) -> None:
        forecast = f"{self.intent.name} ({', '.join(self.forecast())})."
        self.turn.say(
            f"Next: {forecast}", tone="warning" if self.intent.tell else "faint", tight=True
        )

    def shift(self, change: Shift) -> list[str]:
        """Change the foe, never to less than its first attack, and say what did change."""
        battle, foe = self.battle, self.foe
        limited = {
            "hp": min(foe.hp, max(1, battle.hp + change.hp)),
            "attack": max(foe.attack, battle.attack + change.attack),
            "defence": max(0, battle.defence + change.defence),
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

    def act(self, *, blocked: bool) -> None:
        """Make the move that was shown."""
        turn, move = self.turn, self.intent
        outcome = []
        if self.threat:
            damage = self.threat // 2 if blocked else self.threat
            outcome.append(f"-{damage} HP{', blocked' if blocked else ''}")
            hurt(turn, damage)
        if drained := min(move.drain, turn.hero.sp):
            turn.hero.sp -= drained
            outcome.append(f"-{drained} SP")
        if move.snatch:
            outcome.append("nothing taken" if blocked else self._snatch())
        outcome += self.shift(move.gains)
        lap, place = divmod(self.battle.step, len(self.plan) or 1)
        turn.say(varied(move.text, lap + place), aside(outcome, "bad"), tight=True)

    def _snatch(self) -> str:
        turn = self.turn
        items = (item for item, _ in turn.pack.contents(turn.hero.inventory))
        loose = [item for item in items if not item.is_powerup and not item.essential]
        if not loose:
            return "nothing taken"
        dearest = max(loose, key=lambda item: item.cost)
        inventory.remove(turn.hero.inventory, dearest.id)
        inventory.add(self.battle.snatched, dearest.id)
        return f"{dearest.name} taken"

    def end_round(self, *, stung: bool) -> None:
        """What happens by itself after both sides have moved."""
        turn, battle, foe = self.turn, self.battle, self.foe
        if battle.flood:
            hurt(turn, battle.flood)
            turn.say("The flood drags at you.", aside([f"-{battle.flood} HP"], "bad"), tight=True)
        if not stung and (regrown := min(foe.regrows, foe.hp - battle.hp)):
            battle.hp += regrown
            turn.beats.append(Beat("mend", "foe", regrown))
            turn.say("It grows back.", aside([_change("hp", regrown)], "bad"), tight=True)

    def change_phase(self) -> None:
        battle, foe = self.battle, self.foe
        for phase in foe.phases[battle.phase :]:
            if battle.hp * 100 > foe.hp * phase.at:
                return
            battle.phase += 1
            if phase.plan:
                battle.step = 0
            self.turn.say(phase.text, aside(self.shift(phase.gains), "bad"), tone="place")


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
    if not turn.hero.battle:
        return []
    noun = Fight(turn).foe.noun
    return [Noun(noun.kind, noun.id, noun.name, (*noun.also, "foe", "enemy", "boss"))]


def begin_battle(turn: Turn, foe: Foe) -> None:
    turn.hero.battle = Battle(foe.id, isinstance(foe, Boss), foe.hp, foe.attack, foe.defence)
    turn.narrate(turn.wording(foe.intro), "bad" if not isinstance(foe, Boss) else "plain")
    turn.it = foe.noun
    fight = Fight(turn)
    if turn.hero.level == 1 and not turn.hero.xp:
        turn.say("A fight! `attack`, `use` an item, or `flee`.", tone="faint")
    turn.say(f"{capitalised(foe.name)}: level {foe.level}, {foe.hp} HP.", tone="title")
    fight.choose_intent()


def describe(turn: Turn) -> None:
    fight = Fight(turn)
    foe = fight.foe
    turn.narrate(foe.look)
    facts = [f"level {foe.level}", f"{fight.battle.hp} of {foe.hp} HP", *fight.traits()]
    if weak_to := fight.known_weak_to:
        facts.append(f"weak to {listed(turn.pack.items[item].name for item in weak_to)}")
    turn.say(f"{capitalised(foe.name)}: {', '.join(facts)}.", tone="title")
    fight.announce()
