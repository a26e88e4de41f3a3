"""What things cost today. In a shared world, a host can have prices rise with time."""

from pentacade.games.sprq.documents import Market
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.turn import Turn

_THE_MARKET = "market"


def _rise_with_time(turn: Turn) -> bool:
    return bool(turn.pack.hosting.price_rise) and not turn.is_alone and not turn.mode.run


def open_market(turn: Turn) -> None:
    """Days are counted from the first arrival after the host asked for it."""
    if _rise_with_time(turn) and not turn.find(Market, _THE_MARKET):
        turn.put(_THE_MARKET, Market(turn.now))


def rise(turn: Turn) -> int:
    """As a percentage."""
    market = turn.find(Market, _THE_MARKET) if _rise_with_time(turn) else None
    days, hosting = max(0, (turn.now - market.opened).days) if market else 0, turn.pack.hosting
    return min(hosting.price_rise_limit, hosting.price_rise * days)


def priced(turn: Turn, item: Item) -> Item:
    """As a shop sells it. What a shop pays doesn't rise, or hoarding would be the whole game."""
    return item.revised(cost=item.cost * (100 + up) // 100) if (up := rise(turn)) else item
