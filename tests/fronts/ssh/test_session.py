import asyncio

import asyncssh
import pytest

from pentacade.fronts.ssh import session
from tests.support.mobquest import first_win
from tests.support.serving import PASSWORD, PATIENCE, words_in

PASTE = "\x1b[200~" + "soup\n" * 20_000 + "\x1b[201~"


@pytest.fixture
def screen(ssh, ann):
    """Ann, in SPRQ."""
    with ssh.screen(keys=["key"]) as terminal:
        terminal.shows("Play SPRQ")
        terminal.type("1")
        terminal.shows("Auntie's Kitchen", "Carrying 0/10")
        yield terminal


def test_a_newcomer_signs_up_plays_both_games_and_leaves_the_terminal_as_it_was(ssh):
    with ssh.screen() as terminal:
        terminal.shows("Play as a guest")
        terminal.type(f"2Bo\r{PASSWORD}")
        terminal.shows("*" * len(PASSWORD))
        terminal.type(f"\r{PASSWORD}\r")
        terminal.shows("Here (1): Bo")
        terminal.type("2\r")
        terminal.shows("Size 1")
        terminal.type("\x1b[B\x1b[B")
        terminal.shows("Size 3")
        terminal.type("\x04")
        terminal.shows("Continue Mob Quest")
        terminal.type("2buy soup\r")
        terminal.shows("Carrying 1/10")
        terminal.type("quit\r")
        terminal.shows("Continue SPRQ")
        terminal.type("q")
        assert terminal.exit_status() == 0
        assert PASSWORD.encode() not in terminal.output
        assert terminal.output.rindex(b"\x1b[?1049l") > terminal.output.rindex(b"\x1b[?1049h")


def test_the_rpg_plays_behind_a_password_with_backspace_delete_and_resizing(ssh, ann):
    with ssh.screen(user="Ann", password=PASSWORD) as terminal:
        terminal.shows("Play Ted Moonchild")
        terminal.type("3")
        terminal.shows("The Van")
        terminal.type("x kettlz\x7fe\r")
        terminal.shows("You have often seen it used.")
        terminal.type("zout\x1b[H\x1b[3~\r")
        terminal.shows("An acre of concrete")
        terminal.resize(20, 5)
        terminal.shows("too small")
        terminal.resize(111, 43)
        terminal.type("east\r")
        terminal.shows("The busker", "Next: ")


def test_a_guest_logs_in_from_the_account_menu(ssh, ann):
    with ssh.screen() as terminal:
        terminal.shows("Play as a guest")
        terminal.type("1a")
        terminal.shows("2  Log in")
        terminal.type(f"2Ann\r{PASSWORD}\r")
        terminal.shows("Here (1): Ann")


def test_two_logins_share_one_item_and_both_screens_agree(screen, ann):
    page = ann.play()
    page.command("buy soup")
    screen.shows("Carrying 1/10", "On your other screen: buy soup")
    for verb, carried in (("drop", 0), ("get", 1)):
        screen.type(f"{verb} soup\rsay {verb} is done\r")
        page.command(f"{verb} soup")
        page.hears(f"{verb} is done")
        screen.shows(f"{verb} is done", f"Carrying {carried}/10")
        assert sum(page.command("i")["view"]["status"]["inventory"].values()) == carried
    assert not page.command("get soup")["ok"]


def test_quick_resizing_is_redrawn_and_a_window_too_small_recovers(screen):
    for size in ((80, 90), (20, 5), (0, 0), (80, 24), (20, 5)):
        screen.resize(*size)
    screen.shows("too small")
    screen.resize(100, 30)
    screen.until(
        lambda: screen.screen.display[0].rstrip().endswith("scrolls") and "too" not in screen.text
    )
    screen.type("buy soup\r")
    screen.shows("Carrying 1/10")


@pytest.mark.parametrize("keys", [b";\x08look\r", b";\x7flook\r\n", "é\x7flook\n".encode()])
def test_backspace_gives_look_once_with_a_pty_and_without(screen, ssh, keys):
    screen.type(keys + b"say done\r")
    screen.shows("› look", 'You say, "done"')
    assert screen.text.count("› look") == 1
    said = ssh.lines(b"1\n" + keys, keys=["key"]).stdout
    assert said.count("A warm brick cellar") == 2  # On arriving, and for the one look.


@pytest.mark.parametrize("paste", [PASTE, "x" * 100_000 + "\r"], ids=["bracketed", "bare"])
def test_a_huge_paste_is_refused_and_nobody_else_notices(screen, server, paste):
    other = server.guest().play("mobquest")
    screen.type(paste[:50_000])
    assert other.command("stage")["ok"]
    screen.type(paste[50_000:])
    screen.shows("at most 1,000")
    screen.type("buy soup\r")
    screen.shows("Carrying 1/10")


def test_a_repeat_count_cant_make_a_line_of_any_length(screen):
    screen.type("say \x1b9\x1b9\x1b9\x1b9\x1b9\x1b9a\r")
    screen.shows('You say, "a"')


def test_the_lobby_has_chat_with_the_browser_and_markup_is_text(ssh, server, ann):
    bob = server.member("[red]<b>{0}%s").socket("/web/lobby")
    with ssh.screen(keys=["key"]) as terminal:
        terminal.shows("Here (2)")
        assert bob.say("<h1>x</h1> `look` @everyone") is None
        terminal.shows("[red]<b>{0}%s: <h1>x</h1> `look` @everyone")
        terminal.type("thello\r")
        bob.hears("Ann: hello")
        server.admin(lambda admin: admin.set_flag("Ann", "muted", True))
        terminal.type("again\r")
        terminal.shows("muted you")


def test_watching_shows_the_other_players_screen_until_they_stop_allowing_it(ssh, server, ann):
    bob = server.member("Bob")
    page = bob.play()
    bob.post("/web/account/watchable", allowed=True)
    with ssh.screen(keys=["key"]) as terminal:
        terminal.shows("Bob (SPRQ)")
        terminal.type("w1")
        terminal.shows("Watching Bob")
        page.command("buy soup")
        terminal.shows("› buy soup", "Carrying 1/10")
        bob.post("/web/account/watchable", allowed=False)
        terminal.shows("doesn't allow watching", "Play SPRQ")


def test_plain_mode_has_company_too(ssh, server, ann):
    bob = server.member("Bob")
    bob.play().command("buy soup")
    bob.post("/web/account/watchable", allowed=True)
    lobby = bob.socket("/web/lobby")
    said = ssh.lines("who\nsay hello\nboards\nwatch nobody\nwatch bob\n\n", keys=["key"]).stdout
    lobby.hears("Ann: hello")
    for expected in ("SPRQ, can be watched", "Fastest wins", "Watch whom?", "Bob> buy soup"):
        assert expected in said


def test_wide_names_line_up_on_a_leaderboard(ssh, server, ann):
    for name in ("루시퍼", "🐎", "e\u0301"):
        server.member(name).play("mobquest").command(*first_win())
    with ssh.screen(keys=["key"]) as terminal:
        terminal.shows("Play SPRQ")
        terminal.type("b111")
        terminal.until(lambda: terminal.text.count(" points") == 3)
        cells = (
            terminal.screen.buffer[y]
            for y, row in enumerate(terminal.screen.display)
            if " points" in row
        )
        assert len({next(x for x in range(80) if row[x].data == "p") for row in cells}) == 1


def test_the_clients_terminal_decides_the_colours(ssh, ann):
    with ssh.screen(keys=["key"], environment={"TERM": "vt100"}) as terminal:
        terminal.shows("Play SPRQ")
        assert terminal.output.isascii()
        assert b"38;5;" not in terminal.output


@pytest.mark.parametrize("leave", ["half a li\x03", "\x04"])
def test_a_dumb_terminal_echoes_all_but_passwords_and_can_be_left_by_a_key(ssh, ann, leave):
    with ssh.screen(environment={"TERM": "dumb"}) as terminal:
        terminal.shows("Play as a guest")
        terminal.type("log 루\x7fi")
        terminal.shows("> log i")
        terminal.type(f"n\rAnn\r{PASSWORD}\r")
        terminal.shows("Pentacade, Ann.")
        terminal.type(leave)
        assert terminal.exit_status() == 0
        assert (terminal.output.count(b"> Ann"), PASSWORD.encode() in terminal.output) == (1, False)


def test_a_ban_ends_the_session_and_says_so(screen, server):
    server.admin(lambda admin: admin.set_flag("Ann", "banned", True))
    assert screen.exit_status() == 1
    assert b"banned by the host" in screen.output


def test_a_lost_connection_is_a_departure(screen, server):
    page = server.guest().play()
    screen.process.kill()
    page.hears("Ann goes home")
    assert "Nobody" in str(page.command("who")["log"])


def test_a_stop_is_announced(screen, server):
    server.stop()
    assert screen.exit_status() == 0
    assert b"Your games are saved" in screen.output


def test_a_client_that_stops_reading_is_cut_off_and_holds_up_nobody(server, monkeypatch, caplog):
    monkeypatch.setattr(session, "MOST_UNREAD", 10_000)
    page = server.guest().play()

    async def sulk():
        alone = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        async with asyncssh.connect(
            "127.0.0.1", server.doors.ssh_port, username="guest", **alone
        ) as link:
            channel, _ = await link.create_session(asyncssh.SSHClientSession, window=1000)
            channel.pause_reading()
            channel.write("guest\nsprq\n" + "help\n" * 200)
            await asyncio.wait_for(link.wait_closed(), PATIENCE)

    asyncio.run(sulk())
    assert "stopped reading" in caplog.text
    assert "soup" in words_in(page.command("buy soup"))
