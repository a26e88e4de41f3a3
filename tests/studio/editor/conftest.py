"""A new pack, and editors and tabs on it that must leave nothing in the console."""

import shutil
from contextlib import ExitStack, closing
from functools import cache

import pytest

from pentacade.studio.editor import worker
from pentacade.studio.new import make
from tests.support.browser import chromium
from tests.support.editing import Author, Editor
from tests.support.serving import PATIENCE, hurry


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    @cache
    def made(game):
        make(game, folder := tmp_path_factory.mktemp("starter") / f"my-{game}", full=False)
        return folder

    return made


@pytest.fixture
def new_pack(starter, tmp_path):
    return lambda game="sprq": shutil.copytree(starter(game), tmp_path / f"my-{game}")


@pytest.fixture
def pack(new_pack):
    return new_pack()


@pytest.fixture
def open_editor(monkeypatch):
    hurry(monkeypatch)
    # These packs are soon searched, and a busy machine would keep starting new processes.
    monkeypatch.setattr(worker, "GRACE_SECONDS", PATIENCE)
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
