"""A race in the page, from the stable to the podium, on a clock that the test winds."""

import json
import re
from datetime import timedelta
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE

MARKUP = "<img src=x> `look`"


@pytest.fixture
def server(serve):
    return serve(games={"turkey": {"windows": "always", "house_wait": 5}})


def wind(server, seconds, *tabs):
    """A page would be woken by the real clock, so each is made to look."""
    server.now += timedelta(seconds=seconds)
    for tab in tabs:
        tab.type("who")


def positions(tab):
    return tab.page.get_by_role("list", name="Positions").get_by_role("listitem")


def faults(tab):
    return tab.overflowing() + tab.barriers()


def test_a_race_is_joined_late_cheered_finished_and_replayed_by_a_stranger(new_tab, server):
    owner = new_tab(server).become(server.member()).play("turkey", "")
    owner.type(f"name {MARKUP}", "queue")
    expect(owner.side).to_contain_text("The pool: 1 of 5")
    wind(server, 5, owner)
    expect(owner.page.get_by_role("img", name="Ready", include_hidden=True)).to_be_visible()
    wind(server, 300, owner)
    expect(owner.page.get_by_role("timer")).to_contain_text("5:00")

    late = new_tab(server, PHONE, color_scheme="dark").play("turkey", "")
    expect(late.page.get_by_role("timer")).to_contain_text("5:00")
    halfway = positions(owner).all_inner_texts()
    expect(positions(late)).to_have_text([line.replace("(yours)", "(Ann)") for line in halfway])
    expect(owner.page.locator(".tag[data-own] bdi")).to_have_text(MARKUP)
    expect(owner.page.locator("[aria-live]")).not_to_contain_text("(yours)")

    owner.chat.get_by_role("textbox").press_sequentially(f"{MARKUP}\n")
    for tab in (owner, late):
        expect(tab.chat.locator(".prose")).to_have_text([f"Ann: {MARKUP}"])
        expect(tab.story).not_to_contain_text("Ann: ")
    expect(late.page.locator(".course")).to_be_in_viewport(ratio=1)
    expect(late.chat).to_be_in_viewport(ratio=1)
    assert faults(late) == []

    wind(server, 300, owner)
    result = owner.story.get_by_role("table", name="The result of race 1")
    expect(result).to_be_attached()
    names = result.locator("td:nth-child(2)").all_text_contents()
    expect(owner.page.locator(".podium .racer")).to_have_text(names[:3])
    assert faults(owner) == []

    stranger = new_tab(server).open(owner.story.locator("code").inner_text())
    expect(stranger.title).to_have_text("Race 1, replay")
    expect(stranger.page).to_have_url(re.compile(r"/play/turkey\?slot=1$"))
    owner.story.get_by_role("link", name="Watch it again").click()
    expect(owner.page.get_by_role("timer")).to_contain_text("10:00")
    expect(owner.page.locator(".podium")).to_have_count(0)
    assert owner.sent[-1] == "replay 1"


def test_a_bird_is_built_by_dial_and_card_and_waits_by_a_ticking_countdown(new_tab, server):
    client = server.member()
    tab = new_tab(server, PHONE, timezone_id="Asia/Tokyo", locale="en-GB").become(client)
    page = tab.play("turkey", "").page
    tab.button("Lower Focus").dblclick(delay=100)
    expect(page.get_by_role("meter", name="Focus")).not_to_have_attribute("aria-valuenow", "5")
    assert len(tab.settle()) == 2
    tab.type("set focus 4")
    expect(page.get_by_role("heading", name="1 point to spend")).to_be_visible()
    more = tab.button("Raise Speed")
    more.press("Enter")
    expect(page.get_by_role("meter", name="Speed", exact=True)).to_have_attribute(
        "aria-valuenow", "6"
    )
    expect(more).to_be_disabled()
    expect(more).to_be_focused()

    tab.button("plumage", tab.deck).tap()
    tab.button("Wear: Peacock").tap()
    expect(page.locator(".stage .picture")).to_have_css("background-image", re.compile("peacock"))

    page.clock.set_fixed_time(server.now)
    tab.type("queue")
    countdown = tab.side.get_by_role("timer")
    expect(countdown).to_contain_text("in 0:0521:00")
    page.clock.set_fixed_time(server.now + timedelta(seconds=3))
    expect(countdown).to_contain_text("in 0:02")
    assert faults(tab) == []

    server.admin(lambda admin: admin.set_flag("Ann", "muted", True))
    box = tab.chat.get_by_role("textbox")
    box.fill("Go on!")
    box.press("Enter")
    expect(tab.chat.get_by_role("alert")).to_contain_text("muted")
    expect(box).to_have_value("Go on!")

    tab.open("/")
    expect(page.get_by_role("link", name="Continue Turkey Races")).to_be_visible()
    expect(page.get_by_role("link", name="New game")).to_have_count(0)


FOLLOW = """async (lateness) => {
    const { Field } = await import("/static/js/blocks/track/field.js");
    const sprite = { frames: ["a", "b"] };
    const track = (moment) => ({
        id: "race", moment, moments: 60, glide: 5,
        racers: [60, 40, 39, 0].map((pace, lane) => (
            { id: lane, sprite, was: pace * (moment - 1), distance: pace * moment, out: !pace }
        )),
    });
    const [field, frames] = [new Field(track(1), 0), []];
    for (let now = 0, moment = 1; moment < 30; now += 50) {
        if (now >= moment * 5000 + lateness[moment % lateness.length]) moment++;
        field.take(track(moment), "", now);
        field.advance(now, now ? 150 : 0);
        frames.push(field.runners.map(({ x, step, ground }) => ({ x, step, ground })));
    }
    return JSON.stringify(frames.slice(100));
}"""


def test_runners_never_stall_or_leave_the_picture_though_moments_come_unevenly(new_tab, server):
    page = new_tab(server, reduced_motion="no-preference").open("/").page
    frames = json.loads(page.evaluate(FOLLOW, [0, 150, 0, 100, 50]))
    steps = [leader["step"] for leader, *_ in frames]
    assert all(0.5 < step < 0.7 for step in steps)
    for before, after in pairwise(frames):
        places = [runner["x"] for runner in after]
        assert 150 > places[0] > places[1] > places[2] > places[3] > 16
        for was, now in zip(before, after, strict=True):
            assert abs(now["x"] - was["x"]) < 1
            assert now["ground"] > was["ground"]
