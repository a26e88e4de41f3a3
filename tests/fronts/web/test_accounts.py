from datetime import timedelta

import pytest
from sqlalchemy import select

from pentacade.store import schema
from tests.support.mobquest import first_win
from tests.support.serving import PASSWORD, eventually
from tests.support.ssh import Ssh


def saves(client, game="sprq"):
    card = next(card for card in client.get("/web/arcade")["games"] if card["id"] == game)
    return [save["slot"] for save in card["saves"]]


def everything_stored(server):
    tables = schema.metadata.sorted_tables
    return str(server.transact(lambda db: [db.execute(select(table)).all() for table in tables]))


def test_a_guest_plays_at_once_and_keeps_it_on_signing_up(serve, location):
    server = serve(db=location)
    guest = server.guest()
    page = guest.play()
    page.command("buy soup")
    me = guest.post("/web/signup", name="Ann", password=PASSWORD)
    assert (me["id"], me["guest"]) == (guest.me["id"], False)
    other = server.guest().play()
    page.command("say hi")
    other.hears('Ann says, "hi"')
    assert server.login(" ANN ").play().opened["reply"]["view"]["status"]["inventory"] == {
        "soup": 1
    }


def test_a_guest_who_logs_in_brings_their_saves_as_slots(serve, location):
    server = serve(db=location)
    server.member("Ann").play()
    guest = server.guest()
    guest.play().command("buy soup")
    guest.post("/web/login", name="Ann", password=PASSWORD)
    assert sorted(saves(guest)) == [1, 2]
    assert guest.play(query="slot=2").command("i")["view"]["status"]["inventory"] == {"soup": 1}
    assert server.transact(lambda db: db.scalars(select(schema.accounts.c.name)).all()) == ["Ann"]


def test_secrets_are_stored_only_as_hashes(serve):
    server = serve()
    ann = server.member("Ann")
    token, stored = ann.token(), everything_stored(server)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, token, *ann.http.cookies.values()))


def test_a_wrong_name_and_a_wrong_password_get_one_answer(serve):
    server = serve()
    server.member("Ann")
    tries = [("Ann", "wrong horse"), ("Nobody", PASSWORD), ("\0", PASSWORD), ("Ann", "")]
    answers = {server.stranger().refused("/web/login", name=n, password=p) for n, p in tries}
    assert answers == {(400, "That name and password don't match. Check both, or ask the host.")}


def test_bad_names_and_passwords_are_refused_with_the_cause(serve):
    server = serve()
    server.member("Bill")
    causes = {
        ("bill", PASSWORD): "is taken",
        ("BiII", PASSWORD): "looks too much like Bill",
        ("\N{CYRILLIC CAPITAL LETTER VE}ill", PASSWORD): "looks too much like Bill",
        ("P1ayer", PASSWORD): "reserved",
        ("Guest 1234", PASSWORD): "reserved",
        ("x" * 33, PASSWORD): "at most 32",
        ("\x1b[2J", PASSWORD): "control characters",
        ("\u3164", PASSWORD): "can be seen",
        ("Cy", "short"): "8 to 256",
    }
    for (name, password), cause in causes.items():
        assert cause in server.stranger().refused("/web/signup", name=name, password=password)[1]
    assert "password" in server.stranger().refused("/web/signup", name="Cy")[1]


def test_a_new_password_logs_out_every_other_screen(serve):
    server = serve()
    here, there = server.member("Ann"), server.login("Ann")
    mine, theirs = here.play(), there.play()
    assert "present password" in here.refused("/web/account/password", old="no", new="x" * 8)[1]
    here.post("/web/account/password", old=PASSWORD, new="battery staple")
    assert "logged out" in theirs.goodbye()
    assert mine.command("look")["ok"]
    assert there.post("/web/login", name="Ann", password="battery staple")["name"] == "Ann"


def test_logging_out_ends_the_login_and_its_sockets(serve):
    server = serve()
    ann, thief = server.member("Ann"), server.stranger()
    thief.http.cookies.update(ann.http.cookies)
    page = ann.play()
    ann.post("/web/logout")
    assert "logged out" in page.goodbye()
    assert thief.get("/web/arcade")["me"] is None


def test_a_key_or_a_token_takes_the_password_and_ends_with_it(serve, tmp_path):
    server, key = serve(), Ssh(0, tmp_path).public()
    ann = server.member("Ann")
    for path in ("/web/account/keys", "/web/account/token"):
        assert "present password" in ann.refused(path, key=key)[1]
        assert "A guest can't" in server.guest().refused(path, key=key)[1]
    ann.token()
    assert (me := ann.add_key(key))["keys"]
    assert me["has_token"]
    me = ann.post("/web/account/password", old=PASSWORD, new="battery staple")
    assert (me["keys"], me["has_token"]) == ([], False)


def test_a_key_is_checked_and_anothers_copy_of_it_is_no_hindrance(serve, location, tmp_path):
    server, ssh = serve(db=location), Ssh(0, tmp_path)
    ann, bob = server.member("Ann"), server.member("Bob")
    bob.add_key(ssh.public())
    (key,) = ann.add_key(" ".join([*ssh.public().split()[:2], "Zoë's 노트북"]))["keys"]
    assert key["label"].endswith(" Zoë's 노트북")
    assert "keep it secret" in bob.refused("/web/account/keys", key=ssh.key().read_text())[1]
    assert "not an SSH public key" in bob.refused("/web/account/keys", key="ssh-rsa é")[1]
    bob.http.delete(f"/web/account/keys/{key['id']}")
    assert ann.get("/web/arcade")["me"]["keys"] == [key]
    assert ann.http.delete(f"/web/account/keys/{key['id']}").json()["keys"] == []


def test_a_banned_player_can_log_out(serve):
    server = serve()
    ann = server.member("Ann")
    cookies = dict(ann.http.cookies)
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    ann.post("/web/logout")
    assert not ann.http.cookies
    server.admin(lambda admin: admin.set_flag("Ann", "banned", False))
    ann.http.cookies = cookies
    assert ann.get("/web/arcade")["me"] is None


def test_a_guest_cant_sign_up_once_the_arcade_has_closed(serve):
    guest = serve().guest()
    (secret,) = guest.http.cookies.values()
    same = serve(signup="closed").stranger()
    same.http.cookies = {f"pentacade-{same.server.doors.port}": secret}
    assert same.get("/web/arcade")["me"]["guest"]
    assert "no new players" in same.refused("/web/signup", name="Ann", password=PASSWORD)[1]


def test_an_export_has_ones_own_games_and_words_and_no_secret(serve, location):
    server = serve(db=location)
    ann, bob = server.member("Ann"), server.member("Bob")
    bob.play().command("buy 2 soup")
    ann.play().command("buy soup", "say my own words")
    ann.socket("/web/lobby").say("and in the lobby")
    exported = ann.get("/web/account/export")
    (save,) = exported["saves"]
    assert [it["body"]["inventory"] for it in save["documents"] if it["kind"] == "hero"] == [
        {"soup": 1}
    ]
    assert "buy soup" in [entry["input"] for entry in save["journal"]]
    assert "my own words" in str(save["messages"])
    assert "and in the lobby" in str(exported["chat"])
    assert not any(word in str(exported) for word in ("argon2", "seed", "2 soup"))


def test_deleting_an_account_leaves_nothing_of_it_and_harms_nobody_else(serve, location):
    server = serve(db=location)
    bob = server.member("Bob")
    page, lobby = bob.play(), bob.socket("/web/lobby")
    lobby.say("before")
    ann = server.member("Annabel")
    ann.play("mobquest").command(*first_win())
    (playing := ann.play()).command("buy soup", "drop soup", "say goodbye")
    ann.socket("/web/lobby").say("so long")
    lobby.hears("so long")
    save_ids = server.transact(
        lambda db: db.scalars(select(schema.saves.c.id).filter_by(account=ann.me["id"])).all()
    )
    assert "present password" in ann.refused("/web/account/delete", password="no")[1]
    ann.post("/web/account/delete", password=PASSWORD)
    playing.goodbye()
    stored = everything_stored(server)
    assert not any(trace in stored for trace in ("Annabel", "so long", ann.me["id"], *save_ids))
    assert page.command("get soup")["ok"]
    lobby.say("after")
    lobby.hears("Bob: after")


def test_a_save_can_be_deleted_but_only_by_its_owner(serve):
    server = serve(limits={"saves_per_game": 2})
    ann = server.guest()
    first, _ = ann.play(), ann.play(query="new=1")
    assert "limit is 2 saves" in ann.socket("/web/play/sprq?new=1").goodbye()
    server.guest().http.delete("/web/games/sprq/saves/1")
    assert sorted(saves(ann)) == [1, 2]
    ann.http.delete("/web/games/sprq/saves/1")
    assert "has been deleted" in first.goodbye()
    assert ann.play(query="new=1").opened["slot"] == 3


@pytest.mark.parametrize("path", ["/web/guest", "/web/signup"])
def test_the_host_chooses_open_invite_or_closed(serve, path):
    form = {"name": "Ann", "password": PASSWORD}
    assert "no new players" in serve(signup="closed").stranger().refused(path, **form)[1]
    server = serve(signup="invite")
    assert "needs an invite code" in server.stranger().refused(path, **form)[1]
    assert "isn't right" in server.stranger().refused(path, **form, invite="é")[1]
    code = server.doors.invite_code
    server.stop()
    assert server.start().stranger().post(path, **form, invite=code.upper())["id"]


def test_idle_guests_expire_and_nobody_else_does(serve, location):
    server = serve(db=location)
    idle, busy, ann = server.guest(), server.guest(), server.member("Ann")
    for guest, days in ((idle, 10), (busy, 5)):
        guest.play()
        server.stop()
        server.now += timedelta(days=days)
        server.start()
    eventually(lambda: idle.get("/web/arcade")["me"] is None)
    assert (saves(busy), ann.get("/web/arcade")["me"]["name"]) == ([1], "Ann")
    assert idle.me["id"] not in everything_stored(server)
    server.now += timedelta(days=91)
    eventually(lambda: ann.get("/web/arcade")["me"] is None)
    assert server.login("Ann").me == ann.me
