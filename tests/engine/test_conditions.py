from types import SimpleNamespace

import pytest

from pentacade.engine.conditions import Condition, Reaction

FACTS = SimpleNamespace(flags={"met"}, inventory={"key": 1})
IDS = {"items": ["key", "coin"]}


@pytest.mark.parametrize(
    ("table", "holds"),
    [
        ({}, True),
        ({"flag": "met", "has": "key", "not_flag": "left", "lacks": "coin"}, True),
        ({"flag": ["met", "left"]}, False),
        ({"not_flag": "met"}, False),
        ({"has": "coin"}, False),
        ({"lacks": "key"}, False),
    ],
)
def test_a_condition_holds_when_all_of_its_parts_do(table, holds):
    assert Condition.model_validate(table, context=IDS).holds(FACTS) == holds


@pytest.mark.parametrize(
    ("table", "applies"),
    [
        ({"once": "left"}, True),
        ({"once": "met"}, False),
        ({"then": {"take": "key"}}, True),
        ({"then": {"take": "coin"}}, False),
    ],
)
def test_a_reaction_happens_once_and_takes_only_what_is_there(table, applies):
    assert Reaction.model_validate({"say": "Hi."} | table, context=IDS).applies(FACTS) == applies
