"""The SSH door: the terminal front, or plain mode, for someone on another machine."""

ANYONE = "play"
"""A user name that is no account's. A known key logs in under it, and anyone else gets the door."""


def command_for(hostname: str, port: int) -> str:
    program = "ssh" if port == 22 else f"ssh -p {port}"
    return f"{program} {ANYONE}@{hostname}"
