"""The leaderboards, as tables for a terminal."""

from pentacade.engine.view import Span, Table
from pentacade.host.host import Host
from pentacade.host.lobby import leaderboards


async def tables(host: Host) -> list[Table]:
    return [
        Table(
            f"{board.game_title}: {board.title}",
            [
                (
                    Span(f"{rank}.", "faint"),
                    Span(best.name, "player"),
                    Span(f"{best.score:,} {board.unit}"),
                )
                for rank, best in enumerate(board.standings, start=1)
            ],
            "Nobody yet.",
        )
        for board in await leaderboards(host)
    ]
