"""Starting again is no way to make money."""


def test_a_purse_can_be_given_away_once_but_not_after_every_restart(company):
    ann, bo = company.player("Ann"), company.player("Bo")
    ann("give $200 to Bo", "yes setmode randomizer", "yes setmode coop", "yes setmode coop")
    assert "must first beat a boss" in ann.refuses("give $200 to Bo")
    ann("talk", "trade Bo")
    assert not any(action.startswith("offer") for action in ann.actions)
    assert "must first beat a boss" in ann.refuses("offer cake")
    assert (ann["money"], bo["money"]) == (203, 400)


def test_what_is_dropped_after_such_a_restart_goes_with_the_character(game):
    game("talk", "drop all", "yes setmode 1.5", "talk")
    assert "Nobody else can take it" in game("drop all")
    assert "cake ×4" in game("look")
    assert "cake ×2" in game("yes setmode 1.5")


def test_beating_a_boss_ends_it(game):
    game("talk", "drop cake", "yes setmode 1.5", "talk")
    game.arrange(room="bridge", attack=99)("challenge", "attack")
    assert "Nobody else" not in game("drop cake")
    assert "Nobody else" not in game("yes setmode 1.5", "talk", "drop cake")


def test_another_mode_holds_nothing_against_a_player(game):
    assert "Nobody else" not in game("talk", "drop cake", "yes setmode coop", "talk", "drop cake")
