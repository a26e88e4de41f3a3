"""Measures the time to the first frame, the CPU for a command, and Mob Quest's solver.

Run it from a clone that has been set up: .venv/bin/python benchmarks/speed.py
"""

import fcntl
import os
import platform
import pty
import random
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path
from statistics import median
from subprocess import PIPE

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.sandbox import Sandbox

PLAY = Path(__file__).parent.parent / "play"
LAUNCHES = 11
GAMES = 5

FIRST_FRAME_TARGET = 0.7
COMMAND_TARGET = 0.15
CAMPAIGN_TARGET = 40
HINT_TARGET = 1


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


def seconds_to_solve(game: str) -> float:
    started = time.perf_counter()
    subprocess.run([PLAY, "solve", game], check=True, capture_output=True)
    return time.perf_counter() - started


def seconds_to_hint() -> list[float]:
    """Through a real game and store: at the start of each stage, and again after spoiling it.

    The first includes starting the worker process.
    """
    solution = subprocess.run(
        [PLAY, "solve", "mobquest"], check=True, capture_output=True, text=True
    )
    chance, times = random.Random(1), []
    with tempfile.TemporaryDirectory() as home:
        arguments: list[str | Path] = [
            PLAY,
            "play",
            "mobquest",
            "--json",
            "--db",
            f"{home}/store.db",
        ]
        with subprocess.Popen(arguments, stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as game:

            def send(line: str) -> float:
                assert game.stdin
                assert game.stdout
                started = time.perf_counter()
                game.stdin.write(f"{line}\n")
                game.stdout.readline()
                return time.perf_counter() - started

            assert game.stdout
            game.stdout.readline()
            for command in solution.stdout.splitlines():
                send(command)
                if command.startswith("stage"):
                    times.append(send("hint"))
                    for _ in range(30):
                        send(chance.choice("nsew"))
                    times.append(send("hint"))
                    send("restart")
    return times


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
    for game in (game for game in games.GAME_IDS if game != "turkey"):  # See races.py for that.
        report(f"Command and view: {game}", milliseconds_a_command(game), COMMAND_TARGET, "ms")
    report("Solve all of Mob Quest", seconds_to_solve("mobquest"), CAMPAIGN_TARGET, "s")
    hints = seconds_to_hint()
    note = f"(median {median(hints):.2f} s, first {hints[0]:.2f} s)"
    report(f"Slowest of {len(hints)} hints", max(hints), HINT_TARGET, "s", note)


if __name__ == "__main__":
    main()
