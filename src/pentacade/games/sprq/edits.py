"""Bringing a save into line with a pack that has been edited since it was last played."""

from typing import TypeVar

from pentacade.engine.adventure import inventory
from pentacade.engine.adventure.shelving import shelve_missing
from pentacade.games.sprq import beginning, endings, foes
from pentacade.games.sprq.coop import parties
from pentacade.games.sprq.documents import Run
from pentacade.games.sprq.turn import Turn

T = TypeVar("T")


def catch_up(turn: Turn) -> None:
    """With anyone who is in the same fight, since its next round may touch them."""
    fighters = sorted(turn.melee.fighters) if turn.melee else [turn.player.id]
    for hero in filter(None, map(turn.on_behalf_of, fighters)):
        _catch_up(hero)


def _catch_up(turn: Turn) -> None:
    _follow_the_mode(turn)
    if turn.pack.renamed:
        _follow_renames(turn)
    shelve_missing(turn, turn.pack.items, turn.hero.shelved, turn.hero.inventory, turn.snatched)
    _leave_missing_room(turn)
    _follow_moved_rooms(turn)
    _empty_missing_lockers(turn)
    _mend_battle(turn)


def _follow_the_mode(turn: Turn) -> None:
    """Its switches may have changed, or it may be gone."""
    hero, mode = turn.hero, turn.mode
    if hero.mode not in (mode.id, mode.name, *mode.also):
        news = f"The world has changed, and has no mode {hero.mode}. This is {mode.name}."
        turn.say(news, " `setmode` starts afresh.", tone="warning")
    if not mode.party:
        parties.withdraw(turn)
    if hero.melee and not (mode.party and turn.melee):
        endings.leave_battle(turn)
    if bool(hero.run) != bool(mode.run):
        hero.run = Run(beginning.new_seed(turn), mode.run.minutes) if mode.run else None
        turn.become(hero)


def _empty_missing_lockers(turn: Turn) -> None:
    hero, rooms = turn.hero, turn.pack.rooms
    still_there = (id for id in hero.lockers if id in rooms and rooms[id].has_storage)
    shops = list(still_there) if turn.mode.lockers else []
    gone = [turn.locker_at(id) for id in hero.lockers if id not in shops]
    hero.lockers = shops
    for locker in filter(None, gone):
        inventory.pour(locker, turn.atlas().piles.setdefault(hero.room, {}))
        turn.say("A locker of yours is gone. What was in it is here.", tone="warning")


def _follow_renames(turn: Turn) -> None:
    hero, current = turn.hero, turn.pack.current_id

    def by_room(entries: dict[str, T]) -> dict[str, T]:
        return {current("rooms", room): entry for room, entry in entries.items()}

    hero.room, hero.came_from = current("rooms", hero.room), current("rooms", hero.came_from)
    hero.holes = {(current("rooms", a), current("rooms", b)) for a, b in hero.holes}
    hero.flags = {current("bosses", current("flags", flag)) for flag in hero.flags}
    hero.wins = {current("bosses", boss): wins for boss, wins in hero.wins.items()}
    hero.hints = {current("goals", goal): given for goal, given in hero.hints.items()}
    hero.lockers = [current("rooms", shop) for shop in hero.lockers]
    bags = [hero.inventory, hero.shelved, turn.snatched, *map(turn.locker_at, ("", *hero.lockers))]
    if battle := turn.battle:
        battle.foe = current("bosses" if battle.is_boss else "foes", battle.foe)
    for region in turn.pack.regions:
        atlas = turn.atlas(region)
        atlas.visited = {current("rooms", room) for room in atlas.visited}
        atlas.taken, atlas.piles = by_room(atlas.taken), by_room(atlas.piles)
        atlas.opened = by_room(atlas.opened)
        bags += [*atlas.taken.values(), *atlas.piles.values()]
    for bag in bags:
        renamed = inventory.renamed(bag, turn.pack)
        bag.clear()
        bag.update(renamed)


def _leave_missing_room(turn: Turn) -> None:
    hero, rooms = turn.hero, turn.pack.rooms
    if hero.room not in rooms:
        turn.say("The world has changed, and the room that you were in is gone.", tone="warning")
        hero.room = hero.came_from if hero.came_from in rooms else turn.pack.story.start
        endings.leave_battle(turn)
    if hero.came_from not in rooms:
        hero.came_from = hero.room
    turn.atlas().visited.add(hero.room)


def _follow_moved_rooms(turn: Turn) -> None:
    """A room's record goes with it to another region. A deleted room's pile comes to the hero."""
    rooms = turn.pack.rooms
    for region in turn.pack.regions:
        old = turn.atlas(region)
        for room in sorted(old.visited):
            if room in rooms and rooms[room].region != region:
                new = turn.atlas(rooms[room].region)
                old.visited.remove(room)
                new.visited.add(room)
                _move(room, old.taken, new.taken)
                _move(room, old.piles, new.piles)
                _move(room, old.opened, new.opened)
            elif room not in rooms and room in old.piles:
                pile = turn.atlas().piles.setdefault(turn.hero.room, {})
                inventory.pour(old.piles.pop(room), pile)
                turn.say(
                    "The room where you left your things is gone. They are here.", tone="warning"
                )


def _move(room: str, old: dict[str, T], new: dict[str, T]) -> None:
    if room in old:
        new[room] = old.pop(room)


def _mend_battle(turn: Turn) -> None:
    battle = turn.battle
    if battle is None:
        return
    foe = (turn.pack.bosses if battle.is_boss else turn.pack.foes).get(battle.foe)
    if foe is None:
        turn.say("The world has changed, and the foe that you faced is gone.", tone="warning")
        endings.leave_battle(turn)
        return
    battle.hp = min(battle.hp, foes.Fight(turn).max_hp)
    if battle.intent not in foe.moves:
        foes.Fight(turn).choose_intent()
