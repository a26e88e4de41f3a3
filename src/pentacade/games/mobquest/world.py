"""The world map's rules: which stages are open."""

from collections.abc import Collection

from pentacade.games.mobquest.schema.pack import MobQuestPack


def open_stages(pack: MobQuestPack, won: Collection[str], bonuses: Collection[str]) -> list[str]:
    """Winning a stage opens those after it, and its optional goal opens its secret ones."""
    if not pack.campaign:
        return list(pack.stages)
    return [
        stage
        for stage, stop in pack.route.items()
        if not (stop.after or stop.secret_of)
        or stop.secret_of in bonuses
        or any(earlier in won for earlier in stop.after)
    ]
