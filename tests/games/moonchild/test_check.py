"""`check` walks the puzzles' states, and shows how a player could be stranded."""

import pytest

from pentacade.games.moonchild.bots.solver import solve, surveyed
from pentacade.studio.check import check
from tests.support.moonchild import Tour

SELLABLE = ('key = { name = "key", kind = "key"', 'key = { name = "key", kind = "curio"')
EDIBLE = ('"Brass." }', '"Brass.", use = { say = "Crunch.", then = { take = "key" } } }')
WASTED = (
    "things.cat = { look",
    'things.cat = { given.bow = { say = "Gulp.", then = { take = "bow" } }, look',
)
ONE_WAY = ('south = "drive", up', 'south = { to = "drive", when = { flag = "gaffer" } }, up')
SHUTS = ('{ north = "garage",', '{ north = { to = "garage", when = { not_flag = "fed" } },')


def errors(garage):
    return [str(finding) for finding in check(garage.folder()).findings if not finding.warning]


def warnings(garage):
    found = check(garage.folder()).findings
    return "\n".join(str(finding) for finding in found if "pack.toml" in str(finding))


def test_a_sound_world_has_no_dead_end(garage):
    checked = check(garage.folder())
    assert checked.passed
    assert "is a dead end" in checked.verdict.proved[0]
    assert warnings(garage) == ""


@pytest.mark.parametrize(
    ("edit", "last"),
    [
        (SELLABLE, "sell key"),
        (EDIBLE, "use key"),
        (WASTED, "use bow on cat"),
        (ONE_WAY, "north"),
        (SHUTS, "use fish on cat"),
    ],
)
def test_a_dead_end_comes_with_commands_that_really_lead_to_it(garage, edit, last):
    (error,) = errors(garage.change(*edit))
    assert f"after `{last}` the game can't be won" in error
    commands = error.split("With --seed 1: ")[1].split("; ")
    assert last in commands[-2:]
    Tour(garage.referee())(*commands)


def test_being_carried_to_the_van_can_strand_a_player_too(garage):
    garage.change(
        '{ north = "garage",', '{ north = { to = "garage", when = { not_flag = "unlocked" } },'
    )
    garage.change(*ONE_WAY)
    garage.change('items = ["bow", "fish"]', 'items = "fish"').change(
        'text = "Mum is', 'items = "bow"\ntext = "Mum is'
    )
    (error,) = errors(garage)
    assert "after `lose a fight`" in error
    assert errors(garage.change('foes = "dummy"\n', "")) == []


def test_a_needed_item_can_be_dropped_behind_a_door_that_shuts(garage):
    garage.change(*SELLABLE).change("shop = {", "# {").change('"Green."', '"Green."\nsafe = true')
    garage.change('east = "lawn"', 'east = { to = "lawn", when = { not_flag = "fed" } }')
    (error,) = errors(garage)
    assert "drop key" in error


def test_what_can_be_done_anywhere_is_tried_everywhere(garage):
    garage.change('"Half a key.",', '"Half a key.", use = { once = "jammed", say = "Clunk." },')
    garage.change(
        '{ west = "drive" }', '{ west = { to = "drive", when = { not_flag = "jammed" } } }'
    )
    garage.change('east = "lawn"', 'east = { to = "lawn", when = { not_flag = "jammed" } }')
    (error,) = errors(garage)
    assert "after `use bow`" in error


def test_a_needed_item_may_come_from_a_foe(garage):
    garage.change('{ give = "blade" }', "{}").change('drops = "tea"', 'drops = "blade"')
    assert check(garage.folder()).verdict.answer == "yes"


def test_a_world_that_turns_on_how_many_is_undecided(garage):
    garage.change('{ give = "blade" }', '{ give = ["blade", "blade"] }')
    garage.change(
        "things.cat = { look",
        'things.cat = { given.blade = { say = "Mm.", then = { take = "blade" } }, look',
    )
    assert check(garage.folder()).verdict.answer == "undecided"


def test_an_item_that_can_be_bought_again_is_safe_to_lose(garage):
    garage.change(*SELLABLE).change('"tea", "air-horn"]', '"tea", "key"]')
    assert errors(garage) == []


def test_an_ending_out_of_reach_is_proved_so(garage):
    checked = check(garage.change('{ give = "blade" }', "{}").folder())
    assert (checked.verdict.answer, checked.passed) == ("no", False)


def test_an_answer_that_hides_the_needed_one_for_good_is_noticed(garage):
    garage.change(
        'say = [{ once = "asked"',
        'say = [{ when = { flag = "fed" }, say = "Purr." }, { once = "asked"',
    )
    (error,) = errors(garage)
    assert "after `use fish on cat`" in error


def test_side_quests_add_no_states(garage):
    before = surveyed(garage.referee().pack).states
    toys = "".join(
        f'things.toy-{n} = {{ look = {{ once = "toy-{n}", say = "Fun." }} }}\n' for n in range(30)
    )
    garage.change("things.cat =", f"{toys}things.cat =")
    garage.change('east = "lawn"', 'east = { to = "lawn", when = { flag = "toy-1" } }')
    assert surveyed(garage.referee().pack).states == before


def test_the_solver_finds_its_own_way_through_an_edited_world(garage):
    garage.change('{ give = "blade" }', "{}").change(
        'text = "Green."', 'text = "Green."\nitems = "blade"'
    )
    referee = garage.referee()
    commands = solve(referee.pack, 3)
    (game := Tour(referee, 3))(*commands)
    assert game["outcome"] == "won"
    assert "take blade" in commands


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('clue = "knows-of-the-loft"', 'clue = "gaffer"', "before solving the puzzle"),
        ("A cat sits by a gong.", "A cat.", "names this"),
        ("topics.loft =", "topics.map =", "taken for the command 'map'"),
        (
            'when = { flag = "knows-of-the-loft" }, say',
            'when = { flag = "know-of-the-loft" }, say',
            "did you mean",
        ),
        ("[deeds]", '[deeds]\nnever = { planet = "home" }', "no player can get to this"),
        (
            'exits = { west = "drive" }',
            'exits = { west = "street" }',
            "only the van leads off a planet",
        ),
        ('south = "drive", up', 'north = "drive", up', "up as north"),
        ("moves.flop =", 'plan = "flip"\nmoves.flop =', "did you mean 'flop'"),
    ],
)
def test_an_authors_slip_is_named(garage, old, new, cause):
    assert cause in warnings(garage.change(old, new))
