"""An encounter: winning a monster over with talk and treats, before its temper goes."""

from typing import NamedTuple

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import separated
from pentacade.engine.view import Beat, Span
from pentacade.games.womon import effects
from pentacade.games.womon.documents import Encounter, Gift
from pentacade.games.womon.schema.monsters import MOODS, Mood, Quirk, Species, Taste, Treat
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import appetite, bestiary, companions, party

ANSWERS: dict[str, Mood] = {"soothe": "wary", "romp": "playful", "admire": "proud"}
VERBS = {mood: verb for verb, mood in ANSWERS.items()}
TRUST, TEMPER = "trust", "temper"
"""The ids of their meters."""
CALMED, MISREAD, DISGUSTED = -2, 2, 3
"""What each does to its temper."""
_PLACES = 4
"""A history is rounded, so that it is the same on every machine."""
_HANDLING_LEVELS_A_POINT = 2


class Helping(NamedTuple):
    """What giving a treat now would do."""

    history: float
    pull: float
    trust: int


def encounter(turn: Turn) -> Encounter:
    assert turn.outing.encounter
    return turn.outing.encounter


def monster(turn: Turn) -> Species:
    return bestiary.species(turn, encounter(turn).species)


def quirk(turn: Turn) -> Quirk:
    return turn.pack.quirks[turn.pack.species[encounter(turn).species].quirk]


def trust_needed(turn: Turn) -> int:
    return turn.pack.rank_of(monster(turn)).trust


def temper_limit(turn: Turn) -> int:
    calming = sum(it.temper for it in companions.helps(turn))
    return max(1, turn.pack.rank_of(monster(turn)).temper + quirk(turn).temper) + calming


def approach(turn: Turn, species: Species, extra_moves: int) -> None:
    patience = turn.pack.rank_of(species).patience + turn.pack.quirks[species.quirk].patience
    turn.outing.encounter = Encounter(species.id, max(1, patience) + extra_moves)
    turn.go(State.ENCOUNTER)


def begin(turn: Turn) -> None:
    species = monster(turn)
    page = bestiary.page(turn, species.id)
    turn.narrate(turn.wording(species.again) if page.meetings else species.meeting)
    page.meetings += 1
    bestiary.learn_more(turn, species, sum(it.facts for it in companions.helps(turn)))
    _change_mood(turn)


def _change_mood(turn: Turn) -> None:
    now = encounter(turn)
    now.mood = turn.dice.pick(MOODS)
    now.tell = turn.wording(getattr(monster(turn).tells, now.mood))


def _clock(turn: Turn) -> int:
    """The turn of the next move. Each move with this monster is one, and so is each night."""
    return bestiary.notes_on(turn, encounter(turn).species).moves + turn.tamer.day


def helping(turn: Turn, treat: Treat) -> Helping:
    species, history = monster(turn), 1.0
    if last := bestiary.notes_on(turn, species.id).gifts.get(treat.id):
        turns, fading = _clock(turn) - last.turn, quirk(turn).memory / 100
        history = appetite.history_after(last.history, turns, fading, rich=treat.rich)
        history = round(history, _PLACES)
    liking = turn.pack.figures.field.liking[species.taste_for(treat.flavour)][treat.rich]
    pull = appetite.pull(history)
    return Helping(history, pull, round(liking * pull))


def talk_earns(turn: Turn) -> int:
    """Half as much each time, until there has been a treat."""
    earned = turn.pack.figures.field.talk + turn.level("handling") // _HANDLING_LEVELS_A_POINT
    earned += sum(it.talk for it in companions.helps(turn))
    return earned * quirk(turn).talk // 100 >> encounter(turn).talked


def plain_mood(turn: Turn) -> Mood | None:
    """Its mood, if the player has learned to read it."""
    now = encounter(turn)
    is_told = any(it.reads_moods for it in companions.helps(turn))
    return now.mood if is_told or bestiary.knows_mood(turn, now.species, now.mood) else None


def known_taste(turn: Turn, treat: Treat) -> Taste | None:
    is_known = treat.flavour in bestiary.notes_on(turn, encounter(turn).species).flavours
    return monster(turn).taste_for(treat.flavour) if is_known else None


def carried(turn: Turn) -> list[Treat]:
    return [treat for id, treat in turn.pack.treats.items() if id in turn.tamer.treats]


def treats(turn: Turn) -> list[Noun]:
    """Those that aren't carried are understood too, so that the refusal can say so."""
    if turn.state != State.ENCOUNTER:
        return []
    nouns, eaters = [], ("it", monster(turn).name)
    for id, treat in turn.pack.treats.items():
        nouns.append(Noun("treat", id, treat.name, treat.also, secret=id not in turn.tamer.treats))
        nouns += (Noun("treat", id, treat.name, (f"{it} {treat.name}",), True) for it in eaters)
    return nouns


def the_monster(turn: Turn) -> list[Noun]:
    """Whichever is being tamed or fought."""
    outing = turn.tamer.outing
    if not (met := outing and (outing.fight or outing.encounter)):
        return []
    species = turn.pack.species[met.species]
    return [Noun("monster", species.id, species.name, (*species.also, "monster", "it", "foe"))]


def give_treat(turn: Turn, order: Order) -> None:
    if len(order.picks) > 1 or (order.picks[0].count or 1) > 1:
        raise Refusal("One treat at a time, to see how it takes it. `again` offers another.")
    treat, species, asides = turn.pack.treats[order.noun.id], monster(turn), turn.pack.story.asides
    if treat.id not in turn.tamer.treats:
        raise Refusal(f"You have no {treat.name} left.")
    given, taste = helping(turn, treat), species.taste_for(treat.flavour)
    effects.add(turn.tamer.treats, treat.id, -1)
    bestiary.page(turn, species.id).gifts[treat.id] = Gift(given.history, _clock(turn))
    lines = {
        "loves": species.relishes,
        "likes": asides.enjoys,
        "indifferent": asides.nibbles,
        "hates": species.spurns,
    }[taste]
    is_sated = given.pull < 1 and taste != "hates"
    turn.say(turn.sentence(asides.sated if is_sated else lines, name=bestiary.called(species)))
    bestiary.learn(turn, species, treat.flavour)
    encounter(turn).talked = 0
    _finish_move(turn, given.trust, DISGUSTED if taste == "hates" else quirk(turn).excitement)


def talk(turn: Turn, order: Order) -> None:
    species, asides, mood = monster(turn), turn.pack.story.asides, encounter(turn).mood
    name = bestiary.called(species)
    bestiary.page(turn, species.id).moods.add(mood)
    if ANSWERS[order.verb] == mood:
        lines = {"wary": asides.soothed, "playful": asides.romped, "proud": asides.admired}[mood]
        turn.say(turn.sentence(lines, name=name))
        earned = talk_earns(turn)
        encounter(turn).talked += 1
        _finish_move(turn, earned, CALMED)
    else:
        turn.say(turn.sentence(asides.misread, name=name), Span(f" It was {mood}.", "warning"))
        _finish_move(turn, 0, MISREAD)


def _finish_move(turn: Turn, trust: int, temper: int) -> None:
    now, species = encounter(turn), monster(turn)
    page, temper = bestiary.page(turn, species.id), max(temper, -now.temper)
    page.moves += 1
    page.trust = min(trust_needed(turn), page.trust + trust)
    now.moves += 1
    now.temper += temper
    turn.beats.append(Beat("mend", TRUST, trust))
    notes = [Span(f"Trust\xa0{trust:+}", "good" if trust else "faint")]
    notes += [Span(f"temper\xa0{temper:+}", "bad" if temper > 0 else "good")] if temper else []
    turn.say(*separated(notes), tight=True)

    if page.trust >= trust_needed(turn):
        _tame(turn, species)
    elif now.temper >= temper_limit(turn):
        snaps = turn.sentence(turn.pack.story.asides.snaps, name=bestiary.called(species))
        turn.say(snaps, tone="bad")
        companions.take_cover(turn)
        _part(turn, State.COMBAT)
    elif now.moves >= now.patience:
        turn.say(turn.sentence([species.leaves]))
        _part(turn, State.EXPLORING)
    else:
        _change_mood(turn)


def back_away(turn: Turn) -> None:
    turn.say(f"You back away from {bestiary.called(monster(turn))}.")
    _part(turn, State.EXPLORING)


def _part(turn: Turn, following: State) -> None:
    """It keeps some of its trust for next time. In the trial there is no next time."""
    if turn.is_the_trial:
        turn.go(State.TRIAL)
        return
    species = monster(turn)
    page = bestiary.page(turn, species.id)
    if not any(it.keeps_trust for it in companions.helps(turn)):
        page.trust = page.trust * turn.pack.figures.field.trust_kept // 100
    if following == State.EXPLORING:
        kept = f", and will remember you ({page.trust} trust)" if page.trust else ""
        turn.outing.news.append(f"{bestiary.subject(species)} is still wild{kept}.")
    turn.go(following)


def _tame(turn: Turn, species: Species) -> None:
    turn.narrate(species.tamed)
    turn.feat("tame", species.id, species.rank)
    if encounter(turn).moves == encounter(turn).patience:
        turn.feat("tame-late", species.id)
    if turn.is_the_trial:
        turn.go(State.TRIAL)
        return
    rate = turn.pack.figures.field.bounty + sum(it.bounty for it in companions.helps(turn))
    bounty = species.rank * rate
    turn.tamer.groats += bounty
    page = bestiary.page(turn, species.id)
    page.tamed_on, page.gifts, page.knows_nature = turn.tamer.day, {}, True
    page.flavours.update(turn.pack.flavours)
    name = bestiary.called(species)
    turn.say(f"You have tamed {name}! The academy pays {bounty} groats.", tone="good")
    party.enlist(turn, species)
    effects.practise(turn, "handling", 1)
    companions.share_a_taming(turn)
    turn.outing.news.append(f"You tamed {name}.")
    turn.post_notice(f"tamed {name} on day {turn.tamer.day}")
    turn.go(State.EXPLORING)
