"""Importing this does all that a node's start can share with the next, so that a fork is quick."""

import gc
from functools import cache
from importlib import import_module

from pentacade import games

for module in (
    "confusable_homoglyphs.confusables",
    "pentacade.host.relay",
    "sqlalchemy.dialects.postgresql.psycopg",
    "sqlalchemy.dialects.sqlite",
    "tests.support.nodes",
    "uvicorn.lifespan.off",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
):
    import_module(module)

games.open_pack = cache(games.open_pack)
games.referee_for = cache(games.referee_for)
for game in games.GAME_IDS:
    games.load(game)
gc.freeze()
