"""Discord's HTTP API, as much of it as a bot like ours can use."""

import json
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.discord import limits

EPHEMERAL = 64
REPLY, THINK, DEFER, COMPLETIONS, MODAL = 4, 5, 6, 8, 9

_ACKNOWLEDGE_WITHIN, _TOKEN_LASTS = 3, 15 * 60
_SECOND = 0.01
"""Rates are counted in seconds that pass a hundred times too fast."""


class Refusal(Exception):
    def __init__(self, status, code, message):
        self.response = as_json({"code": code, "message": message}, status)


@dataclass
class Interaction:
    """An event that was sent, and what the bot has made of it."""

    event: dict
    sent_at: float
    response: dict | None = None
    original: str | None = None
    whispers: list = field(default_factory=list)
    is_answered: bool = False
    """Not merely acknowledged."""


def as_json(data, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def too_many(seconds):
    return as_json({"retry_after": seconds, "global": False}, 429, Via="1.1 google")


class Rate:
    def __init__(self, most, seconds):
        self._most, self._period, self._times = most, seconds * _SECOND, deque()

    def spend(self):
        """The headers for the answer, or None if there is nothing left."""
        now = time.monotonic()
        while self._times and self._times[0] <= now - self._period:
            self._times.popleft()
        if len(self._times) == self._most:
            return None
        self._times.append(now)
        return {
            "X-RateLimit-Limit": str(self._most),
            "X-RateLimit-Remaining": str(self._most - len(self._times)),
            "X-RateLimit-Reset-After": str(self._period),
            "X-RateLimit-Reset": str(time.time() + self._period),
        }


class Rest:
    def __init__(self, discord):
        self.commands = {}
        self.interactions = {}
        self.requests = []
        self.rejected = []
        self.pings = []
        self.troubles = []
        """Each is a part of a request line and a response, which the next such request gets."""
        self.shut = set()
        """Channels in which the bot may not write."""
        self._discord = discord
        self._creations = 0
        self._nonces = {}
        self._overall = Rate(50, 1)
        self._routes = defaultdict(lambda: Rate(5, 5))

    def routes(self):
        original = "webhooks/{app}/{token}/messages/@original"
        handlers = [
            ("GET", "users/@me", lambda *_: self._discord.bot),
            ("GET", "oauth2/applications/@me", self._application),
            ("PUT", "applications/{app}/commands", self._set_commands),
            ("POST", "channels/{channel}/messages", self._post),
            ("PATCH", "channels/{channel}/messages/{message}", self._edit),
            ("DELETE", "channels/{channel}/messages/{message}", self._delete),
            ("POST", "interactions/{id}/{token}/callback", self._acknowledge),
            ("POST", "webhooks/{app}/{token}", self._follow_up),
            ("PATCH", original, self._edit_original),
            ("DELETE", original, self._delete_original),
        ]
        return [web.route(verb, f"/api/{path}", self._guarded(it)) for verb, path, it in handlers]

    def _guarded(self, handler):
        async def handle(request):
            payload, headers = await _payload(request), {}
            self.requests.append(line := f"{request.method} {request.path}")
            if trouble := next((it for it in self.troubles if it[0] in line), None):
                self.troubles.remove(trouble)
                return trouble[1]
            if "token" not in request.match_info:
                if request.headers.get("Authorization") != f"Bot {self._discord.token}":
                    return Refusal(401, 0, "401: Unauthorized").response
                route = self._routes[request.method, request.match_info.get("channel", line)]
                if not (self._overall.spend() and (headers := route.spend())):
                    return too_many(_SECOND)
            try:
                answer = handler(request.match_info, payload)
            except limits.Invalid as fault:
                self.rejected.append(f"{line}: {fault}")
                return Refusal(400, 50035, f"Invalid Form Body: {fault}").response
            except Refusal as refusal:
                return refusal.response
            return as_json(answer, **headers) if answer else web.Response(status=204)

        return handle

    def _application(self, path, payload):
        bot = self._discord.bot
        about = {"id": bot["id"], "name": "Pentacade", "description": "", "icon": None}
        flags = {"bot_public": False, "bot_require_code_grant": False}
        return about | flags | {"owner": bot, "verify_key": ""}

    def _set_commands(self, path, commands):
        for command in commands:
            limits.check_command(command)
        self._creations += sum(command["name"] not in self.commands for command in commands)
        limits.require(self._creations <= 200, "more than 200 commands created in a day")
        ids = {"id": self._discord.new_id(), "application_id": path["app"]}
        self.commands = {command["name"]: command | ids for command in commands}
        return list(self.commands.values())

    def _post(self, path, payload):
        if path["channel"] in self.shut:
            raise Refusal(403, 50007, "Cannot send messages there")
        if payload.get("enforce_nonce") and (sent := self._nonces.get(payload["nonce"])):
            return sent
        message = self._nonces[payload.get("nonce")] = self._create(path["channel"], payload)
        return message

    def _edit(self, path, payload):
        return self._change(self._find(path["message"], path["channel"]), payload)

    def _delete(self, path, payload):
        del self._discord.messages[self._find(path["message"], path["channel"])["id"]]

    def _acknowledge(self, path, response):
        interaction, data = self.interactions[path["token"]], response.get("data", {})
        if interaction.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        if self._discord.now - interaction.sent_at > _ACKNOWLEDGE_WITHIN:
            raise Refusal(404, 10062, "Unknown interaction")
        if response["type"] == REPLY:
            self._follow_up(path, data, is_first=True)
        elif response["type"] == THINK:
            thinking = {"content": "Thinking…", "flags": data.get("flags", 0)}
            interaction.original = self._create(interaction.event["channel_id"], thinking)["id"]
        elif response["type"] == DEFER:
            interaction.original = interaction.event["message"]["id"]
        elif response["type"] == COMPLETIONS:
            limits.check_choices(data["choices"])
        else:
            limits.require(response["type"] == MODAL, "an unknown kind of response")
            limits.check_modal(data)
        interaction.response = response
        interaction.is_answered = response["type"] not in (THINK, DEFER)
        return {"interaction": {"id": path["id"]}}

    def _follow_up(self, path, payload, *, is_first=False):
        """The first after "thinking" takes its place, and is as public as that was."""
        interaction = self.interactions[path["token"]] if is_first else self._live(path)
        messages = self._discord.messages
        is_thinking = not is_first and interaction.response["type"] == THINK
        if is_thinking and not interaction.is_answered and interaction.original in messages:
            message = self._change(self._find(interaction.original), payload)
        else:
            message = self._create(interaction.event["channel_id"], payload)
        interaction.whispers.append(message)
        interaction.is_answered = True
        return message

    def _edit_original(self, path, payload):
        interaction = self._live(path)
        message = self._change(self._find(interaction.original), payload)
        interaction.is_answered = True
        return message

    def _delete_original(self, path, payload):
        interaction = self._live(path)
        message = self._discord.messages.pop(self._find(interaction.original)["id"])
        interaction.is_answered = bool(message["flags"])  # Or a whisper is still to come.

    def _live(self, path):
        interaction = self.interactions[path["token"]]
        if not interaction.response:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self._discord.now - interaction.sent_at > _TOKEN_LASTS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return interaction

    def _find(self, id, channel=None):
        """With a channel it is the bot that asks, and an ephemeral message is beyond its reach."""
        message = self._discord.messages.get(id)
        is_reachable = message and message["channel_id"] == channel and not message["flags"]
        if not (is_reachable if channel else message):
            raise Refusal(404, 10008, "Unknown Message")
        return message

    def _create(self, channel, payload):
        blank = self._discord.blank_message(channel, self._discord.bot)
        return self._change(blank | {"flags": payload.get("flags", 0) & EPHEMERAL}, payload)

    def _change(self, message, payload):
        parts = {"content": "", "embeds": [], "components": [], "attachments": []}
        message = message | {key: payload[key] or parts[key] for key in parts if key in payload}
        limits.check_message(message)
        self.pings += limits.pings_in(payload)
        self._discord.messages[message["id"]] = message
        self._discord.writes.append(message)
        return message


async def _payload(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}
    form = await request.post()
    payload = json.loads(form["payload_json"])
    for attachment in payload["attachments"]:
        data = form[f"files[{attachment['id']}]"].file.read()
        attachment |= {"size": len(data), "url": "", "proxy_url": "", "hex": data.hex()}
    return payload
