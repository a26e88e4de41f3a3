"""Everything that can be done now: the screen's cards and buttons, and then the notebook."""

from collections.abc import Iterator

from pentacade.engine.view import Action
from pentacade.games.womon import reading, screens, shop, spells
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn

_PLANNERS_PAGES = ("journal", "people")
_PAGES = (
    *_PLANNERS_PAGES,
    "chart",
    "bestiary",
    "party",
    "skills",
    "bag",
    "status",
    "map",
    "notices",
)
_MENUS = ("guide", "title", "settings")


def actions(turn: Turn) -> list[Action]:
    found = screens.draw(turn).all_actions()
    if not turn.locker.aside:
        found += _belongings(turn) if turn.tamer.past else ()
        found += (Action(menu, menu, "Menus") for menu in _MENUS)
    return list({action.command: action for action in reversed(found)}.values())[::-1]


def _belongings(turn: Turn) -> Iterator[Action]:
    tamer, pack = turn.tamer, turn.pack
    for id in sorted(tamer.spells) if spells.casts_left(turn) else ():
        spell = pack.spells[id]
        is_apt = not spells.obstacle(turn, spell)
        if is_apt or not tamer.spells[id]:
            yield _plain(f"cast {spell.name}", "Reading", featured=is_apt)
    for id in sorted(tamer.scrolls):
        is_apt = id not in tamer.spells and not spells.obstacle(turn, pack.spells[id])
        yield _plain(
            f"read {reading.scroll_noun(pack.spells[id]).name}", "Reading", featured=is_apt
        )
    for id, is_studied in sorted(tamer.books.items()):
        yield _plain(
            f"read {id}", "Reading", featured=not is_studied and turn.state == State.PLANNING
        )
    if shop.is_open(turn):
        yield _plain("shop", "Shop", featured=True)
        for ware in (ware for ware in shop.wares(turn) if ware.price <= tamer.groats):
            yield Action(f"buy {ware.noun.name}", f"buy {ware.noun.name} ({ware.price})", "Shop")
        for id in tamer.party[pack.figures.field.party :]:
            yield _plain(f"bring {pack.species[id].name}", "Party")
    for page in _PAGES:
        is_featured = turn.state == State.PLANNING and page in _PLANNERS_PAGES
        yield _plain(page, "Notebook", featured=is_featured)


def _plain(command: str, group: str, *, featured: bool = False) -> Action:
    return Action(command, command, group, featured=featured)
