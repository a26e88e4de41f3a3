"""The editor's server in a thread of its own, and its page as an author would use it."""

import asyncio
from concurrent.futures import Future
from contextlib import ExitStack, closing
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect

from pentacade.server import editing
from tests.support.browser import Tab
from tests.support.serving import PATIENCE, Client

WIDE = {"viewport": {"width": 1440, "height": 900}}


class Editor:
    """`links` is every link that the terminal has shown."""

    def __init__(self, pack, serving=editing.serving):
        self._serving = serving
        self.pack, self.links, self.clients = pack, [], ExitStack()
        ready = Future()
        self._thread = Thread(target=asyncio.run, args=[self._run(ready)], daemon=True)
        self._thread.start()
        self._stop_soon = ready.result(PATIENCE)
        self.url = f"http://{urlsplit(self.links[0]).netloc}"

    def visitor(self):
        return self.clients.enter_context(closing(Client(self, {})))

    def close(self):
        self.clients.close()
        if self._thread.is_alive():
            self._stop_soon()
            self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    async def _run(self, ready):
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        try:
            async with self._serving(self.pack, self.links.append) as link:
                self.links.append(link)
                ready.set_result(lambda: loop.call_soon_threadsafe(stop.set))
                await stop.wait()
        except Exception as error:
            if ready.done():
                raise
            ready.set_exception(error)


class Author(Tab):
    """With `beside`, it is a second tab of that author's browser."""

    def __init__(self, browser, editor, beside=None, **options):
        super().__init__(browser, editor, WIDE, **options)
        if beside:
            self.context.add_cookies(beside.context.cookies())
        self.page.goto("/edit" if beside else editor.links[-1])
        self.outline = self.page.get_by_role("navigation", name="Pack")
        self.form = self.page.get_by_role("region", name="Form")
        self.problems = self.page.get_by_role("region", name="Problems")
        self.solver = self.page.get_by_role("status", name="Solver")
        self.toml = self.page.get_by_role("textbox", name="TOML")
        self.status = self.page.locator(".bar .status")
        self.game = self.page.frame_locator("iframe")
        expect(self.form.get_by_role("heading")).to_be_visible()

    def room(self, id):
        return self.page.locator(f'[data-room="{id}"]')

    def field(self, label):
        return self.form.get_by_label(label, exact=True)

    def create(self, name):
        """Answers the dialog that asks for a name."""
        self.submit(self.dialog, "Create", name=name)
        expect(self.dialog).to_be_hidden()

    def drag(self, locator, to):
        """To the middle of another element, or by (across, down)."""
        x, y = start = _middle(locator)
        end = (x + to[0], y + to[1]) if isinstance(to, tuple) else _middle(to)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def saved(self):
        expect(self.status).to_have_text("Saved")

    def command(self, *lines):
        """In the play pane."""
        line = self.game.get_by_role("combobox", name="Command")
        for each in lines:
            line.fill(each)
            line.press("Enter")


def _middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
