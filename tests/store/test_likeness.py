import pytest

from pentacade.store.likeness import likeness

ALIKE = [
    ("Ann", "\N{CYRILLIC CAPITAL LETTER A}nn"),
    ("ann", "\N{GREEK CAPITAL LETTER ALPHA}NN"),
    ("Bob", "B0b"),
    ("Bill", "BI1|"),
    ("Tom", "Torn"),
    ("Zoë", "ZOE\u0308"),
    ("Sam", "\N{FULLWIDTH LATIN CAPITAL LETTER S}\N{MATHEMATICAL BOLD SMALL A}m"),
    ("Ann Lee", "An\u200bn \u3164 Le\ufe0fe"),
    ("Al", "A\N{ARABIC LETTER ALEF}"),
]


@pytest.mark.parametrize(("name", "imitation"), ALIKE)
def test_names_that_look_alike_are_alike(name, imitation):
    assert likeness(name) == likeness(imitation)


def test_names_that_look_different_are_different():
    names = ["Ann", "Anne", "Zoe", "Zoë", "루시퍼", "루시", "🐎", "🐖", "Иван", "Ivan", "李", "林"]
    assert len(set(map(likeness, names))) == len(names)
