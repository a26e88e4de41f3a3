"""Party combat, when an encounter has gone badly. Nobody is hurt for long."""

from pentacade.engine.commands import Order
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised
from pentacade.engine.view import Beat, Span
from pentacade.games.womon import effects
from pentacade.games.womon.documents import Fight
from pentacade.games.womon.schema.ids import YOU
from pentacade.games.womon.schema.monsters import Shift, Species
from pentacade.games.womon.states import State
from pentacade.games.womon.turn import Turn
from pentacade.games.womon.wilds import bestiary, companions, party
from pentacade.games.womon.wilds.party import Member

FURY = "fury"
"""The id of its meter."""
RALLY = 2
_HEAVY_EVERY = 3


def fight(turn: Turn) -> Fight:
    assert turn.outing.fight
    return turn.outing.fight


def foe(turn: Turn) -> Species:
    """With the nature that it has now."""
    species = turn.pack.species[fight(turn).species]
    return species.revised(nature=shift.nature) if (shift := _shift(turn)) else species


def _shift(turn: Turn) -> Shift | None:
    """The last that it has made."""
    shifts = turn.pack.species[fight(turn).species].shifts
    heavy_blows = (fight(turn).round - 1) // _HEAVY_EVERY
    return shifts[(heavy_blows - 1) % len(shifts)] if shifts and heavy_blows > 0 else None


def selected(turn: Turn) -> Member:
    return party.members(turn)[fight(turn).selected]


def target(turn: Turn) -> Member:
    return party.members(turn)[fight(turn).target]


def begin(turn: Turn) -> None:
    """Against the monster that was being tamed or, if there is none, the trial's champion."""
    met = turn.outing.encounter
    species = turn.pack.species[met.species if met else turn.pack.story.trial.champion]
    turn.outing.fight = Fight(species.id, turn.pack.rank_of(species).fury, YOU, YOU)
    _next_round(turn)


def is_heavy(turn: Turn) -> bool:
    return fight(turn).round % _HEAVY_EVERY == 0


def _with_advantage(turn: Turn, power: int, nature: str, against: str) -> int:
    return power * 3 // 2 if nature and turn.pack.natures[nature].beats == against else power


def blow(turn: Turn, member: Member, *, guarded: bool = False) -> int:
    """What the foe's next blow would do to them."""
    if fight(turn).is_staggered:
        return 0
    power = turn.pack.rank_of(foe(turn)).power * (2 if is_heavy(turn) else 1)
    return _with_advantage(turn, power, foe(turn).nature, member.nature) // (2 if guarded else 1)


def would_floor_you(turn: Turn) -> bool:
    """Whether its next blow would end the fight, unless someone else takes it."""
    you = party.members(turn)[YOU]
    return fight(turn).target == YOU and blow(turn, you) >= party.health_of(turn, you)


def strength(turn: Turn, member: Member) -> int:
    """What their strike would do to its fury."""
    return _with_advantage(turn, member.power + fight(turn).rally, member.nature, foe(turn).nature)


def ready(turn: Turn) -> list[Member]:
    """Whoever acted last is winded, unless there is nobody else."""
    standing = party.standing(turn)
    return [member for member in standing if member.id != fight(turn).winded] or standing


def members(turn: Turn) -> list[Noun]:
    found = party.members(turn).values()
    return [
        Noun("member", it.id, it.name, ("me", "myself") if it.id == YOU else ()) for it in found
    ]


def typed(member: Member) -> str:
    """As the player would name them in a command."""
    return "myself" if member.id == YOU else member.name


def select(turn: Turn, order: Order) -> None:
    member = party.members(turn)[order.noun.id]
    if member not in ready(turn):
        state = "winded" if party.health_of(turn, member) else "down"
        verb = "are" if member.id == YOU else "is"
        raise Refusal(f"{capitalised(_called(member))} {verb} {state}.")
    fight(turn).selected = member.id
    if order.verb == "select":
        turn.say(f"Selected: {member.name}.", tone="faint")


def _actor(turn: Turn, order: Order) -> Member:
    if order.picks and order.noun.kind == "member":
        select(turn, order)
    return selected(turn)


def strike(turn: Turn, order: Order) -> None:
    member = _actor(turn, order)
    asides = turn.pack.story.asides
    lines = asides.you_strike if member.id == YOU else asides.ally_strikes
    turn.say(turn.sentence(lines, name=_called(member)), wear_down(turn, strength(turn, member)))
    _answer(turn, member)


def guard(turn: Turn, order: Order) -> None:
    member = _actor(turn, order)
    turn.say(f"{capitalised(_called(member))} {'stand' if member.id == YOU else 'stands'} guard.")
    _answer(turn, member, is_guarding=True)


def has_trick(turn: Turn, member: Member) -> bool:
    return member.trick is not None and member.id not in fight(turn).tricked


def trick(turn: Turn, order: Order) -> None:
    member, now = _actor(turn, order), fight(turn)
    if not (member.trick and has_trick(turn, member)):
        raise Refusal(
            "A trick works once in a fight." if member.trick else "Only monsters have tricks."
        )
    now.tricked.add(member.id)
    match member.trick.does:
        case "mend":
            party.mend(turn, 2 * member.power)
            result = Span(f" Everyone\xa0+{2 * member.power}", "good")
        case "rally":
            now.rally += RALLY
            result = Span(f" Every strike\xa0+{RALLY}", "good")
        case "pounce":
            result = wear_down(turn, 2 * strength(turn, member))
        case "stun":
            now.is_staggered = True
            result = wear_down(turn, strength(turn, member))
    turn.say(capitalised(member.trick.line), result)
    _answer(turn, member)


def wear_down(turn: Turn, amount: int) -> Span:
    fight(turn).fury = max(0, fight(turn).fury - amount)
    bestiary.page(turn, foe(turn).id).knows_nature = True
    turn.beats.append(Beat("hit", FURY, amount))
    return Span(f" Fury\xa0-{amount}", "good")


def _answer(turn: Turn, actor: Member, *, is_guarding: bool = False) -> None:
    """The foe's half of a round. A heavy blow that is guarded throws it off its stride."""
    now, species = fight(turn), foe(turn)
    if not now.fury:
        win(turn)
        return
    if now.is_staggered:
        now.is_staggered = False
        turn.say(f"{bestiary.subject(species)} is off balance.", tone="faint", tight=True)
    else:
        victim = actor if is_guarding else target(turn)
        _land(turn, victim, blow(turn, victim, guarded=is_guarding))
        now.is_staggered = is_guarding and is_heavy(turn)
    now.winded = actor.id
    if party.health_of(turn, party.members(turn)[YOU]):
        _next_round(turn)
    else:
        _lose(turn)


def _land(turn: Turn, victim: Member, damage: int) -> None:
    species, damage = foe(turn), min(damage, party.health_of(turn, victim))
    effects.add(turn.outing.wounds, victim.id, damage)
    turn.beats.append(Beat("hit", victim.id, damage))
    name = species.heavy_blow if is_heavy(turn) else species.blow
    fall = "" if party.health_of(turn, victim) else ", and down"
    hurt = Span(f"{victim.name}\xa0-{damage}{fall}", "bad")
    turn.say(f"{bestiary.subject(species)}'s {name}: ", hurt, tight=True)


def _next_round(turn: Turn) -> None:
    now = fight(turn)
    was_heavy = is_heavy(turn)
    now.round += 1
    if was_heavy and (shift := _shift(turn)):
        nature = turn.pack.natures[shift.nature].name
        turn.say(shift.line, Span(f" Now {nature}.", "warning"))
    standing = [member.id for member in party.standing(turn)]
    spared = now.target if now.round > 1 else ""  # Nobody is picked on twice running.
    now.target = turn.dice.pick([id for id in standing if id != spared] or standing)
    now.selected = max(ready(turn), key=lambda member: member.power).id


def win(turn: Turn) -> None:
    species = foe(turn)
    if not turn.is_the_trial:
        yields = turn.sentence(turn.pack.story.asides.yields, name=bestiary.called(species))
        turn.say(yields, tone="good")
        bestiary.learn_more(turn, species, 1)
        party.train(turn, species.rank)
        effects.practise(turn, "tactics", 1)
    _finish(turn, f"You fought {bestiary.called(species)}, and it yielded.")


def _lose(turn: Turn) -> None:
    if not turn.is_the_trial:
        turn.say("You come round hours later. It has been through your treats.", tone="bad")
        turn.outing.hours = 0
        for treat, count in list(turn.tamer.treats.items()):
            effects.add(turn.tamer.treats, treat, -(count // 2))
    _finish(turn, f"{bestiary.subject(foe(turn))} knocked you flat.")


def flee(turn: Turn) -> None:
    turn.say("You concede." if turn.is_the_trial else "You run, and it takes an hour to stop.")
    turn.outing.hours = max(0, turn.outing.hours - 1)
    _finish(turn, f"You ran from {bestiary.called(foe(turn))}.")


def _finish(turn: Turn, news: str) -> None:
    turn.outing.news.append(news)
    if any(it.mends for it in companions.helps(turn)):
        turn.outing.wounds.clear()
    turn.go(State.TRIAL if turn.is_the_trial else State.EXPLORING)


def _called(member: Member) -> str:
    return f"the {member.name}" if member.trick else member.name
