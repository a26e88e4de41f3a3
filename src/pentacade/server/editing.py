"""`edit`: the editor on loopback, beside a site that plays the pack from a throwaway store."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from pentacade.engine.packs.loader import MAX_PACK_BYTES
from pentacade.fronts.web.app import Annex
from pentacade.host.host import Host
from pentacade.server import http, solo
from pentacade.server.door import Door
from pentacade.server.ports import bind, port_of, url_of
from pentacade.store.opening import open_store
from pentacade.studio.editor import routes
from pentacade.studio.editor.bench import Bench
from pentacade.studio.editor.desk import Desk


@asynccontextmanager
async def serving(pack: Path, on_new_link: Callable[[str], None]) -> AsyncIterator[str]:
    """Gives a link that works once. If it is tried again, `on_new_link` is given the next."""
    bench = Bench(pack)
    with (
        TemporaryDirectory(prefix="pentacade-") as scratch,
        closing(open_store(f"{scratch}/trials.db")) as store,
        bind(solo.LOOPBACK, 0, "") as listener,
    ):
        host = Host(store)
        site, desk = solo.site_for(host), Desk(bench, host.shelf.put)
        author = await site.gate.let_in(await host.account("Author"))
        # Whoever gets in can write the author's files.
        url = url_of(solo.LOOPBACK, port_of(listener))
        door = Door("editor", url, "/edit", author.secret, on_new_link)

        def furnish(app: FastAPI) -> None:
            app.state.desk = desk
            door.hang_in(app)
            app.include_router(routes.router)
            app.mount("/edit/static", StaticFiles(directory=routes.STATIC))

        async with (
            desk.opened(),
            http.listening(site, listener, annex=Annex(furnish, MAX_PACK_BYTES)),
        ):
            yield door.link
