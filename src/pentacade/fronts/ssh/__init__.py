"""The SSH door: the terminal front, or plain mode, for someone on another machine."""

from pentacade.host.names import ANYONE


def command_for(hostname: str, port: int) -> str:
    program = "ssh" if port == 22 else f"ssh -p {port}"
    return f"{program} {ANYONE}@{hostname}"
