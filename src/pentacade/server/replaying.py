"""`replay watch --web`: one replay on loopback, with no store and no rules behind it."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from pentacade.fronts.web import replaying
from pentacade.host.replays.model import Replay
from pentacade.server import http
from pentacade.server.door import Door
from pentacade.server.ports import bind, port_of, url_of
from pentacade.server.solo import LOOPBACK


@asynccontextmanager
async def serving(replay: Replay, on_new_link: Callable[[str], None]) -> AsyncIterator[str]:
    """Gives a link that works once. If it is tried again, `on_new_link` is given the next."""
    with bind(LOOPBACK, 0, "") as listener:
        url = url_of(LOOPBACK, port_of(listener))
        door = Door("replay", url, replaying.PAGE, secrets.token_urlsafe(), on_new_link)
        app = replaying.build(replay, partial(http.answers_to, LOOPBACK, None), door.hang_in)
        async with http.running(app, listener):
            yield door.link
