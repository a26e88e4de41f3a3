"""What must be true of the store afterwards, whatever was done to it."""

import json
from collections import Counter

from sqlalchemy import func, select

from pentacade.host.lookout import lobby_channel
from pentacade.store import channels
from pentacade.store.schema import documents, journal, receipts, saves


def _documents(db, kind):
    rows = db.execute(select(documents.c.id, documents.c.body).filter_by(kind=kind))
    return {id: json.loads(body) for id, body in rows}


def goods(db):
    """All of SPRQ's items and money, in pockets and on floors."""
    total = Counter()
    for hero in _documents(db, "hero").values():
        total.update(hero.get("inventory", {}), dollars=hero["money"])
    for floor in _documents(db, "floor").values():
        total.update(floor["items"])
    return total


def is_racing_over(db):
    return not any(it.get("pool") or it.get("running") for it in _documents(db, "meeting").values())


def each_command_is_there_once(db, player):
    """The journal spells a command in its own way, so only the verbs are compared."""
    kept = db.scalar(select(func.count()).select_from(receipts).filter_by(account=player.account))
    played = db.scalars(
        select(journal.c.input)
        .join(saves)
        .where(saves.c.account == player.account, journal.c.kind == "command")
        .order_by(journal.c.id)
    )
    verbs = [[line.split()[0] for line in lines] for lines in (played, player.accepted)]
    assert verbs[0] == verbs[1], f"{player.path}: the journal is not what was answered"
    assert kept == player.answered


def each_remark_is_there_once(db, talker):
    said = [post.text.spans[1].text for post in channels.read(db, lobby_channel(db), 0)]
    assert said == talker.accepted


def each_race_was_paid_once(db, racers):
    """Returns how many there were."""
    heats, turkeys = _documents(db, "heat").values(), _documents(db, "turkey")
    fields = [[heat["entrants"][it["lane"]]["id"] for it in heat["result"]] for heat in heats]
    for racer in racers:
        save = db.scalar(select(saves.c.id).filter_by(account=racer.account))
        ran, won = sum(save in it for it in fields), sum(save == it[0] for it in fields)
        figures = [turkeys[save].get(key, 0) for key in ("cluckbucks", "races", "wins")]
        assert figures == [ran, ran, won]
        assert ran == racer.accepted.count("queue")
    return len(fields)
