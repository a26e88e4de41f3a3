"""What a listener hears."""

from collections import Counter
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest
from msgspec.structs import replace

from pentacade.engine.view import Span
from pentacade.games.turkey.race.commentary import commentary
from pentacade.games.turkey.race.commentary.remarks import Story, length, time_left, worded
from pentacade.games.turkey.race.updates import Kind, Position, Update
from pentacade.games.turkey.schema.script import TOPICS
from tests.support.turkey import (
    ALWAYS,
    bird,
    calm,
    happenings,
    house_field,
    house_race,
    race,
    shipped_pack,
)


def called(run, seed=1, number=None):
    return commentary(shipped_pack(), seed, run.entrants, run.updates, number)


@cache
def house_call(seed):
    return called(house_race(seed), seed, number=seed)


def text(remark):
    return "".join(span.text for span in remark.prose.spans)


def wording(remark):
    """Without the names and figures, which differ from race to race."""
    fixed = "".join(span.text for span in remark.prose.spans if span.tone != "player")
    for filler in (*(it.owner for it in shipped_pack().house.values()), "and", "about"):
        fixed = fixed.lower().replace(filler.lower(), "")
    return "".join(filter(str.isalpha, fixed))


def topics(call):
    return [remark.topic for remarks in call for remark in remarks]


@pytest.fixture(scope="module")
def seeds(scale):
    return range(scale(60, 2000))


def test_an_update_has_at_most_two_lines_and_many_have_none(seeds):
    for seed in seeds:
        counts = Counter(map(len, house_call(seed)))
        assert max(counts) <= 2
        assert counts[0] >= 30


def test_something_is_said_at_least_every_half_minute(seeds):
    dull, deserted = race(calm()), race(calm(wolf=ALWAYS, dodge=0))
    for call in [*map(house_call, seeds), called(dull), called(deserted)]:
        spoken = [number for number, remarks in enumerate(call, start=1) if remarks]
        assert max(b - a for a, b in pairwise([0, *spoken, 120])) <= 6


def test_no_wording_repeats_within_a_race(seeds):
    brawl = race(calm(wolf=ALWAYS, dodge=ALWAYS, attack=ALWAYS), *[bird("dive-bomb")] * 5)
    for call in [*map(house_call, seeds), called(brawl)]:
        heard = [wording(remark) for remarks in call for remark in remarks]
        assert len(set(heard)) == len(heard)


def test_little_repeats_across_ten_races():
    races = [[wording(it) for remarks in house_call(seed) for it in remarks] for seed in range(10)]
    heard = Counter(line for lines in races for line in lines)
    assert len(heard) > 0.75 * heard.total()
    assert max(heard.values()) <= 4
    assert all(len(set(a) & set(b)) < 0.05 * len(b) for a, b in pairwise(races))


def test_a_line_depends_only_on_the_race_so_far():
    run = house_race(4)
    for cut in (1, 30, 59, 108, 119):
        so_far = commentary(shipped_pack(), 4, run.entrants, run.updates[:cut], 4)
        assert so_far == house_call(4)[:cut]


def test_every_kind_of_event_and_story_is_called(seeds):
    heard = {topic for seed in seeds for topic in topics(house_call(seed))}
    kinds = {*get_args(Kind), "pardon-wolf"} - {"pardon"}
    stories = {"duel", "comeback", "positions", "colour", "banter", "closing-tight", "won-late"}
    assert kinds | stories <= heard


def test_the_start_half_way_the_final_minute_and_the_winner_are_called():
    call = house_call(1)
    marks = [topics([call[number - 1]])[0] for number in (1, 60, 109)]
    assert marks == ["start", "half-way", "final-minute"]
    assert call[-1][0].birds[0] == house_race(1).order[0]


def test_a_listener_hears_of_every_bird_that_leaves_the_race(seeds):
    for seed in seeds:
        for fate in ("eaten", "wandered"):
            for number, event in happenings(house_race(seed), fate):
                told = [(it.topic, it.birds[:1]) for it in house_call(seed)[number - 1]]
                assert (fate, (event.bird,)) in told or number == 120


def test_a_position_report_names_everyone_racing_in_order(seeds):
    for seed in seeds:
        run = house_race(seed)
        for update, remarks in zip(run.updates, house_call(seed), strict=True):
            for remark in (it for it in remarks if it.topic in ("positions", "half-way")):
                named = [span.text for span in remark.prose.spans if span.tone == "player"]
                racing = [run.entrants[lane].name for lane in update.racing]
                assert list(dict.fromkeys(named)) == racing


def test_a_pardon_is_told_for_what_it_was():
    wolves = race(calm(wolf=ALWAYS, dodge=0), bird("mayors-pardon"))
    strays = race(calm(distraction=5_00, wander=ALWAYS), bird("mayors-pardon"))
    for run, told in ((wolves, "pardon-wolf"), (strays, "pardon-stray")):
        assert [topic for topic in topics(called(run)) if "pardon" in topic] == [told]


@pytest.mark.parametrize(
    ("lead", "pose", "topic"),
    [
        (0, "running", "won-tie"),
        (5, "running", "won-photo"),
        (100 * 36, "flying", "won"),
        (500 * 36, "running", "won-runaway"),
        (100 * 36, "eaten", "won-eaten"),
        (100 * 36, "wandered", "won-wandered"),
    ],
)
def test_the_finish_is_called_for_what_it_was(lead, pose, topic):
    birds = (Position(9000 + lead, 0, pose), *[Position(9000, 0, "running")] * 4)
    updates = [Update(number, birds, (0, 1, 2, 3, 4)) for number in range(1, 121)]
    call = commentary(shipped_pack(), 1, house_field(1), updates)
    assert topics(call[-1:]) == [topic, "result"]
    assert ("closing-absent" in topics(call)) == (pose in ("eaten", "wandered"))


def test_names_stay_text():
    name, owner = "{other} `quit` {0.x} <b>%s", "ann {bird} `help`"
    field = [replace(bird("ninja", speed=10), name=name, owner=owner)] * 5
    run = race(shipped_pack(), *field)
    call = [remarks for number in range(5) for remarks in called(run, number=number)]
    spans = [span for remarks in call for remark in remarks for span in remark.prose.spans]
    assert {span.text for span in spans if span.tone == "player"} == {name, owner}
    assert not any(set("{}`") & set(span.text) for span in spans if span.tone != "player")


def test_every_line_in_the_pack_can_be_spoken():
    fillers = {"gap": "3 yards", "distance": "9 yards", "left": "5 seconds"}
    lanes = {"field": range(5), "chasers": [1, 2], "last": [2]}
    for topic, lines in shipped_pack().script.lines.items():
        assert len(set(lines)) == len(lines) >= 2 * TOPICS[topic].usual
        for line in lines:
            spans = worded(line, Story(topic, (0, 1), fillers | lanes), house_field(1), "plain")
            spoken = "".join(span.text for span in spans)
            assert not set("{}") & set(spoken)
            assert not spoken[0].islower()


def test_a_house_birds_owner_starts_a_sentence_with_a_capital():
    field = [replace(house_field(1)[0], owner="the Hall")]
    spans = worded("{owner} waves. Hello, {owner}.", Story("colour", (0,)), field, "plain")
    assert [spans[0], spans[2]] == [Span("The Hall"), Span("the Hall")]


def test_lengths_and_times_are_in_plain_words():
    lengths = ["1 inch", "35 inches", "1 yard", "2,000 yards"]
    assert [length(inches) for inches in (1, 35, 40, 72_000)] == lengths
    times = ["about 8 minutes", "5 minutes", "10 seconds"]
    assert [time_left(update) for update in (20, 60, 118)] == times


def test_each_line_says_who_is_speaking():
    voices = {text(remark).split(":")[0] for remarks in house_call(1) for remark in remarks}
    assert voices == {"Hattie", "Walt"}
