"""Going between stages and the world map."""

from pentacade.engine.context import ARRIVAL
from tests.support.mobquest import first_win


def enter(game):
    return next(action.command for action in game.reply.actions if action.key == "enter")


def test_a_look_at_the_map_keeps_the_attempt_and_its_undo(game):
    game("stage 1", "s", "s", "map", "map")
    game.wake(ARRIVAL)
    assert game["stage"] is None
    game(enter(game))
    assert (game["turn"], game["size"]) == (2, 3)
    game("map", "back", "undo")
    assert (game["turn"], game["size"]) == (1, 1)


def test_beginning_a_stage_lets_a_paused_attempt_go(veteran):
    veteran("stage 1", "s", "map", "next")
    assert enter(veteran) == "stage"
    veteran("stage", "map")
    assert "continue" not in veteran.actions


def test_a_paused_attempt_at_a_stage_since_edited_is_dropped_and_says_so(game):
    game("stage 1", "s", "map")
    game.arrange(lambda turn: setattr(turn.record.paused, "digest", "older"))
    game.wake(ARRIVAL)
    assert "has been edited" in game.text
    assert "continue" not in game.actions


def test_next_after_a_win_plays_the_first_stage_not_yet_won(game):
    game(*first_win(), "next")
    assert (game["stage"], game["turn"]) == (2, 0)
    game("stage 1", *first_win()[1:], "next")
    assert game["stage"] == 2


def test_a_bonus_that_hides_a_path_says_so_until_it_is_met(veteran):
    assert "secret" not in veteran("x market day")
    veteran.arrange(lambda turn: turn.record.bonuses.remove("market-day"))
    assert "defeat the bandit, for a secret path" in veteran("x market day")
    assert "behind the bonus of 'stage 5'" in veteran("goal")
