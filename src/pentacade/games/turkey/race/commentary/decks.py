"""Deals the pack's lines, so that none is heard twice in a race."""

from collections import Counter
from collections.abc import Sequence

from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.luck import shuffled
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.schema.script import TOPICS

_HIGH_LEVEL = 8
_LOW_LEVEL = 2


class Decks:
    def __init__(self, pack: TurkeyPack, seed: int, entrants: Sequence[Entrant], turn: int) -> None:
        """Each `turn` starts in every deck about where the one before it would have left off."""
        self._lines = pack.script.lines
        self._turn = turn
        self._heard: set[str] = set()
        self._dealt: Counter[str] = Counter()
        colour = [
            (lane, lines)
            for lane, entrant in enumerate(entrants)
            for lines in _colour_of(pack, entrant)
        ]
        self._colour = [colour[index] for index in shuffled(seed, "colour", len(colour))]

    def deal(self, topic: str) -> str | None:
        """Past its usual share, a race draws on the far side of the deck, not the next race's."""
        lines, usual = self._lines[topic], TOPICS[topic].usual
        self._dealt[topic] += 1
        beyond = len(lines) // 2 if self._dealt[topic] > usual else 0
        return self._unheard(lines, self._turn * usual + beyond)

    def colour(self, lanes: Sequence[int]) -> tuple[int, str] | None:
        """A line on the character or build of one of these birds, the earliest that has any."""
        for lane in lanes:
            for subject in self._colour:
                if subject[0] == lane and (line := self._unheard(subject[1], self._turn)):
                    self._colour.remove(subject)
                    return lane, line
        return None

    def _unheard(self, lines: Sequence[str], start: int) -> str | None:
        for step in range(len(lines)):
            if (line := lines[(start + step) % len(lines)]) not in self._heard:
                self._heard.add(line)
                return line
        return None


def _colour_of(pack: TurkeyPack, entrant: Entrant) -> list[Sequence[str]]:
    """Each thing that is remarkable about a bird, as the lines that could be said of it."""
    subjects: list[Sequence[str]] = [perk.colour for perk in pack.perks_named(entrant.perks)]
    for stat, level in entrant.stats.levels.items():
        if level >= _HIGH_LEVEL:
            subjects.append(pack.stats[stat].high)
        elif level <= _LOW_LEVEL:
            subjects.append(pack.stats[stat].low)
    if entrant.house and (bird := pack.house.get(entrant.house_id)):
        subjects = [bird.colour, bird.colour, *subjects[:2]]
    return subjects
