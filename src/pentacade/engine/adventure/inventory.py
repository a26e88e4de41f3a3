"""Bags of items: how many of each, by id. An item of which there are none has no entry."""

Bag = dict[str, int]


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
