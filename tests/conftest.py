"""Fixtures for every test: the size of a run, a private data folder, and both kinds of store."""

import gc
import os
import shutil
import signal
from contextlib import ExitStack, closing
from functools import cache
from tempfile import TemporaryDirectory

import psycopg
import pytest
from argon2 import PasswordHasher, profiles
from hypothesis import settings

from pentacade import games
from pentacade.host import passwords
from pentacade.store import schema
from pentacade.store.opening import open_store
from tests.support import postgres
from tests.support.packs import PackCopy
from tests.support.program import lacking

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell has its background jobs ignore Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Each full collection walks every cached pack, and the default has them far too often.
gc.set_threshold(50_000, 20, 20)

pytest.register_assert_rewrite("tests.support.faults")

_load_once = cache(games.load)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="Raise every count to its full figure.")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # The workers inherit it.
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ["SOLUTIONS_FOLDER"] = folder.name


@pytest.fixture(scope="session")
def scale(request):
    """`scale(3, 20)` is 3, or 20 under --long."""
    return lambda short, long: long if request.config.getoption("--long") else short


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PENTACADE_HOME", str(tmp_path / "home"))
    for variable in ("PENTACADE_DB", "PENTACADE_DISCORD_TOKEN", "TOKEN"):
        monkeypatch.delenv(variable, raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def cheap_passwords(monkeypatch):
    """The tests that run the real program still have the real cost."""
    monkeypatch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture(scope="session")
def postgres_server():
    programs = postgres.find_programs()
    if programs is None:
        lacking("PostgreSQL's server", "postgresql")
    with postgres.throwaway_server(programs) as server:
        yield server


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    """A store with its tables made, to be copied."""
    open_store(str(path := tmp_path_factory.mktemp("template") / "store.db")).close()
    return path


@pytest.fixture(scope="session")
def postgres_store(postgres_server):
    """One for all tests, since emptying it is far quicker than making another."""
    open_store(url := postgres_server.new_database()).close()
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """A store of each kind with nothing in it, as `--db` would name it."""
    if request.param == "sqlite":
        return f"sqlite:///{shutil.copy(request.getfixturevalue('sqlite_template'), tmp_path)}"
    with psycopg.connect(url := request.getfixturevalue("postgres_store")) as connection:
        for table in reversed(schema.metadata.sorted_tables):
            connection.execute(f"DELETE FROM {table.name}")
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def bare_location(request, tmp_path):
    """A database of each kind that has no tables yet."""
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
def serve(home, sqlite_template, monkeypatch):
    """`serve(**settings)` starts a server, which is stopped when the test ends."""
    from tests.support.serving import Server, hurry

    monkeypatch.setattr(games, "load", _load_once)
    hurry(monkeypatch)
    if not home.exists():
        home.mkdir()
        shutil.copy(sqlite_template, home / "pentacade.db")
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(closing(Server(**settings))).start()
