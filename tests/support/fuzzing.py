"""Damage to files, done by seeded dice."""

from copy import deepcopy

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 2.5, 10**9, 10**40, -(10**40), float("inf"), float("nan")),
    *("", " ", "12", "none", "north", "yes", "look", "all", "the", "-", ",", "a, b", "x" * 3000),
    *("{}", "{0}", "{x", "%s", "`", '"""', "\\", "\n", "\0", "\x1b[2J", "\u200b", "\u202e"),
    *("\ud800", "🐎", "루시퍼", "e\u0301", "../..", "<h1>", "a\n\n b\\ c\t"),
    *([], [[]], [None], [1, "a"], [{}], {}, {"": ""}, {"a": {"b": []}}),
]
_ODD_BYTES = [
    b"\0",
    b"\xff\xfe",
    b"\xef\xbb\xbf",
    b"\x81",
    b"\r",
    b"\n",
    *b"\" ' [ ] { } , = \\".split(),
]


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def _renamed(value, old, new):
    if isinstance(value, dict):
        return {_renamed(k, old, new): _renamed(v, old, new) for k, v in value.items()}
    if isinstance(value, list):
        return [_renamed(it, old, new) for it in value]
    return new if isinstance(value, str) and value == old else value


def reshaped(document, chance, times, odd_values=ODD_VALUES):
    """A copy with values lost, swapped or made odd, and names changed wherever they stand."""
    document = deepcopy(document)
    for _ in range(times):
        slots = list(_slots(document)) or [(document, "")]
        near_the_top = [(document, key) for key in document] or slots
        holder, key = chance.choice(near_the_top if chance.random() < 0.08 else slots)
        other_holder, other_key = chance.choice(slots)
        odd = deepcopy(chance.choice(odd_values))
        match chance.randrange(5) if document else 1:
            case 0:
                del holder[key]
            case 1 | 2:
                holder[key] = odd
            case 3:
                holder[key] = deepcopy(other_holder[other_key])
            case _ if isinstance(name := holder[key], str):
                document = _renamed(document, name, odd if isinstance(odd, str) else str(other_key))
    return document


def corrupted(raw, chance):
    """Bytes cut short, or with a stretch lost, doubled or overwritten."""
    start = chance.randrange(len(raw))
    end = start + chance.choice((1, 1, 3, 40))
    middle = chance.choice(
        (b"", raw[start:end] * 2, chance.choice(_ODD_BYTES), chance.randbytes(2))
    )
    return raw[:start] if chance.random() < 0.1 else raw[:start] + middle + raw[end:]
