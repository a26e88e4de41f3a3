from itertools import count
from types import SimpleNamespace

import pytest
from prompt_toolkit.application import Application
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput

from pentacade.fronts.ssh import budget
from pentacade.fronts.terminal import lobby_screen
from pentacade.fronts.terminal.logo import LOGO
from pentacade.fronts.terminal.pictures import draw_art


@pytest.mark.parametrize(("cost", "frames_a_second"), [(0.002, 30), (0.05, 2), (0.5, 0.2)])
def test_costly_frames_are_spaced_out_to_a_tenth_of_a_core(monkeypatch, cost, frames_a_second):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, thread_time=count(0, cost).__next__)
    monkeypatch.setattr(budget, "time", clock)
    app = Application(min_redraw_interval=1 / 30, input=DummyInput(), output=DummyOutput())
    budget.DrawingBudget().govern(app)
    gaps = []
    for _ in range(100):
        app.before_render.fire()
        app.after_render.fire()
        gaps.append(app.min_redraw_interval)
        clock.now += gaps[-1]
    assert (gaps[0], gaps[-1]) == pytest.approx((1 / 30, 1 / frames_a_second))


def test_a_connections_frames_are_charged_to_its_budget(ssh, monkeypatch):
    waits = []
    monkeypatch.setattr(budget, "BURST_SECONDS", 0)
    wait = budget.DrawingBudget.wait.fget
    monkeypatch.setattr(
        budget.DrawingBudget, "wait", property(lambda it: waits.append(wait(it)) or waits[-1])
    )
    with ssh.screen() as terminal:
        terminal.shows("Play as a guest")
        terminal.type("2")
        terminal.shows("Choose a name")
    assert max(waits) > 0


def test_the_lobbys_art_is_drawn_once_and_looks_the_same():
    drawn = lobby_screen.sign(LOGO, 2)
    cells = [[(style, cell) for style, text in line for cell in text] for line in drawn]
    assert cells == draw_art(LOGO, scale=2)
    assert lobby_screen.sign(LOGO.model_copy(), 2) is drawn
