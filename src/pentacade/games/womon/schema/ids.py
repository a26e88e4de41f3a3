"""The names by which one part of a pack refers to another."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from pentacade.engine.packs.fields import Id, mistake, refers_to
from pentacade.engine.words import words


def _can_be_typed(id: str) -> str:
    if words(f"choose {id}") == ("choose",):
        raise mistake(f"'{id}' is a word that the parser skips; give the choice another id")
    return id


ChoiceId = Annotated[Id, AfterValidator(_can_be_typed)]
ActivityId = Annotated[str, refers_to("activities", "activity")]
CircleId = Annotated[str, refers_to("circles", "circle")]
FlavourId = Annotated[str, refers_to("flavours", "flavour")]
MannerId = Annotated[str, refers_to("manners", "manner")]
NatureId = Annotated[str, refers_to("natures", "nature")]
PersonId = Annotated[str, refers_to("people", "person")]
QuirkId = Annotated[str, refers_to("quirks", "quirk")]
ResolveId = Annotated[str, refers_to("resolves", "kind of resolve")]
SpeciesId = Annotated[str, refers_to("species", "species")]
SpellId = Annotated[str, refers_to("spells", "spell")]
TopicId = Annotated[str, refers_to("topics", "topic")]
TreatId = Annotated[str, refers_to("treats", "treat")]
UrgeId = Annotated[str, refers_to("urges", "urge")]
WildId = Annotated[str, refers_to("wilds", "wild")]

Period = Literal["morning", "evening", "night"]
PERIODS: tuple[Period, ...] = get_args(Period)

YOU = "you"
"""The player, wherever a person's id could stand."""
REST = "rest"
"""In a plan, a block with no activity."""
FRIENDSHIP, ROMANCE = "friendship", "romance"
"""The topics that every pack has, and that no card carries."""
