"""Trades. Nothing moves until both have accepted the same terms, and then all of it does.

Terms are numbered, and accepted by number, so that they can't be changed under a player's finger.
"""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.games.sprq import combat, pockets
from pentacade.games.sprq.coop import gifts, parties
from pentacade.games.sprq.documents import Goods, Trade
from pentacade.games.sprq.turn import Turn

_NOTHING = Noun("nothing", "nothing", "nothing", secret=True)


def _side(turn: Turn) -> Trade:
    assert turn.hero.trade
    return turn.hero.trade


def partner(turn: Turn) -> Turn | None:
    """While both are here and at peace."""
    trade = turn.hero.trade
    other = turn.on_behalf_of(trade.partner) if trade else None
    if other and other.hero.trade and other.hero.trade.partner == turn.player.id:
        is_calm = not (turn.battle or other.battle)
        return other if is_calm and other.hero.room == turn.hero.room else None
    return None


def _trading_with(turn: Turn) -> Turn:
    parties.in_coop(turn)
    if not (other := partner(turn)):
        raise Refusal("You aren't trading. `trade NAME` begins, and `party NAME` joins a party.")
    return other


def in_a_trade(turn: Turn) -> None:
    _trading_with(turn)


def is_free(turn: Turn) -> bool:
    return not (turn.battle or partner(turn))


def trade(turn: Turn, order: Order) -> None:
    if not order.picks:
        turn.log.append(terms(turn, _trading_with(turn)))
        return
    combat.at_peace(turn)
    other = parties.named(turn, order.noun)
    if partner(turn) is other:
        turn.log.append(terms(turn, other))
        return
    if not is_free(other):
        raise Refusal(other.signature, " is busy just now.")
    call_off(turn)
    turn.hero.trade, other.hero.trade = Trade(other.player.id), Trade(turn.player.id)
    _renumber(turn, other)
    advice = " Say what you will give, as in `offer 2 soup, $5`, or `cancel trade`."
    turn.say("You open a trade with ", other.signature, ".", advice)
    other.say(turn.signature, " would like to trade.", advice, tone="good")


def _renumber(turn: Turn, other: Turn) -> None:
    turn.hero.terms = other.hero.terms = max(turn.hero.terms, other.hero.terms) + 1
    _side(turn).is_accepted = _side(other).is_accepted = False


def offerable(turn: Turn) -> list[Noun]:
    return [*gifts.givable(turn), *([_NOTHING] if turn.hero.trade else ())]


def offer(turn: Turn, order: Order) -> None:
    """It takes the place of the player's last. To anyone else it is one more way to say `use`."""
    target = order.target
    if not turn.mode.party or (target and target.kind != "player"):
        gifts.use_instead(turn, order)
        return
    other = _trading_with(turn)
    if target and target.id != other.player.id:
        raise Refusal("Your trade is with ", other.signature, ".")
    picks = [pick for pick in order.picks if pick.noun.kind != _NOTHING.kind]
    _side(turn).goods = gifts.goods_named(turn, picks)
    _renumber(turn, other)
    for side, across in ((turn, other), (other, turn)):
        side.log.append(terms(side, across))
        side.say(f"If that suits you, `accept {side.hero.terms}`.", tone="faint", tight=True)


def terms(turn: Turn, other: Turn) -> Table:
    rows = [
        (
            Span("You") if side is turn else side.signature,
            Span(gifts.worded(turn, _side(side).goods), "thing"),
            Span("✓" if _side(side).is_accepted else "", "good"),
        )
        for side in (turn, other)
    ]
    return Table(f"Trade, terms {turn.hero.terms}", rows)


def numbers(turn: Turn) -> list[Noun]:
    return [Noun("terms", str(turn.hero.terms), str(turn.hero.terms))]


def can_accept(turn: Turn) -> bool:
    other = partner(turn)
    if not other or _side(turn).is_accepted:
        return False
    mine, theirs = _side(turn).goods, _side(other).goods
    return any(goods != Goods() for goods in (mine, theirs)) and all(
        not gifts.shortfall(side, out)
        and pockets.could_hold(side, gifts.pockets_after(side, out, back))
        for side, out, back in ((turn, mine, theirs), (other, theirs, mine))
    )


def accept(turn: Turn, order: Order) -> None:
    other = _trading_with(turn)
    for side in (turn, other):
        if lacking := gifts.shortfall(side, _side(side).goods):
            whose: list[str | Span] = ["Your"] if side is turn else [side.signature, "'s"]
            raise Refusal(*whose, f" offer must change, for want of {lacking}.")
    if not _side(other).is_accepted:
        _side(turn).is_accepted = True
        turn.say("You accept. Now it is up to ", other.signature, ".")
        other.say(turn.signature, f" accepts. To close the deal, `accept {turn.hero.terms}`.")
        return
    gifts.exchange(turn, _side(turn).goods, other, _side(other).goods)
    for side, across in ((turn, other), (other, turn)):
        given, got = (gifts.worded(turn, _side(it).goods) for it in (side, across))
        side.say(f"Done. You give {given}, and get {got}.", tone="good")
    turn.hero.trade = other.hero.trade = None


def cancel(turn: Turn, order: Order) -> None:
    call_off(turn)


def call_off(turn: Turn) -> None:
    if not (trade := turn.hero.trade):
        return
    turn.hero.trade = None
    turn.say("The trade is off.", tone="faint")
    other = turn.on_behalf_of(trade.partner)
    if other and other.hero.trade and other.hero.trade.partner == turn.player.id:
        other.hero.trade = None
        other.say(turn.signature, " calls off the trade.", tone="faint")


def tick(turn: Turn) -> None:
    """After each command. Walking away or getting into a fight ends a trade."""
    if turn.hero.trade and not partner(turn):
        call_off(turn)
