"""The account page, as a menu for a terminal."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from pentacade.engine.errors import Dismissed, Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Span
from pentacade.fronts.dialogue import (
    Cancelled,
    Dialogue,
    attempt,
    choose,
    name_and_password,
    new_password,
)
from pentacade.host.gate import Gate
from pentacade.host.keyring import SshKey
from pentacade.host.member import Member, Profile, free_name
from pentacade.store.credentials import Credential

Errand = Callable[[], Awaitable[str]]
"""It returns what to tell the player."""


class LoggingIn(Exception):
    """A guest has shown that they have an account. Their screens close, to open again as its."""

    def __init__(self, proof: Credential) -> None:
        self.proof = proof


@dataclass(frozen=True)
class AccountMenu:
    member: Member
    dialogue: Dialogue
    gate: Gate
    address: str

    async def run(self) -> None:
        with suppress(Cancelled):
            while True:
                profile = await self.member.profile()
                errand = await choose(self.dialogue, profile.name, self._errands(profile))
                if done := await attempt(self.dialogue, errand):
                    self.dialogue.tell(prose(Span(done, "good")))

    def _errands(self, profile: Profile) -> dict[str, Errand]:
        watching = "Stop others watching you" if profile.watchable else "Let others watch you play"
        may_sign_up = profile.guest and self.gate.signup != "closed"
        offered: list[tuple[object, str, Errand]] = [
            (may_sign_up, "Sign up, and keep your games", self._register),
            (profile.guest, "Log in, and bring your games along", self._log_in),
            (True, watching, self._toggle_watching),
            (not profile.guest, "Change your name", self._rename),
            (not profile.guest, "Change your password", self._change_password),
            (not profile.guest, "Add an SSH key", self._add_key),
            (profile.keys, "Remove an SSH key", self._remove_key),
            (not profile.guest, "Make a token for a bot", self._new_token),
            (profile.has_token, "Revoke your bot's token", self._revoke_token),
            (not profile.guest, "Make a code to link Discord", self._new_link_code),
            (profile.has_discord, "Unlink Discord", self._unlink_discord),
            (True, "Export your data", self._export),
            (True, "Delete a save", self._delete_save),
            (True, "Delete your account", self._delete),
        ]
        return {label: errand for applies, label, errand in offered if applies}

    async def _register(self) -> str:
        name = await free_name(self.member.host.clerk, await self.dialogue.ask("Choose a name."))
        await self.gate.register(self.address, self.member, name, await new_password(self.dialogue))
        return f"Welcome, {self.member.account.name}. Your games are yours to keep."

    async def _log_in(self) -> str:
        name, password = await name_and_password(self.dialogue)
        raise LoggingIn(await self.gate.check_password(self.address, name, password))

    async def _toggle_watching(self) -> str:
        await self.member.allow_watching(allowed := not self.member.account.watchable)
        return "Anyone here can now watch you play." if allowed else "Nobody can watch you now."

    async def _rename(self) -> str:
        await self.member.rename(await self.dialogue.ask("Your new name?"))
        return f"You are now {self.member.account.name}."

    async def _change_password(self) -> str:
        old = await self.dialogue.ask("Your present password?", secret=True)
        await self.member.change_password(old, await new_password(self.dialogue))
        return "Your password is changed. Every other way into your account is closed."

    async def _add_key(self) -> str:
        line = await self.dialogue.ask("Paste a public key, such as ~/.ssh/id_ed25519.pub.")
        await self.member.add_key(SshKey.parse(line), await self._password())
        return "That key now logs you in. The first time, connect under your own name."

    async def _remove_key(self) -> str:
        keys = {key.label: key.id for key in (await self.member.profile()).keys}
        await self.member.remove_key(await choose(self.dialogue, "Remove which key?", keys))
        return "That key no longer logs you in."

    async def _new_token(self) -> str:
        token = await self.member.new_token(await self._password())
        self.dialogue.tell(prose(Span(token, "thing")))
        return "That is your token. Copy it now: it is not shown again."

    async def _revoke_token(self) -> str:
        await self.member.revoke_token()
        return "The token no longer works."

    async def _new_link_code(self) -> str:
        code = await self.member.new_link_code(await self._password())
        self.dialogue.tell(prose(Span(code, "thing")))
        return "Within ten minutes, give that code to the bot's /link. Show it to nobody."

    async def _unlink_discord(self) -> str:
        await self.member.unlink_discord()
        return "Discord no longer opens your account. Your saves stay here."

    async def _export(self) -> str:
        await self.dialogue.hand_over(self.member.export)
        return ""

    async def _delete_save(self) -> str:
        posters = self.member.host.shelf.posters
        saves = {
            f"{posters[it.cabinet].pack.title}, slot {it.save.slot}: {it.save.summary}": it
            for it in await self.member.lobby.saves()
        }
        if not saves:
            return "You have no saves."
        cabinet, save = await choose(self.dialogue, "Delete which save?", saves)
        await self._confirm(f"slot {save.slot} of {posters[cabinet].pack.title}")
        await self.member.delete_save(cabinet, save.slot)
        return "That save is deleted."

    async def _delete(self) -> str:
        await self._confirm("your account and all of its saves")
        await self.member.delete("" if self.member.account.guest else await self._password())
        raise Dismissed("Your account and its saves are deleted.")

    async def _password(self) -> str:
        return await self.dialogue.ask("Your password?", secret=True)

    async def _confirm(self, what: str) -> None:
        answer = await self.dialogue.ask(f"This deletes {what}, for good. Type 'delete' to go on.")
        if answer.strip().lower() != "delete":
            raise Failure("Nothing was deleted.")
