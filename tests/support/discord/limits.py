"""What Discord refuses, from its API's documentation. The library checks little of it."""

import re

ROW, BUTTON, SELECT, TEXT_INPUT = 1, 2, 3, 4


class Invalid(Exception):
    pass


def require(is_so, what):
    if not is_so:
        raise Invalid(what)


def length(text):
    """In UTF-16's units, the stricter of the two ways in which Discord is said to count."""
    return len((text or "").encode("utf-16-le")) // 2


def sized(text, least, most, what):
    require(length((text or "").strip()) >= least, f"{what} is empty")
    require(length(text) <= most, f"{what} has {length(text)} characters, and may have {most}")
    return length(text)


def check_message(message):
    sized(message["content"], 0, 2000, "the content")
    require(message["content"].strip() or message["embeds"], "the message is empty")
    require(len(message["embeds"]) <= 10, "more than 10 embeds")
    total = sum(check_embed(embed, message["attachments"]) for embed in message["embeds"])
    require(total <= 6000, f"the embeds have {total} characters")
    check_components(message["components"])


def check_embed(embed, attachments):
    """Returns how many characters it has."""
    require(len(fields := embed.get("fields", [])) <= 25, "more than 25 fields")
    if thumbnail := embed.get("thumbnail"):
        names = [f"attachment://{file['filename']}" for file in attachments]
        require(thumbnail["url"] in names, "the thumbnail isn't attached")
    return (
        sized(embed.get("title"), 0, 256, "a title")
        + sized(embed.get("description"), 0, 4096, "a description")
        + sized(embed.get("author", {}).get("name"), 0, 256, "an author")
        + sized(embed.get("footer", {}).get("text"), 0, 2048, "a footer")
        + sum(sized(field["name"], 1, 256, "a field's name") for field in fields)
        + sum(sized(field["value"], 1, 1024, "a field's value") for field in fields)
    )


def check_components(rows):
    require(len(rows) <= 5, "more than 5 rows")
    for row in rows:
        kinds = [it["type"] for it in row["components"]]
        are_buttons = 1 <= len(kinds) <= 5 and set(kinds) == {BUTTON}
        require(row["type"] == ROW and (are_buttons or kinds == [SELECT]), f"a row of {kinds}")
    components = [it for row in rows for it in row["components"]]
    for component in components:
        sized(component["custom_id"], 1, 100, "a custom_id")
        if component["type"] == BUTTON:
            sized(component["label"], 1, 80, "a button's label")
        else:
            check_select(component)
    require(len({it["custom_id"] for it in components}) == len(components), "a custom_id twice")


def check_select(select):
    require(1 <= len(options := select["options"]) <= 25, f"{len(options)} options")
    sized(select.get("placeholder"), 0, 150, "a placeholder")
    for option in options:
        sized(option["label"], 1, 100, "an option's label")
        sized(option["value"], 1, 100, "an option's value")
        sized(option.get("description"), 0, 100, "an option's description")
    require(len({it["value"] for it in options}) == len(options), "an option's value twice")


def check_modal(modal):
    sized(modal["title"], 1, 45, "a modal's title")
    sized(modal["custom_id"], 1, 100, "a custom_id")
    require(1 <= len(modal["components"]) <= 5, "a modal has 1 to 5 rows")
    for row in modal["components"]:
        (field,) = row["components"]
        require(field["type"] == TEXT_INPUT, "a modal's row holds a text input")
        sized(field["label"], 1, 45, "a field's label")
        require(field.get("max_length", 4000) <= 4000, "a field takes at most 4,000 characters")


def check_choices(choices):
    require(len(choices) <= 25, "more than 25 choices")
    for choice in choices:
        sized(choice["name"], 1, 100, "a choice's name")
        sized(choice["value"], 1, 100, "a choice's value")


def check_command(command):
    """Or one of its options."""
    require(re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]), "a command's name")
    sized(command["description"], 1, 100, "a command's description")
    check_choices(command.get("choices", []))
    for option in command.get("options", []):
        check_command(option)


def pings_in(payload):
    """Every mention is parsed unless the request says otherwise, in an edit too."""
    if payload.get("allowed_mentions") == {"parse": []}:
        return []
    return re.findall(r"@everyone|@here|<@[!&]?\d+>", payload.get("content") or "")
