"""The command line: editing, history and completion."""

from collections.abc import AsyncGenerator, Callable, Iterable

from prompt_toolkit.auto_suggest import AutoSuggest, Suggestion
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from pentacade.fronts.terminal.entry import entry_keys
from pentacade.host.visit import Visit


class _Completer(Completer):
    """Tab offers a verb, and then any noun in reach."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        return ()  # Only the asynchronous form is used, since the store has to be asked.

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        typed = document.text_before_cursor
        for line in await self._visit.complete(typed):
            yield Completion(line, -len(typed))


class _Suggester(AutoSuggest):
    """Shows, faintly, the rest of a featured action that begins like the line."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def get_suggestion(self, buffer: Buffer, document: Document) -> Suggestion | None:
        typed = document.text.lower()
        for action in self._visit.latest.actions if len(typed) > 2 else ():
            if action.featured and not action.secret and action.command.lower().startswith(typed):
                return Suggestion(action.command[len(typed) :])
        return None


def command_line(visit: Visit, submit: Callable[[str], None]) -> tuple[Buffer, KeyBindings]:
    buffer = Buffer(completer=_Completer(visit), auto_suggest=_Suggester(visit), multiline=False)
    keys = entry_keys(buffer, submit)

    @keys.add("right", filter=Condition(lambda: buffer.document.is_cursor_at_the_end))
    def accept_suggestion(event: KeyPressEvent) -> None:
        if buffer.suggestion:
            buffer.insert_text(buffer.suggestion.text)

    @keys.add("escape", filter=has_completions, eager=True)
    def close_menu(event: KeyPressEvent) -> None:
        buffer.cancel_completion()

    @keys.add("tab", filter=~has_completions)
    def complete(event: KeyPressEvent) -> None:
        buffer.start_completion(select_first=True)

    return buffer, keys
