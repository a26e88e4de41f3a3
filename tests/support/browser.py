"""The page in the `chromium` on PATH, used as a person would use it."""

import json
import os
import shutil
from contextlib import contextmanager
from functools import cache

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_UNWANTED_FEATURES = [
    # Chromium's own toolbar is made of web pages too, which cost more than the one under test.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    *("SpareRendererForSitePerProcess", "RenderDocument"),
    # This list replaces Playwright's, so it repeats what matters of that.
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "MediaRouter", "OptimizationHints"),
    *("PaintHolding", "Translate"),
]
_QUIET = [
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    """While this lasts, the thread has a running event loop, and `asyncio.run` fails in it."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        advice = "Chromium isn't installed. On Debian: apt install chromium"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)


@cache
def _axe():
    return Axe()


class Tab:
    """One person's browser. `sent` is every command that the page has sent."""

    def __init__(self, browser, server, device=DESKTOP, **options):
        options = {"base_url": server.url, "reduced_motion": "reduce", **device, **options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.complaints, self.sent = [], []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack))
        self.page.on("websocket", lambda socket: socket.on("framesent", self._on_frame))

        self.line = self.page.get_by_role("combobox", name="Command")
        self.story = self.page.get_by_role("region", name="Story")
        self.side = self.page.get_by_role("region", name="Side panel")
        self.deck = self.page.get_by_role("region", name="Actions")
        self.chat = self.page.get_by_role("region", name="Chat")
        self.title = self.page.get_by_role("heading", level=1)
        self.dialog = self.page.get_by_role("dialog")

    def become(self, client):
        """Takes on the login of one of the server's own test clients."""
        url = client.server.url
        cookies = client.http.cookies.items()
        self.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies])
        return self

    def open(self, path):
        self.page.goto(path)
        expect(self.page.locator("main")).to_be_visible()
        return self

    def play(self, game, query="new=1&seed=1"):
        self.page.goto(f"/play/{game}?{query}")
        expect(self.page.locator(".action, .playing-card").first).to_be_visible()
        return self

    def type(self, *lines):
        for line in lines:
            self.line.fill(line)
            self.line.press("Enter")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def submit(self, within, button, **fields):
        for name, value in fields.items():
            within.locator(f"input[name={name}]").fill(value)
        self.button(button, within.locator("form")).click()

    def meter(self, name):
        return self.side.get_by_role("meter", name=name)

    def settle(self):
        """Commands are answered in order, so when this one has been, all before it have."""
        self.type("help save")
        expect(self.story.locator(".exchange").last).to_contain_text("Never needed")
        return self.sent[:-1]

    def swipe(self, locator, across, down):
        box = locator.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        screen = self.context.new_cdp_session(self.page)
        for kind, points in (
            ("touchStart", [{"x": x, "y": y}]),
            ("touchMove", [{"x": x + across, "y": y + down}]),
            ("touchEnd", []),
        ):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def forgive(self, words):
        """Chromium itself reports each refused request, which a test may have meant."""
        self.complaints[:] = [each for each in self.complaints if words not in each]

    def overflowing(self):
        """What reaches past the window's sides, other than in a drawing that is meant to pan."""
        return self.page.evaluate(
            """(width) => [...document.querySelectorAll("body *:not(svg *, .map-pane *)")]
                .filter((it) => !it.closest(".unseen, .confetti"))
                .filter((it) => {
                    const box = it.getBoundingClientRect();
                    return box.width && (box.left < -1 || box.right > width + 1);
                })
                .map((it) => it.outerHTML.slice(0, 80))""",
            self.page.viewport_size["width"],
        )

    def barriers(self):
        """axe-core's serious and critical findings."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe().axe_script)
        # The whole report is slow to bring across, and nearly all of it is what passed.
        found = self.page.evaluate(
            "axe.run({ resultTypes: ['violations'] }).then((report) => report.violations)"
        )
        return [
            f"{finding['id']}: {node['html'][:120]} {node['failureSummary']}"
            for finding in found
            if finding["impact"] in ("serious", "critical")
            for node in finding["nodes"]
        ]

    def _on_console(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)

    def _on_frame(self, text):
        if (message := json.loads(text))["type"] == "command":
            self.sent.append(message["line"])


class FaultyLine:
    """Stands between the page and its game, and loses what it is told to."""

    def __init__(self, tab):
        self.commands = []
        self.loses_next_answer = False
        self.is_down = False
        tab.page.route_web_socket("**/web/play/**", self._connect)

    def _connect(self, page):
        if self.is_down:
            page.close()
            return
        server = page.connect_to_server()

        def from_page(text):
            if (message := json.loads(text))["type"] == "command":
                self.commands.append((message["id"], message["line"]))
            server.send(text)

        def from_server(text):
            if self.loses_next_answer and json.loads(text).get("id"):
                self.loses_next_answer, self.is_down = False, True
                page.close()
                server.close()
            else:
                page.send(text)

        page.on_message(from_page)
        server.on_message(from_server)
