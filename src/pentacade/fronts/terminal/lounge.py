"""Runs a server's lobby: the games, and also chat, watching and the account."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import ConditionalKeyBindings, KeyBindings, merge_key_bindings
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, ConditionalContainer, HSplit, Window
from prompt_toolkit.layout.processors import AfterInput, BeforeInput

from pentacade.engine.errors import Failure
from pentacade.engine.view import Prose, Span
from pentacade.fronts.account_menu import AccountMenu
from pentacade.fronts.dialogue import attempt, choose
from pentacade.fronts.terminal import app as game_app
from pentacade.fronts.terminal import watching
from pentacade.fronts.terminal.canvas import Line
from pentacade.fronts.terminal.company_pane import CompanyPane
from pentacade.fronts.terminal.controls import Drawing, application, bind, leave, run
from pentacade.fronts.terminal.dialogue import ScreenDialogue
from pentacade.fronts.terminal.entry import entry_keys
from pentacade.fronts.terminal.lobby import browse_boards, style_of_choice
from pentacade.fronts.terminal.lobby_screen import LobbyScreen, key_line, marquee
from pentacade.fronts.terminal.menus import QUIT, menu_keys
from pentacade.host.chores import alongside
from pentacade.host.lobby import Choice
from pentacade.host.lounge import Company, Lounge
from pentacade.host.watching import Spectator

Errand = Callable[[], Awaitable[None]]

_KEYS = "Enter plays · t talk · w watch · b boards · a account · q quits"
_MOST_TYPED_AHEAD = 20


async def enter(account: AccountMenu, dialogue: ScreenDialogue) -> None:
    """Leaving a game comes back here."""
    member = account.member
    while True:
        await member.profile()  # For a name that another screen has changed.
        if not (errand := await _Room(account, dialogue, await member.lobby.choices()).wait()):
            return
        await attempt(dialogue, errand)


class _Room:
    """The lobby, until the player has somewhere else to go."""

    def __init__(
        self, account: AccountMenu, dialogue: ScreenDialogue, choices: Sequence[Choice]
    ) -> None:
        self._account = account
        self._member = member = account.member
        self._dialogue = dialogue
        self._abilities = abilities = dialogue.abilities
        self._lounge = Lounge(member)
        self._company = CompanyPane()
        self._screen = LobbyScreen(
            member.account.name, choices, pictures=abilities.pictures, arcade=dialogue.arcade
        )
        self._screen.notice = self._told()
        self._is_talking = False
        self._to_say: asyncio.Queue[str] = asyncio.Queue()

        talking, buffer = Condition(lambda: self._is_talking), Buffer(multiline=False)
        prompt = BeforeInput(abilities.spell(" Say › "), "class:title")
        advice = AfterInput(
            lambda: "" if buffer.text else "Enter sends, Esc goes back", "class:faint"
        )
        entry = Window(BufferControl(buffer, [prompt, advice]), height=1)
        drawing = Window(Drawing(self._draw, abilities, rows_elsewhere=1))
        root = HSplit([drawing, ConditionalContainer(entry, talking)], style="class:plain")
        chat_keys = entry_keys(buffer, self._submit)
        bind(chat_keys, "escape c-c c-d", partial(self._talk, False))
        keys = merge_key_bindings(
            [
                ConditionalKeyBindings(chat_keys, talking),
                ConditionalKeyBindings(self._keys(), ~talking),
            ]
        )
        self._app = application(root, keys, style_of_choice(self._screen, abilities), abilities)

    async def wait(self) -> Errand | None:
        async with self._lounge.attended(self._overhear), alongside(self._speak()):
            errand: Errand | None = await run(self._app, self._abilities)
        return errand

    def _keys(self) -> KeyBindings:
        def go(errand: Errand | None) -> None:
            leave(self._app, errand)

        choices = self._screen.choices
        keys = menu_keys(self._screen, len(choices), lambda n: go(partial(self._play, choices[n])))
        bind(keys, f"{Keys.Any.value} {Keys.BracketedPaste.value}", lambda: None)
        bind(keys, "t T", partial(self._talk, True))
        bind(keys, "w W", partial(go, self._watch))
        bind(keys, "b B", partial(go, partial(browse_boards, self._member.host, self._dialogue)))
        bind(keys, "a A", partial(go, self._account.run))
        bind(keys, QUIT, partial(go, None))
        return keys

    def _draw(self, columns: int, rows: int) -> list[Line]:
        if self._is_talking:
            top = marquee(self._dialogue.arcade, self._member.account.name, columns)
            return [top, *self._company.draw(columns, rows - 1)]
        pane = max(2, min(rows // 6, 10))
        return [
            *self._screen.draw(columns, rows - pane - 1),
            *self._company.draw(columns, pane),
            key_line(_KEYS, columns),
        ]

    def _talk(self, is_talking: bool) -> None:
        self._is_talking = is_talking

    def _submit(self, line: str) -> None:
        self._is_talking = bool(line.strip())
        if self._is_talking and self._to_say.qsize() < _MOST_TYPED_AHEAD:
            self._to_say.put_nowait(line)

    async def _speak(self) -> None:
        while True:
            await attempt(self._dialogue, partial(self._lounge.say, await self._to_say.get()))
            if refusal := self._told():
                self._company.lines.append(Prose(tuple(refusal)))
                self._app.invalidate()

    def _overhear(self, company: Company) -> None:
        self._company.update(company)
        self._app.invalidate()

    def _told(self) -> list[Span]:
        told = self._dialogue.take_told()
        return [span for block in told if isinstance(block, Prose) for span in block.spans]

    async def _play(self, choice: Choice) -> None:
        await game_app.play(await self._member.lobby.choose(choice), self._abilities)

    async def _watch(self) -> None:
        people = await self._lounge.look_round()
        willing = {f"{it.name}, in {it.playing}": it.id for it in people if it.watchable}
        if not willing:
            raise Failure("Nobody who is playing has allowed watching. That is done under Account.")
        account = await choose(self._dialogue, "Watch whom?", willing)
        await watching.watch(await Spectator.of(self._member.host, account), self._abilities)
