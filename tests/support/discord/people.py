"""Someone at a Discord client. They can use only what the bot has put in front of them."""

from discord import Permissions

from tests.support.discord.gateway import MESSAGE_CONTENT
from tests.support.discord.limits import BUTTON, SELECT
from tests.support.discord.reading import text_of
from tests.support.discord.rest import Interaction
from tests.support.serving import eventually

SLASH, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


def components_of(message, kind):
    return [it for row in message["components"] for it in row["components"] if it["type"] == kind]


class Person:
    """A method that returns an event sends nothing. The others wait for the bot's answer."""

    def __init__(self, discord, user, channel, manages):
        self.user = user
        self.channel = channel
        self.bot_may = Permissions(view_channel=True, send_messages=True, embed_links=True)
        self._may = Permissions(manage_guild=manages)
        self._discord = discord

    def in_private(self):
        return Person(self._discord, self.user, self._discord.new_id(), False)

    @property
    def screen(self):
        """The newest message that has their buttons."""
        messages = reversed(list(self._discord.messages.values()))
        return next(it for it in messages if self._is_mine(it))

    @property
    def sees(self):
        return text_of(self.screen)

    @property
    def buttons(self):
        return [it["label"] for it in components_of(self.screen, BUTTON) if not it["disabled"]]

    @property
    def options(self):
        return [option for it in components_of(self.screen, SELECT) for option in it["options"]]

    def slash(self, name, **options):
        return self.send(self.slash_event(name, **options))

    def is_told(self, name, **options):
        """What a slash command answers, which must be for their eyes alone."""
        (whisper,) = self.slash(name, **options).whispers
        assert whisper["flags"]
        return text_of(whisper)

    def do(self, *lines):
        for line in lines:
            self.slash("do", command=line)
        return self.sees

    def completions(self, begun, name="do", option="command"):
        event = self.slash_event(name, **{option: begun}) | {"type": AUTOCOMPLETE}
        event["data"]["options"][0]["focused"] = True
        return [choice["value"] for choice in self.send(event).response["data"]["choices"]]

    def press(self, label, message=None):
        return self.send(self.press_event(label, message))

    def pick(self, option):
        return self.send(self.pick_event(option))

    def type(self, line):
        modal = self.press("Type…", message := self.screen).response["data"]
        (row,) = modal["components"]
        filled = row | {"components": [row["components"][0] | {"value": line}]}
        data = {"custom_id": modal["custom_id"], "components": [filled]}
        return self.send(self._event(MODAL_SUBMIT, data, message))

    def say(self, text):
        """It doesn't wait, since the bot may have nothing to say."""
        self._discord.run(self._discord.gateway.send("MESSAGE_CREATE", event := self.line(text)))
        return event

    def command(self, text):
        """A message that the bot answers. Returns what it then shows."""
        before = len(self._discord.writes)
        self.say(text)
        eventually(lambda: len(self._discord.writes) > before)
        return text_of(self._discord.writes[before])

    def deliver(self, event):
        interaction = self.expect(event)
        self._discord.run(self._discord.gateway.send("INTERACTION_CREATE", event))
        return interaction

    def expect(self, event):
        interactions = self._discord.rest.interactions
        return interactions.setdefault(event["token"], Interaction(event, self._discord.now))

    def send(self, event):
        interaction, rejected = self.deliver(event), self._discord.rest.rejected
        eventually(lambda: interaction.is_answered or rejected)
        assert not rejected
        return interaction

    def slash_event(self, name, **options):
        command = self._discord.rest.commands[name]
        kinds = {option["name"]: option["type"] for option in command["options"]}
        given = [{"name": key, "type": kinds[key], "value": it} for key, it in options.items()]
        return self._event(SLASH, {"id": command["id"], "name": name, "type": 1, "options": given})

    def press_event(self, label, message=None):
        buttons = components_of(message := message or self.screen, BUTTON)
        button = next(it for it in buttons if it["label"].startswith(label) and not it["disabled"])
        data = {"custom_id": button["custom_id"], "component_type": BUTTON}
        return self._event(COMPONENT, data, message)

    def pick_event(self, option):
        (select,) = components_of(message := self.screen, SELECT)
        data = {"custom_id": select["custom_id"], "component_type": SELECT}
        return self._event(COMPONENT, data | {"values": [option["value"]]}, message)

    def line(self, text):
        discord = self._discord
        is_meant = not self._guild or f"<@{discord.bot['id']}>" in text
        is_legible = is_meant or discord.gateway.intents & MESSAGE_CONTENT
        content = {"content": text if is_legible else "", "mentions": [], "mention_roles": []}
        return discord.blank_message(self.channel, self.user) | content | self._guild

    @property
    def _guild(self):
        guild = self._discord.guild
        is_in_it = any(channel["id"] == self.channel for channel in guild["channels"])
        return {"guild_id": guild["id"]} if is_in_it else {}

    def _event(self, kind, data, message=None):
        id = self._discord.new_id()
        member = {"user": self.user, "roles": [], "flags": 0, "permissions": str(self._may.value)}
        channel = {"id": self.channel, "type": 0, "name": "a-channel", "position": 0}
        return {
            "id": id,
            "application_id": self._discord.bot["id"],
            "type": kind,
            "token": f"token-{id}",
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "app_permissions": str(self.bot_may.value),
            "data": data,
            "channel_id": self.channel,
            "channel": channel if self._guild else {"id": self.channel, "type": 1},
            **({"member": member, **self._guild} if self._guild else {"user": self.user}),
            **({"message": message} if message else {}),
        }

    def _is_mine(self, message):
        owners = {it["custom_id"].split(":")[1] for it in components_of(message, BUTTON)}
        return message["channel_id"] == self.channel and owners == {self.user["id"]}
