"""The commands that every game has, and the help that is made from the rest."""

from collections.abc import Sequence

from pentacade.engine import achievements
from pentacade.engine.commands import C, Command, Order
from pentacade.engine.errors import Refusal
from pentacade.engine.prose import listed, separated, typed
from pentacade.engine.view import Span, Table
from pentacade.engine.words import words

GROUP = "Anywhere"

_KEYS = {
    "Tab": "Finishes a word",
    "Up, Down": "Earlier commands, unless the game steers by them",
    "PgUp, PgDn": "Scroll the story",
    "A key beside a choice": "Makes it at once. To type that letter, type a space first",
}
_SETTINGS = (
    "Settings are the same in every game. In a browser the moon switches light and dark. In a "
    "terminal, start with PENTACADE_THEME=light, NO_COLOR=1 or, for a screen reader, --plain. "
    "On a server, the rest is under Account in the lobby."
)


def with_common_commands(own: Sequence[Command[C]]) -> list[Command[C]]:
    def explain(context: C, order: Order) -> None:
        if order.text:
            _explain_topic(context, commands, order.text)
        else:
            _list_all(context, commands)

    def leave(context: C, order: Order) -> None:
        context.say("Your game is saved. See you soon.")

    def reassure(context: C, order: Order) -> None:
        context.say("Every command is saved as you make it. You can `quit` whenever you like.")

    def repeat(context: C, order: Order) -> None:
        # The referee puts the last command in its place, when there is one.
        raise Refusal("There is nothing to repeat yet.")

    taken = {name for command in own for name in (command.verb, *command.synonyms)}
    commands: list[Command[C]] = [
        *own,
        Command(
            "achievements",
            achievements.show,
            GROUP,
            "List things worth trying, and which you have done.",
            synonyms=("trophies",),
            listed=lambda context: context.pack.achievements,
        ),
        Command("again", repeat, GROUP, "Repeat your last command.", synonyms=("g", "repeat")),
        Command(
            "help",
            explain,
            GROUP,
            "List the commands, or explain one.",
            usage="help [COMMAND]",
            synonyms=("h", "commands"),
            free_text=True,
        ),
        Command(
            "keys",
            _show_keys,
            GROUP,
            "List the keys and settings.",
            synonyms=tuple(it for it in ("controls", "settings", "options") if it not in taken),
        ),
        Command("save", reassure, GROUP, "Never needed: every command is saved."),
        Command(
            "quit",
            leave,
            GROUP,
            "Stop playing. You will resume where you left off.",
            synonyms=("q", "exit"),
            destructive=True,
        ),
    ]
    return commands


def _show_keys(context: C, order: Order) -> None:
    rows = [(Span(key, "thing"), Span(effect)) for key, effect in _KEYS.items()]
    context.log.append(Table("Keys", rows))
    context.say(_SETTINGS, tone="faint")


def _grouped(context: C, commands: Sequence[Command[C]]) -> dict[str, list[Command[C]]]:
    groups: dict[str, list[Command[C]]] = {}
    for command in (it for it in commands if it.is_listed(context)):
        groups.setdefault(command.group, []).append(command)
    return groups


def _usage(command: Command[C]) -> Span:
    return Span(command.usage or command.verb, "command")


def _list_all(context: C, commands: Sequence[Command[C]]) -> None:
    groups = _grouped(context, commands)
    for index, (group, members) in enumerate(groups.items()):
        context.say(Span(f"{group}: ", "title"), *separated(map(_usage, members)), tight=index > 0)
    example = f"`help {next(iter(groups)).lower()}` or `help {commands[1].verb}`"
    context.say(f"For more, try {example}. Most words can be shortened.", tone="faint")


def _explain_topic(context: C, commands: Sequence[Command[C]], topic: str) -> None:
    said = words(topic)
    for command in commands:
        if said in map(words, (command.verb, *command.synonyms)):
            context.say(Span(f"{_usage(command).text}: ", "title"), command.help)
            if command.synonyms:
                others = listed(f"`{synonym}`" for synonym in command.synonyms)
                context.say(f"You can also say {others}.", tone="faint", tight=True)
            return
    for group, members in _grouped(context, commands).items():
        if words(group) == said:
            rows = [(_usage(each), Span(each.help.replace("`", "'"))) for each in members]
            context.log.append(Table(group, rows))
            return
    raise Refusal("There is no help on ", typed(topic), ". `help` lists the commands.")
