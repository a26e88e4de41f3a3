"""What to mention, and when to keep quiet."""

from collections.abc import Iterable, Iterator, Sequence

from pentacade.engine.view import Prose, Span
from pentacade.games.turkey.race.commentary import standings
from pentacade.games.turkey.race.commentary.decks import Decks
from pentacade.games.turkey.race.commentary.remarks import Remark, Story, length, worded
from pentacade.games.turkey.race.entrant import Entrant
from pentacade.games.turkey.race.luck import throw
from pentacade.games.turkey.race.updates import (
    FINAL_MINUTE,
    HALF_WAY,
    LANES,
    UPDATES,
    Event,
    Update,
)
from pentacade.games.turkey.schema.pack import TurkeyPack
from pentacade.games.turkey.schema.script import TOPICS, Topic

MOST_LINES = 2

_HEADLINES = ("eaten", "wandered", "pardon", "wolf", "redirect", "dodged", "outflown", "caw")
"""Always told, and in this order if they crowd one update."""
_INCIDENTS = {"dive": 4, "attack": 7, "gust": 15, "draft": 25, "temper": 25, "tumble": 18}
"""Told unless the like was, within so many updates."""
_ROUTINE = {"distracted": 25, "take-off": 20, "tired": 28}
"""The same, but only to fill a pause."""
_SEQUELS = {"refocused": ("distracted",), "landing": ("take-off", "gust"), "startled": ("caw",)}
"""Told only to a listener who heard how they began."""
_SEQUEL_UPDATES = 8

_CLOSING_CALLS = (112, 115, 118)
_CLOSE_CALLS = (114, 117, 119)
"""These too, if the race is still open."""
_FIRST_LEAD = 8
_BETWEEN_LEADS = 4
_BETWEEN_POSITIONS = 13
_BETWEEN_FEATURES = 25
_BETWEEN_COLOUR = 11
_PAUSE = 2
_SILENCE = 4

_COLOUR = Topic((), voice="pundit")


def commentary(
    pack: TurkeyPack,
    seed: int,
    entrants: Sequence[Entrant],
    updates: Iterable[Update],
    race_number: int | None = None,
) -> list[tuple[Remark, ...]]:
    """The remarks on each update, from the first. More updates never change the earlier ones."""
    booth = Booth(pack, seed, entrants, race_number)
    return [booth.call(update) for update in updates]


class Booth:
    """Is shown a race's updates one at a time, in order."""

    def __init__(
        self,
        pack: TurkeyPack,
        seed: int,
        entrants: Sequence[Entrant],
        race_number: int | None = None,
    ) -> None:
        """Races with consecutive numbers share as few lines as they can. Else the seed chooses."""
        turn = throw(seed, "script", 1, 1)[0][0] if race_number is None else race_number
        self._decks = Decks(pack, seed, entrants, turn)
        self._voices = pack.script.commentators
        self._entrants = entrants
        self._seen: list[Update] = []
        self._said: list[Remark] = []
        self._told: dict[str, int] = {}
        """When each topic last came up."""
        self._spoke = 0
        self._coloured = [0] * LANES
        self._leader: int | None = None
        """As far as a listener knows."""
        self._latest: dict[int, tuple[str, int]] = {}
        """The last topic of which each bird was the subject, and when."""

    def call(self, update: Update) -> tuple[Remark, ...]:
        self._seen.append(update)
        self._said = []
        self._tell(self._news(update), MOST_LINES)
        if update.number < UPDATES:
            self._tell(self._incidents(update), 1 if self._quiet_for() < _PAUSE else MOST_LINES)
        if self._quiet_for() >= _PAUSE:
            self._tell(self._small_talk(update), 1)
        if self._quiet_for() >= _PAUSE and update.number < FINAL_MINUTE - _PAUSE:
            self._add_colour(update)
        if self._quiet_for() > _SILENCE:
            self._tell([standings.positions(update), Story("banter")], 1)
        return tuple(self._said)

    def _news(self, update: Update) -> Iterator[Story | None]:
        """What a listener must be told, the weightiest first."""
        if update.number == UPDATES:
            yield from standings.finish(self._seen)
        if update.number == 1:
            yield Story("start", (), {"field": range(LANES)})
        yield from self._events(update, _HEADLINES)
        if update.number == FINAL_MINUTE:
            yield standings.positions(update, "final-minute")
        yield self._sprints(update)
        yield self._new_leader(update)
        if update.number == HALF_WAY:
            yield standings.positions(update, "half-way")
        if update.number in _CLOSING_CALLS + _CLOSE_CALLS and not self._said:
            story = standings.closing(self._seen)
            if update.number in _CLOSING_CALLS or (story and story.topic != "closing-clear"):
                yield story
        for story in self._events(update, ("eaten",)):
            yield Story("reassurance", story.birds)
        yield from filter(self._follows_on, self._events(update, _SEQUELS))

    def _follows_on(self, story: Story) -> bool:
        if story.topic == "landing" and self._said:
            return False
        topic, when = self._latest.get(story.birds[-1], ("", 0))
        recent = self._seen[-1].number - when <= _SEQUEL_UPDATES
        return topic in _SEQUELS[story.topic] and recent

    def _incidents(self, update: Update) -> Iterator[Story | None]:
        if self._since("comeback") >= _BETWEEN_FEATURES:
            yield standings.comeback(self._seen)
        for story in self._events(update, _INCIDENTS):
            fells_leader = story.topic in ("attack", "dive") and story.birds[1] == self._leader
            if fells_leader or self._may_repeat(story, _INCIDENTS[story.topic]):
                yield story

    def _small_talk(self, update: Update) -> Iterator[Story | None]:
        if min(update.number, self._since("positions")) >= _BETWEEN_POSITIONS:
            due_anyway = any(0 < mark - update.number < 6 for mark in (HALF_WAY, FINAL_MINUTE))
            if not due_anyway and update.number < FINAL_MINUTE:
                yield standings.positions(update)
        if self._since("duel") >= _BETWEEN_FEATURES:
            yield standings.duel(self._seen)
        for story in self._events(update, _ROUTINE):
            decisive = update.number >= FINAL_MINUTE and story.birds[0] in update.racing[:2]
            if decisive or self._may_repeat(story, _ROUTINE[story.topic]):
                yield story

    def _may_repeat(self, story: Story, after: int) -> bool:
        """A temper is mentioned only straight after the fall that roused it."""
        if story.topic == "temper" and not any(story.birds[0] in it.birds for it in self._said):
            return False
        return self._since(story.topic) >= after

    def _events(self, update: Update, kinds: Iterable[str]) -> Iterator[Story]:
        """Of each kind in turn, those of the birds in front first."""
        events = sorted(update.events, key=lambda event: update.order.index(event.bird))
        for kind in kinds:
            yield from (self._story(update, event) for event in events if event.kind == kind)

    def _story(self, update: Update, event: Event) -> Story:
        topic: str = event.kind
        if topic == "pardon":
            pounced = len(self._seen) > 1 and self._seen[-2].chased == event.bird != update.chased
            topic = "pardon-wolf" if pounced else "pardon-stray"
        birds = (event.bird,) if event.other is None else (event.bird, event.other)
        return Story(topic, birds, {"distance": length(update.birds[event.bird].distance)})

    def _sprints(self, update: Update) -> Story | None:
        lanes = tuple(event.bird for event in update.events if event.kind == "sprint")
        topic = "sprints" if len(lanes) > 1 else "sprint"
        return Story(topic, lanes, {"field": lanes}) if lanes else None

    def _new_leader(self, update: Update) -> Story | None:
        """While the lead flickers, only some of the changes are told."""
        racing, known = update.racing, self._leader
        if update.number < _FIRST_LEAD or not racing or racing[0] == known:
            return None
        if known is None:
            return standings.positions(update)
        if known not in racing:
            return Story("lead-inherited", (racing[0], known))
        if self._since("lead") >= _BETWEEN_LEADS or update.number >= FINAL_MINUTE:
            return Story("lead", (racing[0], known))
        return None

    def _add_colour(self, update: Update) -> None:
        """The pundit takes the birds in turn, and strays from the subject now and then."""
        if min(self._since("colour"), self._since("banter")) < _BETWEEN_COLOUR:
            return
        lanes = sorted(update.racing, key=self._coloured.__getitem__)
        digress = self._since("banter") >= 3 * _BETWEEN_COLOUR and "colour" in self._told
        if not digress and (found := self._decks.colour(lanes)):
            lane, line = found
            self._coloured[lane] = update.number
            self._say(line, Story("colour", (lane,)), _COLOUR)
        else:
            self._tell([Story("banter")], 1)

    def _tell(self, stories: Iterable[Story | None], most: int) -> None:
        """A topic whose lines have all been heard is passed over."""
        for story in stories:
            if len(self._said) >= most:
                return
            if story and (line := self._decks.deal(story.topic)):
                self._say(line, story, TOPICS[story.topic])

    def _say(self, line: str, story: Story, topic: Topic) -> None:
        speaker = Span(f"{getattr(self._voices, topic.voice)}: ", "faint")
        prose = Prose((speaker, *worded(line, story, self._entrants, topic.tone)))
        self._said.append(Remark(story.topic, story.birds, prose))
        self._spoke = self._told[story.topic] = self._seen[-1].number
        if "chasers" in story.fillers or story.topic == "alone":
            self._told["positions"] = self._spoke
            self._leader = story.birds[0]
        elif story.topic.startswith("lead"):
            self._leader = story.birds[0]
        elif story.birds and story.topic != "colour":
            self._latest[story.birds[0]] = (story.topic, self._spoke)

    def _since(self, topic: str) -> int:
        return self._seen[-1].number - self._told.get(topic, -UPDATES)

    def _quiet_for(self) -> int:
        return self._seen[-1].number - self._spoke
