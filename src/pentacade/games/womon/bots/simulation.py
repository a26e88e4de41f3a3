"""Bots of several kinds play whole terms, and single encounters and activities are measured."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from statistics import mean, median

from pentacade.engine.estimates import unfinished
from pentacade.engine.reports import Claim, Experiment, Report
from pentacade.games.womon.bots import trials
from pentacade.games.womon.bots.charts import charts
from pentacade.games.womon.bots.students import ALL_ROUNDER, CHARACTERS, RANDOM
from pentacade.games.womon.bots.terms import Term, attend
from pentacade.games.womon.bots.transcripts import Transcript
from pentacade.games.womon.schema.pack import WomonPack

_FULL_CAST, _FULL_TERM = 8, 21
"""With fewer people or days, a pack can't be held to the claims about variety."""
_ENOUGH_SENTENCES, _GRATING = 500, 10
_COMMONEST_SHOWN = 3

_METHOD = (
    "Each run is one term for each kind of bot. They see only the view and never rewind; they "
    "can't read body language or riddles, so they guess at moods and cast only scrolls. The random "
    "one picks among each screen's cards and buttons. Each run also tames every species both "
    "ways, as a new student who knows its page and has every treat, and plays each activity once."
)


def simulate(experiment: Experiment[WomonPack]) -> Report:
    pack, seeds = experiment.pack, experiment.seeds
    played = experiment.map("Playing terms", attend, list(product(seeds, CHARACTERS)))
    terms = {it.name: played[n :: len(CHARACTERS)] for n, it in enumerate(CHARACTERS)}
    held = experiment.map("Taming, and trying activities", trials.hold, seeds)

    claims = [*unfinished("terms", [term.snag for term in played]), *_ending_claims(pack, terms)]
    if pack.wildlife:
        claims += _taming_claims(held)
    if len(pack.activities) > 1:
        claims.append(_activity_claim(trials.mean_yields(held)))
    if len(pack.people) >= _FULL_CAST and pack.figures.days.term >= _FULL_TERM:
        claims.append(_friendship_claim(terms[ALL_ROUNDER.name]))
        claims += _reading_claims(pack, [term.transcript for term in terms[ALL_ROUNDER.name]])
    return Report(
        pack.pack.title,
        [_row(pack, *it) for it in terms.items()],
        claims,
        _METHOD,
        list(charts(pack, terms, held)) if experiment.charted else (),
    )


def _share(terms: Sequence[Term], ending: str) -> float:
    return 100 * mean(term.ending == ending for term in terms)


def _row(pack: WomonPack, name: str, terms: Sequence[Term]) -> dict[str, str | float]:
    shares = (f"{id} {share:.0f}%" for id in pack.endings if (share := _share(terms, id)))
    return {
        "Bot": name,
        "Marks": round(mean(term.marks for term in terms)),
        "Tamed": round(mean(term.tamed for term in terms), 1),
        "Inputs a day": round(mean(term.inputs for term in terms)),
        "Endings": ", ".join(shares),
    }


def _ending_claims(pack: WomonPack, terms: Mapping[str, Sequence[Term]]) -> Iterator[Claim]:
    best = next(iter(pack.endings))
    by_luck = _share(terms[RANDOM.name], best)
    yield Claim(
        f"Random play gets the best ending under 5% of the time ({by_luck:.1f}%)", by_luck < 5
    )
    reached = {term.ending for played in terms.values() for term in played if term.ending}
    yield Claim(
        f"Bots reach every ending ({len(reached)} of {len(pack.endings)})",
        reached == pack.endings.keys(),
    )


def _taming_claims(held: Sequence[trials.Trials]) -> Iterator[Claim]:
    tamings = {
        name: [taming for run in held for taming in run.tamings[name].values()]
        for name in trials.FEEDINGS
    }
    at_once = {name: 100 * mean(n == 1 for n, _ in tried) for name, tried in tamings.items()}
    at_all = {name: 100 * mean(n is not None for n, _ in tried) for name, tried in tamings.items()}
    treats = {name: mean(count for _, count in tried) for name, tried in tamings.items()}
    figures = "; ".join(
        f"{name}: {at_once[name]:.0f}% at the first meeting, {at_all[name]:.0f}% within "
        f"{trials.MOST_MEETINGS}, for {treats[name]:.1f} treats"
        for name in tamings
    )
    is_better = at_once["varying"] > at_once["repeating"]
    yield Claim(f"Varying treats beats repeating the favourite ({figures})", is_better)
    yield Claim("Every species can be tamed", at_all["varying"] == 100)


def _activity_claim(yields: Mapping[str, Mapping[str, float]]) -> Claim:
    winners = {}
    for what in next(iter(yields.values())):
        means = {name: gains[what] for name, gains in yields.items()}
        winners[what] = max(means.items(), key=lambda item: item[1])
    figures = "; ".join(f"{what}: {name} {gain:.1f}" for what, (name, gain) in winners.items())
    is_shared = len({name for name, _ in winners.values()}) > 1
    return Claim(f"No one activity is best for everything ({figures})", is_shared)


def _friendship_claim(terms: Sequence[Term]) -> Claim:
    patterns, usual = {it.friendships for it in terms}, median(len(it.friendships) for it in terms)
    return Claim(
        f"Friendships differ from term to term ({len(patterns)} patterns in {len(terms)} terms, "
        f"with a median of {usual:g} pairs)",
        len(patterns) == len(terms) and usual > 0,
    )


def _reading_claims(pack: WomonPack, transcripts: Sequence[Transcript]) -> Iterator[Claim]:
    fewest = min(len(it.sentences) for it in transcripts)
    yield Claim(
        f"An all-rounder's term shows {_ENOUGH_SENTENCES} different sentences (least: {fewest:,})",
        fewest >= _ENOUGH_SENTENCES,
    )
    seen = sum((it.sentences for it in transcripts), Counter[str]())
    commonest = [(line, n / len(transcripts)) for line, n in seen.most_common(_COMMONEST_SHOWN)]
    figures = "; ".join(f'"{line}" {times:.1f}' for line, times in commonest)
    yield Claim(
        f"No sentence is seen {_GRATING} times in an average term ({figures})",
        all(times < _GRATING for _, times in commonest),
    )
    if tunes := len(pack.tunes):
        cues = median(len(it.cues) for it in transcripts)
        yield Claim(f"A term plays most of the cues ({cues:g} of {tunes})", 2 * cues > tunes)
