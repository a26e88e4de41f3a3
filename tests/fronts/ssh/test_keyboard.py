import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.keys import Keys

from pentacade.fronts.terminal.keys import KeyParser
from tests.support.terminal import Terminal

NO_KEYS = ["\x1b[1M", "\x1b[<;m", "\x1b[<0;9;9M", "\x1b[Mxé!", "\x1b[9;9R", "\x1b[4242~"]


def pressed(*chunks):
    parser = KeyParser()
    keys = [key for chunk in chunks for key in parser.feed(chunk)]
    return [(it.key, it.data) for it in [*keys, *parser.flush()]]


def test_every_known_key_is_what_prompt_toolkit_takes_it_for():
    for sequence in ANSI_SEQUENCES:
        theirs = []
        Vt100Parser(theirs.append).feed_and_flush(sequence)
        assert [key for key, _ in pressed(sequence)] == [it.key for it in theirs]


@pytest.mark.parametrize("sequence", NO_KEYS)
def test_a_sequence_that_is_no_key_is_dropped_whole(sequence):
    assert pressed(f"a{sequence}b") == [("a", "a"), ("b", "b")]


def test_of_a_sequence_that_never_ends_little_is_kept():
    parser = KeyParser()
    assert [parser.feed(text) for text in ("\x1b[", *["12345;" * 20] * 1000)] == [[]] * 1001
    assert len(parser.held) == 32
    assert [it.key for it in parser.feed("\ra")] == [Keys.Enter, "a"]


def test_a_paste_is_one_key_whatever_is_in_it():
    text = "a\x1b[" + "1" * 100 + "M\n"
    assert pressed(f"\x1b[200~{text}\x1b[20", "1~") == [(Keys.BracketedPaste, text)]


@given(
    st.lists(st.sampled_from([*"\x1b[OM1;~Aé\r", "\x1b[", "\x1b[200~", "\x1b[201~"])).map("".join),
    st.integers(0, 40),
)
def test_where_the_text_is_cut_makes_no_difference(text, cut):
    assert pressed(text[:cut], text[cut:]) == pressed(text)


@pytest.mark.parametrize("where", ["ssh", "local"])
def test_stray_sequences_harm_no_screen_and_escape_works_by_itself(ssh, ann, where):
    stray = "".join(NO_KEYS) + "\x1b[" + "1" * 5000 + "~"
    with ssh.screen(keys=["key"]) if where == "ssh" else Terminal() as terminal:
        terminal.shows("Play SPRQ")
        terminal.type(f"{stray}b")
        terminal.shows("Next board")
        terminal.type("\x1b")
        terminal.shows("Play SPRQ")
        terminal.type(f"1buy {stray}soup\r")
        terminal.shows("Carrying 1/10")
        assert b"Traceback" not in terminal.output
