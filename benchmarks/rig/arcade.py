"""`pentacade serve` with the town as an SPRQ pack, and players who use the browser's socket."""

import asyncio
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from pentacade.host.limits import Limits
from pentacade.studio.new import make
from rig.load import SocketPlayer
from rig.processes import LOOPBACK, Server, free_port, running
from rig.town import ROOM_TEXT, ROOMS, SIDES, THINGS, Seat

_PAIRS_TO_A_REGION = 10
"""As many rooms as a region of the shipped game has."""
_DEEDS = (b" picks up", b" puts down", b" leaves.", b" arrives.")


class Browser(SocketPlayer):
    _id = ""

    def spell(self, line: str) -> str:
        self._id = token_hex(16)
        return json.dumps({"type": "command", "id": self._id, "line": line})

    def hear(self, message: bytes, line: str) -> bool:
        """It doesn't parse the view, since the client shares the machine with the server."""
        log = message[: message.find(b'"view":')]
        self.sightings += sum(map(log.count, _DEEDS))
        is_answer = bool(self._id) and self._id.encode() in message[-100:]
        if is_answer and b'"ok":true' not in log:
            raise RuntimeError(f"`{line}` was refused: {log!r}")
        return is_answer


async def sign_up(server: Server) -> str:
    """A new guest's cookie."""
    url = f"http://{LOOPBACK}:{server.port}"
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as http:
        (await http.post(f"{url}/web/guest", json={}, headers={"origin": url})).raise_for_status()
        return "; ".join(f"{name}={value}" for name, value in http.cookies.items())


async def open_socket(server: Server, path: str, cookie: str) -> ClientConnection:
    return await connect(
        f"ws://{LOOPBACK}:{server.port}/web/{path}",
        origin=Origin(f"http://{LOOPBACK}:{server.port}"),
        additional_headers={"cookie": cookie},
        proxy=None,
        compression=None,
        open_timeout=60,
    )


def way_to(seat: Seat) -> list[str]:
    """The commands that take a new player to their seat."""
    region = f"go Ward {seat.pair // _PAIRS_TO_A_REGION}"
    last_step = ["east"] if seat.side == "east" else []
    return [
        f"get {seat.thing}",
        region,
        f"go Yard {seat.pair} west",
        *last_step,
        f"drop {seat.thing}",
    ]


async def enter(server: Server, game: str, commands: Iterator[str]) -> Browser:
    return Browser(await open_socket(server, f"play/{game}", await sign_up(server)), commands)


async def join(server: Server, seat: Seat) -> Browser:
    player = await enter(server, "sprq", seat.commands())
    for line in way_to(seat):
        await asyncio.wait_for(player.play(line), 60)
    return player


@contextmanager
def serving(
    folder: Path, rooms: int = ROOMS, *options: str, module: str = "pentacade", **variables: str
) -> Iterator[Server]:
    """Only its limits are raised."""
    if not (pack := folder / "town").exists():
        _build(pack, rooms)
    rates = (name for name in Limits.model_fields if name != "guest_days")
    config = [f'packs.sprq = "{pack}"', *(f"limits.{name} = 100_000_000" for name in rates)]
    (folder / "config.toml").write_text("\n".join(config))
    port = free_port()
    command = [sys.executable, "-m", module, "serve", "--port", str(port), "--ssh-port", "0"]
    environment = {**os.environ, "PENTACADE_HOME": str(folder), **variables}
    with running(
        [*command, *options], port, env=environment, cwd=Path(__file__).parents[1]
    ) as server:
        yield server


def _build(pack: Path, rooms: int) -> None:
    """The starter, with the town beyond its first room."""
    make("sprq", pack, full=False)
    pairs = range(rooms // 2)
    wards = [pairs[at : at + _PAIRS_TO_A_REGION] for at in pairs[::_PAIRS_TO_A_REGION]]
    start = f"items = {list(THINGS)}\npassages = {[f'ward-{n}' for n in range(len(wards))]}\n"
    text = (pack / "rooms.toml").read_text()
    (pack / "rooms.toml").write_text(text.replace("exits = { east", start + "exits = { east", 1))
    entries = [
        f'[items.{it}]\nname = "{it}"\nkind = "special"\ntext = "It is small."' for it in THINGS
    ]
    for ward, yards in enumerate(wards):
        shared = f'region = "ward-{ward}"\ntext = "{ROOM_TEXT}"'
        entries += [
            f'[regions.ward-{ward}]\nname = "District {ward}"\nlevel = 1\nrespawn = "ward-{ward}"\n'
            'welcome = "Hello."\nwaking = "You wake."\nresting = "You rest."',
            f'[rooms.ward-{ward}]\nname = "Ward {ward}"\n{shared}\n'
            f"passages = {[f'yard-{pair}-west' for pair in yards]}",
            *(
                f'[rooms.yard-{pair}-{side}]\nname = "Yard {pair} {side}"\n{shared}\n'
                f'exits.{other} = "yard-{pair}-{other}"'
                for pair in yards
                for side, other in (SIDES, SIDES[::-1])
            ),
        ]
    (pack / "town.toml").write_text("\n".join(entries))
