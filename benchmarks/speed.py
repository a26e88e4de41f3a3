"""Measures the time to the first frame, and the CPU for one command and its view.

Run it from a clone that has been set up: .venv/bin/python benchmarks/speed.py
"""

import fcntl
import os
import platform
import pty
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.sandbox import Sandbox

PLAY = Path(__file__).parent.parent / "play"
LAUNCHES = 11
GAMES = 5

FIRST_FRAME_TARGET = 0.7
COMMAND_TARGET = 0.15


def seconds_to_frame(arguments: list[str], last_words: bytes, home: str) -> float:
    """From starting ./play in an 80 x 24 terminal until the bottom of its screen is drawn."""
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    environment = os.environ | {"PENTACADE_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    environment.pop("PENTACADE_DB", None)
    started = time.perf_counter()
    with subprocess.Popen(
        [PLAY, *arguments], stdin=terminal, stdout=terminal, env=environment
    ) as process:
        os.close(terminal)
        shown = b""
        while last_words not in shown:
            shown += os.read(screen, 2**16)
        elapsed = time.perf_counter() - started
        process.kill()
    os.close(screen)
    return elapsed


def first_frames(arguments: list[str], last_words: bytes) -> tuple[float, float]:
    """The very first launch, which creates the store, and the median of those after it."""
    with tempfile.TemporaryDirectory() as home:
        first, *rest = (seconds_to_frame(arguments, last_words, home) for _ in range(LAUNCHES + 1))
    return first, median(rest)


def milliseconds_a_command(game: str) -> float:
    """Over whole winning games: parsing, decoding, the rule, encoding, the view and the actions."""
    referee = games.referee_for(PackFolder(games.shipped_pack(game)))
    means = []
    for seed in range(GAMES):
        commands = referee.game.bot().solve(referee.pack, seed)
        sandbox = Sandbox(referee, seed)
        started = time.process_time()
        for command in commands:
            sandbox.send(command)
        means.append((time.process_time() - started) * 1000 / len(commands))
    return median(means)


def report(what: str, figure: float, target: float, unit: str, note: str = "") -> None:
    verdict = "met" if figure < target else "MISSED"
    print(f"{what:<28} {figure:6.3f} {unit:<2}  target {target} {unit}: {verdict}  {note}".rstrip())


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    screens: dict[str, tuple[list[str], bytes]] = {"lobby": ([], b"quits")}
    screens |= {game: (["play", game], "›".encode()) for game in games.GAME_IDS}
    for name, (arguments, last_words) in screens.items():
        first, usual = first_frames(arguments, last_words)
        report(
            f"First frame: {name}", usual, FIRST_FRAME_TARGET, "s", f"(new store: {first:.2f} s)"
        )
    for game in games.GAME_IDS:
        report(f"Command and view: {game}", milliseconds_a_command(game), COMMAND_TARGET, "ms")


if __name__ == "__main__":
    main()
