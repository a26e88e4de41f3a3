"""A search whose answer is no longer wanted."""

import asyncio
import os
import time

import pytest

from pentacade.studio.editor import worker
from tests.support.serving import PATIENCE


@pytest.mark.parametrize(("lasts", "grace", "is_kept"), [(0.01, PATIENCE, True), (3600, 0, False)])
def test_it_keeps_its_process_only_if_it_soon_ends(monkeypatch, lasts, grace, is_kept):
    monkeypatch.setattr(worker, "GRACE_SECONDS", grace)

    async def processes():
        searcher = worker.Worker()
        before = await searcher.run(os.getpid)
        unwanted = asyncio.create_task(searcher.run(time.sleep, lasts))
        await asyncio.sleep(0)
        unwanted.cancel()
        after = await searcher.run(os.getpid)
        await searcher.close()
        return before, after

    before, after = asyncio.run(processes())
    assert isinstance(after, int)
    assert (before == after) == is_kept
