"""Something sent again must hear what became of it the first time, even beyond a limit."""

from pentacade.host.clerk import Clerk
from pentacade.host.limits import Allowance
from pentacade.store import receipts
from pentacade.store.receipts import Receipt


async def spend_or_recall(
    clerk: Clerk, allowance: Allowance, account: str, sent_id: str | None
) -> Receipt | None:
    """With nothing left to spend, gives the earlier answer or, if there is none, the refusal."""
    if sent_id and allowance.is_spent(account):
        kept = await clerk.transact(lambda db, _: receipts.find(db, account, sent_id))
        if kept:
            return kept
    allowance.spend(account)
    return None
