"""One SSH connection, up to the point where it is known who is there.

Under an account's name it takes that account's key or password. Under any other it takes
everyone: a claimed key logs in, and the rest are met at reception. Whatever is not a session is
refused, since asyncssh refuses all that a server doesn't ask for.
"""

import asyncio
from contextlib import ExitStack
from typing import Literal

import asyncssh
from asyncssh import SSHKey, SSHServer, SSHServerConnection
from asyncssh.auth import KbdIntChallenge

from pentacade.engine.errors import Failure
from pentacade.fronts.reception import Caller, Reception
from pentacade.fronts.ssh.session import Session
from pentacade.host.keyring import SshKey
from pentacade.host.limits import OverLimit, network_of
from pentacade.host.names import ANYONE, NOBODY

LOGIN_SECONDS = 60

_MOST_TRIES = 30
_REFUSAL_SECONDS = 3
"""Long enough to be told that there is no room."""


class Door(SSHServer):
    def __init__(self, reception: Reception, running: set[asyncio.Task[None]]) -> None:
        self._reception = reception
        self._running = running
        self._gate = reception.gate
        self._held = ExitStack()
        self._address = ""
        self._refusal = ""
        self._tries = 0
        self._has_session = False
        self._caller = Caller("")
        """As the latest try would have it. Only the try that succeeded is ever acted on."""

    def connection_made(self, conn: SSHServerConnection) -> None:
        self._connection = conn
        self._address = network_of((conn.get_extra_info("peername") or [""])[0])
        try:
            self._held.enter_context(self._reception.crowd.counted(self._address))
        except OverLimit as refusal:
            self._refusal = str(refusal)
            asyncio.get_running_loop().call_later(_REFUSAL_SECONDS, conn.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._held.close()

    def begin_auth(self, username: str) -> bool:
        self._begin_try()
        if self._refusal:
            self._turn_away(self._refusal)
        return username != NOBODY or bool(self._refusal)

    def public_key_auth_supported(self) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: SSHKey) -> bool:
        """asyncssh asks before it checks the signature, and a client may never send one."""
        self._begin_try()
        offered = SshKey.parse(key.export_public_key().decode())
        account = await self._account_named(username)
        proof = await self._gate.key(offered.id, account)
        if account and not proof:
            return False
        self._caller = Caller(self._address, proof, offered)
        return True

    async def get_kbdint_challenge(
        self, username: str, lang: str, submethods: str
    ) -> KbdIntChallenge:
        """It has no questions. It is how a newcomer with no key gets in without a prompt."""
        self._begin_try()
        return not await self._account_named(username)

    async def validate_password(self, username: str, password: str) -> bool:
        self._begin_try()
        if not await self._account_named(username):
            return True
        try:
            proof = await self._gate.check_password(self._address, username, password)
        except OverLimit as refusal:
            self._turn_away(str(refusal))
            return False
        except Failure:
            return False
        self._caller = Caller(self._address, proof)
        return True

    def auth_completed(self) -> None:
        self._admitted = self._caller
        asyncio.get_running_loop().call_later(LOGIN_SECONDS, self._end_if_idle)

    def session_requested(self) -> Session | Literal[False]:
        """One to a connection, so that the limits on connections hold."""
        if self._has_session:
            return False
        self._has_session = True
        return Session(self._reception, self._admitted, self._running)

    async def _account_named(self, username: str) -> str:
        """Its id, or nothing. Even a local player of that name can't take over the common door."""
        password = None if username == ANYONE else await self._gate.password_of(username)
        return password.account if password else ""

    def _begin_try(self) -> None:
        """Forget the last one: a key that was only offered proves nothing."""
        self._caller = Caller(self._address)
        self._tries += 1
        if self._tries > _MOST_TRIES:
            self._turn_away("Too many tries.")

    def _end_if_idle(self) -> None:
        if not self._has_session:
            self._connection.abort()

    def _turn_away(self, reason: str) -> None:
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)
