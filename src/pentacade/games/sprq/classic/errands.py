"""Errands, written out as the people, items and goals that the ordinary rules understand."""

from collections.abc import Iterator, Sequence

from pentacade.engine.conditions import Condition, Effect, Facts
from pentacade.engine.prose import capitalised
from pentacade.games.sprq.schema.errands import Link
from pentacade.games.sprq.schema.foes import Boss, Clue
from pentacade.games.sprq.schema.items import Item
from pentacade.games.sprq.schema.modes import Mode
from pentacade.games.sprq.schema.pack import Goal, SprqPack
from pentacade.games.sprq.schema.places import Reaction, Reactions, Room, Thing


def with_errands(pack: SprqPack, length: int) -> SprqPack:
    items, bosses, goals = dict(pack.items), dict(pack.bosses), dict(pack.goals)
    rooms = {id: _retold(room) for id, room in pack.rooms.items()}
    for id in (id for id in pack.lairs if id in pack.errands):
        boss, chain = bosses[id], pack.errands[id].links[-length:]
        for index, link in enumerate(chain):
            room, person = rooms[link.room], _person(boss, chain, index)
            rooms[room.id] = room.revised(things=room.things | {person.id: person})
            items[link.gives.id] = _keepsake(link)
        bosses[id] = _vulnerable(boss, chain[-1], pack.errands[id].clincher)
        replaced = [goal for goal in goals.values() if goal.done.flag == (id,)]
        order = min((goals.pop(goal.id).order for goal in replaced), default=10 * boss.level)
        goals |= {goal.id: goal for goal in _goals(pack, boss, chain, order)}
    return pack.revised(items=items, rooms=rooms, bosses=bosses, goals=goals)


def _retold(room: Room) -> Room:
    """With the locals' advice changed to suit."""

    def lines(reactions: Reactions) -> Reactions:
        return tuple(it.revised(say=it.with_errands) if it.with_errands else it for it in reactions)

    def retold(thing: Thing) -> Thing:
        given = {item: lines(reactions) for item, reactions in thing.given.items()}
        return thing.revised(
            look=lines(thing.look), talk=lines(thing.talk), use=lines(thing.use), given=given
        )

    return room.revised(things={id: retold(thing) for id, thing in room.things.items()})


def flag_of(link: Link) -> str:
    """Set once its keepsake has been handed over."""
    return f"given-{link.gives.id}"


def _keepsake(link: Link) -> Item:
    return Item.model_construct(**dict(link.gives), kind="errand", essential=True)


def _vulnerable(boss: Boss, last: Link, clincher: str) -> Boss:
    note = f"{capitalised(boss.name)} will fall to the {last.gives.name}."
    clue = Clue.model_construct(flag=flag_of(last), note=note)
    return boss.revised(falls_to=last.gives.id, clincher=clincher, clue=clue)


def _person(boss: Boss, chain: Sequence[Link], index: int) -> Thing:
    """They have another keepsake for anyone who loses one that is still needed."""
    link, keepsake = chain[index], chain[index].gives
    wanted = (chain[index - 1].gives.id,) if index else ()
    passed_on = flag_of(chain[index + 1]) if index + 1 < len(chain) else boss.id
    handing_over = Reaction.model_construct(
        say=link.thanks if wanted else link.offers or link.thanks,
        then=Effect.model_construct(take=wanted, give=(keepsake.id,)),
        once=flag_of(link),
    )
    done = Condition.model_construct(flag=(flag_of(link),))
    replacing = Reaction.model_construct(
        say=f"You explain about the {keepsake.name}. There is a silence, and then another one.",
        when=done.revised(not_flag=(passed_on,), lacks=(keepsake.id,)),
        then=Effect.model_construct(give=(keepsake.id,)),
    )
    after = Reaction.model_construct(say=link.after, when=done)
    asking = [Reaction.model_construct(say=link.asks)] if wanted else []
    return Thing.model_construct(
        id=f"giver-of-{keepsake.id}",
        name=link.name,
        also=link.also,
        look=(Reaction.model_construct(say=link.look),),
        talk=(handing_over, replacing, after, *asking),
        given=dict.fromkeys(wanted, (handing_over,)),
    )


def whereabouts(pack: SprqPack, link: Link) -> str:
    room = pack.rooms[link.room]
    return f"{link.name} ({room.name}, {pack.regions[room.region].name})"


def next_step(pack: SprqPack, mode: Mode, boss: Boss, hero: Facts) -> str:
    """For the quest log. Nothing, if there is no errand left to run."""
    errand = pack.errands.get(boss.id)
    chain = errand.links[-mode.errands :] if errand and mode.errands else ()
    done = [link for link in chain if flag_of(link) in hero.flags]
    if done and (keepsake := done[-1].gives).id not in hero.inventory:
        return f"You aren't carrying the {keepsake.name}. Ask {whereabouts(pack, done[-1])}."
    if len(done) == len(chain):
        return ""
    task = f"Take the {done[-1].gives.name} to" if done else "Talk to"
    return f"{task} {whereabouts(pack, chain[len(done)])}."


def _goals(pack: SprqPack, boss: Boss, chain: Sequence[Link], order: int) -> Iterator[Goal]:
    lair = pack.lairs[boss.id]

    def goal(flag: str, *hints: str) -> Goal:
        done, name = Condition.model_construct(flag=(flag,)), capitalised(boss.name)
        return Goal.model_construct(
            id=flag, name=name, order=order, region=lair.region, done=done, hints=hints
        )

    for previous, link in zip((None, *chain), chain, strict=False):
        region = pack.regions[pack.rooms[link.room].region].name
        need = f"wants the {previous.gives.name}" if previous else "has a grievance, and a plan"
        lost = f" If you have lost it, ask {whereabouts(pack, previous)}." if previous else ""
        yield goal(
            flag_of(link),
            f"Somebody in {region} {need}.",
            f"It is {whereabouts(pack, link)}.",
            f"Go there, and `talk to {link.name}`.{lost}",
        )
    keepsake = chain[-1].gives.name
    yield goal(
        boss.id,
        f"You have been given the one thing that will shift {boss.name}.",
        f"Take the {keepsake} to {lair.name}.",
        f"There, `use {keepsake}`. If you have lost it, ask {whereabouts(pack, chain[-1])}.",
    )
