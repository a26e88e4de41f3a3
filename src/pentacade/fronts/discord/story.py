"""The part of a message that tells what has happened. No line leaves before it has been shown."""

from collections.abc import Iterable

from pentacade.fronts.discord.embeds import PAGE
from pentacade.fronts.discord.markup import packed

_KEPT_FOR_NEWS = 700
"""Characters of what has been read already."""
_MOST_UNSHOWN = 400
"""Lines, while there is no way to show them."""


class Story:
    def __init__(self) -> None:
        self.page = 0
        self._shown: list[str] = []
        self._unshown: list[str] = []

    def answer(self, lines: Iterable[str]) -> None:
        """What a command brought, in place of what has been read."""
        self._shown, self.page = [], 0
        self._add(lines)

    def hear(self, lines: Iterable[str]) -> None:
        """News pushes old lines out, but never those of a long text that is being read."""
        if len(self.pages()) == 1:
            while sum(map(len, self._shown)) > _KEPT_FOR_NEWS:
                del self._shown[0]
        self._add(lines)

    def _add(self, lines: Iterable[str]) -> None:
        if new := list(lines):
            self._unshown = [*self._unshown, "", *new][-_MOST_UNSHOWN:]

    def follow(self, earlier: "Story") -> None:
        self._unshown[:0] = earlier._unshown

    def pages(self) -> list[str]:
        pages = (page.strip("\n") for page in packed([*self._shown, *self._unshown], PAGE))
        return [page for page in pages if page] or [""]

    def mark(self) -> int:
        """To give to `was_shown`, once what the story now holds has been."""
        return len(self._unshown)

    def was_shown(self, mark: int) -> None:
        self._shown += self._unshown[:mark]
        del self._unshown[:mark]
