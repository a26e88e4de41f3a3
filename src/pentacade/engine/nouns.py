"""Things that a player can name, and matching typed words against them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from pentacade.engine.words import Words, closest, words

_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"))


class Noun(Struct, frozen=True):
    """Something that a player can name. A `secret` one must be typed whole, and is never shown."""

    kind: str
    id: str
    name: str
    also: tuple[str, ...] = ()
    secret: bool = False

    @property
    def unlisted(self) -> "Noun":
        return Noun(self.kind, self.id, self.name, self.also, secret=True)


@lru_cache(maxsize=8192)
def names(noun: Noun) -> tuple[Words, ...]:
    """Every way to say a noun whole, its proper name first."""
    return tuple(words(name) for name in (noun.name, *noun.also, noun.id))


def forms(phrase: Words) -> list[Words]:
    """A phrase, then what it might be the plural of."""
    *start, last = phrase
    singulars = (
        (*start, last.removesuffix(plural) + singular)
        for plural, singular in _PLURALS
        if last.endswith(plural) and len(last) > len(plural) + 1
    )
    return [phrase, *singulars] if last.endswith("s") else [phrase]


def exactly(phrase: Words, nouns: Sequence[Noun]) -> list[Noun]:
    """The nouns that the phrase names in full. The shown beat the secret, and names nicknames."""
    for form in forms(phrase):
        if found := [noun for noun in nouns if form in names(noun)]:
            if len(found) == 1:
                return found
            found = shown(found) or found
            return distinct([noun for noun in found if names(noun)[0] == form] or found)
    return []


def partly(phrase: Words, nouns: Sequence[Noun]) -> list[Noun]:
    """The nouns whose names hold the phrase's words or, failing that, words that begin so."""
    known = [(noun, {word for name in names(noun) for word in name}) for noun in shown(nouns)]
    for form in forms(phrase):
        if found := [noun for noun, vocabulary in known if vocabulary.issuperset(form)]:
            return found
    if len("".join(phrase)) < 2:
        return []
    return [
        noun
        for noun, vocabulary in known
        if all(any(word.startswith(start) for word in vocabulary) for start in phrase)
    ]


def suggestion(phrase: Words, nouns: Sequence[Noun]) -> Noun | None:
    """The noun that the player probably meant."""
    if found := partly(phrase, nouns):
        return found[0]
    spellings = {
        spelling: noun
        for noun in reversed(shown(nouns))
        for name in names(noun)
        for spelling in (" ".join(name), *name)
    }
    spelling = closest(" ".join(phrase), spellings)
    return spellings[spelling] if spelling else None


def shown(nouns: Iterable[Noun]) -> list[Noun]:
    return distinct(noun for noun in nouns if not noun.secret)


def distinct(nouns: Iterable[Noun]) -> list[Noun]:
    return list({(noun.kind, noun.id): noun for noun in nouns}.values())
