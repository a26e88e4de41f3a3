"""`admin backup` and `admin restore`. What comes back is checked by playing on."""

import io
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import select, text
from typer.testing import CliRunner

from pentacade.cli import asking
from pentacade.cli.commands import app
from pentacade.engine.errors import Failure
from pentacade.engine.sandbox import EPOCH
from pentacade.store import accounts, migrations, schema
from pentacade.store.backups import copying, databases
from pentacade.store.backups.taking import back_up
from pentacade.store.opening import locate, open_store
from tests.support.program import play_json, run
from tests.support.released import RELEASED, restored


def admin(*arguments):
    done = CliRunner().invoke(app, ["admin", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def rows(location):
    def read(connection):
        tables = (it for it in schema.metadata.sorted_tables if it is not schema.presence)
        return {it.name: set(connection.execute(select(it))) for it in tables}

    with closing(open_store(str(location))) as store:
        return store.submit(read).result()


def names(location):
    return {row.name for row in rows(location)["accounts"]}


@contextmanager
def connected(location):
    place = locate(location)
    is_file = location.startswith("sqlite")
    with (
        databases.sqlite(place, "rwc")
        if is_file
        else databases.postgres(place, "SERIALIZABLE") as it
    ):
        yield it


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(databases, "PATIENCE_SECONDS", 0.3)


@pytest.fixture(scope="module")
def originals(tmp_path_factory, sqlite_template):
    folder = tmp_path_factory.mktemp("backed-up")
    location = str(shutil.copy(sqlite_template, folder / "source.db"))
    with closing(open_store(location)) as store:
        store.submit(lambda db: accounts.create(db, "Ann", EPOCH)).result()
    back_up(location, folder / "backup.db", pytest.fail)
    return folder


@pytest.fixture
def backup(originals, tmp_path):
    """Of source.db, which lies beside it and holds Ann."""
    return shutil.copytree(originals, tmp_path, dirs_exist_ok=True) / "backup.db"


def test_a_backup_is_of_one_moment_while_play_goes_on(serve, location, tmp_path, monkeypatch):
    server = serve(db=location, ssh=False)
    page = server.member("Ann").play(query="seed=1")
    before = page.command("buy soup")["view"]["status"]
    after = []

    def play_on_then(copy):
        """With the snapshot open, if it is read row by row, and otherwise as it is checked."""
        return lambda *given: (after.append(page.command("drop soup")), copy(*given))[1]

    with monkeypatch.context() as patch:
        patch.setattr(copying, "copy_rows", play_on_then(copying.copy_rows))
        patch.setattr(databases, "check_whole", play_on_then(databases.check_whole))
        said = admin("backup", file := tmp_path / "backup.db", "--db", location)
    assert "1 account and 1 save" in said
    assert [reply["view"]["status"]["inventory"] for reply in after] == [{}]
    assert file.stat().st_mode & 0o777 == 0o600

    server.stop()
    admin("restore", file, "--db", location, "--yes")
    page = server.start().login("Ann").play()
    assert page.opened["reply"]["view"]["status"] == before
    assert page.command("drop soup")["ok"]


def test_a_move_to_postgresql_and_back_loses_nothing(serve, postgres_server, tmp_path):
    server = serve(ssh=False)
    ann = server.member("Ann")
    ann.play().command("buy soup", "say hello")
    ann.play("turkey").command("queue")
    rolled = ann.play("moonchild", "seed=4").command("look")["view"]["status"]
    for soups, target in ((2, postgres_server.new_database()), (3, str(tmp_path / "new/back.db"))):
        server.stop()
        admin("backup", file := tmp_path / "move.db", "--db", server.config.db, "--yes")
        assert "1 account and 3 saves" in admin("restore", file, "--db", target)
        assert rows(target) == rows(server.config.db)
        server.restart(db=target)
        # The same cookie still works, and new journal lines come after the old.
        assert ann.play().command("buy soup")["view"]["status"]["inventory"] == {"soup": soups}
        assert ann.play("moonchild").opened["reply"]["view"]["status"] == rolled


def test_a_backup_from_an_older_release_is_upgraded_on_the_way_in(bare_location, tmp_path):
    old = restored(RELEASED / "0001.sql", tmp_path)
    untouched = old.read_bytes()
    admin("backup", file := tmp_path / "backup.db", "--db", old)
    admin("restore", file, "--db", bare_location)
    assert old.read_bytes() == untouched
    assert rows(bare_location) == rows(old)
    opening, fled = play_json("--db", bare_location, "--player", "Ann", typed="flee\n")
    assert (opening["status"]["foe"]["hp"], fled["status"]["foe"]) == (16, None)


def test_a_store_of_an_older_release_is_backed_up_without_being_upgraded(bare_location, tmp_path):
    with connected(bare_location) as store:
        migrations.upgrade(store, "0001")
        store.execute(text("INSERT INTO accounts VALUES ('a1', 'Ann', 'ann', 0)"))
        store.commit()
    admin("backup", file := tmp_path / "backup.db", "--db", bare_location)
    with connected(bare_location) as store:
        assert store.scalar(text("SELECT version_num FROM alembic_version")) == "0001"
    admin("restore", file, "--db", tmp_path / "new.db")
    assert names(tmp_path / "new.db") == {"Ann"}


def test_restore_overwrites_only_when_told_to(backup, location):
    admin("add", "Bob", "--db", location)
    with pytest.raises(Failure, match=r"holds 1 account and 0 saves.*add --yes"):
        admin("restore", backup, "--db", location)
    assert names(location) == {"Bob"}
    admin("restore", backup, "--db", location, "--yes")
    assert names(location) == {"Ann"}


def test_on_a_terminal_only_a_yes_goes_ahead(monkeypatch):
    keyboard = io.StringIO("\nn\ny\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    for _ in range(2):
        with pytest.raises(Failure, match=r"^Nothing was changed"):
            asking.asker(yes=False)("Replace it?")
    asking.asker(yes=False)("Replace it?")
    assert not keyboard.read()


def test_a_store_that_is_open_is_not_restored_into(backup, location, store):
    store.submit(lambda db: db.execute(select(schema.accounts)).all()).result()
    refused = run("admin", "restore", backup, "--db", location, "--yes")
    assert (refused.returncode, "is in use" in refused.stderr) == (1, True)
    assert names(location) == set()


def test_a_restore_that_fails_halfway_changes_nothing(backup, location):
    with closing(sqlite3.connect(backup)) as file, file:
        file.execute("INSERT INTO timers VALUES ('no such save', 'soon', 0)")
    admin("add", "Bob", "--db", location)
    with pytest.raises(Failure, match=r"(?i)foreign key.*Nothing was changed"):
        admin("restore", backup, "--db", location, "--yes")
    assert names(location) == {"Bob"}


def _altered(statement):
    def alter(file):
        with closing(sqlite3.connect(file)) as connection, connection:
            connection.execute(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:8192]), "cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "cut short"),
        (lambda file: file.write_bytes(b""), "neither a Pentacade store nor a backup"),
        (lambda file: file.write_text("Dear diary\n" * 400), "not a Pentacade store"),
        (lambda file: file.unlink(), "There is no file"),
        (_altered("DROP TABLE alembic_version"), "neither a Pentacade store nor a backup"),
        (_altered("DROP TABLE journal"), "no such table"),
        (_altered("UPDATE alembic_version SET version_num = '9999'"), "a newer Pentacade"),
    ],
)
def test_a_bad_backup_is_refused_and_the_store_is_kept(backup, spoil, cause):
    spoil(backup)
    with pytest.raises(Failure, match=cause):
        admin("restore", backup, "--db", store := backup.with_name("source.db"), "--yes")
    assert names(store) == {"Ann"}


def test_a_damaged_store_is_moved_aside_and_kept(backup):
    store = backup.with_name("source.db")
    store.write_bytes(damaged := store.read_bytes()[:9000])
    with pytest.raises(Failure, match="Move it aside"):
        admin("restore", backup, "--db", store)
    with pytest.raises(Failure, match="is damaged"):
        admin("backup", backup, "--db", store, "--yes")
    assert "source.db.damaged-1" in admin("restore", backup, "--db", store, "--yes")
    assert backup.with_name("source.db.damaged-1").read_bytes() == damaged
    assert names(store) == {"Ann"}


def test_another_programs_database_is_never_filled_or_backed_up(backup, bare_location):
    with pytest.raises(Failure, match="There is no store at"):
        admin("backup", backup, "--db", bare_location, "--yes")
    with connected(bare_location) as other:
        other.execute(text("CREATE TABLE recipes (name TEXT)"))
        other.commit()
    with pytest.raises(Failure, match="another program's tables"):
        admin("restore", backup, "--db", bare_location, "--yes")


def test_a_backup_replaces_no_file_unasked_and_never_the_store(backup, tmp_path):
    store = backup.with_name("source.db")
    (tmp_path / "link.db").symlink_to(store)
    backup.write_text("precious")
    with pytest.raises(Failure, match=r"exists\. Replace it"):
        admin("backup", backup, "--db", store)
    assert backup.read_text() == "precious"
    for own in ("source.db", "source.db-wal", "link.db"):
        with pytest.raises(Failure, match="the store itself"):
            admin("backup", tmp_path / own, "--db", store, "--yes")
    with pytest.raises(Failure, match="the store itself"):
        admin("restore", store, "--db", store, "--yes")
    with pytest.raises(Failure, match="can't be written: No such file"):
        admin("backup", tmp_path / "nowhere/backup.db", "--db", store)


def test_a_backup_into_a_folder_is_dated_and_leaves_nothing_else(backup, tmp_path):
    (folder := tmp_path / "nightly").mkdir()
    admin("backup", folder, "--db", backup)
    [file] = folder.iterdir()
    assert file.match("pentacade-????????-??????.db")
    assert names(file) == {"Ann"}
