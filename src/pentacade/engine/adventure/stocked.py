"""A pack that has items, and the ways in which rules look them up."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Generic, TypeVar

from pentacade.engine.adventure.inventory import Bag, Item
from pentacade.engine.commands import C, Slot
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Entries
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.words import Words, words

ItsItem = TypeVar("ItsItem", bound=Item)


class StockedPack(Pack, Generic[ItsItem]):
    items: Entries[ItsItem] = {}

    def contents(self, bag: Bag) -> list[tuple[ItsItem, int]]:
        """A bag's items and counts, in the pack's order. Any that the pack has lost are unseen."""
        if not bag:
            return []
        items, rank = self.items, self.item_rank
        known = sorted(bag.keys() & rank.keys(), key=rank.__getitem__)
        return [(items[item], bag[item]) for item in known]

    def nouns_in(self, bag: Bag) -> list[Noun]:
        return [item.noun for item, _ in self.contents(bag)]

    @cached_property
    def item_names(self) -> frozenset[Words]:
        return frozenset(words(item.name) for item in self.items.values())

    @cached_property
    def item_rank(self) -> dict[str, int]:
        return {item: rank for rank, item in enumerate(self.items)}


def costly(
    nouns: Callable[[C], Iterable[Noun]], missing: str, question: str = "", several: bool = False
) -> Slot[C]:
    """A slot where the wrong item would be spent or paid for."""
    return Slot(nouns, missing, question, several, lambda context: context.pack.item_names)
