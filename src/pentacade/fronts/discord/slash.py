"""The slash commands."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from pentacade.engine.errors import Failure
from pentacade.engine.words import MAX_COMMAND
from pentacade.fronts.discord.controls import LONGEST_OPTION, MOST_OPTIONS, shortened
from pentacade.fronts.discord.desk import Desk, acknowledged, whisper, worded
from pentacade.fronts.discord.markup import clipped, escaped
from pentacade.fronts.discord.race_night import RaceNight
from pentacade.host import linking
from pentacade.host.gate import Gate
from pentacade.host.host import Wish

NO_INTENT = "the bot's Message Content Intent is off"


def add_playing(tree: app_commands.CommandTree, desk: Desk) -> None:
    @tree.command(description="Start a game, or go on with one.")
    @app_commands.describe(
        game="By default, the one that you played last.",
        new="Start afresh, and keep your other saves.",
        slot="Which of your saves of that game.",
    )
    async def play(
        interaction: Interaction,
        game: Range[str, 1, LONGEST_OPTION] | None = None,
        new: bool = False,
        slot: Range[int, 1, 9999] | None = None,
    ) -> None:
        await desk.play(interaction, game, Wish(slot, new=new))

    @play.autocomplete("game")
    async def games(interaction: Interaction, begun: str) -> list[Choice[str]]:
        """A fixed list of choices would hold only 25."""
        titles = desk.catalogue.titles
        return [
            Choice(name=clipped(titles[it], LONGEST_OPTION), value=shortened(it, LONGEST_OPTION))
            for it in desk.catalogue.matching(begun)[:MOST_OPTIONS]
        ]

    @tree.command(description="Type a command in the game that you are playing.")
    @app_commands.describe(command="Such as look, or help.")
    async def do(interaction: Interaction, command: Range[str, 1, MAX_COMMAND]) -> None:
        await desk.do(interaction, command)

    @do.autocomplete("command")
    async def complete(interaction: Interaction, begun: str) -> list[Choice[str]]:
        lines = await desk.complete(interaction.user, begun)
        return [Choice(name=line, value=line) for line in lines[:MOST_OPTIONS]]


def add_linking(tree: app_commands.CommandTree, gate: Gate) -> None:
    @tree.command(description="Play as your account on the arcade's site. All saves are kept.")
    @app_commands.describe(code="From Account, on the site or over SSH.")
    async def link(interaction: Interaction, code: Range[str, 1, 100] | None = None) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True, ephemeral=True)):
            return
        answer = "On the arcade's site, open Account and make a code for Discord. Then `/link` it."
        try:
            if code:
                account = await linking.link(gate, str(interaction.user.id), code)
                answer = f"You now play as {escaped(account.name)}, with all of your saves."
        except Failure as failure:
            answer = worded(failure)
        await whisper(interaction, answer)


def add_race_night(tree: app_commands.CommandTree, race_night: RaceNight) -> None:
    @tree.command(description="Show the races in this channel.")
    @app_commands.describe(show="With chat, what is said here is also said at the races.")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.guild_only()
    async def racenight(
        interaction: Interaction, show: Literal["races", "races and chat", "nothing"] = "races"
    ) -> None:
        if not await acknowledged(interaction.response.defer(thinking=True, ephemeral=True)):
            return
        try:
            answer = await _choose(interaction, race_night, show)
        except Failure as failure:
            answer = worded(failure)
        await whisper(interaction, answer)


async def _choose(interaction: Interaction, race_night: RaceNight, show: str) -> str:
    if not (interaction.guild_id and interaction.permissions.manage_guild):
        raise Failure("That takes the Manage Server permission.")
    if show == "nothing":
        await race_night.choose(interaction.guild_id, None)
        return "Race night is off."
    may = interaction.app_permissions
    if not (may.view_channel and may.send_messages and may.embed_links):
        raise Failure("The bot needs View Channel, Send Messages and Embed Links here.")
    has_chat = show == "races and chat"
    await race_night.choose(interaction.guild_id, interaction.channel_id, has_chat=has_chat)
    if has_chat and not interaction.client.intents.message_content:
        return f"The races and their chat will be shown here. None will go back, as {NO_INTENT}."
    return f"The {show} will be shown here."
