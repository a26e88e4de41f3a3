import asyncio
import json

import asyncssh
import pytest
from sqlalchemy import select

from pentacade.store import accounts, schema
from tests.support.serving import PASSWORD


def names(server):
    return server.transact(lambda db: db.scalars(select(schema.accounts.c.name)).all())


def test_a_newcomer_signs_up_at_the_door_and_their_key_brings_them_back(ssh, server):
    first = ssh.lines(f"sign up\nZoë\n{PASSWORD}\n{PASSWORD}\nsprq\nwest\n", keys=["key"])
    assert (first.returncode, first.stderr) == (0, "")
    assert PASSWORD not in first.stdout
    assert "Welcome to Pentacade, Zoë.\n" in (again := ssh.lines("1\n", keys=["key"]).stdout)
    assert "Exits: west" not in again
    assert server.login("zoë").me["keys"] != []


def test_a_guest_with_no_key_needs_no_prompt_and_is_warned(ssh):
    for user in ("play", "root", "guest"):
        said = ssh.lines("1\n", user=user).stdout
        assert "A guest's games are lost on leaving" in said
        assert "Welcome to Pentacade, Guest " in said


def test_a_guest_who_signs_up_keeps_their_game(ssh, server):
    ssh.lines(f"guest\nsprq\nwest\nquit\naccount\nsign up\nBo\n{PASSWORD}\n{PASSWORD}\n")
    assert server.login("Bo").play().opened["reply"]["view"]["title"] != "Auntie's Kitchen"


def test_an_accounts_name_takes_its_password_or_its_key_and_nothing_else(ssh, ann):
    assert "Welcome to Pentacade, Ann." in ssh.lines("", user="ann", password=PASSWORD).stdout
    assert "Welcome to Pentacade, Ann." in ssh.lines("", user="Ann", keys=["other", "key"]).stdout
    refused = ssh.lines("", user="Ann", keys=["other"], password="wrong horse")
    assert (refused.returncode, refused.stdout) == (255, "")
    assert "Permission denied" in refused.stderr


def test_logging_in_at_the_door_remembers_a_key_only_if_asked_to(ssh, ann):
    ssh.lines(f"log in\nAnn\n{PASSWORD}\nno\n", keys=["library"])
    assert "Play as a guest" in ssh.lines("", keys=["library"]).stdout
    ssh.lines(f"log in\nAnn\n{PASSWORD}\nyes\n", keys=["laptop"])
    assert "Pentacade, Ann." in ssh.lines("", keys=["laptop"]).stdout


def test_a_pasted_key_opens_the_common_door_only_once_it_has_signed_for_the_account(ssh, server):
    for name in ("Squatter", "Ann"):
        server.member(name).add_key(ssh.public())
    assert "Play as a guest" in ssh.lines("", keys=["key"]).stdout
    for user, account in (
        ("ann", "Ann"),
        ("play", "Ann"),
        ("squatter", "Squatter"),
        ("play", "Ann"),
    ):
        assert f"Pentacade, {account}." in ssh.lines("", user=user, keys=["key"]).stdout


def test_a_guest_with_a_key_logs_in_and_brings_the_key_and_the_saves(ssh, server):
    ann = server.member("Ann")
    ssh.lines("guest\nsprq\nbuy soup\n", keys=["key"])
    typed = f"account\nlog in\nAnn\nwrong horse\nlog in\nAnn\n{PASSWORD}\nwho\n"
    said = ssh.lines(typed, keys=["key"]).stdout
    assert said.index("don't match") < said.index("Pentacade, Ann.") < said.index("Here now")
    assert "Pentacade, Ann." in ssh.lines("", keys=["key"]).stdout
    assert ann.play().opened["reply"]["view"]["status"]["inventory"] == {"soup": 1}
    assert names(server) == ["Ann"]


def test_a_guest_with_no_key_is_not_kept_but_their_last_words_are_heard(ssh, server):
    page = server.member("Ann").play()
    ssh.lines("guest\nsprq\nsay goodbye\n")
    page.hears("goodbye"), page.hears("goes home")
    assert names(server) == ["Ann"]


@pytest.mark.parametrize("server", [{"limits": {"signups_per_hour": 1}}], indirect=True)
def test_a_guests_signing_up_is_limited_like_anyones(ssh, ann):
    said = ssh.lines(f"guest\naccount\nsign up\nBo\n{PASSWORD}\n{PASSWORD}\n").stdout
    assert "Too many sign-ups" in said


def test_a_local_player_named_play_does_not_shut_the_common_door(ssh, server):
    server.transact(lambda db: accounts.create(db, "play", server.now))
    server.admin(lambda admin: admin.reset("play", PASSWORD))
    assert "Play as a guest" in ssh.lines("").stdout


def test_a_key_that_signed_before_a_reset_is_no_good_after_it(ssh, server, ann):
    async def linger():
        alone = {"known_hosts": None, "agent_path": None, "config": None}
        async with asyncssh.connect(
            "127.0.0.1", server.doors.ssh_port, username="Ann", client_keys=[ssh.key()], **alone
        ) as link:
            server.admin(lambda admin: admin.reset("Ann", "battery staple"))
            return await link.run()

    assert asyncio.run(linger()).stdout == "That key no longer opens this account.\n"


def test_a_key_that_is_offered_but_never_signed_with_lets_nobody_in_as_its_owner(ssh, ann):
    ssh.key().write_text("Only the public half is left.")
    said = ssh.lines("", keys=["key"]).stdout
    assert "Play as a guest" in said
    assert "Ann" not in said


@pytest.mark.parametrize("server", [{"limits": {"failed_logins_per_minute": 1}}], indirect=True)
def test_wrong_passwords_are_limited(ssh, ann):
    ssh.lines("", user="Ann", password="wrong horse")
    assert "limit is 1 a minute" in ssh.lines("", user="Ann", password=PASSWORD).stderr


@pytest.mark.parametrize("server", [{"signup": "invite", "invite_code": "soup"}], indirect=True)
def test_an_invite_code_is_asked_for(ssh):
    said = ssh.lines("guest\nstew\nguest\nSoup\n").stdout
    assert said.index("isn't right") < said.index("Pentacade, Guest")


@pytest.mark.parametrize("server", [{"signup": "closed"}], indirect=True)
def test_a_closed_door_offers_only_logging_in(ssh):
    said = ssh.lines("guest\n").stdout
    assert ("1. Log in" in said, "Guest" in said, "Sign up" in said) == (True, False, False)


@pytest.mark.parametrize("server", [{"limits": {"connections_per_address": 1}}], indirect=True)
def test_connections_are_limited_before_anyone_has_logged_in(ssh):
    with ssh.screen() as first:
        first.shows("Play as a guest")
        assert "limit is 1 connections" in ssh.lines("").stderr
        assert "limit is 1 connections" in ssh.lines("", user="guest").stderr


def test_it_gives_the_game_and_nothing_else(ssh, server, ann, tmp_path):
    def refusal(*options, then=()):
        done = ssh.lines("", *options, then=then, keys=["key"])
        assert (done.returncode, done.stdout) == (255, "")
        return done.stderr

    assert "exec request failed" in refusal(then=["touch", str(tmp_path / "ran")])
    assert not (tmp_path / "ran").exists()
    assert "subsystem request failed" in refusal("-s", then=["sftp"])
    assert "forwarding failed" in refusal("-W", f"127.0.0.1:{server.doors.port}")
    strict = ("-o", "ExitOnForwardFailure=yes")
    assert "forwarding failed" in refusal(*strict, "-R", f"0:127.0.0.1:{server.doors.port}")
    assert "forwarding failed" in refusal(
        *strict, "-R", f"{tmp_path}/s:127.0.0.1:{server.doors.port}"
    )


def test_the_host_key_lasts_and_is_its_owners_alone(ssh, server, home):
    ssh.lines("")
    server.stop()
    server.start()
    assert ssh.lines("", "-o", "StrictHostKeyChecking=yes").returncode == 0
    assert (home / "ssh_host_key").stat().st_mode & 0o777 == 0o600


def test_the_account_menu_does_all_that_the_page_does(ssh, server, ann):
    ann.play()
    typed = [
        *("account", "let others watch", "change name", "Annie"),
        *("change password", PASSWORD, "battery staple", "battery staple"),
        *("add key", ssh.public("other").strip(), "battery staple"),
        *("add key", ssh.public("third").strip(), "battery staple"),
        *("make token", "battery staple", "export"),
        *("delete save", "1", "delete", "remove key", "1"),
        *("add key", ssh.public("other").strip(), "battery staple"),
    ]
    said = ssh.lines("\n".join(typed), keys=["key"]).stdout
    exported = json.loads(next(line for line in said.splitlines() if '"account"' in line)[2:])
    assert (exported["account"]["watchable"], len(exported["ssh_keys"])) == (True, 2)
    assert len(exported["saves"]) == 1
    assert "pentacade_" in said
    assert ann.get("/web/arcade")["me"] is None
    gone = ssh.lines(
        "account\ndelete account\ndelete\nbattery staple\n", user="Annie", keys=["other"]
    ).stdout
    assert "Pentacade, Annie." in gone
    assert "Continue" not in gone
    assert "Play as a guest" in ssh.lines("", keys=["other"]).stdout
