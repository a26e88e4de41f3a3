"""What can go wrong only where transactions run side by side."""

from contextlib import closing
from datetime import UTC, datetime

import psycopg
import pytest
from sqlalchemy import select, text, update

from pentacade.engine.context import Changes, Message
from pentacade.engine.prose import prose
from pentacade.store import accounts, channels, saves, schema
from pentacade.store.saves import Save
from pentacade.store.worlds import StoredWorld

NOW = datetime(2027, 1, 1, tzinfo=UTC)

pytestmark = pytest.mark.parametrize("location", ["postgresql"], indirect=True)


@pytest.fixture
def save(store):
    def begin(db):
        ann, world = accounts.create(db, "Ann", NOW), saves.world_for(db, "sprq", "town", "town")
        fields = {"account": ann.id, "game": "sprq", "pack": "town", "slot": 1, "world": world}
        begun = Save("save", **fields, realm="town", seed=1, summary="", played=NOW)
        saves.add(db, begun, "")
        return begun

    return store.submit(begin).result()


def test_a_command_that_always_loses_gets_the_store_to_itself(store, location, save):
    attempts = []

    def outdone(db):
        attempts.append(db.scalar(select(schema.saves.c.seed)))
        try:
            rival.execute("UPDATE saves SET seed = seed + 1")
        except psycopg.errors.LockNotAvailable:
            attempts.append("the rival had to wait")
        db.execute(update(schema.saves).values(summary="At last"))

    with closing(psycopg.connect(location, autocommit=True)) as rival:
        rival.execute("SET lock_timeout = 1")
        store.submit(outdone).result()
        assert rival.execute("SELECT summary FROM saves").fetchall() == [("At last",)]
    assert attempts == [1, 2, 3, 4, 5, 6, 7, "the rival had to wait"]


def test_two_who_swap_rooms_tell_them_in_the_same_order(store, save, monkeypatch):
    told = []
    monkeypatch.setattr(channels, "post", lambda db, channel, *_: told.append(channel))
    for way in (["west", "east"], ["east", "west"]):
        changes = Changes(messages=[Message(place, prose("Hi."), save.id) for place in way])
        store.submit(lambda db, it=changes: StoredWorld(db, save, NOW).write(it)).result()
    assert len(set(told)) == 2
    assert told[:2] == told[2:]


def test_reading_one_row_of_a_small_table_locks_no_more_of_it(store, save):
    def locked(db):
        db.execute(text("SELECT summary FROM saves WHERE id = 'save'"))
        query = "SELECT locktype FROM pg_locks WHERE mode = 'SIReadLock' AND pid = pg_backend_pid()"
        return db.scalars(text(query + " AND relation = 'saves'::regclass")).all()

    store.submit(lambda db: db.execute(text("ANALYZE saves"))).result()
    assert store.submit(locked).result() == ["tuple"]
