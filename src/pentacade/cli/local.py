"""Playing on this machine: opens the store, and picks the front that suits the terminal."""

import asyncio
import errno
import json
import os
import shutil
import signal
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, Literal

from pentacade.engine.referee import Referee
from pentacade.fronts import json_lines, plain, plain_lobby
from pentacade.fronts.charset import has_unicode, in_ascii
from pentacade.fronts.lines import read_lines
from pentacade.fronts.text import plain_text
from pentacade.host.host import Host, Wish
from pentacade.host.lobby import Lobby
from pentacade.store.accounts import Account
from pentacade.store.opening import open_store

if TYPE_CHECKING:
    from pentacade.fronts.terminal.abilities import Abilities
    from pentacade.host.replays.model import Replay

Front = Literal["screen", "plain", "json"]

_WIDEST_LINE = 100
_STDIN = 0


def run_lobby(store: str, player: str, front: Front) -> None:
    async def enter(host: Host, account: Account) -> None:
        if front == "screen" and _has_screen():
            from pentacade.fronts.terminal import lobby

            with _screen() as abilities:
                await lobby.enter(Lobby(host, account), abilities)
        else:
            await plain_lobby.run(Lobby(host, account), _teletype())

    _run(store, player, enter)


def run_game(store: str, player: str, referee: Referee[Any], wish: Wish, front: Front) -> None:
    async def play(host: Host, account: Account) -> None:
        visit = await host.visit(account, referee, wish)
        if front == "json":
            lines = read_lines(_STDIN, cr_ends_line=False)
            await json_lines.play(visit, lines, lambda line: _write(json.dumps(line) + "\n"))
        elif front == "screen" and _has_screen():
            from pentacade.fronts.terminal import app

            with _screen() as abilities:
                await app.play(visit, abilities)
            last = visit.latest
            _write(f"{plain_text(last.log) if last.farewell else 'Your game is saved.'}\n")
        else:
            await plain.play(visit, _teletype())

    _run(store, player, play)


def run_replay(replay: "Replay", front: Front) -> None:
    from pentacade.fronts import reel

    with _until_hung_up():
        if front == "screen" and _has_screen():
            from pentacade.fronts.terminal import replaying

            with _screen() as abilities:
                asyncio.run(replaying.watch(reel.frames(replay), replay.look, abilities))
        else:
            for paragraph in reel.transcript(replay):
                _write(f"{paragraph}\n\n")


def _run(store: str, player: str, front: Callable[[Host, Account], Awaitable[None]]) -> None:
    async def run(host: Host) -> None:
        # A window that is closed still takes its leave, so that nobody waits for its player.
        playing = asyncio.ensure_future(front(host, await host.account(player)))
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, playing.cancel)
        await playing

    with closing(open_store(store)) as opened, _until_hung_up():
        asyncio.run(run(Host(opened)))


@contextmanager
def _until_hung_up() -> Iterator[None]:
    """Closing the terminal or the pipe is one more way to quit."""
    try:
        yield
    except (EOFError, OSError, asyncio.CancelledError) as error:
        if isinstance(error, OSError) and error.errno not in (errno.EIO, errno.EPIPE):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # For the last flush.


@contextmanager
def _screen() -> Iterator["Abilities"]:
    from prompt_toolkit.application import create_app_session

    from pentacade.fronts.terminal.abilities import Abilities
    from pentacade.fronts.terminal.keys import LocalKeyboard

    with create_app_session(LocalKeyboard(sys.stdin)):
        yield Abilities.from_environment(os.environ)


def _has_screen() -> bool:
    return os.isatty(_STDIN) and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def _write(text: str) -> None:
    print(text if has_unicode(os.environ) else in_ascii(text), end="", flush=True)


def _teletype() -> plain.Teletype:
    columns = min(shutil.get_terminal_size().columns - 1, _WIDEST_LINE)
    lines = read_lines(_STDIN, cr_ends_line=True)
    return plain.Teletype(
        lines, _write, columns if sys.stdout.isatty() else None, echo=not os.isatty(_STDIN)
    )
