"""The listening SSH server, and its host key."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncssh

from pentacade.engine.errors import Failure
from pentacade.fronts.reception import Reception
from pentacade.fronts.ssh.door import LOGIN_SECONDS, Door

_KEEPALIVE_SECONDS = 30
_PARTING_SECONDS = 0.2


def new_host_key() -> str:
    return asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode()


def host_key(text: str, source: str) -> asyncssh.SSHKey:
    try:
        return asyncssh.import_private_key(text)
    except ValueError as error:
        raise Failure(
            f"{source} is not an SSH private key without a passphrase ({error}). Restore it, or "
            "remove it to have a new one made, of which players' SSH will warn them."
        ) from error


@asynccontextmanager
async def listening(
    reception: Reception, key: asyncssh.SSHKey, listener: socket.socket
) -> AsyncIterator[None]:
    """When the block ends, everyone is told so and their terminal is put back as it was."""
    running: set[asyncio.Task[None]] = set()
    acceptor = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: Door(reception, running),
        server_host_keys=[key],
        server_version="Pentacade",
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=_KEEPALIVE_SECONDS,
    )
    try:
        yield
    finally:
        acceptor.close()
        if sessions := list(running):
            for session in sessions:
                session.cancel()
            await asyncio.wait(sessions)
            await asyncio.sleep(_PARTING_SECONDS)
