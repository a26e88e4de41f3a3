"""A browser for each module, and tabs in it that must leave nothing in the console."""

import pytest

from tests.support.browser import DESKTOP, Tab, chromium


@pytest.fixture(scope="module")
def browser():
    """Not for the session, since other modules need a thread with no event loop running."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def new_tab(browser, serve):
    """It asks for `serve` so that the tabs close before their servers stop."""
    tabs = []

    def new(server, device=DESKTOP, **options):
        tabs.append(Tab(browser, server, device, **options))
        return tabs[-1]

    yield new
    complaints = [complaint for tab in tabs for complaint in tab.complaints]
    for tab in tabs:
        tab.context.close()
    assert complaints == []


@pytest.fixture
def tab(new_tab, server):
    return new_tab(server)
