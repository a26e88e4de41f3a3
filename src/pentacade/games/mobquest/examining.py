"""One thing in full: a piece, an ability, a stage, or a word on the screen."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.prose import capitalised, counted
from pentacade.engine.view import Span
from pentacade.games.mobquest import glossary, progress, words
from pentacade.games.mobquest.schema.catalogue import Boon, HeroClass, Monster
from pentacade.games.mobquest.turn import Turn


def examinable(turn: Turn) -> list[Noun]:
    """What is on the board has first claim on a name."""
    pack = turn.pack
    here = _pieces(turn) if turn.record.attempt else _stages(turn)
    here += [boon.noun for boon in _boons(turn)]
    taken = {noun.name for noun in here}
    lore = [Noun("lore", it.id, it.name, it.also) for it in pack.lore.values()]
    return here + [noun for noun in (*lore, *glossary.NOUNS) if noun.name not in taken]


def _pieces(turn: Turn) -> list[Noun]:
    board = turn.board
    return [
        *(Noun("monster", it.id, it.name) for it in board.monsters.values()),
        *(Noun("hero", hero.id, hero.name) for hero in board.heroes),
        *(Noun("terrain", it.id, it.name) for it in board.terrain.values()),
    ]


def _stages(turn: Turn) -> list[Noun]:
    numbers, stages = turn.pack.numbers, turn.pack.stages
    return [
        Noun("stage", id, stages[id].name, (str(numbers[id]), f"stage {numbers[id]}"))
        for id in turn.open_stages
    ]


def _boons(turn: Turn) -> list[Boon]:
    return [*(turn.board.boons if turn.record.attempt else ()), *turn.pack.rewards.values()]


def examine(turn: Turn, order: Order) -> None:
    noun = order.noun
    turn.say(capitalised(noun.name), tone="title")
    match noun.kind:
        case "monster":
            namesakes = (it for it in turn.board.monsters.values() if it.id == noun.id)
            for monster in dict.fromkeys(namesakes):
                _describe_monster(turn, monster)
        case "hero":
            _describe_hero(turn, next(hero for hero in turn.board.heroes if hero.id == noun.id))
        case "terrain":
            loss = next(it.loss for it in turn.board.terrain.values() if it.id == noun.id)
            leave = counted(loss, "member leaves", "members leave")
            turn.say(f"{leave} for good on each step in.", tight=True)
        case "stage":
            turn.log += progress.prospectus(turn, noun.id)
        case "lore":
            turn.say(turn.pack.lore[noun.id].text, tight=True)
        case "term":
            turn.say(glossary.MEANINGS[noun.id], tight=True)
        case _:
            turn.say(words.effect(next(it for it in _boons(turn) if it.noun == noun)), tight=True)


def _describe_monster(turn: Turn, monster: Monster) -> None:
    spoils = f"{monster.xp} XP" + (f" and {monster.gold} gold" if monster.gold else "")
    stats = f"{monster.hp} HP, attack {monster.attack}, speed {monster.speed}"
    turn.say(f"{monster.text} {stats}. Worth {spoils}.", tight=True)
    for power, strength in monster.abilities.active:
        rule = glossary.POWERS[power].format(strength)
        turn.say(Span(f"{capitalised(power)}: ", "warning"), f"{rule}.", tight=True)


def _describe_hero(turn: Turn, hero: HeroClass) -> None:
    figures = f"{words.hero_figures(hero)}. The mob takes each that beats its own."
    turn.say(f"{hero.text} {figures}", tight=True)
    for ability in (turn.pack.abilities[id] for id in hero.abilities):
        turn.say(Span(f"{ability.name} ", "command"), words.effect(ability), tight=True)
