"""Measures the editor on a large pack, in the Chromium on PATH.

Run it from a clone that has been set up for tests: .venv/bin/python benchmarks/editor.py PACK
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, expect, sync_playwright

FRAMES = 120
TIME_FRAMES = """() => {
    window.frameTimes = [];
    let last = performance.now();
    const tick = (now) => {
        frameTimes.push(now - last);
        last = now;
        window.ticking = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(window.ticking);
    window.ticking = requestAnimationFrame(tick);
}"""


def report_frames(title: str, page: Page) -> None:
    times = page.evaluate("frameTimes.slice(1)")
    print(f"{title}: median {median(times):.0f} ms a frame, p95 {quantiles(times, n=20)[-1]:.0f}")


def drag(title: str, page: Page, x: float, y: float) -> None:
    mouse = page.mouse
    mouse.move(x, y)
    mouse.down()
    page.evaluate(TIME_FRAMES)
    mouse.move(x + 200, y + 100, steps=FRAMES // 2)
    mouse.move(x, y, steps=FRAMES // 2)
    report_frames(title, page)
    mouse.up()


def zoom(title: str, page: Page) -> None:
    page.evaluate(TIME_FRAMES)
    for frame in range(FRAMES):
        page.mouse.wheel(0, 10 if frame < FRAMES // 2 else -10)
    report_frames(title, page)


@contextmanager
def editing(source: Path) -> Iterator[str]:
    """The link to an editor of a copy."""
    with tempfile.TemporaryDirectory() as scratch:
        pack = shutil.copytree(source, Path(scratch) / "pack")
        command = [sys.executable, "-m", "pentacade", "edit", str(pack)]
        environment = {**os.environ, "BROWSER": "true", "PENTACADE_HOME": scratch}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as it:
            try:
                yield next(line.strip() for line in it.stdout or () if "http://" in line)
            finally:
                it.terminate()
                it.wait()


def main(source: Path) -> None:
    with sync_playwright() as playwright, editing(source) as link:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        began, selected = time.monotonic(), page.locator(".room.lit")
        page.goto(link)
        selected.wait_for()
        print(f"Opening {page.locator('.room').count()} rooms: {time.monotonic() - began:.1f} s")

        checked = page.locator(".problems:not([data-state=searching])")
        checked.wait_for(timeout=0)
        page.get_by_label("name", exact=True).fill("Renamed")
        began = time.monotonic()
        page.keyboard.press("Control+s")
        expect(selected).to_contain_text("Renamed")
        print(f"Saving a change: {time.monotonic() - began:.1f} s")
        checked.wait_for(timeout=0)

        room = selected.bounding_box()
        assert room
        drag("Dragging a room", page, room["x"] + 20, room["y"] + 10)
        drag("Panning", page, room["x"] - 15, room["y"] - 15)
        zoom("Zooming", page)
        page.get_by_role("button", name="Show every room").click()
        zoom("Zooming, with every room in sight", page)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
