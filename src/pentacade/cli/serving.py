"""Running a server from the command line: its log, what it says at the start, and its stop."""

import asyncio
import gc
import logging
import os
import resource
import signal
import sys
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import quote, urlsplit

import uvloop

from pentacade.cli.home import LOG_FORMAT
from pentacade.engine.referee import Referee
from pentacade.fronts.ssh import command_for
from pentacade.host.host import Wish
from pentacade.host.replays.model import Replay
from pentacade.server import solo, tokens
from pentacade.server.arcade import DiscordDoor, Doors, on_discord_alone, serving
from pentacade.server.config import Config
from pentacade.server.ports import is_loopback, reachable_at, url_of
from pentacade.store.opening import open_store

_MOST_FILES = 65_536


def run_server(config: Config) -> None:
    async def serve() -> None:
        stop = _on_signal()
        async with serving(config, store, discord=discord) as doors:
            _collect_garbage_seldom()
            print("\n".join(_greeting(config, doors)), flush=True)
            await stop.wait()
            logging.getLogger("pentacade").info("Stopping")

    token = tokens.if_any(os.environ)
    discord = DiscordDoor(token, _announce_the_bot) if token else None
    _log_to_the_terminal()
    _allow_many_sockets()
    with closing(open_store(config.db)) as store:
        uvloop.run(serve())
    logging.getLogger("pentacade").info("Stopped. Every answered move is saved")


def run_bot(config: Config) -> None:
    async def serve() -> None:
        stop = _on_signal()
        async with on_discord_alone(config, store, discord):
            await stop.wait()

    discord = DiscordDoor(tokens.required(os.environ), _announce_the_bot)
    _log_to_the_terminal()
    with closing(open_store(config.db)) as store:
        asyncio.run(serve())
    logging.getLogger("pentacade").info("Stopped. Every answered move is saved")


def _collect_garbage_seldom() -> None:
    """A collection stops every player, and what is loaded by now will never be garbage.

    An ended connection leaves cycles that have grown old, so the old must not wait long.
    """
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 2, 2)


def _announce_the_bot(name: str, link: str) -> None:
    print(f"{name} is on Discord. To add it to a server, open:\n\n  {link}\n", flush=True)


def run_solo(location: str, player: str, referee: Referee[Any], wish: Wish) -> None:
    async def serve() -> None:
        stop = _on_signal()
        async with solo.serving(store, player, referee, wish) as link:
            _open(link)
            await stop.wait()

    with closing(open_store(location)) as store:
        asyncio.run(serve())
    print("\nYour game is saved.")


def run_editor(pack: Path) -> None:
    from pentacade.server import editing

    async def serve() -> None:
        stop = _on_signal()
        async with editing.serving(pack, _offer) as link:
            _open(link)
            await stop.wait()

    asyncio.run(serve())
    print("\nYour pack is saved.")


def run_replay(replay: Replay) -> None:
    from pentacade.server import replaying

    async def serve() -> None:
        stop = _on_signal()
        async with replaying.serving(replay, _offer) as link:
            _open(link)
            await stop.wait()

    asyncio.run(serve())
    print()


def _offer(link: str) -> None:
    print(f"\nA link works once. To open another browser, go to:\n\n  {link}", flush=True)


def _open(link: str) -> None:
    print(f"Opening your browser. If it doesn't, go to:\n\n  {link}\n\nCtrl-C stops.", flush=True)
    Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _greeting(config: Config, doors: Doors) -> list[str]:
    hosts = reachable_at(config.host)
    urls = [config.public_url] if config.public_url else [url_of(it, doors.port) for it in hosts]
    invite = f"/?invite={quote(doors.invite_code)}" if doors.invite_code else ""
    lines = [f"{config.name} is open.", "", *(f"  In a browser:  {url}{invite}" for url in urls)]
    if doors.ssh_port:
        lines.append(
            f"  Over SSH:      {command_for(urlsplit(urls[0]).hostname or '', doors.ssh_port)}"
        )
        lines.append(f"  Its host key:  {doors.fingerprint}")
    if doors.metrics_port:
        lines.append(f"  Metrics:       {url_of(config.metrics_host, doors.metrics_port)}/metrics")
    if doors.invite_code:
        lines.append(f"  Invite code:   {doors.invite_code}")
    lines.append("")
    if config.signup == "closed":
        lines.append("Sign-up is closed. `pentacade admin add NAME` makes an account.")
    if is_loopback(config.host) and not config.public_url:
        lines.append("Only this machine can connect. To let friends in, add --host 0.0.0.0")
    return [*lines, "Ctrl-C stops it.", ""]


def _on_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stop.set)
    return stop


def _log_to_the_terminal() -> None:
    """As well as to the file, which keeps only warnings. Libraries say nothing below that."""
    root = logging.getLogger()
    for handler in root.handlers:
        handler.setLevel(logging.WARNING)
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(logging.Formatter(LOG_FORMAT))
    root.addHandler(handler)
    logging.getLogger("pentacade").setLevel(logging.INFO)


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, or on a Mac 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
