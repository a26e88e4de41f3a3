"""Under a server's lobby: who is here, and the last of what they have said."""

from collections import deque
from collections.abc import Sequence

from pentacade.engine.prose import separated
from pentacade.engine.view import Prose, Span
from pentacade.fronts.terminal.canvas import Line, box, pieces, toned, wrap
from pentacade.host.lookout import Person
from pentacade.host.lounge import Company

_KEPT = 100


class CompanyPane:
    def __init__(self) -> None:
        self.people: Sequence[Person] = ()
        self.lines: deque[Prose] = deque(maxlen=_KEPT)

    def update(self, company: Company) -> None:
        self.people = company.people
        self.lines.extend(line.prose for line in company.chat)

    def draw(self, columns: int, rows: int) -> list[Line]:
        names = (
            Span(f"{it.name} ({it.playing})" if it.playing else it.name, "player")
            for it in self.people
        )
        here = [toned("title", f"Here ({len(self.people)}): "), *pieces(separated(names))]
        said = [
            row
            for line in list(self.lines)[-rows:]
            for row in wrap(pieces(line.spans), columns - 2, hang=2)
        ]
        said = said or [[toned("faint", "Nobody has said anything today. Press t to talk.")]]
        blank: list[Line] = [[]]
        return box([here, *(blank * rows + said)[1 - rows :]], columns, rows, "class:panel")
