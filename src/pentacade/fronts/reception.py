"""Meeting someone who has come by SSH: as a guest, to sign up, or to log in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from pentacade.engine.errors import Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Span
from pentacade.fronts.dialogue import Cancelled, Dialogue, attempt, choose, new_password
from pentacade.host.crowd import Crowd
from pentacade.host.gate import Gate
from pentacade.host.keyring import SshKey
from pentacade.host.member import Member, free_name
from pentacade.store.accounts import Account

_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Caller:
    """What SSH has proved: whose account this is or, failing that, perhaps a key."""

    address: str
    account: Account | None = None
    key: SshKey | None = None


@dataclass(frozen=True)
class Reception:
    name: str
    gate: Gate
    crowd: Crowd

    @asynccontextmanager
    async def admit(self, caller: Caller, dialogue: Dialogue) -> AsyncIterator[Member]:
        """The login lasts as long as the block. Raises EOFError if they leave without one."""
        if caller.account:
            member = await self.gate.log_in(caller.address, caller.account)
        else:
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    member = await _Interview(self, caller, dialogue).hold()
            except (Cancelled, TimeoutError):
                raise EOFError from None
        try:
            async with self.crowd.joined(member):
                yield member
        finally:
            with suppress(Failure):
                await member.log_out()


@dataclass(frozen=True)
class _Interview:
    reception: Reception
    caller: Caller
    dialogue: Dialogue

    async def hold(self) -> Member:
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
        if not await self._remember_key(member):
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
        await self._remember_key(member)
        return member

    async def _log_in(self) -> Member:
        gate, address = self.reception.gate, self.caller.address
        name = await self.dialogue.ask("Your name?")
        password = await self.dialogue.ask("Your password?", secret=True)
        member = await gate.log_in(address, await gate.check_password(address, name, password))
        if self.caller.key:
            answers = {"Yes: this computer is mine": True, "No": False}
            with suppress(Cancelled):
                if await choose(self.dialogue, "Remember your SSH key?", answers):
                    await self._remember_key(member)
        return member

    async def _invite(self) -> str:
        gate = self.reception.gate
        code = await self.dialogue.ask("Your invite code?") if gate.signup == "invite" else ""
        gate.check_invite(self.caller.address, code)
        return code

    async def _remember_key(self, member: Member) -> bool:
        if not self.caller.key:
            return False
        try:
            await member.add_key(self.caller.key)
        except Failure as failure:
            self.dialogue.tell(prose(Span(str(failure), "bad")))
            return False
        self.dialogue.tell(prose("Your SSH key will bring you straight back here.", tone="good"))
        return True
