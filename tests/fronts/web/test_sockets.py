from datetime import timedelta
from urllib.parse import quote
from xml.etree import ElementTree

import pytest

from pentacade import games
from pentacade.engine.sandbox import Sandbox
from pentacade.host import lookout
from pentacade.host.bells import LOBBY, Bells
from tests.support.mobquest import first_win
from tests.support.serving import eventually, words_in
from tests.support.walkthroughs import solution

MARKUP = "<h1>x</h1> [red]x {0} %s ``` `look` @everyone"


def carried(reply):
    return reply["view"]["status"]["inventory"]


def resumed(client, page, game="sprq"):
    mark = next(it["mark"] for it in reversed(page.heard) if "mark" in it)
    return client.play(game, f"slot=1&mark={quote(mark)}")


@pytest.mark.parametrize("game", games.GAME_IDS)
def test_every_game_is_offered_with_its_look_and_can_be_played(serve, game):
    guest = serve().guest()
    card = next(card for card in guest.get("/web/arcade")["games"] if card["id"] == game)
    look = guest.get(f"/web/games/{game}/look")
    assert card["cover"] in look["art"].values()
    picture = ElementTree.fromstring(guest.http.get(card["cover"]["url"]).text)
    assert picture.get("viewBox") == f"0 0 {card['cover']['width']} {card['cover']['height']}"
    page = guest.play(game)
    assert page.command(page.opened["reply"]["actions"][0]["command"])["ok"]


def test_a_secret_action_never_reaches_the_page(serve):
    referee = games.load("sprq")
    sandbox, page = Sandbox(referee, 1), serve().guest().play(query="seed=1")
    for command in solution("sprq", 1):
        shown = [action["command"] for action in page.command(command)["actions"]]
        if secrets := {it.command for it in sandbox.send(command).actions if it.secret}:
            break
    assert secrets
    assert not secrets & set(shown)


def test_a_double_click_has_one_effect(serve, location):
    ann = serve(db=location).guest()
    pages = [ann.play(), ann.play()]
    for page in pages * 2:
        page.send(type="command", id="click", line="buy soup")
    assert [carried(page.answer("click")["reply"]) for page in pages * 2] == [{"soup": 1}] * 4


def test_of_simultaneous_moves_both_succeed_or_one_is_told_why_not(serve, location):
    server = serve(db=location)
    ann, bob = server.guest().play(), server.guest().play()
    wares = [it["command"][4:] for it in ann.opened["reply"]["actions"] if it["group"] == "Buy"][:2]
    ann.command(f"buy {wares[0]}", "drop all"), bob.command(f"buy {wares[1]}", "drop all")

    def together(id, *lines):
        for page, line in zip((ann, bob), lines, strict=True):
            page.send(type="command", id=id, line=line)
        return [page.answer(id)["reply"] for page in (ann, bob)]

    assert all(it["ok"] for it in together("apart", f"get {wares[1]}", f"get {wares[0]}"))
    ann.command("drop all")
    loser, winner = sorted(together("same", *[f"get {wares[1]}"] * 2), key=lambda it: it["ok"])
    assert (winner["ok"], loser["ok"]) == (True, False)
    assert wares[1] in words_in(loser)


def test_a_command_whose_answer_was_lost_is_applied_once_even_across_a_restart(serve):
    server = serve()
    ann = server.guest()
    page, other_screen = ann.play(), ann.play()
    page.send(type="command", id="lost", line="buy soup")
    other_screen.hears("buy soup")
    server.stop()
    server.start()
    again = resumed(ann, page)
    again.send(type="command", id="lost", line="buy soup")
    reply = again.answer("lost")["reply"]
    assert (reply["ok"], carried(reply), "You buy" in words_in(reply)) == (True, {"soup": 1}, True)


def test_a_reconnection_gets_what_was_missed_and_no_greeting(serve):
    server = serve()
    ann, bob, cy = server.member("Ann"), server.member("Bob").play(), server.member("Cy").play()
    page = ann.play()
    bob.command("say one")
    page.hears('Bob says, "one"')
    page.connection.close()
    cy.hears("Ann goes home")
    bob.command("say two")
    opened = resumed(ann, page).opened
    assert (words_in(opened), opened["history"]) == ('Bob says, "two"', [])


def test_a_mark_opens_only_the_recent_past_of_where_the_player_is(serve):
    server = serve()
    ann, bob, cy = server.guest(), server.guest().play(), server.guest().play()
    (page := ann.play()).connection.close()
    bob.command("say long ago")
    server.now += timedelta(minutes=11)
    cy.command("west"), bob.command("west", "say next door")
    page.opened["mark"] = page.opened["mark"].replace(
        "aunties-kitchen", bob.heard[-1]["reply"]["view"]["place"]
    )
    assert "next door" not in words_in(resumed(ann, page).opened)
    page.opened["mark"] = page.opened["mark"].replace(
        bob.heard[-1]["reply"]["view"]["place"], "aunties-kitchen"
    )
    assert "long ago" not in words_in(resumed(ann, page).opened)


def test_a_reload_has_the_last_exchanges(serve):
    ann = serve().guest()
    page = ann.play()
    assert page.opened["history"] == []
    page.command("buy soup", "nonsense", "west")
    assert [it["command"] for it in ann.play().opened["history"]] == ["", "buy soup", "west"]


def test_news_comes_at_once_and_not_with_the_heartbeat(serve):
    server = serve(heartbeat=3600)
    ann = server.member("Ann")
    page, second, lobby = ann.play(), ann.play(), ann.socket("/web/lobby")
    bob = server.member("Bob")
    bobs = bob.play()
    page.hears("Bob comes in")
    bobs.command("buy soup", "drop soup", "say hello")
    page.hears('Bob says, "hello"')
    assert "Bob" in str(page.command("who")["log"])
    page.command("get soup")
    second.until(lambda message: carried(message["reply"]) == {"soup": 1})
    bob.socket("/web/lobby").say("and here")
    lobby.hears("Bob: and here")


def test_lobby_chat_is_said_once_and_read_on_from_a_cursor(serve, location):
    server = serve(db=location)
    ann = server.member("Ann")
    lobby = ann.socket("/web/lobby")
    for id, text in (("1", "one"), ("2", "two"), ("2", "two"), ("3", MARKUP)):
        assert lobby.say(text, id) is None
    assert words_in(ann.socket("/web/lobby?after=1").next()) == f"Ann: two\nAnn: {MARKUP}"
    for text, cause in (("\x1b[2J", "control character"), ("\ud83d", "UTF-8"), (" ", "Say what")):
        assert cause in lobby.say(text)


def test_the_lobbys_backlog_is_capped(serve, monkeypatch):
    monkeypatch.setattr(lookout, "LINES_SHOWN", 2)
    ann = serve().member("Ann")
    lobby = ann.socket("/web/lobby")
    for text in ("one", "two", "three"):
        lobby.say(text)
    assert words_in(ann.socket("/web/lobby?after=0").next()) == "Ann: two\nAnn: three"


def test_the_lobby_is_looked_at_once_for_everyone_and_only_after_a_change(serve, monkeypatch):
    server, looks, rung = serve(heartbeat=3600), [], []
    ann = server.member("Ann")
    lobbies = [ann.socket("/web/lobby") for _ in range(8)]
    for lobby in lobbies:
        lobby.next()
    ann.play()
    lobbies[0].until(lambda message: message["people"][0]["playing"])
    read, ring = lookout.Lookout._read, Bells.ring
    monkeypatch.setattr(lookout.Lookout, "_read", lambda *it: looks.append(1) or read(*it))
    monkeypatch.setattr(Bells, "ring", lambda *it, **but: rung.extend(it) or ring(*it, **but))

    ann.post("/web/account/watchable", allowed=False)
    ann.http.delete("/web/account/keys/none")
    ann.play()
    for _ in range(2):
        lobbies[0].say("hello", "one id")
    for lobby in lobbies:
        lobby.hears("hello")
    assert (rung.count(LOBBY), len(looks)) == (1, 1)


def test_what_a_player_says_is_one_span_of_their_own(serve):
    server = serve()
    ann, bob = server.member("`look`{0}").play(), server.guest().play()
    ann.command(f"say {MARKUP}")
    bob.hears(MARKUP)
    spans = bob.heard[-1]["reply"]["log"][-1]["spans"]
    assert spans == [["`look`{0}", "player"], [" says, ", "plain"], [f'"{MARKUP}"', "player"]]


def test_the_lobby_shows_who_is_here_until_they_have_gone(serve, location):
    server = serve(db=location)
    bob = server.member("Bob")
    lobby, page = server.member("Ann").socket("/web/lobby"), bob.play("mobquest")

    def sees(*people):
        lobby.until(lambda it: [(p["name"], p["playing"]) for p in it["people"]] == [*people])

    sees(("Ann", None), ("Bob", "Mob Quest"))
    page.connection.close()
    sees(("Ann", None), ("Bob", None))
    server.now += timedelta(minutes=1)
    sees(("Ann", None))


def test_a_spectator_sees_each_move_until_the_player_stops(serve, location):
    server = serve(db=location)
    ann, bob = server.member("Ann"), server.guest()
    ann.post("/web/account/watchable", allowed=True)
    assert "isn't in a game" in bob.socket(f"/web/watch/{ann.me['id']}").goodbye()
    page = ann.play("mobquest")
    watching = bob.socket(f"/web/watch/{ann.me['id']}")
    assert watching.next()["view"] == page.opened["reply"]["view"]
    reply = page.command("stage")
    scene = watching.next()
    assert (scene["exchanges"], scene["view"]) == (
        [{"command": "stage", "log": reply["log"]}],
        reply["view"],
    )
    page.connection.close()
    eventually(lambda: not bob.socket("/web/lobby").next()["people"][0]["playing"])
    server.now += timedelta(seconds=10)
    assert "stopped playing" in watching.goodbye()


def test_a_board_has_each_account_once_and_nobody_who_is_banned(serve, location):
    server = serve(db=location)
    ann, bob = server.member("Ann"), server.member("Bob")
    for client in (ann, bob, ann):
        server.now += timedelta(seconds=1)
        score = client.play("mobquest", "new=1").command(*first_win())["view"]["status"]

    def standings():
        return next(it["standings"] for it in bob.get("/web/boards") if it["game"] == "mobquest")

    assert standings() == [{"name": name, "score": score["total_score"]} for name in ("Ann", "Bob")]
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    assert [it["name"] for it in standings()] == ["Bob"]


def test_completion_comes_from_the_game(serve):
    page = serve().guest().play()
    page.send(type="complete", line="talk to a")
    assert page.next()["lines"] == ["talk to Auntie Simmer"]
