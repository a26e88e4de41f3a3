"""The SSH door: the terminal front, or plain mode, for someone on another machine."""

ANYONE = "play"
"""A user name that is no account's. A known key logs in under it, and anyone else gets the door."""


def command_for(hostname: str, port: int) -> str:
    return f"ssh {f'-p {port} ' * (port != 22)}{ANYONE}@{hostname}"
