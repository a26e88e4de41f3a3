"""Money, as it is written."""


def dollars(amount: int) -> str:
    return f"${amount:,}"
