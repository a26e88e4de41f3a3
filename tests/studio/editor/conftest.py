"""A new pack, and editors and tabs on it that must leave nothing in the console."""

from contextlib import ExitStack, closing

import pytest

from pentacade.studio.new import make
from tests.support.browser import chromium
from tests.support.editing import Author, Editor
from tests.support.serving import hurry


@pytest.fixture
def new_pack(tmp_path):
    def new(game="sprq", full=False):
        make(game, folder := tmp_path / f"my-{game}", full=full)
        return folder

    return new


@pytest.fixture
def pack(new_pack):
    return new_pack()


@pytest.fixture
def open_editor(monkeypatch):
    hurry(monkeypatch)
    with ExitStack() as stack:
        yield lambda pack: stack.enter_context(closing(Editor(pack)))


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def edit(browser, open_editor):
    """`edit(pack)` opens it. `edit(pack, beside=author)` is a second tab."""
    editors, authors = {}, []

    def open_tab(pack, beside=None):
        if pack not in editors:
            editors[pack] = open_editor(pack)
        authors.append(Author(browser, editors[pack], beside))
        return authors[-1]

    yield open_tab
    complaints = [complaint for author in authors for complaint in author.complaints]
    for author in authors:
        author.context.close()
    assert complaints == []
