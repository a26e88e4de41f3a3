"""The lobby and the account page: coming in, company, and looking after an account."""

import json

import asyncssh
from playwright.sync_api import expect
from sqlalchemy import update

from pentacade.store.schema import accounts
from tests.support.browser import PHONE
from tests.support.extras import lone_stage
from tests.support.serving import PASSWORD

MARKUP = "<h1>x</h1>[red]{0}%s"


def test_a_games_card_shows_which_achievements_have_been_earned(tab):
    tab.play("moonchild").type("out", "north", "play guitar")
    expect(tab.story).to_contain_text("Achievement: Tough Crowd")
    card = tab.open("/").page.get_by_role("article", name="Ted Moonchild")
    card.get_by_text("1 of 12 achievements").click()
    expect(card.locator("li[data-earned]").first).to_contain_text(", earned")
    expect(card.locator(".trophies li")).to_have_count(12)


def test_a_guest_signs_up_keeps_a_save_and_deletes_it_after_logging_in_again(tab):
    tab.play("sprq").open("/")
    tab.button("Keep your progress").click()
    tab.submit(tab.dialog, "Sign up", name="Ann", password=PASSWORD)
    expect(tab.title).to_have_text("Hello, Ann")
    tab.page.get_by_role("link", name="Ann").click()
    tab.button("Log out").click()

    tab.button("Log in").click()
    tab.submit(tab.dialog, "Log in", name="Ann", password="not the password")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("password")
    tab.forgive("Failed to load resource")
    tab.submit(tab.dialog, "Log in", password=PASSWORD)
    tab.button("Delete save 1 of SPRQ").click()
    tab.button("Delete save", tab.dialog).click()
    expect(tab.page.get_by_role("link", name="Play SPRQ")).to_be_visible()


def test_an_extra_pack_has_a_cabinet_with_its_own_saves(new_tab, serve, village, tmp_path):
    title = f"{MARKUP}{'W' * 40}"
    village.edit("pack.toml", "The Village", title)
    server = serve(extra_packs=[str(village.path), lone_stage(tmp_path, "Ford")])
    tab = new_tab(server, PHONE).open("/")
    annex = tab.page.get_by_role("region", name="Also in this arcade")
    expect(annex.get_by_role("article")).to_have_count(2)
    annex.get_by_role("link", name=f"Play {title}").click()
    expect(tab.title).to_have_text("Square")
    tab.type("west")
    expect(tab.title).to_have_text("Market")
    tab.open("/")
    expect(annex.get_by_role("listitem")).to_contain_text("0/1 bosses")
    expect(tab.page.get_by_role("link", name="Play SPRQ")).to_be_visible()
    assert tab.overflowing() == []


def test_an_invite_link_lets_a_friend_in_and_anyone_else_is_asked_for_the_code(new_tab, serve):
    server = serve(signup="invite", invite_code="open sesame")
    friend = new_tab(server).open("/?invite=open%20sesame")
    friend.page.get_by_role("link", name="Play SPRQ").click()
    expect(friend.title).to_have_text("Auntie's Kitchen")

    stranger = new_tab(server)
    stranger.page.goto("/play/sprq")
    stranger.submit(stranger.dialog, "Come in", invite="open sesame")
    expect(stranger.title).to_have_text("Auntie's Kitchen")


def test_a_closed_arcade_offers_only_logging_in(new_tab, serve):
    tab = new_tab(serve(signup="closed")).open("/")
    tab.page.get_by_role("link", name="Play SPRQ").click()
    expect(tab.dialog).to_contain_text("Ask the host")
    expect(tab.button("Sign up")).to_have_count(0)


def test_the_account_page_changes_what_it_says_it_does(tab, server):
    client = server.member()
    page = tab.become(client).open("/account").page
    toast = page.get_by_role("status")

    def section(name):
        return page.get_by_role("region", name=name, exact=True)

    tab.submit(section("Name"), "Rename", name="Bea")
    expect(tab.title).to_have_text("Bea")
    key = asyncssh.generate_private_key("ssh-ed25519", comment="laptop").export_public_key()
    tab.submit(section("SSH keys"), "Add key", key=key.decode().strip(), password=PASSWORD)
    expect(section("SSH keys").get_by_role("listitem")).to_contain_text("laptop")
    was_watchable = client.me["watchable"]
    page.get_by_role("switch").click()
    expect(toast).to_contain_text("may watch")
    tab.submit(section("Bot token"), "Make a token", password=PASSWORD)
    token = tab.dialog.locator("code").inner_text()
    tab.button("Done").click()
    expect(tab.button("Revoke")).to_be_visible()
    assert token not in page.content()
    me = client.get("/web/arcade")["me"]
    assert (me["name"], me["has_token"], me["watchable"]) == ("Bea", True, not was_watchable)

    page.get_by_role("radio", name="Dark").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert "Bea" in json.dumps(json.loads(download.value.path().read_text()))

    tab.submit(section("Password"), "Change password", old=PASSWORD, new="battery staple")
    expect(toast).to_contain_text("password is changed")
    tab.button("Delete account").click()
    tab.submit(tab.dialog, "Delete my account", password="battery staple")
    expect(tab.button("Log in")).to_be_visible()
    assert server.stranger().refused("/web/login", name="Bea", password="battery staple")[0] < 500


def test_markup_stays_text_in_the_lobby_the_story_and_a_watched_game(tab, server):
    other = server.member(MARKUP)
    other.post("/web/account/watchable", allowed=True)
    game = other.play("sprq")
    page = tab.become(server.member()).play("sprq", "").page
    game.command("say <img src=x> `look`")
    expect(tab.story).to_contain_text("<img src=x> `look`")
    expect(tab.story).to_contain_text(MARKUP)

    tab.open("/")
    other.socket("/web/lobby").say("<b>bold</b> @everyone")
    page.get_by_role("textbox").fill("<script>hello</script>")
    tab.button("Send").click()
    said = page.get_by_role("log").locator(".said")
    expect(said).to_have_text(["<b>bold</b> @everyone", "<script>hello</script>"])
    expect(tab.title).to_have_count(1)

    page.get_by_role("link", name=f"Watch {MARKUP}").click()
    expect(page.get_by_role("banner")).to_contain_text(f"Watching {MARKUP}")
    game.command("buy soup", "buy salad")
    expect(tab.side.get_by_role("cell")).to_have_text(["soup", "salad"])
    expect(tab.story.locator(".echo", has_text="buy")).to_have_count(2)
    expect(page.locator("input, [data-command], [data-thing]")).to_have_count(0)
    other.post("/web/account/watchable", allowed=False)
    expect(page.get_by_role("alert")).to_contain_text("doesn't allow watching")


def test_a_leaderboard_lines_up_whatever_the_names(new_tab, server):
    moves = ["south"] * 3 + ["east"] * 3 + ["north"] * 3 + ["east"] * 3
    for name in ("루시퍼", "🐎", "e\u0301", "שלום", "W" * 32):
        server.member(name).play("mobquest").command("stage 1", *moves)
    server.transact(lambda db: db.execute(update(accounts).filter_by(name=name).values(badge="♛")))
    tab = new_tab(server, PHONE).open("/")
    expect(tab.page.locator(".score")).to_have_count(5)
    for column in (".boards th", ".score"):
        boxes = [cell.bounding_box() for cell in tab.page.locator(column).all()]
        assert len({(box["x"], box["width"]) for box in boxes}) == 1
    crown = tab.page.locator(".boards .crown")
    crown.scroll_into_view_if_needed()
    expect(crown).to_be_in_viewport(ratio=0.9)
    assert tab.overflowing() == []


def test_no_cabinet_is_left_alone_in_a_row(tab):
    cabinets = tab.open("/").page.get_by_role("article")
    for width, rows in ((1280, [3, 2]), (780, [3, 2]), (690, [1] * 5)):
        tab.page.set_viewport_size({"width": width, "height": 800})
        tops = cabinets.evaluate_all("(all) => all.map((it) => it.offsetTop)")
        assert [tops.count(top) for top in sorted(set(tops))] == rows
        assert tab.overflowing() == []
