"""Work that goes on in the background for as long as something else does."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

Chore = Coroutine[Any, Any, None]


@asynccontextmanager
async def alongside(*chores: Chore) -> AsyncIterator[None]:
    """Chores stop with the block. An error in one interrupts the block, and is raised from it."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(chore) for chore in chores]
            yield
            for task in tasks:
                task.cancel()
    except BaseExceptionGroup as errors:
        first = errors.exceptions[0]
        raise first from first.__cause__
