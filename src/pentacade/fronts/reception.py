"""Meeting someone who has come by SSH: as a guest, to sign up, or to log in."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from pentacade.engine.errors import Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Span
from pentacade.fronts.account_menu import AccountMenu, LoggingIn
from pentacade.fronts.dialogue import (
    Cancelled,
    Dialogue,
    attempt,
    choose,
    name_and_password,
    new_password,
)
from pentacade.host.crowd import Crowd
from pentacade.host.gate import Gate
from pentacade.host.keyring import SshKey
from pentacade.host.member import Member, free_name
from pentacade.store.credentials import Credential

_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Caller:
    """What SSH has proved: perhaps a way into an account, and perhaps a key that has signed."""

    address: str
    proof: Credential | None = None
    key: SshKey | None = None


@dataclass(frozen=True)
class Reception:
    name: str
    gate: Gate
    crowd: Crowd

    async def receive(
        self, caller: Caller, dialogue: Dialogue, lobby: Callable[[AccountMenu], Awaitable[None]]
    ) -> None:
        """Find out who it is, and show them into the lobby. Their login lasts until they leave."""
        interview = _Interview(self, caller, dialogue)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                member = await interview.hold()
        except (Cancelled, TimeoutError):
            return None
        try:
            while True:
                try:
                    async with self.crowd.joined(member):
                        return await lobby(AccountMenu(member, dialogue, self.gate, caller.address))
                except LoggingIn as login:
                    member = await self.gate.log_in(caller.address, login.proof, guest=member)
                    await interview.remember_key(member)
        finally:
            with suppress(Failure):
                await asyncio.shield(self.gate.log_out(member.secret))


@dataclass(frozen=True)
class _Interview:
    reception: Reception
    caller: Caller
    dialogue: Dialogue

    async def hold(self) -> Member:
        if self.caller.proof:
            return await self.reception.gate.log_in(self.caller.address, self.caller.proof)
        ways = {"Play as a guest": self._guest, "Sign up": self._sign_up, "Log in": self._log_in}
        if self.reception.gate.signup == "closed":
            self.dialogue.tell(prose("This arcade takes no new players.", tone="faint"))
            ways = {"Log in": self._log_in}
        while True:
            way = await choose(self.dialogue, f"Welcome to {self.reception.name}", ways)
            if member := await attempt(self.dialogue, way):
                return member

    async def _guest(self) -> Member:
        member = await self.reception.gate.guest(self.caller.address, await self._invite())
        if not await self.remember_key(member):
            warning = "A guest's games are lost on leaving. To keep them, sign up under Account."
            self.dialogue.tell(prose(warning, tone="warning"))
        return member

    async def _sign_up(self) -> Member:
        invite = await self._invite()
        name = await free_name(
            self.reception.gate.host.clerk, await self.dialogue.ask("Choose a name.")
        )
        password = await new_password(self.dialogue)
        member = await self.reception.gate.sign_up(self.caller.address, name, password, invite)
        await self.remember_key(member)
        return member

    async def _log_in(self) -> Member:
        gate, address = self.reception.gate, self.caller.address
        proof = await gate.check_password(address, *await name_and_password(self.dialogue))
        member = await gate.log_in(address, proof)
        if self.caller.key:
            answers = {"Yes: this computer is mine": True, "No": False}
            with suppress(Cancelled):
                if await choose(self.dialogue, "Remember your SSH key?", answers):
                    await self.remember_key(member)
        return member

    async def _invite(self) -> str:
        gate = self.reception.gate
        code = await self.dialogue.ask("Your invite code?") if gate.signup == "invite" else ""
        gate.check_invite(self.caller.address, code)
        return code

    async def remember_key(self, member: Member) -> bool:
        if not self.caller.key:
            return False
        try:
            await member.remember_key(self.caller.key)
        except Failure as failure:
            self.dialogue.tell(prose(Span(str(failure), "bad")))
            return False
        self.dialogue.tell(prose("Your SSH key will bring you straight back here.", tone="good"))
        return True
