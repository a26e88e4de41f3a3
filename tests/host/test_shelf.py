"""Which pack stands behind which key."""

import asyncio

from pentacade import games
from pentacade.host.shelf import Shelf


def test_a_pack_that_is_put_there_takes_its_games_place(village):
    shelf = Shelf([village.referee()])
    assert shelf.posters["sprq"].pack.id == "village"
    shelf.put(edited := village.edit("pack.toml", "The Village", "The Hamlet").referee())
    assert asyncio.run(shelf.referee("sprq")) is edited
    assert shelf.posters["sprq"] is edited.pack
    assert tuple(shelf.posters) == games.GAME_IDS
