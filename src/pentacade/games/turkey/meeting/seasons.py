"""Wins, the month's standings, and the crown."""

import calendar
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from pentacade.engine.game import Board
from pentacade.engine.prose import counted
from pentacade.engine.view import Span
from pentacade.games.turkey.documents import Champion, Turkey
from pentacade.games.turkey.turn import Turn

SEASON = "season"
CROWN = "♛"
ALL_TIME = Board("wins", "Races won", "wins")


def current(turn: Turn) -> str:
    """A season is a calendar month in the meeting's zone, as in 2027-03."""
    return f"{turn.now.astimezone(ZoneInfo(turn.pack.hosting.zone)):%Y-%m}"


def board(season: str) -> str:
    """Also the name of the timer that ends it."""
    return f"{SEASON}/{season}"


def spoken(season: str) -> str:
    year, month = map(int, season.split("-"))
    return f"{calendar.month_name[month]} {year}"


def end(turn: Turn, season: str) -> datetime:
    year, month = map(int, season.split("-"))
    zone = ZoneInfo(turn.pack.hosting.zone)
    return datetime(year + month // 12, month % 12 + 1, 1, tzinfo=zone).astimezone(UTC)


def count_win(turn: Turn, player: str, turkey: Turkey) -> None:
    """A win alone is in a league of its own, and reaches no board."""
    season = current(turn)
    turkey.wins += 1
    turkey.season_wins = turkey.season_wins + 1 if turkey.season == season else 1
    turkey.season = season
    if not turn.is_alone:
        turn.post_score(ALL_TIME.id, turkey.wins, player)
        turn.post_score(board(season), turkey.season_wins, player)
        turn.set_world_timer(board(season), end(turn, season))


def crown(turn: Turn, season: str) -> None:
    """A tie goes to whoever got there first. After a month with no winner, the crown stays put."""
    for best in turn.top(board(season), 1):
        turn.meeting.champion = Champion(best.player, season, best.score)
        turn.award(CROWN, best.player)
        turn.announce(
            Span(best.name, "player"),
            f" is the grand winner of {spoken(season)}, with {counted(best.score, 'win')}, and "
            "wears the crown until the next is crowned.",
            tone="good",
        )


def tell_champion(turn: Turn) -> None:
    champion = turn.meeting.champion
    if not (champion and (name := turn.names([champion.player]).get(champion.player))):
        return
    feat = f" won {spoken(champion.season)}, with {counted(champion.wins, 'win')}."
    if champion.player == turn.player.id:
        turn.say(
            f"{CROWN} You{feat} The crown is yours in every game, until the next is crowned. ",
            turn.bird,
            " has tried to eat it.",
            tone="good",
        )
    else:
        turn.say(Span(name, "player"), feat)


def break_the_news(turn: Turn) -> None:
    """A season ends at midnight, so most people hear of it when they next come."""
    champion = turn.meeting.champion
    if champion and turn.turkey.crowning_heard != champion.season:
        turn.turkey.crowning_heard = champion.season
        tell_champion(turn)


def time_left(turn: Turn) -> str:
    days = (end(turn, current(turn)) - turn.now).days
    return f"{counted(days, 'day')} to go" if days else "the last day"
