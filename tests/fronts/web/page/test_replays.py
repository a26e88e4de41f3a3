"""`replay watch --web`."""

from contextlib import closing

from playwright.sync_api import expect

from pentacade.host.replays import files
from pentacade.server import replaying
from tests.support.browser import Tab
from tests.support.editing import Editor
from tests.support.replays import RELEASED, lines_of, written


def test_a_replay_is_worked_by_keys_behind_a_link_that_works_once(browser, tmp_path):
    lines = lines_of(RELEASED / "1-mobquest.replay")
    lines[0]["player"] = lines[2]["output"][0]["spans"][0][0] = "<h1>x</h1>"
    replay = files.read(written(tmp_path / "a.replay", lines))
    with closing(Editor(replay, replaying.serving)) as server:
        tab = Tab(browser, server).open(server.links[0])
        scrubber, press = tab.page.get_by_role("slider", name="Step"), tab.page.keyboard.press
        expect(tab.title).to_have_text("The Huddle Downs")
        press("ArrowRight")
        expect(tab.story).to_contain_text("<h1>x</h1>")
        expect(tab.page.locator(".tile-grid")).to_be_visible()
        scrubber.fill("3")
        expect(tab.story).to_contain_text("There is a win in 12 moves")
        for key in "++++ ":
            press(key)
        expect(scrubber).to_have_value("5")
        expect(tab.button("Play")).to_be_visible()
        press("Home")
        expect(tab.story).not_to_contain_text("12 moves")
        assert tab.complaints == []
        tab.context.close()

        stranger = server.visitor().http
        assert stranger.get("/web/replay").status_code == 403
        assert stranger.get(server.links[0]).status_code == 403
        assert len(server.links) == 2
