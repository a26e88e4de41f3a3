"""The harness's clients. Like the page, each resends a command by its id until it is answered."""

import asyncio
import json
from itertools import count

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from tests.support.playing import Playing, shipped
from tests.support.walkthroughs import any_action

AWAY = "can't reach its saves"


class Player:
    path = ""

    def __init__(self, chance, nodes, guest):
        self.name, self.account = guest.me["name"], guest.me["id"]
        self.chance = chance
        self.to_play = 0
        self.answered = self.resent = 0
        self.accepted = []
        """The lines that were answered as done, in order."""
        self.told_away_by = set()
        self.has_turns = asyncio.Event()
        self._nodes = nodes
        [self._login] = guest.http.cookies.values()
        self._socket = self._node = self.reply = None

    @property
    def status(self):
        return self.reply["view"]["status"]

    def choose(self):
        raise NotImplementedError

    def check(self, line, reply):
        """Whatever can be told from one answer."""

    async def open(self):
        await self.play("look")

    async def keep_playing(self):
        while await self.has_turns.wait():
            while self.to_play:
                await self.play(self.choose())
                self.to_play -= 1
            self.has_turns.clear()

    async def play(self, line):
        id = f"command {self.answered}"
        for tries in count():
            if answer := await self._try(id, line):
                break
            self.resent += 1
            await asyncio.sleep(min(0.3, 0.02 * 2 ** min(tries, 9)))
        self.answered += 1
        self._take(line, answer)

    def cut(self):
        if self._socket:
            self._socket.transport.abort()

    def _message(self, id, line):
        return {"type": "command", "id": id, "line": line}

    def _take(self, line, answer):
        self.reply = answer["reply"]
        if self.reply["ok"]:
            self.accepted.append(line)
        self.check(line, self.reply)

    async def _try(self, id, line):
        try:
            if not self._socket and not await self._connect():
                return None
            await self._socket.send(json.dumps(self._message(id, line)))
            while (message := msgspec.json.decode(await self._socket.recv())).get("id") != id:
                assert message["type"] != "goodbye", message
        except (ConnectionClosed, InvalidMessage, OSError) as trouble:
            if (closing := getattr(trouble, "rcvd", None)) and AWAY in closing.reason:
                self.told_away_by.add(self._node)
            self._socket = None
            return None
        if message["type"] == "away":
            assert AWAY in message["reason"]
            self.told_away_by.add(self._node)
            return None
        return message

    async def _connect(self):
        """To any node that is up."""
        if up := [node for node in self._nodes if node.port]:
            self._node = node = self.chance.choice(up)
            self._socket = await connect(
                f"ws://127.0.0.1:{node.port}/web/{self.path}",
                origin=node.url,
                additional_headers={"cookie": f"pentacade-{node.port}={self._login}"},
                proxy=None,
                open_timeout=None,
                max_queue=None,
                max_size=None,
            )
        return self._socket


class Loner(Player):
    """In a private world, beside a twin in memory that meets no fault. The two must agree."""

    def __init__(self, game, chance, *rest):
        super().__init__(chance, *rest)
        seed = chance.randrange(1000)
        self.path, self._twin = f"play/{game}?seed={seed}", Playing(shipped(game), seed)

    def choose(self):
        return any_action(self._twin, self.chance)

    def check(self, line, reply):
        twin = self._twin
        if reply["ok"]:  # As the journal spells it. A question is not a move, and has no spelling.
            spelt = twin.referee.command(twin.seat, line, twin.memory).command
            self.accepted[-1:] = [spelt] if spelt else []
        meant = twin.send(line)
        status = msgspec.json.decode(msgspec.json.encode(meant.view.status))
        assert (reply["ok"], self.status) == (meant.ok, status), f"{self.path}: after {line!r}"


class Trader(Player):
    """At a market in SPRQ's co-op, where things only change hands."""

    path = "play/sprq"
    partner = None
    trades = 0

    async def open(self):
        for line in ("yes setmode coop", "west", "buy 2 soup", "buy cake"):
            await self.play(line)
            assert self.reply["ok"], self.reply["log"]

    def choose(self):
        choice, name = self.chance.choice, self.partner.name
        goods = choice([*self.status["inventory"], f"${self.chance.randint(1, 9)}"])
        actions = [action["command"] for action in self.reply["actions"]]
        if self.status["trade"]:
            accepting = [it for it in actions if it.startswith("accept")]
            return choice([*accepting * 4, *["look"] * 2, f"offer {goods}"])
        getting = [it for it in actions if it.startswith("get ")]
        return choice(
            [*[f"trade {name}"] * 2, f"give {goods} to {name}", f"drop {goods}", *getting]
        )

    def check(self, line, reply):
        self.trades += line.startswith("accept") and "Done." in str(reply["log"])


class Racer(Player):
    """In the league. It never spends what it wins."""

    path = "play/turkey"

    def choose(self):
        return "queue" if self.status["state"] == "idle" else f"say cheer {self.answered}"


class Talker(Player):
    path = "lobby"

    def choose(self):
        return f"remark {self.answered}"

    def _message(self, id, line):
        return {"type": "say", "id": id, "text": line}

    def _take(self, line, answer):
        assert answer["error"] is None
        self.accepted.append(line)
