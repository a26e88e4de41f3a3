"""A pack's music, which the browser synthesises: its notation, and the score read from that."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Struct
from pydantic import AfterValidator, Field, model_validator

from pentacade.engine.packs.fields import Change, Line, Model, Percent, mistake, mistakes

HOLD, REST = "-", "."
MOST_BARS = 64
LONGEST_MOOD = 21
LOWEST, HIGHEST = "C3", "C7"

_METRES = {"2/4": (4, 2), "3/4": (6, 2), "4/4": (8, 2), "6/8": (6, 3)}
"""The steps in a bar and in a beat. A step is an eighth note."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "sus": (0, 5, 7)}
_NOTE = re.compile("([A-G])([#b]?)([0-9])")
_CHORD = re.compile(f"([A-G])([#b]?)({'|'.join(_CHORDS)})")
_STROKES = {
    "bass": ("1", "3", "5", "8"),
    "harp": ("1", "3", "5", "8", "x"),
    "drums": ("boom", "tap", "tick"),
}


class Note(NamedTuple):
    """Its place and length are in steps. It `plays` a MIDI pitch, or a pattern's stroke."""

    step: int
    length: int
    plays: int | str


class Bar(Struct, frozen=True):
    """The chords share the bar equally. Each is in semitones above C, from its root up."""

    melody: list[Note]
    chords: list[tuple[int, ...]]


class Score(Struct, frozen=True):
    """A tune as a front needs it. A `step` is in seconds, and there are `steps` in a bar."""

    step: float
    steps: int
    voice: str
    bars: list[Bar]
    patterns: dict[str, list[Note]]


class _Slip(Exception):
    """A mistake in one bar."""


def _brief(mood: str) -> str:
    if len(mood) > LONGEST_MOOD:
        raise mistake(f"a mood is at most {LONGEST_MOOD} characters, but this has {len(mood)}")
    return mood


class Tune(Model):
    """The piece for one cue. It loops, and `bass`, `harp` and `drums` repeat in every bar."""

    mood: Annotated[Line, AfterValidator(_brief)]
    """What a front that plays nothing shows."""
    tempo: Annotated[Change, Field(ge=30, le=240)]
    metre: Literal["2/4", "3/4", "4/4", "6/8"] = "4/4"
    voice: Literal["flute", "reed", "fiddle", "horn", "harp", "bell"] = "flute"
    melody: str
    chords: str
    bass: Line = ""
    harp: Line = ""
    drums: Line = ""

    def score(self) -> Score:
        steps, in_a_beat = _METRES[self.metre]
        bars = [
            Bar(self._melody(melody), self._chords(chords))
            for (_, melody), (_, chords) in zip(_bars(self.melody), _bars(self.chords), strict=True)
        ]
        patterns = {part: self._pattern(part, text) for part, text in self._patterns()}
        return Score(60 / self.tempo / in_a_beat, steps, self.voice, bars, patterns)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if found := [*self._slips(), *self._miscounts()]:
            raise mistakes(found)
        return self

    def _slips(self) -> Iterator[tuple[tuple[str | int, ...], str]]:
        for key, read in (("melody", self._melody), ("chords", self._chords)):
            for number, (row, bar) in enumerate(_bars(getattr(self, key)), start=1):
                try:
                    read(bar)
                except _Slip as slip:
                    yield (key, row), f"in bar {number}, {slip}"
        for part, text in self._patterns():
            try:
                self._pattern(part, text)
            except _Slip as slip:
                yield (part,), str(slip)

    def _miscounts(self) -> Iterator[tuple[tuple[str], str]]:
        melody, chords = len(_bars(self.melody)), len(_bars(self.chords))
        if not 1 <= melody <= MOST_BARS:
            yield ("melody",), f"a tune has from 1 to {MOST_BARS} bars, but this has {melody}"
        elif chords != melody:
            yield ("chords",), f"the chords end at bar {chords}, but the melody at bar {melody}"

    def _patterns(self) -> list[tuple[str, str]]:
        return [(part, text) for part in _STROKES if (text := getattr(self, part))]

    def _melody(self, bar: str) -> list[Note]:
        return self._notes(bar, _playable_pitch)

    def _pattern(self, part: str, bar: str) -> list[Note]:
        return self._notes(bar, partial(_stroke, part))

    def _notes(self, bar: str, read: Callable[[str], int | str]) -> list[Note]:
        words, (steps, _) = bar.split(), _METRES[self.metre]
        if len(words) != steps:
            raise _Slip(f"{self.metre} takes {steps} steps to a bar, not {len(words)}")
        notes: list[Note] = []
        for step, word in enumerate(words):
            if word == HOLD:
                if step == 0 or words[step - 1] == REST:
                    raise _Slip(f"'{HOLD}' has no note to hold; a rest is '{REST}'")
                notes[-1] = Note(notes[-1].step, notes[-1].length + 1, notes[-1].plays)
            elif word != REST:
                notes.append(Note(step, 1, read(word)))
        return notes

    def _chords(self, bar: str) -> list[tuple[int, ...]]:
        names, (steps, _) = bar.split(), _METRES[self.metre]
        if steps % len(names):
            raise _Slip(f"{len(names)} chords can't share {steps} steps equally")
        return [_chord(name) for name in names]


class Air(Model):
    """A way of playing any tune, as for the time of day."""

    transpose: Annotated[Change, Field(ge=-12, le=12)] = 0
    """In semitones."""
    pace: Annotated[Change, Field(ge=50, le=200)] = 100
    """A percentage of the tune's tempo."""
    brightness: Percent = 70
    echo: Percent = 20


def _bars(text: str) -> list[tuple[int, str]]:
    """Each with the row that it is on. A bar ends at a bar line or at the end of a row."""
    rows = enumerate(text.split("\n"))
    return [(number, bar) for number, row in rows for bar in row.split("|") if bar.strip()]


def pitch(name: str) -> int:
    """By MIDI's count, in which middle C, `C4`, is 60."""
    if not (note := _NOTE.fullmatch(name)):
        raise _Slip(f"{name!r} is not a note; write one like 'G4', 'F#5' or 'Bb3'")
    return _SEMITONES[note[1]] + _ACCIDENTALS[note[2]] + 12 * (int(note[3]) + 1)


_COMPASS = range(pitch(LOWEST), pitch(HIGHEST) + 1)


def _playable_pitch(name: str) -> int:
    if (found := pitch(name)) not in _COMPASS:
        raise _Slip(f"{name!r} is out of range; a note is from {LOWEST} to {HIGHEST}")
    return found


def _chord(name: str) -> tuple[int, ...]:
    if not (chord := _CHORD.fullmatch(name)):
        raise _Slip(f"{name!r} is not a chord; write one like 'G', 'F#m', 'D7', 'Am7' or 'Dsus'")
    root = (_SEMITONES[chord[1]] + _ACCIDENTALS[chord[2]]) % 12
    return tuple(root + interval for interval in _CHORDS[chord[3]])


def _stroke(part: str, word: str) -> str:
    if word not in _STROKES[part]:
        raise _Slip(f"the {part} can't play {word!r}; use one of {', '.join(_STROKES[part])}")
    return word
