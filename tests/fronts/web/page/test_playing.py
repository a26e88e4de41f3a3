"""Playing in the page: by button, key, typing and touch, and over a bad connection."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, FaultyLine


def turns(tab, count):
    expect(tab.meter("Turn")).to_have_attribute("aria-valuenow", str(count))


def test_an_adventure_is_played_by_mouse_and_goes_on_after_a_reload(tab):
    tab.play("sprq")
    tab.story.get_by_role("button", name="thermos").click()
    tab.button("Buy", tab.deck).click()
    tab.deck.get_by_role("button", name="buy soup").click()
    tab.button("soup", tab.side).click()
    tab.button("examine soup", tab.deck).click()
    tab.side.locator(".stub").click()
    expect(tab.page.get_by_role("img", name="pigeon")).to_be_visible()
    tab.deck.get_by_role("button", name="attack").click()
    foe = tab.page.get_by_role("region", name="Stage").get_by_role("meter")
    expect(foe).to_have_attribute("aria-valuetext", "2 of 3")
    expect(tab.page.locator("[aria-live]")).to_contain_text("1 damage, 2 left")
    assert tab.sent == ["examine thermos", "buy soup", "examine soup", "west", "attack"]

    expect(tab.page).to_have_url(re.compile(r"\?slot=1$"))
    tab.page.reload()
    expect(foe).to_have_attribute("aria-valuetext", "2 of 3")
    expect(tab.story).to_contain_text("1 damage, 2 left")
    tab.type("quit")
    expect(tab.page.get_by_role("link", name="Continue SPRQ")).to_be_visible()


def test_every_action_has_a_button_and_only_whole_commands_can_be_tapped(new_tab, server):
    client = server.guest()
    actions = client.play("sprq", "new=1&seed=1").command("buy soup")["actions"]
    tab = new_tab(server, PHONE).become(client).play("sprq", "slot=1")
    tab.button("Actions").tap()
    offered = tab.deck.locator("[data-command]:visible")
    commands = offered.evaluate_all("(all) => all.map((it) => it.dataset.command)")
    assert sorted(commands) == sorted(action["command"] for action in actions)

    tab.button("Help").tap()
    listing = tab.story.locator(".exchange", has_text="Exploring")
    expect(tab.button("quest", listing)).to_be_visible()
    expect(tab.button("help go", listing)).to_be_visible()
    for description in ("n s e w", "examine X", "an attack's name"):
        expect(tab.button(description, listing)).to_have_count(0)

    noun_in_a_price_list = """async (actions) => {
        const { drawSpan } = await import("/static/js/blocks/spans.js");
        return { ...drawSpan(["salad", "command"], { actions, isPlayable: true }, true).dataset };
    }"""
    assert tab.page.evaluate(noun_in_a_price_list, actions) == {"tone": "command", "thing": "salad"}


def test_the_command_line_completes_remembers_and_refuses_a_huge_paste(tab):
    keyboard = tab.play("sprq").page.keyboard
    keyboard.type("examine th")
    keyboard.press("Tab")
    expect(tab.line).to_have_value("examine thermos")
    keyboard.press("Enter")
    keyboard.type("buy ")
    tab.page.get_by_role("option", name="buy salad").click()
    expect(tab.side).to_contain_text("salad")
    keyboard.press("ArrowUp")
    keyboard.press("ArrowUp")
    expect(tab.line).to_have_value("examine thermos")

    tab.context.grant_permissions(["clipboard-write", "clipboard-read"])
    tab.page.evaluate("navigator.clipboard.writeText('look '.repeat(20000))")
    keyboard.press("ControlOrMeta+v")
    expect(tab.page.get_by_role("alert")).to_contain_text("at most 1,000 characters")
    expect(tab.line).to_have_value("examine thermos")
    tab.type("x" * 1001)
    expect(tab.page.get_by_role("alert")).to_contain_text("at most 1,000 characters")
    assert tab.settle() == ["examine thermos", "buy salad"]


def test_a_puzzle_is_won_by_instant_keys_and_its_pieces_keep_their_elements(tab):
    keyboard = tab.play("mobquest").page.keyboard
    keyboard.press("Enter")
    turns(tab, 0)
    mob = tab.page.locator(".piece[data-focus]").element_handle()
    keyboard.press("ArrowDown")
    keyboard.press("S")
    turns(tab, 2)
    assert mob.evaluate("(it) => it.isConnected && it.style.getPropertyValue('--y')") == "2"
    keyboard.press("z")
    turns(tab, 1)
    keyboard.type(" south\n")
    keyboard.type("sdddwwwddd")
    expect(tab.story).to_contain_text("Won!")
    expect(tab.page.locator(".banner p")).to_be_visible()
    keyboard.press("Enter")
    tab.page.locator(".site-marker", has_text="Slime Lane").click()
    expect(tab.title).to_have_text("2. Slime Lane")


def test_a_held_key_repeats_but_never_piles_up(tab):
    line = FaultyLine(tab)
    keyboard = tab.play("mobquest").page.keyboard
    keyboard.press("Enter")
    turns(tab, 0)
    keyboard.down("ArrowDown")
    while len(line.commands) < 3:
        keyboard.down("ArrowDown")
    turns(tab, 2)

    line.loses_next_answer = True
    keyboard.down("ArrowUp")
    expect(tab.page.get_by_role("status")).to_have_text("Reconnecting…")
    for _ in range(10):
        keyboard.down("ArrowUp")
    line.is_down = False
    tab.settle()
    turns(tab, 3)


def test_a_stranger_on_a_phone_plays_after_one_tap_and_sees_no_keyboard(new_tab, server):
    tab = new_tab(server, PHONE).open("/")
    tab.page.get_by_role("link", name="Play Mob Quest").tap()
    tab.button("play stage 1").tap()
    turns(tab, 0)
    tab.page.locator(".target[data-arrow=down]").tap()
    turns(tab, 1)
    for _ in range(2):
        tab.button("south", tab.deck).tap()
    turns(tab, 3)
    tab.swipe(tab.page.locator(".board"), 80, 10)
    turns(tab, 4)
    assert tab.sent == ["stage", "south", "south", "south", "east"]
    expect(tab.line).not_to_be_focused()


def test_a_double_click_buys_once_and_two_clicks_buy_twice(tab):
    tab.play("sprq").button("Buy", tab.deck).click()
    buy = tab.deck.get_by_role("button", name="buy soup")
    buy.dblclick()
    assert tab.settle() == ["buy soup"]
    buy.click()
    buy.click()
    expect(tab.side).to_contain_text("soup ×3")


def test_a_command_whose_answer_was_lost_is_sent_again_and_has_one_effect(tab):
    line = FaultyLine(tab)
    tab.play("sprq")
    line.loses_next_answer = True
    tab.type("buy soup")
    expect(tab.page.get_by_role("status")).to_have_text("Reconnecting…")
    tab.type("buy salad")
    line.is_down = False
    tab.page.evaluate("dispatchEvent(new Event('online'))")

    expect(tab.side.get_by_role("cell")).to_have_text(["soup", "salad"])
    expect(tab.side).to_contain_text("$6")
    expect(tab.story.locator(".echo")).to_have_text(["buy soup", "buy salad"])
    expect(tab.page.get_by_role("status")).to_be_empty()
    first, again, second = line.commands
    assert first == again
    assert second[0] != first[0]


def test_a_move_in_another_front_redraws_the_page_and_logging_out_ends_it(tab, server):
    client = server.member()
    tab.become(client).play("sprq")
    client.play("sprq").command("west")
    expect(tab.title).to_have_text("The Steam Clock")
    client.post("/web/logout")
    expect(tab.page.get_by_role("link", name="Back to the lobby")).to_be_visible()
    expect(tab.page.get_by_role("alert")).to_contain_text("log", ignore_case=True)
