"""A term at the shipped academy, set down wherever a test needs it."""

import shutil

from pentacade import games
from pentacade.engine.packs.loader import PackFolder
from pentacade.games.womon import flow
from pentacade.games.womon.bots import trials
from pentacade.games.womon.social import tastes
from pentacade.games.womon.states import State
from pentacade.games.womon.wilds import bestiary
from tests.support.playing import Playing, shipped


class Term(Playing):
    """It begins at the first planner. Special events are switched off unless asked for."""

    def __init__(self, seed=1, *, referee=None, events=False):
        super().__init__(referee or shipped("womon"), seed)
        self("continue", "continue", "name Sam", "choose cap", "choose clerk")
        if not events:
            self.given(events=set(self.referee.pack.events))

    @property
    def screen(self):
        return self["screen"]

    @property
    def tamer(self):
        return self.peek().tamer

    def given(self, **fields):
        return self.change(lambda turn: [setattr(turn.tamer, *field) for field in fields.items()])

    def change(self, change):
        self.arrange(change)
        return self

    def knowing(self, person, bond, **tie):
        def acquaint(turn):
            turn.society.regard[person]["you"] = bond
            for field, value in {"is_met": True, **tie}.items():
                setattr(tastes.tie(turn, person), field, value)

        return self.change(acquaint)

    def at(self, activity, *company):
        """At the start of a morning's activity, with these people."""
        self.change(lambda turn: turn.tamer.expected.update({activity: list(company)}))
        self(f"morning {activity}", "begin")
        return self

    def holding(self, *cards):
        return self.change(
            lambda turn: setattr(turn.outing, "hand", [tuple(c.split()) for c in cards])
        )

    def meeting(self, species, **treats):
        def meet(turn):
            turn.tamer.treats = {id.replace("_", "-"): count for id, count in treats.items()}
            trials.face(turn, turn.pack.species[species])
            turn.outing.hours = 4

        return self.change(meet)

    def with_party(self, *species):
        def tame(turn):
            turn.tamer.party = list(species)
            for id in species:
                bestiary.page(turn, id).tamed_on = 1

        return self.change(tame)

    def answer_its_mood(self, *, rightly=True):
        verbs = {"wary": "soothe", "playful": "romp", "proud": "admire"}
        mood = self.tamer.outing.encounter.mood
        return self(next(verb for it, verb in verbs.items() if (it == mood) == rightly))

    def on_the_last_day(self):
        def skip(turn):
            turn.tamer.day, turn.tamer.state = 28, State.DAY_END
            turn.go(State.TRIAL)
            flow.advance(turn)

        return self.change(skip)


class Academy:
    """A copy of the shipped pack, to edit."""

    def __init__(self, path):
        self.path = shutil.copytree(games.shipped_pack("womon"), path)

    def edit(self, file, old, new):
        before = (self.path / file).read_text()
        assert old in before
        (self.path / file).write_text(before.replace(old, new))
        return self

    def folder(self):
        return PackFolder(self.path)

    def referee(self):
        return games.referee_for(self.folder())
