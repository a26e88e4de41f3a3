"""Copied into the game, and run by Evennia's Python while it is stopped. It reads town.json."""

import json
import os
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
django.setup()

import evennia  # noqa: E402
from django.conf import settings  # noqa: E402
from django.db import transaction  # noqa: E402

evennia._init()
town = json.loads(Path("town.json").read_text())


def make(kind, key, **options):
    return evennia.create_object(getattr(settings, f"BASE_{kind}_TYPECLASS"), key, **options)


with transaction.atomic():
    rooms = {
        (pair, side): make("ROOM", f"Yard {pair} {side}", attributes=[("desc", town["text"])])
        for pair in range(town["rooms"] // 2)
        for side in ("west", "east")
    }
    for (pair, side), room in rooms.items():
        other = "east" if side == "west" else "west"
        make("EXIT", other, location=room, destination=rooms[pair, other])
    for name, pair, side, thing in town["seats"]:
        account, errors = evennia.DefaultAccount.create(username=name, password=town["password"])
        assert account, errors
        [character] = account.characters.all()
        character.location = None
        character.home = character.db.prelogout_location = rooms[pair, side]
        make("OBJECT", thing, location=rooms[pair, side])
