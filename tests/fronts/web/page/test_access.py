"""Every screen fits its window, and axe-core finds nothing serious in it, light or dark."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE


def screens(tab, server):
    """Brings each screen up in turn, and yields its name."""
    page = tab.open("/").page
    tab.button("Log in").click()
    yield "log in"

    client = server.member("W" * 32)
    client.socket("/web/lobby").say("m" * 200)
    client.play("sprq", "new=1&seed=1").command("buy soup")
    tab.become(client).open("/")
    expect(page.get_by_role("log")).to_contain_text("mmm")
    yield "lobby"
    tab.open("/account")
    yield "account"

    tab.play("sprq", "slot=1").type("shop")
    tab.button("soup", tab.story).click()
    yield "shop"
    tab.type("west", "map", "z" * 200)
    tab.line.fill("ex")
    expect(page.get_by_role("option").first).to_be_visible()
    expect(tab.story).to_contain_text("zzz")
    yield "fight"

    tab.play("mobquest")
    yield "world map"
    tab.type("stage 1", "help")
    expect(tab.story).to_contain_text("Playing")
    yield "board"


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_no_screen_overflows_or_has_a_serious_barrier(new_tab, server, scale, device, scheme):
    tab, faults = new_tab(server, device), []
    for screen in screens(tab, server):
        for each in scale([scheme], ["light", "dark"]):
            tab.page.emulate_media(color_scheme=each)
            faults += [(screen, each, fault) for fault in tab.overflowing() + tab.barriers()]
    assert faults == []
