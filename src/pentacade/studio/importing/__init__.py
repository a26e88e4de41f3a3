"""`import`: a world from the original SPRQ becomes a pack, and its players become saves."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from pentacade import games
from pentacade.engine.conversion import Conversion
from pentacade.engine.errors import Failure
from pentacade.engine.prose import counted
from pentacade.engine.sandbox import Sandbox
from pentacade.studio.folders import all_or_nothing, identity, typed
from pentacade.studio.importing import source
from pentacade.studio.importing.writing import pack_files
from pentacade.studio.schemas import write_schemas

REPORT_FILE = "import-report.txt"
_PLAYERS_SHOWN = 10

Sections = Mapping[str, Sequence[str]]


def import_world(file: Path, folder: Path, store: str) -> list[str]:
    """Write the pack and its report, and sum them up. The store is opened only for players."""
    content, repeated_keys = source.read(file)
    try:
        conversion = games.convert(content, identity("sprq", folder.resolve().name)[1])
    except Failure as failure:
        raise Failure(f"{file} can't be imported: {failure}") from None
    repairs = dict(conversion.repairs)
    if repeated_keys:
        repairs["Keys given twice, of which the last was kept"] = list(map(ascii, repeated_keys))

    play = f"pentacade play {conversion.game} --pack {typed(folder)}"
    try:
        with all_or_nothing(folder):
            players = _install(conversion, repairs, folder, store, play)
    except OSError as error:
        raise Failure(f"Can't write to {folder}: {error.strerror}. Name another folder.") from None

    total = counted(sum(map(len, repairs.values())), "repair")
    saved = counted(len(players), "player")
    return [
        f"Imported {conversion.contents}.",
        f"{typed(folder / REPORT_FILE)} lists {total}, and what else is worth knowing:",
        *(f"{len(lines):>6}  {title}" for title, lines in (repairs | conversion.remarks).items()),
        *(["", f"{saved} saved. If you gave --db, give it to `play` too."] if players else []),
        *(f"  {line}" for line in players[:_PLAYERS_SHOWN]),
        *(["  The report has the rest."] if players[_PLAYERS_SHOWN:] else []),
        "",
        f"Play it:   {play}",
        f"Edit it:   pentacade edit {typed(folder)}",
    ]


def _install(
    conversion: Conversion, repairs: Sections, folder: Path, store: str, play: str
) -> list[str]:
    """Saves come last, once the pack is known to play. Returns how to play as each player."""
    for path, text in pack_files(conversion.files).items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    referee = games.referee_for(games.open_pack(folder))
    Sandbox(referee, seed=1).send("look")
    write_schemas(folder)

    report = f"Imported {conversion.contents}.\n" + _listed({**repairs, **conversion.remarks})
    (folder / REPORT_FILE).write_text(report, "utf-8")
    if not conversion.players:
        return []

    from pentacade.studio.importing.saving import save_all  # The store is slow to import.

    players = [
        f"{play} --player={shlex.quote(account)}" + (f"  # {player!a}: {remark}" if remark else "")
        for player, account, remark in save_all(conversion.players, referee, store)
    ]
    heading = "Saved players, in the store that the import used"
    (folder / REPORT_FILE).write_text(report + _listed({heading: players}), "utf-8")
    return players


def _listed(sections: Sections) -> str:
    return "".join(
        f"\n{heading} ({len(lines)})\n\n" + "".join(f"  {line}\n" for line in lines)
        for heading, lines in sections.items()
    )
