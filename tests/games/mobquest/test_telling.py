"""What the story says of a step, and how a group is drawn."""

from pentacade.games.mobquest.rules.board import Board, Group
from tests.support.mobquest import lone_pack, stage
from tests.support.playing import shipped


def test_each_group_of_villagers_has_the_next_remark_while_they_last():
    legend = {"k": {"hero": "knight"}}
    game = stage("@kvvvX", {"size": 50}, legend, chatter=["First.", "Second."])
    assert "First." not in game("e")
    assert "join. First." in game("e")
    assert "join. Second." in game("e")
    assert "join. Second." in game("undo", "e")
    assert "Second." not in game("e")


def test_every_shipped_group_has_a_remark_of_its_own():
    pack = shipped("mobquest").pack
    for it in pack.stages.values():
        pieces = Board(pack, it).occupants.values()
        assert len(it.chatter) == sum(isinstance(p, Group) and not p.hero for p in pieces), it.id
    remarks = [line for it in pack.stages.values() for line in it.chatter]
    assert len(remarks) == len(set(remarks))


def test_new_prose_leaves_an_attempt_alone():
    packs = lone_pack("@vX"), lone_pack("@vX", chatter=["Hello."], idea="Go east.")
    assert len({Board(pack, pack.stages["stage"]).digest() for pack in packs}) == 1


def test_the_mob_is_told_when_it_grows_into_a_new_name():
    game = stage("@vvX")
    assert game("e") == "2 villagers join. You are now a rabble."
    assert game("e") == "2 villagers join."


def test_a_winning_step_leaves_growth_untold():
    assert stage("@v", goal={"size": 12})("e").startswith("2 villagers join.\n")


def test_abilities_are_offered_when_a_point_comes_and_not_again_while_it_is_saved():
    game = stage("@$$X", legend={"$": {"treasure": 15}}, teaches=["drill"])
    assert "'learn drill'" in game("e")
    assert game("e").endswith("Level 3: recruit 9.")


def test_a_large_group_is_drawn_as_a_crowd_if_the_pack_has_the_tile():
    def looks():
        return [tile.look for tile in game.referee.show(game.seat).view.stage[1].rows[0][1:3]]

    game = stage("@vcX", legend={"c": {"villagers": 7}})
    assert looks() == ["villagers", "throng"]
    pack = game.referee.pack
    game.referee.pack = pack.revised(tiles={k: v for k, v in pack.tiles.items() if k != "throng"})
    assert looks() == ["villagers", "villagers"]
