"""A server's lobby, line by line: the games, and also chat, watching and the account."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from pentacade.engine.errors import Failure
from pentacade.engine.prose import prose
from pentacade.engine.view import Span, Table
from pentacade.engine.words import words
from pentacade.fronts import leaderboards, plain
from pentacade.fronts.account_menu import AccountMenu
from pentacade.fronts.dialogue import attempt
from pentacade.fronts.plain import Teletype
from pentacade.fronts.plain_lobby import QUIT, chosen, welcome
from pentacade.fronts.text import plain_text
from pentacade.host.lobby import Choice
from pentacade.host.lookout import Person
from pentacade.host.lounge import Company, Lounge
from pentacade.host.watching import Scene, Spectator

_HELP = (
    "Type a number or a game's name. Or: 'say WORDS', 'who', 'watch NAME', 'boards', 'account', "
    "'quit'."
)
_OLD_LINES = 5


class PlainLounge:
    def __init__(self, arcade: str, account: AccountMenu, teletype: Teletype) -> None:
        self._arcade = arcade
        self._account = account
        self._member = account.member
        self._teletype = teletype

    async def run(self) -> None:
        """Leaving a game comes back here."""
        while True:
            choices = await self._member.lobby.choices()
            self._teletype.say(welcome(self._member.lobby, choices, self._arcade))
            self._teletype.say(_HELP)
            if not (errand := await self._chat(choices)):
                return
            await attempt(self._teletype, errand)

    async def _chat(self, choices: Sequence[Choice]) -> Callable[[], Awaitable[None]] | None:
        """Until there is somewhere else to go."""
        lounge, teletype = Lounge(self._member, recall=_OLD_LINES), self._teletype

        def overhear(company: Company) -> None:
            if company.chat:
                teletype.interject("\n".join(plain_text([line.prose]) for line in company.chat))

        async with lounge.attended(overhear):
            while (line := await teletype.line()) is not None and words(line) not in QUIT:
                verb, _, rest = line.strip().partition(" ")
                match verb.lower():
                    case "say":
                        await attempt(teletype, partial(lounge.say, rest))
                    case "who":
                        teletype.tell(_people(await lounge.look_round()))
                    case "boards":
                        teletype.tell(*await leaderboards.tables(self._member.host))
                    case "watch":
                        return partial(self._watch, await lounge.look_round(), rest)
                    case "account":
                        return self._account.run
                    case _ if choice := chosen(choices, line):
                        return partial(self._play, choice)
                    case _:
                        teletype.say(_HELP)
        return None

    async def _play(self, choice: Choice) -> None:
        await plain.play(await self._member.lobby.choose(choice), self._teletype)

    async def _watch(self, people: Sequence[Person], name: str) -> None:
        def show(scene: Scene) -> None:
            lines = [
                plain_text(
                    [prose(Span(f"{scene.name}> {it.command}")), *it.log] if it.command else it.log
                )
                for it in scene.exchanges
            ]
            self._teletype.interject("\n\n".join([*lines, plain_text(scene.view.spoken)]).strip())

        fitting = (it for it in people if it.name.casefold().startswith(name.strip().casefold()))
        if not name.strip() or not (
            person := min(fitting, key=lambda it: len(it.name), default=None)
        ):
            raise Failure("Watch whom? 'who' lists who is here, and who can be watched.")
        spectator = await Spectator.of(self._member.host, person.id)
        self._teletype.say(f"You are watching {person.name}. Press Enter to stop.")
        async with spectator.followed(show):
            await self._teletype.line()


def _people(people: Sequence[Person]) -> Table:
    rows = [(Span(it.name, "player"), Span(_whereabouts(it))) for it in people]
    return Table("Here now", rows, "Nobody.")


def _whereabouts(person: Person) -> str:
    place = person.playing or "lobby"
    return f"{place}, can be watched" if person.watchable else place
