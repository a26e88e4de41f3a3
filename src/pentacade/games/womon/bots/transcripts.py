"""What a term was like to read and to listen to."""

import re
from collections import Counter
from dataclasses import dataclass, field

from pentacade.engine.view import Prose, Reply

_SENTENCE = re.compile(r"[^.!?]+[.!?]+")
_LEAST_WORDS = 3


@dataclass
class Transcript:
    sentences: Counter[str] = field(default_factory=Counter)
    cues: set[str] = field(default_factory=set)

    def note(self, reply: Reply) -> None:
        """Headings, figures and the echo of a plan are not sentences."""
        self.cues.add(reply.view.music)
        for block in reply.log:
            text = "".join(span.text for span in block.spans) if isinstance(block, Prose) else ""
            for sentence in _SENTENCE.findall(text.rpartition(": ")[2]):
                if len(sentence.split()) >= _LEAST_WORDS and not re.search(r"\d", sentence):
                    self.sentences[sentence.strip(' "')] += 1
