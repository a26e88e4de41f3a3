"""A simulation's work is shared among the cores, and no worker outlives it."""

import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from multiprocessing import active_children

import pytest

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.reports import Experiment
from pentacade.studio import progress, workers

_EAGER_AND_TALKATIVE = """
from pentacade import cli
from pentacade.studio import progress, workers
workers.usable_cores, workers.WORTH_A_POOL, progress._SECONDS_BETWEEN_LINES = lambda: 2, -1, 0
workers._BATCHES_A_CORE = 10_000
cli.main()
"""


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "WORTH_A_POOL", -1)


def test_workers_give_the_report_that_one_core_gives_or_a_clear_error(eager, village, scale):
    shipped = (games.open_pack(games.shipped_pack(game)) for game in games.GAME_IDS)
    news, seeds = [], range(1, 4)
    for folder in scale([village.folder()], shipped):
        shared = workers.SharedExperiment(folder, seeds, lambda *it: news.append(it), charted=True)
        bot, before = shared.game.bot(), set(active_children())
        with closing(shared):
            alone = Experiment(shared.pack, seeds, charted=True)
            assert bot.simulate(shared) == bot.simulate(alone)
            _, done, total = news[-1]
            assert done == total

            one, other = set(active_children()) - before
            one.kill()
            one.join()
            with pytest.raises(Failure, match="worker process was lost"):
                bot.simulate(shared)
        assert not other.is_alive()


def test_ctrl_c_or_a_kill_leaves_no_worker(village, scale):
    command = [sys.executable, "-c", _EAGER_AND_TALKATIVE, "simulate", village.path, "--runs=5000"]
    ctrl_c, kill = (os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)
    for send, number, status in scale([ctrl_c], [ctrl_c, kill]):
        program = subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True)
        try:
            assert b"Playing games: 1 of 5,000\n" in program.stderr
            send(program.pid, number)
            _, said = program.communicate(timeout=60)  # It ends when all who share the pipe have.
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)
            raise
        assert program.returncode == status
        assert b"Traceback" not in said


def test_off_a_terminal_progress_is_a_line_every_few_seconds(monkeypatch, capsys):
    now = 0
    monkeypatch.setattr(progress, "monotonic", lambda: now)
    with progress.tally() as tally:
        for now in range(12):
            tally("Playing", now, 1200)
    assert capsys.readouterr() == ("", "Playing: 5 of 1,200\nPlaying: 10 of 1,200\n")
