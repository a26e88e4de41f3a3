"""Each thing that a pack can make a foe do."""


def test_a_plan_is_followed_in_order_and_then_again(duel):
    game = duel(hp=99)
    assert [game("wait") and game["foe"]["next"]["name"] for _ in range(3)] == [
        "Smash",
        "Prod",
        "Smash",
    ]


def test_a_phase_changes_stats_plan_and_weakness(duel):
    phase = 'at = 50, text = "It rages.", gains.attack = 2, plan = "prod", weak_to = "disk"'
    game = duel(f"phases = {{ {phase} }}", attack=15, inventory={"cake": 1})
    assert "It rages." not in game("attack")
    assert "It rages. (attack +2)" in game("use cake")
    assert (game["foe"]["next"]["damage"], game["foe"]["weak_to"]) == (5, ["disk"])


def test_enough_damage_interrupts_a_move(duel):
    game = duel(prod="interrupt = 4", inventory={"letter": 1, "pencil": 1})
    too_weak = game.fork()
    too_weak("use letter")
    assert "You stop the Prod!" in game("use pencil")
    assert (game["hp"], too_weak["hp"]) == (20, 17)


def test_a_snatch_takes_the_dearest_item_until_the_fight_is_over(duel):
    pockets = {"soup": 1, "disk": 1, "bag": 1}
    game = duel(prod="snatch = true", inventory=pockets)
    blocker = game.fork()
    blocker("block")
    game("attack")
    assert (game["inventory"], blocker["inventory"]) == ({"soup": 1, "bag": 1}, pockets)
    game("flee")
    assert game["inventory"] == pockets


def test_a_mirror_throws_back_all_but_a_weakness(duel):
    game = duel(prod='stance = "mirror"', attack=6, inventory={"cake": 1})
    wise = game.fork()
    game("attack")
    wise("use cake")
    assert (game["hp"], game["foe"]["hp"]) == (12, 30)
    assert (wise["hp"], wise["foe"]["hp"]) == (17, 22)


def test_an_open_foe_has_no_defence(duel):
    assert duel(prod='stance = "open"', attack=4)["foe"]["forecast"]["attack"] == 4


def test_a_drain_takes_sp(duel):
    game = duel(prod="drain = 7")
    game("attack")
    assert game["sp"] == 3


def test_a_jaded_foe_ignores_the_same_blow_twice_running(duel):
    game = duel("jaded = true", hp=99, max_hp=99, inventory={"news": 3})
    game("use news", "use news", "attack", "use news")
    assert game["foe"]["hp"] == 30 - 6 - 0 - 1 - 6


def test_a_foe_regrows_unless_it_is_stung(duel):
    game = duel("regrows = 5", inventory={"cake": 1, "news": 1})
    game("use cake", "use news")
    assert game["foe"]["hp"] == 30 - 8 - 6 + 5


def test_a_move_can_have_its_own_weakness(duel):
    game = duel(prod='weak_to = "news"', inventory={"news": 2})
    game("use news", "use news")
    assert game["foe"]["hp"] == 30 - 12 - 6


def test_a_crowd_adds_hits_and_a_weakness_scatters_it(duel):
    game = duel(
        "when_stung.crowd = -1", "swarms = true, gains.crowd = 2", hp=99, inventory={"cake": 1}
    )
    game("wait", "use cake")
    assert game["foe"]["next"]["damage"] == 3 * 2


def test_a_flood_hurts_every_turn_and_cannot_be_blocked(duel):
    game = duel(prod="gains.flood = 2")
    game("block", "block")
    assert game["hp"] == 20 - (1 + 2) - (4 + 2)


def test_a_ban_refuses_one_kind_of_action_for_a_turn(duel):
    game = duel(prod='bans = "attacks"')
    assert "attack" not in game.actions
    assert "no attacks this turn" in game.refuses("attack")
    game("wait", "attack")
    assert game["foe"]["hp"] == 29
