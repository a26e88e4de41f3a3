import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from pentacade.engine.errors import Failure
from pentacade.store import accounts, migrations, schema, sqlite
from pentacade.store.opening import open_store
from tests.support.program import play_json, run

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def test_the_migrations_build_the_schema(store):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    assert store.submit(differences).result() == []
    assert migrations.revisions()[0] == schema.REVISION


def test_first_runs_that_start_together_all_succeed(bare_location):
    def first_run(name):
        return play_json("--db", bare_location, "--player", name)[0]["ok"]

    with ThreadPoolExecutor() as pool:
        assert all(pool.map(first_run, "ABC"))


def test_work_that_fails_is_rolled_back_without_harming_what_waited_with_it(store):
    def add(name):
        return lambda connection: tries.append(name) or accounts.create(connection, name, NOW)

    gate, tries = Event(), []
    store.submit(lambda connection: gate.wait())
    works = [add("Ann"), lambda connection: add("Bob")(connection) and 1 / 0, add("Cy")]
    ann, bob, cy = map(store.submit, works)
    gate.set()
    assert (ann.result().name, cy.result().name) == ("Ann", "Cy")
    assert isinstance(bob.exception(), ZeroDivisionError)
    names = store.submit(lambda db: set(db.scalars(select(schema.accounts.c.name))))
    assert names.result() == {"Ann", "Cy"}
    if isinstance(store, sqlite.SqliteStore):  # PostgreSQL may retry a conflict.
        assert tries == ["Ann", "Bob", "Cy"]


def test_work_that_ends_sqlites_transaction_harms_nothing_that_waited_with_it(tmp_path):
    with closing(open_store(str(tmp_path / "store.db"))) as store:
        gate = Event()
        store.submit(lambda connection: gate.wait())
        ann = store.submit(lambda connection: accounts.create(connection, "Ann", NOW))
        twice = text("INSERT OR ROLLBACK INTO alembic_version SELECT * FROM alembic_version")
        failed = store.submit(lambda connection: connection.execute(twice))
        gate.set()
        assert isinstance(failed.exception(), Failure)
        assert store.submit(lambda db: accounts.named(db, "Ann")).result() == ann.result()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer Pentacade"),
        ("DROP TABLE alembic_version", "another program's tables"),
    ],
)
def test_a_store_that_is_not_ours_to_change_is_refused(bare_location, change, cause):
    with closing(open_store(bare_location)) as store:
        store.submit(lambda connection: connection.execute(text(change)).close()).result()
    with pytest.raises(Failure, match=cause):
        open_store(bare_location)


def test_sqlite_syncs_every_commit_to_a_file_that_is_its_owners_alone(tmp_path):
    with closing(open_store(str(tmp_path / "odd name?#%.db"))) as store:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        found = store.submit(lambda db: [db.scalar(text(f"PRAGMA {name}")) for name in pragmas])
        assert found.result() == ["wal", 2, 1]
    assert [path.name for path in tmp_path.iterdir()] == ["odd name?#%.db"]
    assert (tmp_path / "odd name?#%.db").stat().st_mode & 0o777 == 0o600


def _sql(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute(statement)

    return change


def _overwrite(start, data):
    def change(path):
        with path.open("r+b") as file:
            file.seek(start)
            file.write(data)

    return change


HARMS = {
    "not a database": (lambda path: path.write_text("Dear diary," * 50), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
    "pages overwritten": (_overwrite(4096 * 6, b"\xa5" * 9000), "damaged"),
    "a bad document": (_sql("UPDATE documents SET body = x'7b'"), "damaged"),
    "a lost document": (_sql("DELETE FROM documents WHERE kind = 'hero'"), "damaged"),
    "a lost table": (_sql("DROP TABLE documents"), "damaged"),
    "a newer document": (_sql("UPDATE documents SET version = 99"), "newer"),
    "a newer schema": (_sql("UPDATE alembic_version SET version_num = '9999'"), "newer"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
    "in a read-only folder": (lambda path: path.parent.chmod(0o555), "read-only"),
}


@pytest.fixture(scope="module")
def played_store(tmp_path_factory):
    home = tmp_path_factory.mktemp("played")
    play_json(typed="talk\nwest\n", PENTACADE_HOME=str(home))
    return home / "pentacade.db"


@pytest.mark.parametrize(("harm", "cause"), HARMS.values(), ids=HARMS)
def test_a_harmed_store_gets_a_clear_message_and_is_left_as_it_is(
    tmp_path, played_store, harm, cause
):
    path = tmp_path / "saves" / "store.db"
    path.parent.mkdir()
    shutil.copy(played_store, path)
    harm(path)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    done = run("play", "sprq", "--json", "--db", path, typed="attack\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before
    path.parent.chmod(0o755)


def test_a_locked_store_is_busy_and_then_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.01)
    path = tmp_path / "store.db"
    with closing(open_store(str(path))) as store:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "is busy" in str(store.submit(lambda connection: 1).exception())
        assert store.submit(lambda connection: 1).result() == 1


def test_a_read_only_postgresql_is_refused(postgres_server):
    url = postgres_server.new_database()
    name = url.split("/")[3].split("?")[0]
    postgres_server.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with pytest.raises(Failure, match="read-only"):
        open_store(url)


def test_a_postgresql_that_is_not_there_is_named_without_its_password(tmp_path):
    with pytest.raises(Failure, match="can't be used") as failure:
        open_store(f"postgresql://ann:hunter2@/games?host={tmp_path}")
    assert "hunter2" not in str(failure.value)


@pytest.mark.parametrize(
    "url", ["mysql://x/y", "sqlite://", "sqlite:///:memory:", "postgresql://a:b:c"]
)
def test_a_bad_url_is_told_the_good_forms(url):
    with pytest.raises(Failure, match="sqlite:///FILE"):
        open_store(url)
