"""What every open tab shares: the pack as it is on disk, and what `check` makes of it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pentacade import games
from pentacade.engine.errors import Failure
from pentacade.engine.packs.problems import BrokenPack, Finding
from pentacade.engine.referee import Referee
from pentacade.engine.workshop import Route
from pentacade.studio.check import Checked, check_path
from pentacade.studio.editor.bench import Bench, Snapshot
from pentacade.studio.editor.worker import Worker

T = TypeVar("T")

WATCH_SECONDS = 0.5
SETTLING_SECONDS = 0.3
"""A search waits this long for the next keystroke."""
MOST_NOTES = 500


class Note(Struct, frozen=True):
    file: str
    line: int
    cause: str
    warning: bool
    key: tuple[str, ...] = ()


class Review(Struct, frozen=True, tag="review"):
    """While it is `searching`, the notes are those from before the last change."""

    state: str = "searching"
    """Or `broken`, or a verdict's answer."""
    summary: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    errors: int = 0
    warnings: int = 0
    digest: str = ""
    """Of the last pack that loaded, which is the one to play."""


class Desk:
    def __init__(self, bench: Bench, stage: Callable[[Referee[Any]], None]) -> None:
        """`stage` is given the game to play, each time that it changes."""
        self.bench = bench
        self.snapshot = bench.snapshot()
        self.review = Review()
        self.referee: Referee[Any] | None = None
        self._stage = stage
        self._start: str | None = None
        self._turn = asyncio.Lock()
        self._news = asyncio.Event()
        self._checker, self._solver = Worker(), Worker()
        self._checking: asyncio.Task[None] | None = None
        self._solving: asyncio.Task[Route] | None = None

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._watch())
        await self._load()
        try:
            yield
        finally:
            tasks = [task for task in (watching, self._checking, self._solving) if task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._checker.close()
            await self._solver.close()

    async def news(self) -> AsyncIterator[Snapshot | Review]:
        """Both as they are, and then each whenever it changes. A slow tab skips to the latest."""
        told: tuple[object, object] = (None, None)
        while True:
            more, snapshot, review = self._news, self.snapshot, self.review
            if snapshot is not told[0]:
                yield snapshot
            if review is not told[1]:
                yield review
            told = snapshot, review
            await more.wait()

    async def change(self, work: Callable[[], T]) -> T:
        """Runs some work of the bench's. Even if it is refused, it may have found news on disk."""
        async with self._turn:
            try:
                return await asyncio.to_thread(work)
            finally:
                await self._catch_up()

    def start_from(self, entry: str | None) -> None:
        if self.referee is None or self.review.state == "broken":
            raise Failure("The pack can be played once its errors are mended.")
        self._start = entry
        self._put_on(self.referee)

    async def solve(self, entry: str) -> Route:
        """Only the latest question is worth answering."""
        if self._solving:
            self._solving.cancel()
        task = self._solving = asyncio.create_task(self._solver.run(_solve, self.bench.path, entry))
        await asyncio.wait([task])
        return Route("undecided", "Another search took over") if task.cancelled() else task.result()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            async with self._turn:
                try:
                    if await asyncio.to_thread(self.bench.refresh):
                        await self._catch_up()
                except Failure as failure:
                    self._tell(self._trouble(failure))

    async def _catch_up(self) -> None:
        self.snapshot = await asyncio.to_thread(self.bench.snapshot)
        await self._load()

    async def _load(self) -> None:
        digest = self.bench.folder.digest()
        if digest == self.review.digest and self.review.state != "broken":
            self._tell(self.review)
            return
        if self._checking:
            self._checking.cancel()
        try:
            self.referee = await asyncio.to_thread(games.referee_for, self.bench.folder)
        except BrokenPack as broken:
            self._tell(self._review_of(Checked(broken.findings, None)))
            return
        self._put_on(self.referee)
        earlier = Review() if self.review.state == "broken" else self.review
        self._tell(replace(earlier, state="searching", digest=digest))
        self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        await asyncio.sleep(SETTLING_SECONDS)
        try:
            self._tell(self._review_of(await self._checker.run(check_path, self.bench.path)))
        except Failure as failure:
            self._tell(replace(self._trouble(failure), state="undecided"))

    def _put_on(self, referee: Referee[Any]) -> None:
        workshop = self.bench.workshop
        if self._start not in getattr(referee.pack, workshop.subject or "", ()):
            self._start = None
        self._stage(workshop.trial(referee, self._start) if self._start else referee)

    def _review_of(self, checked: Checked) -> Review:
        findings = sorted(checked.findings, key=lambda finding: finding.warning)
        return Review(
            state=checked.verdict.answer if checked.verdict else "broken",
            summary=tuple(checked.conclusion()),
            notes=tuple(map(self._note, findings[:MOST_NOTES])),
            errors=checked.errors,
            warnings=checked.warnings,
            digest=self.review.digest,
        )

    def _note(self, it: Finding) -> Note:
        return Note(self.bench.name_of(it.file), it.line, it.cause, it.warning, it.key)

    def _trouble(self, failure: Failure) -> Review:
        return Review("broken", (str(failure),), digest=self.review.digest)

    def _tell(self, review: Review) -> None:
        self.review = review
        self._news.set()
        self._news = asyncio.Event()


def _solve(pack: Path, entry: str) -> Route:
    with suppress(BrokenPack, KeyError):
        referee = games.referee_for(games.open_pack(pack))
        if easel := games.workshop(referee.game.id).easel:
            return easel.solve(referee.pack, entry)
    return Route("undecided", "The solver will try once the errors are mended")
