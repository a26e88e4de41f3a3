"""Commands that are nearly right, and some that are nothing like."""

from tests.support.walkthroughs import any_action

JUNK = [
    *("", " ", ",", "all", "it", "and", "on", "to", "the", "yes", "no", "again", "0", "-1", "3"),
    *(
        "99999999999",
        "²",
        "٣",
        "{0}",
        "%s",
        "```",
        "<h1>",
        "[red]",
        "\x1b[2J",
        "\0",
        "\udcff",
        "🐎",
    ),
    *("루시퍼", "e\u0301", "x" * 1001),
]


def mistyped(game, chance):
    commands = game.referee.game.commands
    verbs = [name for command in commands for name in (command.verb, *command.synonyms)]
    parts = any_action(game, chance).split()
    at = chance.randrange(len(parts))
    match chance.randrange(8):
        case 0:
            parts[0] = chance.choice(verbs)
        case 1:
            parts.insert(chance.randint(0, len(parts)), chance.choice(JUNK))
        case 2:
            parts[at] = parts[at][: chance.randrange(len(parts[at]))]
        case 3:
            parts += [
                chance.choice(("on", "to", ",", "and")),
                *any_action(game, chance).split()[1:],
            ]
        case 4:
            parts = [chance.choice(verbs), *chance.sample(JUNK, chance.randrange(3))]
        case 5:
            parts = [
                chance.choice(verbs),
                *(game.text.split() or [""])[-chance.randint(1, 40) :][:2],
            ]
        case 6:
            parts[at] = "".join(chance.sample(parts[at].upper(), len(parts[at].upper())))
        case _:
            parts = parts[1:]
    return " ".join(parts)
