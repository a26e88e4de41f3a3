import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.fronts.lines import LineSplitter


def split(*chunks, cr_ends_line=True):
    splitter = LineSplitter(cr_ends_line=cr_ends_line)
    return [line for chunk in (*filter(None, chunks), b"") for line in splitter.feed(chunk)]


@pytest.mark.parametrize(
    "typed",
    [b";\x08look\r", b";\x7flook\r\n", "é\x7flook\n".encode(), b"\xef\xbb\xbflook", b"\x7flook\n"],
)
def test_backspace_and_every_line_ending_give_the_command_once(typed):
    assert split(typed) == ["look"]


def test_in_json_only_a_newline_ends_a_line():
    assert split(b"a\rb\r\n\nc", cr_ends_line=False) == ["a\rb", "", "c"]


def test_an_endless_line_is_cut_but_stays_too_long():
    long, short = split(b"x" * 100_000 + b"\x7f" * 50 + b"\nlook\n")
    assert (1000 < len(long) < 1010, short) == (True, "look")


@given(st.binary(max_size=40), st.integers(0, 40))
def test_where_the_bytes_are_cut_makes_no_difference(data, cut):
    assert split(data[:cut], data[cut:]) == split(data)
