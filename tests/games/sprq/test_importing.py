"""A world from the original plays as it did there, and the report owns up to each difference."""

import re

import pytest

from pentacade import games
from pentacade.engine.sandbox import Sandbox
from tests.support.old_world import START, Imported, enemy, old_world, room, saved_player, vehicle


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    return Imported(old_world(), tmp_path_factory.mktemp("town"))


def standing(imported, room, **fields):
    """Too calm for any foe to wander in."""
    return imported.play().arrange(room=room, calm_until=1000, **fields)


@pytest.mark.parametrize(
    "line",
    [
        '"Qudarangle Annex" was taken to mean the room "Quadrangle Annex"',
        '"noneUTP Lounge" was taken to mean the room "UTP Lounge"',
        '"Campsu" was taken to mean the region "Campus"',
        '"bus_pass" was taken to mean the item "bus pass"',
        '"flashligth" was taken to mean the item "flashlight"',
        'there is no region "Name of Region", so it joins its neighbour in "Shore"',
        'the east exit to "Nowhere Much", since there is no such room',
        'the enemy "Ghost", since there is no such enemy',
        'the enemy "Sketch", which has no HP',
        'the item "unicorn", since there is no such item',
        'line "13": the whole line, since it has no vehicle',
        'the room "UTP Lounge", a second time',
        'there was no item "peel"; now it is a trinket',
        'enemy "Coot": "level" is missing, so it was taken as 1',
        '"iwin" and "ilose", since a fight has one text for each ending',
        'the braces in "lose" were filled in',
        '"win" no longer names a sum',
        'room "Tuck Shop": "info" had markup',
        'room "Hedge<U+200B x2>": it is now "Hedge 3"',
        'from the start (1)\n\n  "Lost Property"',
        'but `panic` (1)\n\n  "Trapdoor"',
        '"7" only sets down at "Boathouse"',
    ],
)
def test_the_report_tells_of_each_oddity(town, line):
    assert line in town.report


def test_rooms_whose_names_look_alike_stay_apart(town):
    assert len(town.pack.rooms) == len(old_world()["rooms"])
    game = standing(town, "pier")
    seen = [game("north").split("\n")[0] for _ in range(4)]
    assert [name for name in seen if name.startswith("Hedge")][-2:] == ["Hedge 2", "Hedge 3"]
    assert game["room"] == "Pier"


def test_exits_run_north_south_east_west_and_no_way_back_is_added(town):
    rooms = town.pack.rooms
    assert {way: out.to for way, out in rooms["utp-lounge"].exits.items()} == {
        "north": "quadrangle",
        "south": "tuck-shop",
        "east": "bus-bay",
        "west": "utp-lockers",
    }
    game = standing(town, "quadrangle-annex")
    assert "you can 'panic'" in game("north")
    assert "you can 'panic'" in game.refuses("south")


def test_a_named_exit_is_hidden_until_it_is_typed(town):
    game = town.play()
    assert "Bell Tower" not in game("north")
    assert "Heron blocks the path" in game("bell tower")


def test_a_line_boards_at_its_stops_and_goes_where_its_vehicle_does(town):
    game = standing(town, "bus-bay", money=150, flags={"swan"})
    game("ride 7", "Boathouse")
    assert (game["room"], game["money"]) == ("Boathouse", 50)
    game.refuses("ride 7")


def test_nobody_is_told_to_walk_where_only_a_line_goes(town):
    game = standing(town, "bus-bay")
    assert "Walking" not in game.refuses("ride 7")
    assert "To get there, 'ride 7' from Bus Bay to Pier." in game.refuses("go to Shore")
    assert "No way leads there" in standing(town, "trapdoor").refuses("go to Shore")


def test_items_shops_dispensers_and_lockers_work(town):
    game = standing(town, "tuck-shop", money=100)
    game("buy bag", "buy tin pin", "north", "open fridge", "west", "store tin pin")
    assert game["money"] == 61
    assert "1/20" in game("inventory")
    pin = town.pack.items["tin-pin"]
    assert (pin.damage, pin.power) == (1, "pierce")


def test_a_boss_keeps_its_weakness_and_its_attacks(town):
    moves = town.pack.bosses["heron"].moves
    assert (moves["jab"].chance, moves["jab"].bonus) == (25, 3)
    assert (moves["charge"].at, moves["charge"].charges, moves["catk"].releases) == (50, 4, True)
    game = standing(town, "quadrangle", inventory={"pebble": 2})
    game("bell tower", "use pebble")
    assert "It waddles off. You have won.\n\nYou win $7 and 30 XP." in game("use pebble")


@pytest.mark.parametrize(("beaten", "boss"), [((), "Heron"), (("heron",), "Swan")])
def test_the_third_hint_is_a_way_to_the_next_boss(town, beaten, boss):
    game = standing(town, "utp-lounge", money=100, flags=set(beaten))
    answer = game("hint", "hint", "hint").partition(f"From {START}: ")[2]
    assert f"{boss} blocks the path" in game(*re.findall("'(.+?)'", answer))


def test_a_world_of_one_bare_room_plays_and_admits_to_having_no_hints(tmp_path):
    imported = Imported({"rooms": {"Hall": {}}}, tmp_path)
    assert 'so the game starts in "Hall"' in imported.report
    assert imported.play()["room"] == "Hall"
    assert "This world has no hints" in imported.play().refuses("hint")


@pytest.mark.parametrize("table", [key for key in old_world() if key != "rooms"])
def test_any_table_but_the_rooms_may_be_missing(tmp_path, table):
    world = old_world()
    del world[table]
    game = Imported(world, tmp_path).play()
    game("south")
    assert game["room"] == "Tuck Shop"


def test_every_extra_key_is_reported(tmp_path):
    world = old_world() | {"version": 2, "players": {"Ann": saved_player(hat="red")}}
    world["rooms"]["Pier"]["delay"] = 30
    world["items"]["soup"]["flavour"] = ["leek"]
    world["bosses"]["Heron"]["attacks"]["jab"]["sound"] = "tok"
    world["npcs"]["Coot"]["text"]["draw"] = "Nobody wins."
    world["regions"]["Shore"]["tide"] = True
    world["costs"]["run"] = 1
    world["dispensers"]["kettle"] = {"soup": 1}
    unused = re.findall(r'the unused key "(\w+)"', Imported(world, tmp_path).report)
    expected = {"version", "hat", "delay", "flavour", "sound", "draw", "tide", "run", "kettle"}
    assert set(unused) == expected


def test_an_older_file_imports(tmp_path):
    hall = room(START, "Yard", spawner="🍲", region="Old") | {"items": ["key", "key"]}
    imported = Imported(
        {
            "rooms": {START: hall, "Yard": room("Yard", START, npcs=["Ogre"], region="Old")},
            "respawn": {"Old": {"room": "Yard", "message": "Up you get."}, "Spare": START},
            "bosses": {"Ogre": {"hp": 4, "atk": 1}},
        },
        tmp_path,
    )
    game = imported.play()
    game("get 2 key", "north", "north", "get pot of food", "yes panic")
    assert "Up you get." in game.text
    assert '"Ogre", which can\'t wait where players start' in imported.report


def test_names_that_the_parser_has_other_uses_for_are_changed(tmp_path):
    rooms = [
        room(START, "North", "Den", "none", "none", "Look", "Up") | {"items": {"all": 1}},
        *(room(name, START) for name in ("North", "Look", "Up", "Yes")),
        room("Den", START, npcs=["Pear"]),
        vehicle("A", START, "Yes"),
    ]
    world = {
        "rooms": {it["name"]: it for it in rooms},
        "items": {"pear": {"type": "battle", "atk": 1}},
        "bosses": {"Pear": enemy("Pear", 5)},
        "fast-travel": {"A": [START]},
    }
    game = standing(Imported(world, tmp_path), "utp-lounge", money=100, inventory={"pear": 1})
    game("north", "north", "at look", "north", "at up", "north", "ride line a", "at yes", "north")
    game("get item all", "destroy item all", "south", "examine pear", "examine wild pear")
    assert game["room"] == "Den"


def test_markup_and_control_codes_are_only_text(tmp_path):
    info = 'Say """{0} %s <h1>\\""" \x1b[2J```\ud800' + " and so on" * 12 + "\\"
    imported = Imported({"rooms": {"Hall\x1b[2J": {"info": info}}}, tmp_path)
    assert 'Say """{0} %s <h1>\\""" [2J and so on' in imported.play()("look")
    assert "\x1b" not in imported.report + imported.play().text


def resumed(imported, player):
    """The game as the player finds it, and the repairs that were made to them."""
    conversion = games.convert(old_world() | {"players": {"Ann": player}}, "Old Town")
    game = imported.play()
    game.documents.clear()
    Sandbox.arrange(game, conversion.players[0].restore)
    game("look")
    repairs = (line for lines in conversion.repairs.values() for line in lines)
    return game, "\n".join(line for line in repairs if line.startswith('player "Ann"'))


def test_a_saved_player_keeps_all_that_they_had(town):
    game, repairs = resumed(town, saved_player(mode=1))
    hero = game.peek().hero
    assert (hero.hp, hero.max_hp, hero.sp, hero.max_sp) == (14, 30, 6, 15)
    assert (hero.attack, hero.defence, hero.level, hero.xp, hero.points) == (3, 1, 4, 55, 1)
    assert (hero.room, hero.money, hero.mode) == ("tuck-shop", 321, "patched")
    assert hero.inventory == {"soup": 2, "peel": 1, "bag": 1}
    assert game.peek().locker == {"pebble": 5}
    assert repairs == ""


def test_a_player_saved_in_a_fight_goes_on_with_it(town):
    battle = old_world()["bosses"]["Heron"] | {"hp": 3, "time": 1.5, "turn": 2, "type": "bosses"}
    game, _ = resumed(town, saved_player(location="Bell Tower", state="battle", battle=battle))
    assert "Heron: level 1, 3 of 12 HP" in game.text
    assert "You win $7" in game("attack")


@pytest.mark.parametrize(
    ("player", "room", "repair"),
    [
        (
            {"location": "In Locker", "battle": {"backupLocation": "Pier"}},
            "Pier",
            '"hp" is missing',
        ),
        ({"location": "Atlantis"}, START, 'there is no room "Atlantis"'),
        ({"location": "7", "mode": 4}, "7", "so they play SP"),
        ({"state": "battle", "battle": {"name": "Ghost"}}, START, 'their fight with "Ghost"'),
        ({"hp": -3}, START, '"hp" is -3, so it was taken as 1'),
        ("gone fishing", START, "which is not an object"),
    ],
)
def test_a_player_with_few_keys_or_odd_ones_is_repaired(town, player, room, repair):
    game, repairs = resumed(town, player)
    assert game["room"] == room
    assert repair in repairs
