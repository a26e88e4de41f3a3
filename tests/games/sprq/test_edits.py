"""A save, against a pack that has been edited since."""

from pentacade.engine.context import ARRIVAL
from tests.support.sprq import Adventure


def reload(game, pack):
    game.referee = pack.referee()
    game.wake(ARRIVAL)
    return game.text


def test_play_goes_on_in_the_same_place_and_the_player_is_told_what_is_gone(game, village):
    game("talk to elder", "east", "get all", "west")
    village.edit("rooms.toml", "talk = [", 'talk = [\n{ when.flag = "troll", say = "New." },')
    village.edit("rooms.toml", 'name = "Square"', 'name = "Plaza"')
    village.edit("items.toml", "[items.letter]", "[items.note]")
    village.edit("rooms.toml", '"letter"', '"note"')

    assert "no longer has: letter" in reload(game, village)
    assert (game["room"], game["inventory"]) == ("Plaza", {"cake": 2})
    assert game("talk to elder") == "Off you go."

    village.edit("items.toml", "[items.note]", "[items.letter]").edit(
        "rooms.toml", '"note"', '"letter"'
    )
    assert "you have your letter back" in reload(game, village)
    assert game["inventory"] == {"letter": 2, "cake": 2}


def test_a_save_follows_renamed_ids(game, village):
    game("east", "get all", "drop letter")
    for file in ("rooms.toml", "items.toml"):
        village.edit(file, "letter", "note")
    for file in ("rooms.toml", "errands.toml"):
        village.edit(file, "lane", "alley")
    renames = '[renamed]\nrooms = { lane = "path", path = "alley" }\nitems = { letter = "note" }\n'
    village.edit("pack.toml", "[story]", f"{renames}[story]")

    assert "You can get: note\n" in reload(game, village)
    assert (game["room"], game["inventory"]) == ("Lane", {"note": 1})
    assert list(game.side_map) == ["square", "alley"]


def test_a_hero_in_a_deleted_room_steps_back_out_of_it(game, village):
    game("east", "south")
    village.edit("rooms.toml", "cellar", "crypt")
    assert "the room that you were in is gone" in reload(game, village)
    assert game["room"] == "Lane"


def test_a_fight_with_a_deleted_foe_is_over(game, village):
    game("east", "east")
    village.edit("foes.toml", "foes.rat", "foes.vole").edit("rooms.toml", '"rat"', '"vole"')
    assert "the foe that you faced is gone" in reload(game, village)
    assert not game["in_battle"]


def test_a_fight_goes_on_without_a_deleted_move(game, village):
    game("east", "east")
    reload(game, village.edit("foes.toml", "moves.nip", "moves.bite"))
    assert "It nips." in game("attack")


def test_markup_in_a_rooms_text_is_inert(village):
    markup = "<h1>x</h1> [red]x {0} %s ```code``` @everyone"
    game = Adventure(village.edit("rooms.toml", "Stalls.", markup).referee())
    assert markup in game("west")


def test_a_room_keeps_its_record_when_it_moves_to_another_region(game, village):
    game("east", "get all", "yes panic")
    reload(
        game, village.edit("rooms.toml", '"Lane"\nregion = "village"', '"Lane"\nregion = "wilds"')
    )
    assert "You can get: letter ×2" in game.arrange(inventory={"repel": 1})("go to lane")


def test_things_left_in_a_deleted_room_come_to_their_owner(game, village):
    game("talk", "east", "south", "yes panic")
    assert "You can get: cake ×2" in reload(game, village.edit("rooms.toml", "cellar", "crypt"))


def test_a_stored_item_that_goes_and_comes_back_is_still_in_storage(game, village):
    game("west", "buy 2 letter", "store all")
    original = game.referee
    reload(
        game,
        village.edit("items.toml", "items.letter", "items.note").edit(
            "rooms.toml", '"letter"', '"note"'
        ),
    )
    assert "Nothing" in game("storage")
    game.referee = original
    assert "letter ×2" in game("storage")
