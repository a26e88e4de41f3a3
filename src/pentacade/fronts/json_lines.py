"""`play --json` and the API: one line out for each line in. docs/reference.md has the protocol."""

from collections import deque
from collections.abc import AsyncIterator, Callable

from pentacade.engine.view import Block, Reply
from pentacade.fronts.text import plain_text
from pentacade.host.visit import Visit

_MOST_NEWS = 1000
"""How many paragraphs wait for a bot's next line. Beyond that the oldest are dropped."""


async def play(visit: Visit, lines: AsyncIterator[str], send: Callable[[object], None]) -> None:
    news: deque[Block] = deque(maxlen=_MOST_NEWS)

    def answer(reply: Reply) -> None:
        line = {
            "ok": reply.ok,
            "text": plain_text([*news, *reply.log, *reply.view.spoken]),
            "status": reply.view.status,
            "actions": [action.command for action in reply.actions],
        }
        news.clear()
        send(line)

    answer(visit.latest)
    async with visit.attended(lambda reply: news.extend(reply.log)):
        async for line in lines:
            answer(reply := await visit.send(line))
            if reply.farewell:
                return
