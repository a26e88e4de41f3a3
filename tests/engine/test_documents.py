from typing import ClassVar

import pytest

from pentacade.engine.documents import Document, Stored, decode, encode
from pentacade.engine.errors import Failure


class Purse(Document):
    kind: ClassVar[str] = "purse"
    upgrades: ClassVar = (
        lambda old: {"dollars": old["money"]},
        lambda old: {"cents": old["dollars"] * 100},
    )
    cents: int = 0
    coins: dict[str, int] = {}
    mints: set[str] = set()


@pytest.mark.parametrize("old", [Stored(1, b'{"money":2}'), Stored(2, b'{"dollars":2}')])
def test_an_old_document_is_upgraded_on_load(old):
    assert encode(decode(Purse, old)) == Stored(3, b'{"cents":200}')


def test_a_newer_document_is_refused():
    with pytest.raises(Failure, match="newer Pentacade"):
        decode(Purse, Stored(4, b"{}"))


@pytest.mark.parametrize("body", [b"", b"{", b'{"cents":"many"}', b'{"mints":["\xff"]}'])
def test_a_damaged_document_is_named(body):
    with pytest.raises(Failure, match="damaged: its purse record"):
        decode(Purse, Stored(3, body))


def test_equal_documents_have_equal_bytes():
    one = Purse(coins={"a": 1, "b": 2}, mints={"x", "y", "z"})
    other = Purse(coins={"b": 2, "a": 1}, mints={"z", "y", "x"})
    assert encode(one) == encode(other)
