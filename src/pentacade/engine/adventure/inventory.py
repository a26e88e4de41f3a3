"""Items, and bags of them: how many of each, by id. A bag never holds a count of zero."""

from collections.abc import Iterable
from functools import cached_property

from pentacade.engine.commands import Pick
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.packs.fields import Count, Entry, Text
from pentacade.engine.packs.manifest import Pack
from pentacade.engine.prose import listed

Bag = dict[str, int]


class Item(Entry):
    """Each game adds what its items do."""

    text: Text
    cost: Count = 0

    @cached_property
    def noun(self) -> Noun:
        return Noun("item", self.id, self.name, self.also)

    @property
    def resale(self) -> int:
        return self.cost // 2


def label(item: Item, count: int) -> str:
    return item.name if count == 1 else f"{item.name} ×{count}"


def labels(stacks: Iterable[tuple[Item, int]]) -> str:
    return listed(label(*stack) for stack in stacks)


def how_many(pick: Pick, available: int, there_are: str) -> int:
    if not available or (pick.count or 0) > available:
        raise Refusal(f"{there_are} {f'only {available}' if available else 'no'} {pick.noun.name}.")
    return pick.count or available


def add(bag: Bag, item: str, count: int = 1) -> None:
    bag[item] = bag.get(item, 0) + count


def remove(bag: Bag, item: str, count: int = 1) -> int:
    """Take out up to `count`, and say how many that was."""
    taken = min(count, bag.get(item, 0))
    if bag.get(item, 0) > taken:
        bag[item] -= taken
    else:
        bag.pop(item, None)
    return taken


def pour(source: Bag, into: Bag) -> None:
    for item, count in source.items():
        add(into, item, count)
    source.clear()


def renamed(bag: Bag, pack: Pack) -> Bag:
    """Under the ids that its items have today."""
    current: Bag = {}
    for old, count in bag.items():
        add(current, pack.current_id("items", old), count)
    return current
