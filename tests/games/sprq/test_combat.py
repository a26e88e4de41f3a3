import pytest


def test_a_hero_starts_with_the_ruled_figures(game):
    keys = ("hp", "max_hp", "sp", "max_sp", "attack", "defence", "capacity", "level", "mode")
    assert [game[key] for key in keys] == [20, 20, 10, 10, 1, 0, 10, 1, "1.5"]


def test_attack_costs_no_sp_and_defence_reduces_blows_both_ways(duel):
    game = duel(attack=5, defence=1)
    game("attack")
    assert (game["foe"]["hp"], game["hp"], game["sp"]) == (26, 18, 10)


def test_a_blow_always_does_something(duel):
    game = duel(defence=50)
    game("attack")
    assert (game["foe"]["hp"], game["hp"]) == (29, 19)


def test_a_boss_announces_its_big_attack_and_block_halves_it_for_5_sp(duel):
    game = duel()
    assert "It lifts its club.\nNext: Smash (9 damage)." in game("attack")
    game("block")
    assert (game["hp"], game["sp"]) == (20 - 3 - 4, 5)
    game("block")
    assert "takes 5 SP, and you have 0" in game.refuses("block")


def test_heal_goes_back_to_full_hp_for_20_sp(game):
    assert "levelup sp" in game.arrange(hp=1).refuses("heal")
    game.arrange(sp=45, max_sp=45)("heal")
    assert (game["hp"], game["sp"]) == (20, 25)
    assert "full already" in game.refuses("heal")


def test_healing_in_a_fight_takes_the_turn(duel):
    game = duel(hp=1, sp=20)
    game("heal")
    assert (game["hp"], game["sp"]) == (17, 0)


@pytest.mark.parametrize(
    ("name", "level", "sp", "bonus"),
    [("slosh", 2, 3, 3), ("boil over", 6, 6, 7), ("chowder storm", 11, 12, 13)],
)
def test_a_stronger_attack_is_learned_by_level_and_costs_sp(duel, name, level, sp, bonus):
    game = duel(level=level - 1, sp=20)
    assert f"at level {level}" in game.refuses(name)
    game.arrange(level=level)(name)
    assert (game["foe"]["hp"], game["sp"]) == (30 - bonus, 20 - sp)


def test_an_item_hits_for_a_fixed_amount_and_is_used_up(duel):
    game = duel(attack=9, inventory={"news": 1})
    game("use news")
    assert (game["foe"]["hp"], game["inventory"]) == (24, {})


def test_a_weakness_doubles_damage_and_is_remembered(duel):
    game = duel(inventory={"cake": 2})
    assert (game["foe"]["weak_to"], game["foe"]["forecast"]["use cake"]) == ([], 4)
    assert "A weakness!" in game("throw cake at troll")
    assert game["foe"]["hp"] == 22
    assert (game["foe"]["weak_to"], game["foe"]["forecast"]["use cake"]) == (["cake"], 8)


def test_only_armour_reduces_items_and_the_key_goes_through_it(duel):
    game = duel("armoured = true", inventory={"news": 1, "key": 1}, hp=99)
    assert game["foe"]["forecast"] == {"attack": 0, "use news": 5, "use key": 1}
    game("use news", "use key")
    assert (game["foe"]["hp"], game["inventory"]) == (24, {})


def test_the_shield_deals_3_and_blocks_for_free(duel):
    game = duel(inventory={"shield": 1})
    game("wait", "use shield")
    assert (game["foe"]["hp"], game["hp"], game["sp"], game["inventory"]) == (27, 13, 10, {})


def test_the_flashlight_deals_5_and_is_kept(duel):
    game = duel(inventory={"flashlight": 1})
    game("use flashlight")
    assert (game["foe"]["hp"], game["inventory"]) == (25, {"flashlight": 1})


def test_soup_in_a_fight_restores_sp_and_splashes_the_foe(duel):
    game = duel(sp=0, inventory={"soup": 1})
    game("use soup")
    assert (game["foe"]["hp"], game["sp"]) == (28, 10)


@pytest.mark.parametrize(
    "line", ["atack", "south", "use healthy soup", "use disk", "get all", "shop"]
)
def test_a_mistake_in_a_fight_costs_no_turn(duel, line):
    game = duel(inventory={"healthy-soup": 1})
    game.refuses(line)
    assert game["foe"]["next"]["name"] == "Prod"


@pytest.mark.parametrize("line", ["look", "x troll", "inventory", "profile", "map", "hint"])
def test_looking_in_a_fight_costs_no_turn(duel, line):
    game = duel()
    game(line)
    assert (game["hp"], game["foe"]["next"]["name"]) == (20, "Prod")


def test_fleeing_a_boss_goes_back_and_lets_it_recover(duel):
    game = duel()
    game("attack", "flee")
    assert (game["room"], game["in_battle"], game["hp"]) == ("Gate", False, 17)
    game("north")
    assert game["foe"]["hp"] == 30


def test_fleeing_an_ordinary_foe_can_fail_and_cost_the_turn(game):
    outcomes = set()
    for seed in range(30):
        game = type(game)(game.referee, seed)
        game("east", "east", "flee")
        outcomes.add((game["room"], game["hp"]))
    assert outcomes == {("Lane", 20), ("Moor", 18)}


def test_a_common_foe_carries_small_change(game):
    assert "You win $4 and 60 XP." in game("east", "east", "hit rat", "hit", "a")
    assert (game["money"], game["xp"]) == (16, 60)


def test_repeat_wins_over_a_boss_earn_a_shrinking_purse(duel):
    game = duel(attack=99, money=0)
    purses = []
    for command in ["look", "challenge", "challenge", "challenge"]:
        game.arrange(money=0)(command, "attack")
        purses.append(game["money"])
    assert purses == [45, 22, 11, 5]
    assert game["bosses_beaten"] == 1


def test_beating_the_last_boss_ends_the_story_once_and_play_goes_on(duel):
    game = duel(attack=99)
    assert "The village is saved." in game("attack")
    assert game["outcome"] == "won"
    assert "A quiet bridge." in game("south", "north")
    assert "saved" not in game("challenge", "attack")
    assert "1.  Player  2 turns" in game("records")


@pytest.mark.parametrize(("hp", "is_warned"), [(3, True), (4, False)])
def test_a_blow_that_would_be_the_last_comes_with_a_warning(duel, hp, is_warned):
    assert ("enough to finish you" in duel(hp=hp).text) == is_warned


def test_food_is_said_to_be_eaten_or_thrown_as_it_was(duel):
    game = duel(sp=0, inventory={"soup": 2, "healthy-soup": 1})
    assert "gulp half of the soup, and throw the rest" in game("use soup")
    assert "gulp" not in game("use soup")
    assert "short work of the healthy soup" in game("use healthy soup")
