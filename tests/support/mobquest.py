"""Making Mob Quest stages in a test."""

from functools import cache

from pentacade import games
from pentacade.engine.referee import Referee
from pentacade.games.mobquest.schema.stage import Stage
from tests.support.playing import Playing, shipped

MOB = {"size": 10, "recruit": 5, "hp": 5, "attack": 2, "speed": 1}
LEGEND = {"v": {"villagers": 2}, "~": {"terrain": "swamp"}}


@cache
def _ids():
    return {name: table for name, table in shipped("mobquest").pack if isinstance(table, dict)}


def lone_pack(rows, mob=None, legend=None, **keys):
    """The shipped catalogue with one stage, whose goal is by default to reach X."""
    table = {
        "id": "stage",
        "name": "Test",
        "goal": {"reach": "X"},
        "map": rows.replace(" ", "\n"),
        "mob": MOB | (mob or {}),
        "legend": LEGEND | (legend or {}),
    }
    stages = {"stage": Stage.model_validate(table | keys, context=_ids())}
    pack = shipped("mobquest").pack
    kept = {name: value for name, value in pack if name not in ("campaign", "route", "rewards")}
    return type(pack).model_construct(**kept | {"stages": stages})


def stage(rows, mob=None, legend=None, **keys):
    return Playing(Referee(games.game("mobquest"), lone_pack(rows, mob, legend, **keys)))


def monster(hp, attack=0, speed=0, **more):
    return {"monster": "thing", "hp": hp, "attack": attack, "speed": speed, **more}


def first_win():
    """Commands that win the campaign's first stage, from a new save."""
    return ["stage", *"sseeesnnneee"]
