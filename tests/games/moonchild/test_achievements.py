"""Each of the twelve is earned by the real rules, and not by a near miss."""

import pytest

from pentacade.engine.achievements import Trophies
from pentacade.games.moonchild.battle import meeting
from pentacade.games.moonchild.bots import model
from tests.support.moonchild import Tour
from tests.support.playing import shipped

CREW = ["gaffer", "lugs", "spots", "one-two", "capo"]
MIGHTY = {"atk": 9999, "acc": 9999}


def pack():
    return shipped("moonchild").pack


def fresh():
    return Tour(shipped("moonchild"))


def earned(game):
    turn = game.peek()
    return turn.document(Trophies, turn.player.id).earned


def bring_about(game, flag):
    """Stand where a command would set the flag, with all that it needs, and give it."""
    act = next(act for act in model.acts(pack()) if ("flag", flag) in act.gains)
    room, had = pack().rooms[act.room or "van"], game.peek().ted.flags
    flags = {*had, *(id for kind, id in act.when.needs if kind == "flag")}
    flags |= {id for rival in act.rivals for _, id in rival.when.lacks} - {flag}
    game.given(
        planet=room.planet or "services",
        room=room.id,
        flags=flags - {id for _, id in act.when.lacks} | {*filter(None, [room.boss])},
        inventory={id: 1 for kind, id in act.when.needs if kind == "item"},
        worn={},
    )(act.command)
    assert flag in game.peek().ted.flags, game.text


def facing(foe, level=10, **ted):
    game = fresh().given(level, room="forecourt", **ted)
    game.arrange(lambda turn: meeting.begin(turn, (pack().foes | pack().bosses)[foe]))
    return game


def test_there_are_twelve():
    assert len(pack().achievements) == 12


def test_tough_crowd():
    (game := fresh())("out", "play", "north", "sing to dog")
    assert earned(game) == set()
    assert "Achievement: Tough Crowd" in game("play")


def test_your_call_is_important_to_us():
    (game := fresh())("out", "north", "west", "wait")
    assert earned(game) == set()
    game("wait")
    assert earned(game) == {"important-to-us"}


def test_dont_bore_us():
    game = facing("busker", stats={"acc": 9999})
    game.arrange(lambda turn: setattr(turn.ted.battle, "step", 0))
    while not game["foe"]["next"]["slow"]:
        game("pick slide")
    (blocked := game.fork())("block")
    assert earned(blocked) == set()
    game("pick slide")
    assert earned(game) == {"get-to-the-chorus"}


@pytest.mark.parametrize(("hp", "expected"), [(75, {"saved-by-the-cowbell"}), (76, set())])
def test_saved_by_the_cowbell(hp, expected):
    game = facing("busker", stats=MIGHTY, hp=hp)
    assert "You win" in game("attack")
    assert earned(game) == expected


def test_one_louder():
    game, streak = facing("mosh-pit", stats={"def": 9999, "acc": 4}), 0
    while streak < 11:
        assert earned(game) == set()
        streak = 0 if "a miss" in game.given(10)("attack").split("\n")[0] else streak + 1
        game.arrange(lambda turn: setattr(turn.ted.battle, "hp", 500))
    assert earned(game) == {"one-louder"}


@pytest.mark.parametrize(
    ("achievement", "flags"),
    [
        ("full-hammocks", CREW),
        ("influences", [move.flag for move in pack().moves.values() if move.flag]),
        ("benefit-gig", pack().achievements["benefit-gig"].of),
        ("rarities", pack().achievements["rarities"].of),
    ],
)
def test_a_set_is_earned_by_its_last_member(achievement, flags):
    game = fresh()
    for flag in flags:
        assert achievement not in earned(game)
        bring_about(game, flag)
    assert achievement in earned(game)


@pytest.mark.parametrize(
    ("last", "expected"),
    [(["delta-rhymed", "delta-rocked"], True), (["under-the-mattress", "errand-services"], False)],
)
def test_standing_ovation(last, expected):
    planet = pack().deeds[last[0]].planet
    others = {flag for flag, deed in pack().deeds.items() if deed.planet == planet} - {*last}
    game = fresh().given(flags=others)
    for flag in last:
        assert "standing-ovation" not in earned(game)
        bring_about(game, flag)
    assert ("standing-ovation" in earned(game)) == expected


def test_union_rates():
    game = fresh().given(flags={*CREW}, floyds=6000)
    for roadie in CREW:
        assert earned(game) == set()
        game(f"pay {roadie}")
    assert earned(game) == {"union-rates"}


@pytest.mark.parametrize(
    ("foe", "ted", "expected"),
    [
        ("smallprint", {"worn": {}}, True),
        ("smallprint", {}, False),
        ("busker", {"worn": {}}, False),
    ],
)
def test_air_guitar(foe, ted, expected):
    game = facing(foe, stats=MIGHTY, **ted)
    assert "You win" in game.fight_it_out()
    assert ("air-guitar" in earned(game)) == expected
