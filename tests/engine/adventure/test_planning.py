from pentacade.engine.adventure.acts import Act, Guard
from pentacade.engine.adventure.areas import areas
from pentacade.engine.adventure.planning import Planner, is_hopeless
from pentacade.engine.adventure.routes import shortest_route

HALL, KEY, GOLD = ("room", "hall"), ("item", "key"), ("item", "gold")
ACTS = [
    Act("vault", "get gold", gains=frozenset([GOLD])),
    Act("hall", "north", Guard.of(needs=[KEY]), to="vault"),
    Act("hall", "get hat", gains=frozenset([("item", "hat")])),
    Act("hall", "get key", gains=frozenset([KEY])),
]


def test_a_plan_has_only_what_the_goal_needs_in_a_working_order():
    assert [act.command for act in Planner(ACTS).plan([HALL], [GOLD])] == ["get key", "get gold"]


def test_a_goal_already_met_needs_no_steps():
    assert Planner(ACTS).plan([HALL, GOLD], [GOLD]) == []


def test_a_key_behind_its_own_door_has_no_plan():
    locked_in = [*ACTS[:3], Act("vault", "get key", gains=frozenset([KEY]))]
    assert Planner(locked_in).plan([HALL], [GOLD]) is None


def test_what_a_flag_has_shut_for_good_gives_no_hope():
    gone, goal = ("flag", "gone"), Guard.of(needs=[GOLD])
    acts = [*ACTS[:3], Act("hall", "get key", Guard.of(lacks=[gone]), frozenset([KEY, gone]))]
    assert not is_hopeless(acts, frozenset(), "hall", goal)
    assert is_hopeless(acts, frozenset([gone]), "hall", goal)


def test_an_area_is_the_rooms_that_all_reach_each_other():
    links = [tuple(pair) for pair in ("ab", "bc", "ca", "cd", "de", "ed", "ef")]
    assert areas(links) == dict(zip("abcdef", "aaaddf", strict=True))


def test_a_route_is_the_shortest():
    links = {"a": "bd", "b": "c", "c": "e", "d": "e", "e": "a"}

    def onward(room):
        return [(f"to {there}", there) for there in links[room]]

    assert shortest_route("a", "e".__eq__, onward) == ["to d", "to e"]
    assert shortest_route("a", "z".__eq__, onward) is None
