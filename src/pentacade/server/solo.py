"""`play --web`: the site on loopback, for one local player, whose link is their login."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode

from pentacade.engine.referee import Referee
from pentacade.fronts.web.site import Site
from pentacade.host.clerk import real_time
from pentacade.host.crowd import Crowd
from pentacade.host.gate import Gate
from pentacade.host.host import Host, Wish
from pentacade.host.limits import Allowances, Limits
from pentacade.host.shelf import Shelf
from pentacade.server import http
from pentacade.server.ports import bind, port_of, url_of
from pentacade.store.base import Store

LOOPBACK = "127.0.0.1"


def site_for(host: Host) -> Site:
    """Nobody can sign up to it, or log in."""
    limits = Limits()
    gate = Gate(host, Allowances(limits, real_time), "closed")
    return Site(gate, Crowd(host.clerk, limits), solo=True)


@asynccontextmanager
async def serving(
    store: Store, player: str, referee: Referee[Any], wish: Wish
) -> AsyncIterator[str]:
    """Gives the link, which works until the block ends."""
    host = Host(store, shelf=Shelf([referee]))
    account = await host.account(player)
    await host.find(account, referee, wish)  # A wrong slot or seed is told here, not in the page.
    site = site_for(host)
    wanted = {"slot": wish.slot, "new": 1 if wish.new else None, "seed": wish.seed}
    query = urlencode({name: value for name, value in wanted.items() if value is not None})
    with bind(LOOPBACK, 0, "") as listener:
        member = await site.gate.let_in(account)
        try:
            async with http.listening(site, listener):
                site_url = url_of(LOOPBACK, port_of(listener))
                link = f"{site_url}/enter/{member.secret}/{referee.game.id}"
                yield f"{link}?{query}" if query else link
        finally:
            await site.gate.log_out(member.secret)
