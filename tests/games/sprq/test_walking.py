import pytest

from tests.support.sprq import Adventure


@pytest.mark.parametrize(
    "line", ["n", "N", "north", "go north", "walk n", "Gate", "go to the gate"]
)
def test_a_direction_or_an_adjacent_rooms_name_moves(game, line):
    game(line)
    assert game["room"] == "Gate"


def test_a_wall_is_refused_with_the_ways_that_there_are(game):
    game("west")
    assert game.refuses("west") == "There is no way west from here. You can go: 'east'."
    assert "north, south, east or west" in game.refuses("up")


def test_a_shut_exit_opens_with_its_puzzle(game):
    game("north")
    assert game.refuses("north") == "The gate is down."
    assert "north" not in game.actions
    game.arrange(inventory={"crank": 1})
    assert next(a for a in game.reply.actions if a.command == "use crank on winch").secret
    assert game("use crank on winch") == "Up it goes."
    assert "north (boss)" in game("look")
    assert game["inventory"] == {}


def test_a_hidden_exit_is_secret_until_it_is_found(game):
    assert "south" not in game("east")
    assert next(action for action in game.reply.actions if action.command == "south").secret
    assert "south" not in game.side_map["lane"].exits
    assert "south" in game("x hatch", "look")
    assert "south" in game.side_map["lane"].exits


def test_walking_a_hidden_exit_finds_it(game):
    assert "hidden way" in game("east", "south")
    assert "south to Cellar" in game("north")


def test_the_flashlight_names_every_adjacent_room_and_shows_hidden_exits(game):
    game.arrange(inventory={"flashlight": 1})
    assert "west to Square, east to Moor (Wilds), south to Cellar" in game("east")


def test_in_a_maze_an_exit_that_does_not_exist_returns_you_to_its_start(game):
    game("south", "south")
    assert {"north", "south", "east", "west"} <= set(game.actions)
    assert "east" not in game.text
    assert "You are lost." in game("west")
    assert game["room"] == "Hedge"


def test_the_map_fills_in_as_you_walk(game):
    assert list(game.side_map) == ["square"]
    game("west", "east", "east")
    drawn = game.side_map
    assert {room: (at.x, at.y) for room, at in drawn.items()} == {
        "square": (0, 0),
        "market": (-1, 0),
        "lane": (1, 0),
    }
    assert (drawn["market"].mark, drawn["lane"].away) == ("shop", ("east",))


def test_go_to_walks_to_a_visited_room_and_no_other(game):
    game("west")
    assert "haven't been" in game.refuses("go to glade")
    game("east", "south", "south", "east")
    assert "You walk 4 blocks." in game("go to market")
    assert game("go back").startswith("Square")


def test_go_to_rides_only_where_it_knows_no_way_on_foot(game):
    game.arrange(money=15, inventory={"repel": 1})("ride cart", "camp", "go to square")
    assert (game["room"], game["money"]) == ("Square", 5)
    game("east", "east", "east", "go to square")
    assert game["money"] == 5


def test_a_foe_interrupts_a_long_walk(game):
    game("east", "west", "ride cart", "Camp")
    game.arrange(room="moor").arrange(room="camp")
    assert "A rat appears." in game("go to square")
    assert game["room"] == "Moor"


def test_riding_takes_the_fare_and_the_vehicle_is_a_room_that_opens_on_its_stops(game):
    game("ride cart")
    assert (game["room"], game["money"]) == ("On the Cart", 7)
    assert {"Square", "Camp"} <= set(game.actions)
    assert "Take care: the locals are about level 9." in game("camp")
    assert (game["room"], game["region"], game["money"]) == ("Camp", "Wilds", 7)


def test_riding_needs_a_stop_and_the_fare(game):
    game.arrange(money=4)
    assert "The fare is $5, and you have $4." in game.refuses("ride cart")
    game("north")
    assert "stops here" in game.refuses("ride cart")


def test_a_bus_pass_halves_the_fare_rounding_down(game):
    game.arrange(inventory={"bus-pass": 1})("ride cart")
    assert game["money"] == 10


def test_a_hole_joins_two_rooms_both_ways_for_good(game):
    game.arrange(inventory={"hole": 1})
    game("south", "south", "east")
    assert "use hole on ROOM" in game.refuses("use hole")
    game.refuses("use hole on market")
    game.refuses("use hole on glade")
    game("use hole on square", "Square", "Glade", "Square", "west")
    assert game["inventory"] == {}
    assert "You walk 2 blocks." in game("go to glade")


def test_repel_keeps_ordinary_foes_away(game):
    twin = game.fork()
    game("east", "east")
    twin.arrange(inventory={"repel": 1})("east", "east")
    assert (game["in_battle"], twin["in_battle"]) == (True, False)


def test_an_outgrown_foe_keeps_away(game):
    game.arrange(level=5)("east", "east")
    assert not game["in_battle"]


def test_an_ambush_waits_only_on_the_first_visit(village):
    village.edit("rooms.toml", 'text = "Stalls."', 'text = "Stalls."\nambush = "rat"')
    game = Adventure(village.referee())
    assert "A rat appears." in game("west")
    assert "rat" not in game("a", "a", "a", "east", "west")


def test_walking_into_a_respawn_restores_hp_and_sp(game):
    game("north")
    game.arrange(hp=1, sp=0)("south")
    assert (game["hp"], game["sp"]) == (20, 10)


def test_going_back_does_not_board_for_nothing(game):
    game("ride cart", "camp")
    assert "ride cart" in game.refuses("go back")


def test_n_answers_a_question_and_is_north_otherwise(game):
    assert game("panic", "n") == "Never mind, then."
    assert game("n").startswith("Gate")


def test_what_is_left_on_a_vehicle_waits_at_the_respawn(game):
    assert "You can get: cake" in game("talk", "ride cart", "yes panic")
