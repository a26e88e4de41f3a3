"""Ordinary foes and bosses."""

import re
from collections.abc import Iterable
from functools import partial

from pentacade.engine.conversion import Table
from pentacade.engine.prose import listed
from pentacade.games.sprq.importing.catalogue import Catalogue, own_name
from pentacade.games.sprq.importing.items import Items
from pentacade.games.sprq.importing.records import LARGEST, Record
from pentacade.games.sprq.importing.report import Repair, quoted
from pentacade.games.sprq.importing.wording import as_id, as_name, as_noun, as_sentence

_USUAL_WEAKNESS = "soup"
_VICTORIES, _DEFEATS, _ESCAPES = ("win", "iwin"), ("lose", "ilose", "plose"), ("run", "norun")
_REWARD = re.compile(r" and received \d[\d,]* coins?\b")
_CHARGE, _RELEASE = "charge", "catk"
_BASIC = "attack"


def percent(share: int) -> int:
    """From a share of 256. What could happen still can."""
    return min(100, max(1, round(100 * share / 256)))


class Enemies(Catalogue):
    """Both kinds, since a room lists them together."""

    def __init__(self, file: Record, items: Items) -> None:
        ordinary, bosses = file.table("npcs"), file.table("bosses")
        for key in (key for key in ordinary if key in bosses):
            file.note(Repair.LEFT_OUT, f"the ordinary enemy {quoted(key)}, which is a boss too")
        super().__init__("enemy", ordinary | bosses, file, partial(_enemy_name, items))
        self.foes: dict[str, Table] = {}
        self.bosses: dict[str, Table] = {}
        self.unfinished: set[str] = set()
        """Those with no HP, which the original passes over. The pack has them, but no room does."""

        boss_ids = {self.ids[key] for key in bosses}
        for id, record in self.records.items():
            table = _foe(self.names[id], record, items)
            if not table["hp"]:
                record.note(Repair.FILLED, "it has no HP, so it is in unfinished.toml, with 1")
                table["hp"] = 1
                self.unfinished.add(id)
            if id in boss_ids:
                self.bosses[id] = _as_boss(id, table, items)
            else:
                self.foes[id] = table


def _enemy_name(items: Items, key: str, record: Record) -> str:
    """It can be examined beside any item."""
    name = as_noun(own_name(key, record), "Enemy")
    return f"Wild {name}" if items.has_name(name) else name


def _foe(name: str, record: Record, items: Items) -> Table:
    hp, attack = record.number("hp", 0), record.number("atk", 0)
    defence = record.number("def", 0, least=-LARGEST)
    drops = items.bag(record.counts("drops", least=0), record)
    texts = record.part("text")
    basic = _text(texts, "turn") or texts.filled("turn", "", f"{name} attacks.")
    table = {
        "name": name,
        "level": max(1, record.number("level", 1)),
        "hp": hp,
        "attack": attack,
        "defence": defence or None,
        "armoured": bool(defence) or None,  # In the original, defence counts against items too.
        "xp": record.number("xp", 0),
        "purse": record.number("money", 0),
        "drops": {item: percent(share + 1) for item, share in drops.items()} or None,
        "weak_to": _weakness(record, items),
        "look": f"{name} is in your way.",
        **_scenes(name, texts),
        "moves": {
            _BASIC: {"name": "Attack", **({} if attack else {"power": 0}), "text": basic},
            **_special_moves(name, record, hp),
        },
    }
    return {key: value for key, value in table.items() if value is not None}


def _as_boss(id: str, foe: Table, items: Items) -> Table:
    """The original has no clues to find, so this one is learned by winning."""
    name, weakness = foe["name"], foe.get("weak_to")
    note = f"{name} is weak to {items.names[weakness] if weakness else 'nothing'}."
    return {
        **foe,
        "gloat": foe.get("gloat", f"{name} wins."),
        "prize": f"victory over {name}",
        "clue": {"flag": id, "note": note},
    }


def _weakness(record: Record, items: Items) -> str | None:
    named = items.find_each(filter(None, [record.name("weakness")]), record, "weakness")
    return named[0] if named else _USUAL_WEAKNESS if _USUAL_WEAKNESS in items.names else None


def _scenes(name: str, texts: Record) -> Table:
    """A fight here has one text for each ending, where the original has several."""
    intro = texts.filled("entry", _text(texts, "entry"), f"{name} appears.")
    beaten = texts.filled("win", _first_text(texts, _VICTORIES), f"{name} gives up.")
    gloat = _first_text(texts, _DEFEATS) or None
    endings = (*_VICTORIES, *_DEFEATS, *_ESCAPES)
    if spare := [quoted(key) for key in endings if texts.is_unread(key) and texts.peek(key)]:
        texts.note(Repair.LEFT_OUT, f"{listed(spare)}, since a fight has one text for each ending")
    texts.pass_over(*endings)
    return {"intro": intro, "beaten": beaten, "gloat": gloat}


def _first_text(texts: Record, keys: Iterable[str]) -> str:
    return next(filter(None, (_text(texts, key) for key in keys)), "")


def _text(texts: Record, key: str) -> str:
    """The original fills braces with the item or verb that was used."""
    text = texts.prose(key)
    if "{}" in text:
        text = re.sub(r"(?<=\bYou )\{\}", "attacked", text).replace("{}", "your last move")
        texts.note(Repair.REWORDED, f"the braces in {quoted(key)} were filled in")
    if _REWARD.search(text):
        text = _REWARD.sub("", text)
        texts.note(Repair.REWORDED, f"{quoted(key)} no longer names a sum, as the game does that")
    return as_sentence(text)


def _special_moves(name: str, record: Record, hp: int) -> Table:
    moves: Table = {}
    never = []
    for key, fields in record.table("attacks").items():
        attack = record.adopt(f"{record.where}, attack {quoted(key)}", fields)
        if share := attack.number("probability", 0):
            id = as_id(key) or "special"
            id = f"{id}-{len(moves) + 2}" if id == _BASIC or id in moves else id
            moves[id] = _move(name, key, attack, percent(share), hp)
        else:
            attack.pass_over(*attack)
            never.append(quoted(key))
    if never:
        record.note(Repair.LEFT_OUT, f"the attacks that have no probability: {listed(never)}")
    return moves


def _move(foe: str, key: str, attack: Record, chance: int, hp: int) -> Table:
    amount, threshold = attack.number("atk", 0), attack.number("maxhp", hp)
    text = as_sentence(attack.filled("text", attack.prose("text"), f"{foe} attacks."))
    when = {"at": -(-100 * threshold // hp)} if threshold < hp else {}
    kind = key.strip().lower()
    if kind == _CHARGE:
        name, does = "Charge", {**when, "charges": amount}
    elif kind == _RELEASE:
        name, does = "Charged Attack", {"bonus": amount, "releases": True}
    else:
        name = as_name(key).title() if key.isalpha() else ""
        does = {**when, "bonus": amount}
    blank = "{charge}" if kind == _CHARGE else str(amount)
    figures = {"chance": chance, "power": 0, **does}
    return {"name": name or "Special Attack", **figures, "text": text.replace("{}", blank)}
