import asyncio
import shutil
from contextlib import closing

import pytest

from pentacade.store.opening import open_store
from tests.support.replays import Evening


@pytest.fixture
def evening(sqlite_template, tmp_path):
    store = open_store(str(shutil.copy(sqlite_template, tmp_path)))
    with closing(store), asyncio.Runner() as runner:
        yield Evening(store, runner, tmp_path)
