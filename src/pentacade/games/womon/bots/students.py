"""Bots that play whole terms. They see only the view and the timetable, and never rewind."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from pentacade.engine.dice import Dice
from pentacade.engine.errors import Failure
from pentacade.engine.referee import Referee
from pentacade.engine.sandbox import Sandbox
from pentacade.engine.view import Reply
from pentacade.games.womon.bots import tactics
from pentacade.games.womon.game import GAME
from pentacade.games.womon.schema.academy import Activity
from pentacade.games.womon.schema.ids import PERIODS, REST
from pentacade.games.womon.schema.pack import WomonPack

_MOST_COMMANDS_A_DAY = 200
_STOCKED = 12
"""Enough treats for an expedition."""
_SAVING_FOR = 5
"""The last days, in which groats are kept for the trial."""


@dataclass(frozen=True)
class Character:
    """What a bot cares about."""

    name: str
    tames: bool = True
    befriends: bool = True
    studies: bool = True
    only: str = ""
    """An activity to do whenever it is on, and nothing else."""
    is_random: bool = False


ALL_ROUNDER = Character("all-rounder")
RANDOM = Character("random", is_random=True)
CHARACTERS = (
    ALL_ROUNDER,
    Character("no homework", studies=False),
    Character("loner", befriends=False),
    Character("socialite", tames=False),
    Character("idler", tames=False, befriends=False, only=REST),
    RANDOM,
)


class Student:
    def __init__(self, pack: WomonPack, seed: int, character: Character) -> None:
        self.pack, self.character = pack, character
        self.game = Sandbox(Referee(GAME, pack), seed)
        self.commands: list[str] = []
        self._ripe: Collection[str] = ()
        self._whims = Dice(seed + 1)

    @property
    def status(self) -> dict[str, Any]:
        return self.game.reply.view.status

    @property
    def offered(self) -> list[str]:
        return [action.command for action in self.game.reply.actions]

    def play(self, watch: Callable[[Reply], object] = lambda reply: None) -> "Student":
        watch(self.game.reply)
        while self.status["outcome"] == "playing":
            for command in self.next_commands():
                if not self.game.send(command).ok:
                    raise Failure(f"The bot's `{command}` was refused on day {self.status['day']}.")
                self.commands.append(command)
                watch(self.game.reply)
            if len(self.commands) > _MOST_COMMANDS_A_DAY * self.status["day"]:
                raise Failure(f"The bot is going round in circles on day {self.status['day']}.")
        return self

    def next_commands(self) -> Iterator[str]:
        """Each is sent before the next is worked out."""
        facts = self.status["screen"]
        match "random" if self.character.is_random else self.status["state"]:
            case "planning":
                yield from self._plan_the_day(facts)
            case "start":
                yield from self._pack_up(facts) if "wild" in facts else [self._set_about(facts)]
            case "social":
                yield self._converse(facts)
            case "pact":
                yield tactics.make_vows(facts, self.offered)
            case "exploring":
                yield self._pick_a_trail(facts)
            case "encounter":
                yield from self._tame(facts)
            case "combat":
                yield tactics.fight(facts)
            case "trial":
                yield from self._stock_up_for_the_trial()
            case _:
                yield self._whims.pick(self._choices())

    def _choices(self) -> list[str]:
        """The screen's own cards and buttons, without the notebook and the menus."""
        actions = self.game.reply.actions
        return [action.command for action in actions if action.group in ("Cards", "Moves")]

    def _favourite(self, among: list[str]) -> str:
        """The closest, of those who are worth the time."""
        return max(among, key=lambda id: (self._is_courting(id), self.status["bonds"][id]))

    def _is_courting(self, id: str) -> bool:
        """Whether there is more to be had of them: a place in the stands, a story or the pact."""
        bonds: dict[str, int] = self.status["bonds"]
        figures = self.pack.figures
        closest = sorted(bonds, key=bonds.__getitem__, reverse=True)[: figures.marks.cheers]
        if bonds[id] < figures.talk.friend:
            return bonds[id] >= bonds[closest[-1]]
        is_short = bonds[id] < figures.talk.chapters[: figures.pact.chapters or 1][-1]
        return id in self._ripe or (id == closest[0] and is_short and not self.status["partner"])

    def _plan_the_day(self, facts: tactics.Facts) -> Iterator[str]:
        self._ripe = facts["ripe"]
        energy, has_been_out = self.status["energy"], False
        for period in PERIODS:
            wishes = self._wishes(facts, period, has_been_out)
            places = (self.pack.places[id] for id in wishes if id in self.pack.places)
            possible = (it for it in places if period in it.periods and it.energy <= energy)
            place = next(possible, None)
            energy += -place.energy if place else self.pack.figures.days.nap
            has_been_out |= place is not None and place.id in self.pack.wilds
            if facts["plan"][period] != (place.id if place else REST):
                yield f"{period} {place.name if place else REST}"
        yield "begin"

    def _wishes(self, facts: tactics.Facts, period: str, has_been_out: bool) -> list[str]:
        """Places, the most wanted first."""
        character, activities = self.character, self.pack.activities.values()
        day = self.status["day"]
        days_left = self.pack.figures.days.term - day
        if character.only:
            return [character.only]
        if period == "night":
            wants_rumours = character.tames and character.studies and days_left in (2, 4)
            return [it.id for it in activities if it.gives.rumours and wants_rumours]
        wishes = []
        if character.tames:
            is_stocked = sum(self.status["treats"].values()) >= _STOCKED
            if is_stocked and not has_been_out and day % 2 == 0 and days_left > 2:
                wishes += [id for id, wild in reversed(facts["at_large"].items()) if wild > 1]
            if not is_stocked or days_left <= 2:
                wishes += [it.id for it in activities if _makes_treats(it)]
            if character.studies and day % 4 == 1:
                wishes += [it.id for it in activities if it.gives.facts or it.gives.training > 1]
        friend = self._favourite(list(self.pack.people))
        if character.befriends:
            wishes += [id for id, there in facts["expected"].items() if friend in there]
        return [*wishes, *(it.id for it in activities if it.gives.groats), *self.pack.activities]

    def _set_about(self, facts: tactics.Facts) -> str:
        friend = self._favourite(facts["company"])
        if self.character.befriends and not self.character.only and self._is_courting(friend):
            return f"shadow {self.pack.people[friend].name}"
        return self._choices()[0]

    def _converse(self, facts: tactics.Facts) -> str:
        if not self.character.befriends:
            return "leave"
        is_worth_cards = self._is_courting(facts["with"]) or "deliver" in self.offered
        return tactics.converse(facts, self.offered) if is_worth_cards else "chat"

    def _buy(self, flavour: str, count: int) -> Iterator[str]:
        for treat in (it for it in self.pack.treats.values() if it.flavour == flavour):
            lacking = count - self.status["treats"].get(treat.id, 0)
            if (affordable := min(lacking, self.status["groats"] // treat.price)) > 0:
                yield f"buy {affordable} {treat.name}"

    def _pack_up(self, facts: tactics.Facts) -> Iterator[str]:
        if self.pack.figures.days.term - self.status["day"] > _SAVING_FOR:
            for flavour in facts["loves"][:2]:
                yield from self._buy(flavour, 3)
        invitations = [it for it in self.offered if it.startswith("invite ")]
        if invitations and self.character.befriends:
            yield self._whims.pick(invitations)

        kits = [it for it in self.pack.kits.values() if f"take {it.name}" in self.offered]
        yield f"take {max(kits, key=lambda kit: (kit.patience, -kit.price)).name}"

    def _pick_a_trail(self, facts: tactics.Facts) -> str:
        has_treats = sum(self.status["treats"].values()) >= _STOCKED // 3
        trails = facts["trails"]
        wanted = "monster" if has_treats else "spot"
        way = max(trails, key=lambda it: (trails[it]["kind"] == wanted, bool(trails[it]["name"])))
        return f"go {way}" if has_treats or trails[way]["kind"] == "spot" else "home"

    def _tame(self, facts: tactics.Facts) -> Iterator[str]:
        is_the_trial = facts["monster"] == self.pack.story.trial.beast
        for spell in self.pack.spells.values() if is_the_trial else ():
            is_apt = {"calm": facts["temper"] + 1 >= facts["limit"], "linger": True}.get(spell.does)
            command = f"read {spell.name} scroll"
            if is_apt and command in self.offered and command not in self.commands:
                yield command
                yield "aloud" if "aloud" in self.offered else "back"
        yield tactics.tame(self.status["screen"], tactics.vary_treats)

    def _stock_up_for_the_trial(self) -> Iterator[str]:
        for flavour in self.status["screen"]["tastes"][:2]:
            yield from self._buy(flavour, 5)
        for spell in (it for it in self.pack.spells.values() if it.does in ("calm", "linger")):
            if f"buy {spell.name} scroll" in self.offered:
                yield f"buy {spell.name} scroll"
        yield "continue"


def _makes_treats(activity: Activity) -> bool:
    return any(it.gives.treats for it in activity.variants.values()) or bool(activity.gives.treats)
