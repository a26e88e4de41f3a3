"""`play --json`: one line out for each line in. docs/reference.md has the protocol."""

import json
from collections.abc import AsyncIterator, Callable

from pentacade.engine.view import Block, Reply
from pentacade.fronts.text import plain_text
from pentacade.host.visit import Visit


async def play(visit: Visit, lines: AsyncIterator[str], write: Callable[[str], None]) -> None:
    news: list[Block] = []

    def answer(reply: Reply) -> None:
        line = {
            "ok": reply.ok,
            "text": plain_text([*news, *reply.log, *reply.view.spoken]),
            "status": reply.view.status,
            "actions": [action.command for action in reply.actions],
        }
        news.clear()
        write(json.dumps(line) + "\n")

    answer(visit.latest)
    async with visit.attended(lambda reply: news.extend(reply.log)):
        async for line in lines:
            answer(reply := await visit.send(line))
            if reply.farewell:
                return
