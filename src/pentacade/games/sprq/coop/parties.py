"""Parties. One is formed when two players have each invited the other."""

from collections import Counter
from collections.abc import Sequence

from pentacade.engine.adventure.rooms import STEPS
from pentacade.engine.commands import Order
from pentacade.engine.context import Player, Visitor
from pentacade.engine.errors import Refusal
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Span, Table
from pentacade.engine.words import words
from pentacade.games.sprq.documents import Party
from pentacade.games.sprq.schema.modes import PartyRules
from pentacade.games.sprq.turn import Turn

_RESERVED = (*STEPS, *(way[0] for way in STEPS), "home", "back", "me")


def rules(turn: Turn) -> PartyRules:
    if not turn.mode.party:
        raise Refusal("That is for co-op. `modes` lists them all.")
    return turn.mode.party


def in_coop(turn: Turn) -> None:
    rules(turn)


def nouns(turn: Turn, others: Sequence[Visitor | Player]) -> list[Noun]:
    """One whose name can't be typed, or would mean something else, goes by a tag instead."""
    things = (thing.name for thing in turn.room.things.values()) if others else ()
    reserved = {words(name) for name in (*_RESERVED, *things)}
    sharing = Counter(words(other.name) for other in others)
    found = []
    for other in others:
        said, tag = words(f"x {other.name}")[1:], f"player {other.id[:4]}"
        if not said or said in reserved or said[0] == "with":
            found.append(Noun("player", other.id, tag))
        elif sharing[said] > 1:
            found.append(Noun("player", other.id, tag, (other.name,)))
        else:
            found.append(Noun("player", other.id, other.name, (tag,)))
    return found


def players(turn: Turn) -> list[Noun]:
    """Everyone else who is playing in this mode."""
    return nouns(turn, [other for other, _ in turn.fellows()])


def players_here(turn: Turn) -> list[Noun]:
    return nouns(turn, turn.others(turn.place())) if turn.mode.party else []


def named(turn: Turn, noun: Noun) -> Turn:
    other = turn.on_behalf_of(noun.id)
    assert other, "whoever is present has a save"
    return other


def mates(turn: Turn) -> list[Turn]:
    """The rest of the party, whether they are playing just now or not."""
    old = turn.find(Party, turn.hero.party) if turn.hero.party else None
    others = (id for id in (old.members if old else turn.hero.mates) if id != turn.player.id)
    return [mate for mate in map(turn.on_behalf_of, others) if mate]


def _band(members: Sequence[Turn]) -> None:
    """Make these a party. One alone is in none."""
    for member in members:
        if member.hero.party:
            member.delete(Party, member.hero.party)
        member.hero.party = ""
        member.hero.mates = [it.player.id for it in members if it is not member]


def call_the_roll(turn: Turn) -> None:
    """On arriving. Any whose saves have been deleted are struck off."""
    _band([turn, *mates(turn)])


def mates_playing(turn: Turn) -> list[Turn]:
    everyone = mates(turn)
    present = {other.id for other in turn.others()} if everyone else ()
    return [mate for mate in everyone if mate.player.id in present]


def mates_here(turn: Turn) -> list[Turn]:
    return [mate for mate in mates_playing(turn) if mate.hero.room == turn.hero.room]


def party(turn: Turn, order: Order) -> None:
    if not order.picks:
        turn.log.append(roster(turn, with_rooms=True))
        return
    other = named(turn, order.noun)
    if other in mates(turn):
        raise Refusal(other.signature, " is in your party already.")
    if other.hero.invited == turn.player.id:
        _enlist(*_host_and_guest(other, turn))
    else:
        _invite(turn, other)


def can_ask(turn: Turn, other: Turn) -> bool:
    """Whether `party` would invite them, or take up their invitation."""
    if other in mates(turn):
        return False
    if other.hero.invited == turn.player.id:
        return _has_room(_host_and_guest(other, turn)[0])
    return turn.hero.invited != other.player.id and _has_room(turn)


def _host_and_guest(inviter: Turn, invited: Turn) -> tuple[Turn, Turn]:
    """Nobody leaves a party for someone who has none."""
    if mates(invited) and not mates(inviter):
        return invited, inviter
    return inviter, invited


def _has_room(host: Turn) -> bool:
    return len(mates(host)) + 1 < rules(host).size


def _must_have_room(host: Turn) -> None:
    if not _has_room(host):
        raise Refusal(f"A party has at most {rules(host).size} members.")


def _invite(turn: Turn, other: Turn) -> None:
    if turn.hero.invited == other.player.id:
        raise Refusal("You have asked ", other.signature, " already.")
    _must_have_room(turn)
    turn.hero.invited = other.player.id
    turn.say("You invite ", other.signature, " to your party.")
    handles = {noun.id: noun.name for noun in players(other)}
    answer = Span(f"party {handles.get(turn.player.id, turn.player.name)}", "command")
    other.say(turn.signature, " invites you to a party. To accept: ", answer, tone="good")


def _enlist(host: Turn, guest: Turn) -> None:
    _must_have_room(host)
    withdraw(guest)
    members = [host, *mates(host), guest]
    _band(members)
    host.hero.invited = guest.hero.invited = ""
    for member in members[:-1]:
        member.say(guest.signature, " joins your party.", tone="good")
    guest.say("You join ", host.signature, "'s party.", tone="good")


def leave(turn: Turn, order: Order) -> None:
    if not mates(turn):
        raise Refusal("You aren't in a party.")
    withdraw(turn)
    turn.say("You leave the party.")


def withdraw(turn: Turn) -> None:
    rest = mates(turn)
    _band([turn])
    _band(rest)
    for mate in rest:
        mate.say(turn.signature, " leaves the party.", tone="faint")


def _whereabouts(turn: Turn, mate: Turn) -> str:
    """A room's name might give away a secret."""
    if not (room := turn.pack.rooms.get(mate.hero.room)):
        return ""
    return room.name if turn.has_visited(room) else turn.pack.regions[room.region].name


def roster(turn: Turn, *, with_rooms: bool = False) -> Table:
    playing, rows = mates_playing(turn), []
    for mate in mates(turn):
        hero = mate.hero
        state = f"{hero.hp}/{hero.max_hp} HP" if mate in playing else "away"
        row = [mate.signature, Span(state, mate.health_tone)]
        if with_rooms:
            row += [Span(f"level {hero.level}"), Span(_whereabouts(turn, mate), "place")]
        rows.append(row)
    return Table("Party", rows, "Just you. Invite someone with 'party NAME'.")
