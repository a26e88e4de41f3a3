"""The cabinets, by the names that a Discord user may give them."""

from pentacade.engine.words import words
from pentacade.fronts.discord.controls import LONGEST_OPTION, shortened
from pentacade.host.shelf import Shelf


class Catalogue:
    def __init__(self, shelf: Shelf) -> None:
        self.titles = {cabinet: poster.pack.title for cabinet, poster in shelf.posters.items()}
        self._posters = shelf.posters

    def named(self, name: str) -> str | None:
        """By its id, as that is sent in a list, or by the whole of its id or title."""
        listed = (it for it in self.titles if name == shortened(it, LONGEST_OPTION))
        typed = (it for it, title in self.titles.items() if words(name) in map(words, (it, title)))
        return next(listed, None) or next(typed, None)

    def matching(self, begun: str) -> list[str]:
        parts = begun.casefold().split()
        return [
            cabinet
            for cabinet, title in self.titles.items()
            if all(part in f"{cabinet} {title}".casefold() for part in parts)
        ]

    def with_prefix(self, word: str) -> list[str]:
        """Copies of a pack share its prefix."""
        return [cabinet for cabinet, it in self._posters.items() if it.pack.prefix == word.lower()]
