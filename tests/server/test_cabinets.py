"""Extra packs: each is a cabinet with its own saves, which outlast changes to the config."""

import shutil
from datetime import timedelta

import pytest

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.server.cabinets import stocked
from pentacade.server.settings import load
from tests.support.extras import lone_stage, starter
from tests.support.serving import words_in


def saves(client):
    cards = client.get("/web/arcade")["games"]
    return {it["id"]: [save["slot"] for save in it["saves"]] for it in cards if it["saves"]}


def status(socket, *commands):
    return socket.command("look", *commands)["view"]["status"]


@pytest.fixture
def shelf_of(serve, home):
    """It asks for `serve`, so that the shipped packs are loaded only once."""
    return lambda **settings: stocked(load(home, None, {}, settings))


def test_new_packs_are_listed_and_played_through_the_api(serve, tmp_path, scale):
    tried = games.GAME_IDS[: scale(2, None)]
    packs = [starter(game, tmp_path / game, "ours") for game in tried]
    ann = serve(extra_packs=packs).member()
    cabinets = [f"{game}.ours" for game in tried]
    assert [it["id"] for it in ann.get("/api/v1/games")] == [*games.GAME_IDS, *cabinets]
    headers = {"authorization": f"Bearer {ann.token()}"}
    for cabinet in cabinets:
        bot = ann.socket(f"/api/v1/play/{cabinet}", additional_headers=headers)
        bot.connection.send(bot.next()["actions"][0])
        assert bot.next()["ok"]
    assert saves(ann) == {cabinet: [1] for cabinet in cabinets}
    refusal = ann.socket("/api/v1/play/sprq.theirs", additional_headers=headers).next()
    assert "sprq.ours" in refusal["error"]


def test_saves_and_company_stay_within_a_cabinet(serve, village):
    server = serve(extra_packs=[str(village.path)])
    ann, bo = server.member("Ann"), server.member("Bo")
    assert status(ann.play("sprq"), "buy soup")["inventory"] == {"soup": 1}
    extra = ann.play("sprq.village")
    assert (status(extra, "west")["room"], status(extra)["inventory"]) == ("Market", {})
    bo.play("sprq")
    assert "Bo" not in str(extra.command("who")["log"])
    ann.http.delete("/web/games/sprq/saves/1").raise_for_status()
    assert saves(ann) == {"sprq.village": [1]}


def test_an_extra_can_be_watched_and_has_a_board_once_somebody_is_on_it(serve, tmp_path):
    server = serve(extra_packs=[lone_stage(tmp_path, "Ford")])
    ann, bo = server.member("Ann"), server.member("Bo")

    def leaders():
        boards = bo.get("/web/boards")
        return {it["game"]: len(it["standings"]) for it in boards if "mobquest" in it["game"]}

    assert leaders() == {"mobquest": 0}
    ann.post("/web/account/watchable", allowed=True)
    ann.play("mobquest.ford").command("east")
    assert leaders() == {"mobquest": 0, "mobquest.ford": 1}
    assert "Ford" in str(bo.socket("/web/lobby").next()["people"])
    assert bo.socket(f"/web/watch/{ann.me['id']}").next()["cabinet"] == "mobquest.ford"


def test_saves_wait_for_a_pack_that_is_taken_out_and_follow_it_wherever_it_goes(serve, village):
    server = serve(extra_packs=[str(village.path)])
    (ann := server.member()).play("sprq.village").command("west")
    server.restart(extra_packs=[])
    assert saves(ann) == {}
    assert "no such game" in ann.socket("/web/play/sprq.village").goodbye()
    assert [save["pack"] for save in ann.get("/web/account/export")["saves"]] == ["village"]

    moved = str(village.path.rename(village.path.with_name("moved")))
    server.restart(extra_packs=[moved])
    assert status(ann.play("sprq.village"), "east", "north")["room"] == "Gate"
    server.restart(extra_packs=[], packs={"sprq": moved})
    assert status(ann.play("sprq"))["room"] == "Gate"


def test_a_pack_that_is_edited_between_runs_opens_its_old_saves(serve, village):
    server = serve(extra_packs=[str(village.path)])
    (ann := server.member()).play("sprq.village").command("s", "s", "e", "get crank")
    village.edit("pack.toml", "The Village", "The Hamlet").edit("rooms.toml", "Glade", "Dell")
    village.edit("rooms.toml", 'items = "crank"\n', "")
    village.edit("rooms.toml", "given.crank", "given.flag").edit("rooms.toml", '"crank"', '"flag"')
    village.edit("pack.toml", "[items.crank]", "[items.handle]")
    server.restart()
    assert ann.get("/api/v1/games")[-1] == {"id": "sprq.village", "title": "The Hamlet"}
    game = ann.play("sprq.village")
    assert "crank" in words_in(game.opened)
    assert (status(game)["room"], status(game)["inventory"]) == ("Dell", {})


def test_an_extra_league_keeps_the_hosts_hours_and_runs_with_nobody_there(serve, tmp_path):
    hours = {"turkey": {"windows": "always", "house_wait": 0}}
    server = serve(extra_packs=[starter("turkey", tmp_path, "cup")], games=hours)
    (ann := server.member()).play("turkey.cup").command("queue", "quit")
    server.now += timedelta(minutes=11)
    assert [status(ann.play(it))["races"] for it in ("turkey.cup", "turkey")] == [1, 0]


def test_packs_of_one_title_are_told_apart(shelf_of, village):
    twin = village.edit("pack.toml", "The Village", "sprq").path
    assert shelf_of(extra_packs=[str(twin)]).posters["sprq.village"].pack.title == "sprq (village)"


def test_all_that_is_wrong_with_the_extras_is_told_at_once(shelf_of, village, tmp_path):
    good, twin = (shutil.copytree(village.path, tmp_path / "many" / it) for it in "ab")
    broken = village.edit("rooms.toml", 'north = "gate"', 'north = "gait"').path
    (empty := tmp_path / "empty").mkdir()
    (archive := tmp_path / "pack.zip").write_bytes(b"PK\3\4")
    gone, shipped = tmp_path / "gone", games.shipped_pack("turkey")
    places = [gone, empty, good.parent, archive, broken, good, twin, good, shipped]
    with pytest.raises(Failure, match="can't start with these extra_packs") as raised:
        shelf_of(extra_packs=[*map(str, places)])
    for expected in (
        f"{gone} can't be read: No such file or directory",
        f"{empty} is not a pack",
        f"{good.parent} holds packs, and isn't one. Name each, such as {good}",
        f"{archive} is read as one stage",
        f"{village.place_of('rooms.toml', 'gait')} rooms.square.exits.north",
        f"{twin} has the id 'village', and so has {good}",
        f"{good} is listed twice",
        "and so has the shipped pack of turkey",
    ):
        assert expected in str(raised.value)


def test_a_pack_in_a_games_own_place_is_checked_too(shelf_of, village, tmp_path):
    with pytest.raises(Failure, match="gone can't be read: No such file"):
        shelf_of(packs={"sprq": str(tmp_path / "gone")})
    with pytest.raises(Failure, match="village is listed twice"):
        shelf_of(packs={"sprq": str(village.path)}, extra_packs=[str(village.path)])
