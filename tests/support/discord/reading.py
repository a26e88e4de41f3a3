"""Discord's Markdown as its clients read it. Markup that the bot never writes shows as ⟦this⟧."""

import re

_RULES = re.compile(
    r"""
      \\(?P<text>[^0-9A-Za-z\s])
    | ```\n?(?P<block>.+?)\n?```
    | `(?P<code>[^`]+)`
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*
    | <t:(?P<time>\d+):R>
    | (?P<live>
        [`*_] | ~~ | \|\| | <[@\#:a/] | @everyone | @here | \]\( | https?:// | discord\.gg/ | :\w+:
        | ^[ ]*(?:\#{1,3}|-\#|>|>>>|[-*]|\d+\.)[ ]
      )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def read(markdown):
    def shown(found):
        text = found[found.lastgroup]
        return {"bold": read, "live": "⟦{}⟧".format}.get(found.lastgroup, str)(text)

    return _RULES.sub(shown, markdown)


def text_of(message):
    lines = [read(message["content"])]
    for embed in message["embeds"]:
        lines += [read(embed.get("title", "")), read(embed.get("description", ""))]
        lines += [read(field[it]) for field in embed.get("fields", []) for it in ("name", "value")]
        lines.append(embed.get("footer", {}).get("text", ""))
    return "\n".join(line for line in lines if line.strip("\u200b"))
