"""A game of cards in the page: the hand, and the chart of who likes whom."""

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE

ENROL = ("continue", "continue", "name Sam")
DEAL = """async (counts) => {
    const { Hand } = await import("/static/js/game/hand.js");
    const { lookOf } = await import("/static/js/api.js");
    const [hand, look] = [new Hand(), await lookOf("womon")];
    document.querySelector(".hand").replaceWith(hand.element);
    const art = Object.keys(look.art)[0];
    const card = (_, at) => ({ title: `<b>Card ${at}`, text: "A few words on it.", note: "+2",
        art, command: at ? `play ${at}` : "", tone: "good", gauge: 40 });
    return counts.map((length) => {
        const view = { hand: { title: "Cards", cards: Array.from({ length }, card) } };
        hand.show({ look, view, actions: [], isPlayable: true });
        const cards = [...hand.element.querySelectorAll("li > button")];
        return {
            cards: cards.filter((it) => it.textContent.startsWith("<b>")).length,
            barred: cards.filter((it) => it.ariaDisabled && !it.dataset.command).length,
            gauges: hand.element.querySelectorAll("[aria-label='40%']").length,
            spilt: cards.filter((it) => it.getBoundingClientRect().right > innerWidth).length,
            story: document.querySelector(".story-pane").clientHeight,
        };
    });
}"""
CHART = """async (block) => {
    const { create } = await import("/static/js/blocks/ties.js");
    const { element, update } = create();
    update(block, { look: { art: {} } });
    document.querySelector(".ties").replaceWith(element);
}"""


def test_a_hand_is_played_by_click_and_by_key_and_makes_way_for_a_chart(tab, server, scale):
    client = server.guest()
    client.play("womon", "new=1&seed=1").command(*ENROL)
    page = tab.become(client).play("womon", "slot=1").page
    hand = page.get_by_role("region", name="Hand")
    hand.get_by_role("button", name="cap").click()
    expect(hand.get_by_role("heading")).to_have_text("Your past")
    second = hand.locator("[aria-keyshortcuts='2']")
    expect(second.locator("kbd")).to_have_text("2")
    command = second.get_attribute("data-command")
    page.keyboard.press("2")
    expect(hand.get_by_role("heading")).to_have_text("This morning")
    assert [line.lower() for line in tab.sent] == ["choose cap", command.lower()]
    expect(hand.locator("[aria-current]")).to_have_count(1)
    tab.button("Plan", tab.deck).click()
    expect(tab.deck.locator("[data-command^='evening ']").first).to_be_visible()
    expect(tab.deck.locator("[data-command^='morning ']")).to_have_count(0)
    tab.button("Close", tab.deck).click()

    tab.type("chart")
    expect(tab.story.get_by_role("group", name="Who likes whom")).to_be_in_viewport(ratio=1)
    expect(hand.get_by_role("list")).to_be_hidden()
    names = ["Ann", "<i>Bo", "Cy", "You"]
    stances = [[None, 2, -2, 1], [2, None, 0, -1], [0, 0, None, 0], [None] * 4]
    figures = [{"name": name, "art": "", "group": ""} for name in names]
    page.evaluate(CHART, {"title": "Ties", "figures": figures, "stances": stances})
    expect(page.locator(".ring .tie")).to_have_count(4)
    expect(page.locator(".ring .head")).to_have_count(3)
    shapes = page.locator(".key [data-stance]:not([data-stance='0']) .line").evaluate_all(
        """(lines) => lines.map((it) => [it.getAttribute("d"), getComputedStyle(it).strokeWidth,
            getComputedStyle(it).strokeDasharray].join())"""
    )
    assert len(set(shapes)) == 4
    expect(page.locator(".ties details li")).to_have_text(
        [
            "Ann: close to <i>Bo; likes You; can't stand Cy.",
            "<i>Bo: close to Ann; dislikes You.",
            "Cy: no strong feelings.",
        ]
    )
    tab.button("You", tab.story).click()
    expect(tab.story.get_by_role("status")).to_have_text("Likes You: Ann; dislikes You: <i>Bo.")
    expect(page.locator(".ring [data-aside]")).to_have_count(2)

    hand.get_by_role("button", name="Show the cards").click()
    expect(hand.get_by_role("list")).to_be_visible()
    for scheme in scale(["light"], ["light", "dark"]):
        page.emulate_media(color_scheme=scheme)
        assert tab.barriers() == []

    counts = list(range(2, 13))
    for device in (DESKTOP, PHONE):
        page.set_viewport_size(device["viewport"])
        for count, dealt in zip(counts, page.evaluate(DEAL, counts), strict=True):
            assert dealt.pop("story") >= 100
            assert dealt == {"cards": count, "barred": 1, "gauges": count, "spilt": 0}
        assert tab.overflowing() == []
