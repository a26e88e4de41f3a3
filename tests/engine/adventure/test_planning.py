from pentacade.engine.adventure.planning import Step, plan
from pentacade.engine.adventure.routes import shortest_route

HALL, VAULT, KEY, GOLD = ("room", "hall"), ("room", "vault"), ("item", "key"), ("item", "gold")
STEPS = [
    Step("vault", "get gold", (), (GOLD,)),
    Step("hall", "", (KEY,), (VAULT,)),
    Step("hall", "get hat", (), (("item", "hat"),)),
    Step("hall", "get key", (), (KEY,)),
]


def test_a_plan_has_only_what_the_goal_needs_in_a_working_order():
    assert [step.command for step in plan(STEPS, [HALL], [GOLD])] == ["get key", "get gold"]


def test_a_goal_already_met_needs_no_steps():
    assert plan(STEPS, [HALL, GOLD], [GOLD]) == []


def test_a_key_behind_its_own_door_has_no_plan():
    locked_in = [*STEPS[:3], Step("vault", "get key", (), (KEY,))]
    assert plan(locked_in, [HALL], [GOLD]) is None


def test_a_route_is_the_shortest():
    links = {"a": "bd", "b": "c", "c": "e", "d": "e", "e": "a"}

    def onward(room):
        return [(f"to {there}", there) for there in links[room]]

    assert shortest_route("a", "e".__eq__, onward) == ["to d", "to e"]
    assert shortest_route("a", "z".__eq__, onward) is None
