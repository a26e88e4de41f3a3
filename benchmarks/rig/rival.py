"""Evennia, in an environment of its own, with the same town and its fastest settings.

Those include its default of not syncing SQLite to the disk.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.asyncio.client import connect

from rig.load import SocketPlayer
from rig.processes import LOOPBACK, Server, free_port, wait_for
from rig.town import ROOM_TEXT, ROOMS, Seat

VERSION = "5.0.1"

_PASSWORD = "a-long-walk-9"
_ANSWERS = {"get": b"You pick up", "drop": b"You drop"}
_A_ROOM = b'"type": "look"'
_DEEDS = (b" picks up", b" drops", b" is leaving", b" arrives")
_SETTINGS = """
TELNET_ENABLED = False
WEBSERVER_INTERFACES = ["{host}"]
WEBSOCKET_CLIENT_INTERFACE = AMP_INTERFACE = AMP_HOST = "{host}"
WEBSERVER_PORTS = [({ports[1]}, {ports[2]})]
WEBSOCKET_CLIENT_PORT, AMP_PORT = {ports[0]}, {ports[3]}
MAX_COMMAND_RATE = MAX_CONNECTION_RATE = CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = 100_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
AMP_SERVER_PROTOCOL_CLASS = "tuning.PortalSide"
AMP_CLIENT_PROTOCOL_CLASS = "tuning.ServerSide"
"""


class WebClient(SocketPlayer):
    def spell(self, line: str) -> str:
        return json.dumps(["text", [line], {}])

    def hear(self, message: bytes, line: str) -> bool:
        self.sightings += any(deed in message for deed in _DEEDS)
        return _ANSWERS.get(line.partition(" ")[0], _A_ROOM) in message


async def join(server: Server, seat: Seat) -> WebClient:
    socket = await connect(f"ws://{LOOPBACK}:{server.port}", proxy=None, compression=None)
    while "connect" not in str(await socket.recv()):
        pass
    player = WebClient(socket, seat.commands())
    await player.play(f"connect {_name(seat)} {_PASSWORD}")
    return player


def _install(environment: Path) -> None:
    if not (environment / "bin/evennia").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        pip = [str(environment / "bin/pip"), "install", "--quiet", f"evennia=={VERSION}"]
        subprocess.run(pip, check=True, stdout=sys.stderr)


@contextmanager
def serving(folder: Path, environment: Path, seats: list[Seat]) -> Iterator[Server]:
    _install(environment)
    game, ports = folder / "rival", [free_port() for _ in range(4)]
    variables = {
        **os.environ,
        "PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "EVENNIA_SUPERUSER_USERNAME": "admin",
        "EVENNIA_SUPERUSER_EMAIL": "admin@example.org",
        "EVENNIA_SUPERUSER_PASSWORD": _PASSWORD,
    }

    def run(*command: str, cwd: Path = game) -> None:
        subprocess.run(command, cwd=cwd, env=variables, check=True, stdout=subprocess.DEVNULL)

    run("evennia", "--init", game.name, cwd=folder)
    shutil.copytree(Path(__file__).with_name("evennia_game"), game, dirs_exist_ok=True)
    with (game / "server/conf/settings.py").open("a") as settings:
        settings.write(_SETTINGS.format(host=LOOPBACK, ports=ports))
    seated = [(_name(seat), seat.pair, seat.side, seat.thing) for seat in seats]
    town = {"rooms": ROOMS, "text": ROOM_TEXT, "password": _PASSWORD, "seats": seated}
    (game / "town.json").write_text(json.dumps(town))
    run("evennia", "migrate")
    try:
        run("evennia", "start")
        time.sleep(10)  # The first start makes its first objects, and then restarts itself.
        run("evennia", "stop")
        run("python", "build.py")
        run("evennia", "start")
        wait_for(ports[0])
        pids = [int((game / f"server/{part}.pid").read_text()) for part in ("server", "portal")]
        yield Server(ports[0], pids)
    finally:
        run("evennia", "stop")


def _name(seat: Seat) -> str:
    return f"player{seat.number}"
