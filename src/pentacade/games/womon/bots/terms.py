"""A whole term by one kind of student, summed up."""

from typing import Any, NamedTuple

from pentacade.engine.errors import Failure
from pentacade.engine.view import Reply
from pentacade.games.womon.bots.students import ALL_ROUNDER, Character, Student
from pentacade.games.womon.bots.transcripts import Transcript
from pentacade.games.womon.schema.pack import WomonPack


class Day(NamedTuple):
    """As things stood at its end."""

    groats: int
    skills: int
    closest_bond: int
    tamed: int


class Term(NamedTuple):
    ending: str | None
    marks: int
    inputs: float
    friendships: frozenset[str]
    transcript: Transcript
    """Only the all-rounder keeps one."""
    days: list[Day]
    snag: str
    """Why the bot gave up, if it did."""

    @property
    def tamed(self) -> int:
        return self.days[-1].tamed


def attend(pack: WomonPack, enrolment: tuple[int, Character]) -> Term:
    student, transcript, snag = Student(pack, *enrolment), Transcript(), ""
    days: dict[int, dict[str, Any]] = {}

    def watch(reply: Reply) -> None:
        days[reply.view.status["day"]] = reply.view.status
        if student.character == ALL_ROUNDER:
            transcript.note(reply)

    try:
        student.play(watch)
    except Failure as failure:
        snag = str(failure)
    status, standing = student.status, student.game.peek().society.standing
    return Term(
        status["ending"],
        sum(status["marks"].values()),
        len(student.commands) / status["day"],
        frozenset(pair for pair, are in standing.items() if are == "friends"),
        transcript,
        [_day(each) for each in days.values()],
        snag,
    )


def _day(status: dict[str, Any]) -> Day:
    skills, bond = sum(status["skills"].values()), max(status["bonds"].values())
    return Day(status["groats"], skills, bond, status["tamed"])
