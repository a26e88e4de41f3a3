"""Taking a backup. It only reads the store, which keeps its schema even if that is an old one."""

import os
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, MetaData, text

from pentacade.engine.errors import Failure
from pentacade.store import files
from pentacade.store.backups import copying, databases
from pentacade.store.backups.copying import Contents
from pentacade.store.opening import locate


def back_up(location: str, file: Path, ask: files.Ask) -> tuple[Path, Contents]:
    place = locate(location)
    if os.path.isdir(file):  # noqa: PTH112  (this one never raises)
        file /= f"pentacade-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if isinstance(place, URL):
        with files.drafted(file, ask, None) as draft:
            return file, _from_postgres(place, draft, file)
    if not os.path.isfile(place):  # noqa: PTH113
        raise _no_store(place)
    with files.drafted(file, ask, place) as draft:
        return file, copying.copy_file(place, draft)


def _from_postgres(url: URL, draft: Path, file: Path) -> Contents:
    from pentacade.store import migrations

    with (
        databases.postgres(url, "REPEATABLE READ") as source,
        databases.sqlite(draft, known_as=file) as copy,
    ):
        source.execute(text("SET TRANSACTION READ ONLY"))
        if (found := copying.contents(source, databases.name_of(url))) is None:
            raise _no_store(url)
        revision = source.execute(text("SELECT version_num FROM alembic_version")).scalar_one()
        copy.execute(text("BEGIN"))
        migrations.upgrade(copy, revision)
        (tables := MetaData()).reflect(copy, only=lambda name, _: name != "alembic_version")
        copying.copy_rows(source, copy, tables.sorted_tables)
        copy.commit()
    return found


def _no_store(place: Path | URL) -> Failure:
    return Failure(
        f"There is no store at {databases.name_of(place)} to back up. Name one with --db or "
        "--config, or run this as the user that the server runs as."
    )
