"""1.0 and 1.1, and the four bugs that only the first has."""

import pytest

from pentacade.engine.context import ARRIVAL, DEPARTURE
from pentacade.engine.sandbox import Sandbox
from pentacade.games.sprq import foes
from tests.support.sprq import Adventure

OTHERS = ("1.5", "1.1", "coop", "randomizer")


@pytest.fixture
def classic(game):
    return game.in_mode("1.0")


def at_the_gate(game, **hero):
    """With the way to the lair, which a shuffle may have turned, and the way back."""
    ways = {"north": "south", "south": "north"}
    ((way, out),) = game.peek().pack.rooms["bridge"].exits.items()
    game.arrange(room=out.to, flags={"gate-open"}, calm_until=999, **hero)
    return ways[way], way


def meeting_a_rat(game, **hero):
    game.arrange(room="moor", **hero)
    Sandbox.arrange(game, lambda turn: foes.begin_battle(turn, turn.pack.foes["rat"]))
    return game


@pytest.mark.parametrize("mode", ["1.0", "1.1"])
def test_stats_are_fixed_and_one_fights_with_soup(game, mode):
    meeting_a_rat(game.in_mode(mode), inventory={"soup": 2})
    for command in ("attack", "block", "heal", "slosh"):
        assert "use soup" in game.refuses(command)
        assert command not in game.actions
    assert "XP" not in game("use soup")
    assert [game[key] for key in ("in_battle", "level", "xp", "max_sp")] == [False, 1, 0, 0]
    assert "no levels" in game.refuses("levelup hp")


def test_help_lists_only_what_the_mode_has_a_use_for(game):
    helps = {mode: game.in_mode(mode)("help") for mode in ("1.0", *OTHERS)}
    for word, modes in {"block": 3, "clock": 2, "toss": 1, "retire": 1}.items():
        assert sum(word in text for text in helps.values()) == modes


def test_money_is_wildly_inflated_in_the_first_release_alone(game):
    assert "for $1,000, and have $11,000" in game.in_mode("1.0")("west", "buy soup")
    assert "$3,000" in game("east", "talk")
    assert "-$5,000" in game("ride cart")
    assert "for $1, and have $11 " in game.in_mode("1.1")("west", "buy soup")


def test_a_boss_falls_only_to_its_keepsake(classic):
    at_the_gate(classic, inventory={"disk": 1, "cake": 1, "bill": 1})
    classic("north", "challenge")
    assert "you keep it" in classic.refuses("use disk")
    assert "you keep it" in classic.refuses("use cake")
    assert "reads the bill" in classic("use bill")
    assert (classic["outcome"], classic["inventory"]) == ("won", {"cake": 1, "disk": 1})
    assert "had enough" in classic.refuses("challenge")


def test_an_errand_goes_from_hand_to_hand(classic):
    assert "wants a quill" in classic("west", "talk to Una")
    assert "Talk to Ivy (Camp, Wilds)" in classic("quest")
    classic("east", "ride cart", "camp", "talk to Ivy")
    assert "Take the egg to Ned" in classic("quest")
    classic.arrange(room="lane")("give egg to Ned")
    assert "Una" in classic("hint", "hint")
    classic("west", "west", "talk to Una")
    assert classic["inventory"] == {"bill": 1}
    assert classic("talk to Una") == "Una nods."


def test_the_patch_cuts_each_errand_to_two_links(game):
    game.in_mode("1.1").arrange(room="camp").refuses("talk to Ivy")
    assert "Have a quill" in game.arrange(room="lane")("talk to Ned")


@pytest.mark.parametrize("loss", ["destroy egg", "drop egg", "yes panic"])
def test_a_lost_keepsake_is_given_again(classic, loss):
    classic.arrange(room="camp")("talk to Ivy")
    assert "back to Camp" in classic(loss)
    assert "Ask Ivy" in classic("quest")
    classic("talk to Ivy")
    assert classic["inventory"] == {"egg": 1}


def test_each_shop_has_its_own_locker_and_a_satellite_reaches_the_last(village):
    shop = 'shop = { name = "tent", greeting = "Hi.", stock = "soup" }'
    village.edit("rooms.toml", 'text = "Tents."', f'text = "Tents."\n{shop}')
    game = Adventure(village.referee()).in_mode("1.0")
    game.arrange(room="market", inventory={"soup": 1, "cake": 1, "satellite": 1})("store soup")
    assert "locker at Market" in game.arrange(room="camp").refuses("fetch soup")
    assert "At Market" in game("store cake", "storage")
    game.arrange(room="lane").refuses("fetch soup")
    assert "fetch cake" in game.actions

    game.referee = village.edit("rooms.toml", shop, "").referee()
    game.wake(ARRIVAL)
    game("get cake")


def test_holes_and_the_flashlight_get_their_powers_in_the_patch(game):
    def at_the_hatch(mode):
        return game.in_mode(mode).arrange(room="lane", inventory={"hole": 1, "flashlight": 1})

    assert "east to Moor" in at_the_hatch("1.0")("look")
    assert "Cellar" not in game.text
    game.refuses("use hole on square")
    assert "south to Cellar" in at_the_hatch("1.1")("look")
    game("use hole on square")


def test_damage_grows_with_the_seconds_taken_up_to_a_cap(classic):
    meeting_a_rat(classic.on_a_live_screen())
    seen = [classic.after(seconds)["foe"] for seconds in (0, 10, 10, 3600)]
    assert [(it["pressure"], it["next"]["damage"]) for it in seen] == [
        (0, 2),
        (5, 3),
        (10, 4),
        (10, 4),
    ]
    assert classic.reply.view.changes_at is None
    assert "Pressure" in str(classic.reply.view.stage)
    assert "-4 HP" in classic("wait")
    assert classic["foe"]["pressure"] == 0
    assert classic.reply.view.changes_at


def test_time_spent_disconnected_never_counts(classic):
    meeting_a_rat(classic.on_a_live_screen()).wake(DEPARTURE)
    classic.after(3600).wake(ARRIVAL)
    assert classic["foe"]["pressure"] == 0


@pytest.mark.parametrize("by_setting", [False, True])
def test_turns_are_counted_instead_on_a_still_screen_or_by_a_setting(classic, by_setting):
    if by_setting:
        classic.on_a_live_screen()("clock turns")
    at_the_gate(classic)
    assert classic("north", "examine troll") == "Large."
    assert not classic.after(3600)["in_battle"]
    classic("wait", "wait")
    assert classic.after(3600)["foe"]["pressure"] == 0
    classic("wait", "wait")
    assert classic["foe"]["pressure"] == 2


def test_a_boss_begins_after_its_delay_unless_the_player_goes_away_or_stops_the_clock(classic):
    at_the_gate(classic.on_a_live_screen())
    classic("north")
    (away := classic.fork()).wake(ARRIVAL)
    (unhurried := classic.fork())("clock turns")
    assert not classic.after(11)["in_battle"]
    assert classic.after(1)["in_battle"]
    assert not away.after(99)["in_battle"]
    assert not unhurried.after(99)["in_battle"]


def test_nobody_slips_past_a_boss_during_its_delay(village):
    exits = 'items = "cake"\nexits = { south = "gate", north = "camp" }'
    village.edit("rooms.toml", 'exits = { south = "gate" }', exits)
    game = Adventure(village.referee()).in_mode("1.0").arrange(room="gate", flags={"gate-open"})
    game("north")
    for command in ("north", "get cake"):
        assert "Troll" in game.refuses(command)
    game("go back")


def beat_a_rat_and_find_a_wall(game):
    meeting_a_rat(game, inventory={"disk": 1})("use disk")
    exits = game.peek().room.exits
    return next(way for way in ("north", "south") if way not in exits)


def test_bug_a_wall_brings_back_the_rooms_foe(classic):
    classic.arrange(room="moor").refuses("north")
    wall, money = beat_a_rat_and_find_a_wall(classic), classic["money"]
    assert wall in classic.actions
    classic(wall, "use None", "use None")
    assert (classic["room"], classic["money"]) == ("Moor", money + 6000)


@pytest.mark.parametrize("mode", OTHERS)
def test_elsewhere_a_wall_is_a_wall(game, mode):
    assert "no way" in game.refuses(beat_a_rat_and_find_a_wall(game.in_mode(mode)))


@pytest.mark.parametrize("is_live", [False, True])
def test_bug_battles_can_be_stored_and_each_boss_has_a_purse(classic, is_live):
    at_the_gate(classic.on_a_live_screen() if is_live else classic, inventory={"bill": 1}, money=0)
    classic("north", "south", "north", "south", "north", "challenge")
    assert (classic["foe"]["copies"], classic["foe"]["next"]["damage"] % 3) == (3, 0)
    classic("use bill", "use bill")
    assert classic["hp"] < 50
    classic("use bill")
    assert (classic["money"], classic["outcome"]) == (3 * 45 * 1500, "won")


def test_stored_battles_have_a_limit_and_lapse(classic):
    at_the_gate(classic)
    classic(*["north", "south"] * 9, "north")
    assert classic["bosses_looming"] == 5
    classic("south", "south", "north", "north")
    assert classic["bosses_looming"] == 1


@pytest.mark.parametrize("mode", OTHERS)
def test_elsewhere_there_is_one_boss_however_often_one_comes_in(game, mode):
    there, back = at_the_gate(game.in_mode(mode))
    for _ in range(3):
        game(there)
        game("flee" if game["in_battle"] else back)
    game(there)
    if not game["in_battle"]:
        game("challenge")
    assert game["foe"]["copies"] == 1


def test_bug_a_powerup_can_be_destroyed_and_leave_one_over_capacity(classic):
    classic.arrange(room="lane", inventory={"bag": 1, "soup": 15})("destroy bag")
    assert (classic["capacity"], classic["inventory"]) == (10, {"soup": 15})
    assert "full" in classic.refuses("get letter")
    classic("drop 6 soup", "get letter")


@pytest.mark.parametrize("mode", OTHERS)
def test_elsewhere_a_powerup_is_safe(game, mode):
    game.in_mode(mode).arrange(inventory={"bag": 1, "repel": 1})
    assert "powerup" in game.refuses("destroy bag")
    assert "destroy repel" not in game.actions


def test_bug_an_empty_inventory_holds_none(classic):
    assert classic["inventory"] == {"None": 1}
    classic("west", "buy soup")
    assert classic["inventory"] == {"soup": 1}
    for emptying in ("sell soup", "drop None", "destroy None"):
        classic(emptying)
        assert classic["inventory"] == {"None": 1}
    assert "None" not in classic("look")
    assert "1 damage" in meeting_a_rat(classic)("use None")


@pytest.mark.parametrize("mode", OTHERS)
def test_elsewhere_an_empty_inventory_is_empty(game, mode):
    assert game.in_mode(mode)["inventory"] == {}
    game.arrange(inventory={"soup": 1})("destroy soup")
    assert game["inventory"] == {}
    game.refuses("examine None")
