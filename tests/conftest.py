"""Fixtures for every test: the size of a run, a private data folder, and both kinds of store."""

import os
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from pentacade.store.opening import open_store
from tests.support import postgres
from tests.support.packs import PackCopy

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Raise every count to its full figure.")


@pytest.fixture(scope="session")
def scale(request):
    """`scale(3, 20)` is 3, or 20 under --long."""
    return lambda short, long: long if request.config.getoption("--long") else short


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PENTACADE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("PENTACADE_DB", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def postgres_server():
    programs = postgres.find_programs()
    if programs is None:
        advice = "PostgreSQL's server isn't installed. On Debian: apt install postgresql"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with postgres.throwaway_server(programs) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """An empty database of each kind, as `--db` would name it."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'store.db'}"
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def store(location):
    with closing(open_store(location)) as opened:
        yield opened


@pytest.fixture
def village(tmp_path):
    return PackCopy(tmp_path / "village")


@pytest.fixture
def serve(home):
    """`serve(**settings)` starts a server, which is stopped when the test ends."""
    from tests.support.serving import Server

    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(closing(Server(**settings))).start()
