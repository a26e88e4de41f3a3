"""All that the store holds about one player: handing it over, and erasing it.

In a shared world, a save's own documents are those whose id begins with the save's.
"""

from typing import Any

from msgspec import Raw
from sqlalchemy import ColumnElement, Connection, delete, select, update

from pentacade.engine.dice import Dice
from pentacade.store import credentials, saves
from pentacade.store.channels import ERASED
from pentacade.store.paging import Paged
from pentacade.store.saves import Save
from pentacade.store.schema import accounts, documents, journal, messages, notices, scores, worlds
from pentacade.store.schema import saves as saves_table


def export(connection: Connection, account: str) -> dict[str, Any]:
    """Whatever can be long is `Paged`, and still to be read. Hashes of secrets are left out."""
    shown = [column for column in accounts.c if column.name not in ("name_key", "likeness")]
    held = credentials.of_account(connection, account)
    return {
        "account": dict(connection.execute(select(*shown).filter_by(id=account)).mappings().one()),
        "ssh_keys": [credential.detail for credential in held if credential.kind == "key"],
        "discord": [credential.id for credential in held if credential.kind == "discord"],
        "chat": _sent(account),
        "saves": [_export_save(connection, save) for save in saves.of_account(connection, account)],
    }


def erase_account(connection: Connection, account: str) -> None:
    for sender in (account, *(save.id for save in saves.of_account(connection, account))):
        _unsay(connection, sender)
    discard_account(connection, account)


def discard_account(connection: Connection, account: str) -> None:
    """All but its messages, which others may have yet to read, and which lapse by themselves."""
    for save in saves.of_account(connection, account):
        _discard_save(connection, save)
    connection.execute(delete(accounts).filter_by(id=account))


def erase_save(connection: Connection, save: Save) -> None:
    _unsay(connection, save.id)
    _discard_save(connection, save)


def _discard_save(connection: Connection, save: Save) -> None:
    """What it dropped in a shared world stays there."""
    connection.execute(delete(saves_table).filter_by(id=save.id))
    if save.realm is None:
        connection.execute(delete(worlds).filter_by(id=save.world))
    else:
        connection.execute(delete(documents).where(_is_own(save)))


def _is_own(save: Save) -> ColumnElement[bool]:
    in_world = documents.c.world == save.world
    return in_world if save.realm is None else in_world & documents.c.id.startswith(save.id)


def _unsay(connection: Connection, sender: str) -> None:
    connection.execute(update(messages).filter_by(sender=sender).values(sender="", body=ERASED))


def _sent(sender: str) -> Paged:
    return Paged(
        select(messages).filter_by(sender=sender),
        [messages.c.at, *messages.primary_key],
        lambda row: {"at": row.at, "text": Raw(row.body)},
    )


def _export_save(connection: Connection, save: Save) -> dict[str, Any]:
    """Without its seed and its dice, which would tell the player every roll to come."""
    posted = select(scores.c.board, scores.c.score).filter_by(save=save.id)
    return {
        "game": save.game,
        "pack": save.pack,
        "slot": save.slot,
        "summary": save.summary,
        "scores": {row.board: row.score for row in connection.execute(posted)},
        "notices": list(connection.scalars(select(notices.c.text).filter_by(save=save.id))),
        "documents": Paged(
            select(documents).where(_is_own(save), documents.c.kind != Dice.kind),
            [documents.c.kind, documents.c.id],
            lambda row: {
                "kind": row.kind,
                "id": row.id,
                "version": row.version,
                "body": Raw(row.body),
            },
        ),
        "journal": Paged(
            select(journal).filter_by(save=save.id),
            [journal.c.id],
            lambda row: {
                "at": row.at,
                "kind": row.kind,
                "input": row.input,
                "output": Raw(row.output),
            },
        ),
        "messages": _sent(save.id),
    }
