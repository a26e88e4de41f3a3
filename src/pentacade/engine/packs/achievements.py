"""An achievement as a pack has it: a name, and which of the game's feats earn it."""

from pentacade.engine.packs.fields import Count, Id, Line, Many, Model, Name, Positive


class Achievement(Model):
    id: str
    name: Name
    text: Line
    """What to do. It is shown from the start, so it should tempt, and spoil nothing."""
    feat: Id
    """One of those that the game reports, such as beating a boss."""
    of: Many[Id] = ()
    """What the feat must concern, such as which bosses. With none, anything counts."""
    at_least: Count = 0
    """For a feat that has a figure, such as a level."""
    times: Positive = 1
    different: bool = False
    """Whether each of those times must concern something new."""

    @property
    def heading(self) -> str:
        """The name, to stand before the text."""
        return self.name if self.name.endswith((".", "!", "?")) else f"{self.name}."
