"""`check` gives the commands that strand an SPRQ player, and they do so in the real game."""

import json

from pentacade.engine.adventure import verdicts
from pentacade.games.sprq.bots.solver import solve
from pentacade.studio.check import check
from tests.support.sprq import Adventure

EDIBLE = ('kind = "errand"\nessential = true', 'kind = "healing"\nhp = 5\ncost = 1')
CHUTE = (
    'text = "Dark."\nexits = { north = "lane" }',
    'text = "Dark."\n[regions.below]\nname = "Below"\nlevel = 1\nrespawn = "cellar"\n'
    'welcome = "Down."\nwaking = "Up."\nresting = "Ah."',
)


def with_no_holes(village):
    return village.edit("rooms.toml", '"hole",', "")


def with_a_pit(village):
    village.edit("rooms.toml", '"Cellar"\nregion = "village"', '"Cellar"\nregion = "below"')
    return village.edit("rooms.toml", *CHUTE)


def stranded(village):
    """A new game, after the very commands that `check` printed."""
    checked = check(village.folder())
    (error,) = (str(finding) for finding in checked.findings if not finding.warning)
    commands = error.partition("With --seed 1: ")[2].split("; ")
    assert json.loads(checked.as_json())["verdict"]["dead_ends"] == [commands]
    assert not checked.passed
    assert checked.conclusion()[0].endswith("but it has 1 dead end.")
    (game := Adventure(village.referee(), 1))(*commands)
    return game, error


def test_an_edible_key_is_a_dead_end(village):
    game, error = stranded(village.edit("pack.toml", *EDIBLE))
    assert error.startswith(village.place_of("pack.toml", "[items.crank]"))
    assert game["room"] == "Glade"
    game.refuses("get crank")
    game("west", "north", "north", "north")
    game.refuses("use crank on winch")
    assert "The gate is down" in game.refuses("north")


def test_an_edible_key_that_is_essential_comes_back(village):
    village.edit("pack.toml", 'kind = "errand"', 'kind = "healing"\nhp = 5')
    assert check(village.folder()).passed
    game = Adventure(village.referee(), 1).arrange(room="glade", hp=1)
    game("get crank", "use crank", "get crank")
    assert game["inventory"] == {"crank": 1}


def test_a_one_way_door_past_a_needed_item_is_a_dead_end(village):
    with_no_holes(village).edit("rooms.toml", 'exits.south = "square"\n', "")
    village.edit("rooms.toml", '"Gate"\nregion = "village"', '"Gate"\nregion = "beyond"')
    village.edit("rooms.toml", '"Bridge"\nregion = "village"', '"Bridge"\nregion = "beyond"')
    beyond = CHUTE[1].partition("\n")[2].replace("below", "beyond").replace("cellar", "gate")
    (village.path / "beyond.toml").write_text(beyond)
    game, error = stranded(village)
    assert error.startswith(village.place_of("rooms.toml", 'north = "gate"'))
    game.refuses("south")
    game.refuses("north")
    game("yes panic")
    assert (game["room"], game["inventory"]) == ("Gate", {})


def test_a_one_way_door_is_safe_if_the_respawn_is_on_this_side(village):
    with_no_holes(village).edit("rooms.toml", 'exits.south = "square"\n', "")
    checked = check(village.folder())
    assert checked.passed
    assert checked.conclusion()[1].startswith("Proved: there is no dead end")


def test_a_trap_that_a_hole_might_undo_is_only_a_warning(village):
    with_a_pit(village).edit("rooms.toml", 'text = "Dark."', 'text = "Dark."\nitems = "hole"')
    checked = check(village.folder())
    assert (checked.passed, checked.verdict.answer) == (True, "undecided")
    assert any("can be won only by luck, a hole" in it.cause for it in checked.findings)


def test_the_solver_keeps_out_of_a_trap_even_for_a_clue(village):
    village.edit("rooms.toml", ', set = "troll-clue"', "")
    lure = 'things.sign = { name = "sign", look = { say = "Cake!", then.set = "troll-clue" } }'
    with_a_pit(village).edit("rooms.toml", 'text = "Dark."', f'text = "Dark."\n{lure}')
    referee = village.referee()
    (game := Adventure(referee, 2))(*solve(referee.pack, 2))
    assert game["outcome"] == "won"


def test_hidden_exits_add_no_states(village):
    nooks = "".join(
        f'[rooms.nook-{n}]\nname = "Nook {n}"\nregion = "village"\ntext = "Snug."\n'
        f'exits.north = {{ to = "nook-{(n + 1) % 40}", hidden_until = "seen-{n}" }}\n'
        'passages = "camp"\n'
        for n in range(40)
    )
    (village.path / "nooks.toml").write_text(nooks)
    village.edit("rooms.toml", 'text = "Tents."', 'text = "Tents."\npassages = "nook-0"')
    game, _ = stranded(with_a_pit(with_no_holes(village)))
    assert game["room"] == "Cellar"


def test_a_very_long_way_to_a_dead_end_is_left_to_the_json(village, monkeypatch):
    monkeypatch.setattr(verdicts, "_MOST_COMMANDS", 2)
    checked = check(village.edit("pack.toml", *EDIBLE).folder())
    (commands,) = checked.verdict.dead_ends
    assert f"{len(commands)} commands lead to it" in "\n".join(checked.lines())
