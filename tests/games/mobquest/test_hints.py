from pentacade.games.mobquest import hints
from tests.support.mobquest import monster, stage


def test_following_hints_wins(game):
    game("stage 1")
    for _ in range(12):
        game(game("hint").split("'")[1])
    assert "Won!" in game.text


def test_a_hint_says_how_many_moves_to_undo():
    game = stage("~~@.~X", {"size": 2})
    game("e", "w", "w", "w")
    assert game("hint") == "I can find no win from here. Try 'undo 2', and then 'east'."


def test_a_hint_that_runs_out_of_budget_says_so_and_claims_no_more():
    turn = stage("@.....X").peek()
    (advice,) = hints.advise(turn.board, {0: turn.state}, budget=2)
    assert advice.spans[0].text == "I found no win within my budget of 2 states."


def test_a_hint_on_a_very_long_fight_ends_with_its_budget():
    game = stage("@m", legend={"m": monster(10**9)}, goal={"defeat": "thing"})
    assert "within my budget" in game("hint")


def test_a_hint_for_the_bonus_passes_by_a_nearer_win():
    game = stage("v.@X", bonus={"size": 12})
    assert game("hint").startswith("Try 'east'")
    assert game("hint bonus") == "Try 'west'. There is a win with the bonus in 5 moves."


def test_after_a_win_without_the_bonus_a_hint_leads_back_to_it():
    game = stage("v.@X", bonus={"size": 12})
    assert "'hint bonus' can help" in game("e")
    assert game("hint").endswith("Try 'undo 1', and then 'west'.")


def test_there_is_no_hint_for_a_bonus_that_a_stage_lacks():
    assert "has no bonus" in stage("@X").refuses("hint bonus")


def test_a_loss_offers_the_stages_idea_which_gives_no_move_away():
    game = stage("@~X", {"size": 1}, idea="Stay dry.")
    assert "'hint idea'" in game("e")
    assert game("hint idea") == "Stay dry."
    assert "idea" not in stage("@~X", {"size": 1})("e")
