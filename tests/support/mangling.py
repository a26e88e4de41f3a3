"""Random damage to the text of a pack's file, of the kinds that a slip of the hand might do."""

import re

VALUES = [
    *("0", "-1", "1", "999999999", "1" + "0" * 40, "0.5", "nan", "inf", "true", "1999-12-31"),
    *('""', '" "', '"x"', '"{0}"', '"{"', '"%s"', '"`"', '"\\u001b[2J"', '"\\u0000"', '"루시퍼"'),
    *("[]", "[[]]", "[1, 2]", '["x", 1]', "[{}]", "{}", "{ id = 1 }", "{ x = { y = [] } }"),
]
_VALUE = re.compile(r'"{3}.*?"{3}|"[^"\n]*"|\b\d+\b|\[[^][\n=]*\]$|\{[^{}\n]*\}', re.S | re.M)
_KEY = re.compile(r"(?<=[\n .{\[])[a-z][\w-]*(?= =|\.[a-z]|\]\n)")
_ID = re.compile(r'"[a-z0-9-]+"')
_NUMBER = re.compile(r"(?<== )\d+")
_LINE = re.compile(r"^[^#\n].*\n", re.M)
_TABLE = re.compile(r"^\[.*\n(?:[^\[\n].*\n|\n)*", re.M)


def mangled(text, dice):
    """Most of the results are still TOML, so that they get past the parser."""

    def other(pattern):
        return dice.choice(pattern.findall(text) or [""])

    pattern, change = dice.choice(
        [
            (_VALUE, lambda old: dice.choice(VALUES)),
            (_VALUE, lambda old: dice.choice(VALUES)),
            (_VALUE, lambda old: other(_VALUE)),
            (_ID, lambda old: other(_ID)),
            (_NUMBER, lambda old: dice.choice(["0", "1", "100", "1000000000"])),
            (_KEY, lambda old: dice.choice([other(_KEY), old.upper(), old[1:], "id", '""'])),
            (_LINE, lambda old: dice.choice(["", "", old * 2, old[: len(old) // 2], other(_LINE)])),
            (_TABLE, lambda old: dice.choice(["", old.partition("\n")[0] + "\n", "[" + old])),
        ]
    )
    if not (spots := list(pattern.finditer(text))):
        return text[: len(text) // 2]
    spot = dice.choice(spots)
    return text[: spot.start()] + change(spot[0]) + text[spot.end() :]
