"""The socket on which Discord sends its events, with sessions that can be resumed."""

from aiohttp import web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
MESSAGE_CONTENT = 1 << 15
UNKNOWN_ERROR, AUTHENTICATION_FAILED, DISALLOWED_INTENTS = 4000, 4004, 4014


class Gateway:
    def __init__(self, discord):
        self.may_read = True
        """The switch in the developer portal."""
        self.intents = 0
        self.resumes = 0
        self.socket = None
        self._discord = discord
        self._events = []

    async def serve(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = frame.json()["op"], frame.json()["d"]
            if op == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif data["token"] != self._discord.token:
                await socket.close(code=AUTHENTICATION_FAILED)
            elif op == IDENTIFY:
                await self._identify(socket, data["intents"])
            elif op == RESUME:
                await self._resume(socket, data["seq"])
        if self.socket is socket:
            self.socket = None
        return socket

    async def send(self, kind, data):
        """What is sent while the bot is away waits for it to resume."""
        self._events.append({"op": DISPATCH, "t": kind, "d": data, "s": len(self._events) + 1})
        if self.socket is not None:
            await self.socket.send_json(self._events[-1])

    async def drop(self, *missed, code=UNKNOWN_ERROR):
        socket, self.socket = self.socket, None
        for kind, data in missed:
            await self.send(kind, data)
        await socket.close(code=code)

    async def _identify(self, socket, intents):
        if intents & MESSAGE_CONTENT and not self.may_read:
            await socket.close(code=DISALLOWED_INTENTS)
            return
        self.intents, self._events, discord = intents, [], self._discord
        ready = {
            "user": discord.bot,
            "guilds": [{"id": discord.guild["id"], "unavailable": True}],
            "session_id": "session",
            "resume_gateway_url": discord.gateway_url,
        }
        await self.send("READY", ready)
        await self.send("GUILD_CREATE", discord.guild)
        await self._catch_up(socket, 0)

    async def _resume(self, socket, heard):
        self.resumes += 1
        await self.send("RESUMED", {})
        await self._catch_up(socket, heard)

    async def _catch_up(self, socket, heard):
        while heard < len(self._events):
            await socket.send_json(self._events[heard])
            heard += 1
        self.socket = socket
