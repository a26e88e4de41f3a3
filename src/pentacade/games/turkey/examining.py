"""Who is who and what is what."""

from pentacade.engine.commands import Order
from pentacade.engine.nouns import Noun
from pentacade.engine.view import Card, Cards, Span
from pentacade.games.turkey import building, perks, runners, stable, watching
from pentacade.games.turkey.dials import reading
from pentacade.games.turkey.race.entrant import house_entrant
from pentacade.games.turkey.schema.figures import HIGHEST_LEVEL, LOWEST_LEVEL
from pentacade.games.turkey.schema.pictures import PORTRAIT, plumed
from pentacade.games.turkey.turn import Turn, as_nouns


def examinable(turn: Turn) -> list[Noun]:
    screen = watching.on_screen(turn)
    entrants = screen.heat.entrants if screen else ()
    return [
        Noun("turkey", "turkey", turn.turkey.name, runners.OWN_BIRD),
        *building.stat_nouns(turn),
        *perks.perk_nouns(turn),
        *building.house_nouns(turn),
        *as_nouns("sight", turn.pack.sights.values()),
        *(
            runner
            for runner, entrant in zip(runners.nouns(turn), entrants, strict=True)
            if not entrant.house and entrant.id != turn.player.id
        ),
    ]


def examine(turn: Turn, order: Order) -> None:
    pack, noun = turn.pack, order.noun
    label = Span(f"{noun.name}: ", "title")
    match noun.kind:
        case "stat":
            examine_stat(turn, noun.id)
        case "perk":
            perk = pack.perks[noun.id]
            turn.say(label, Span(f"{perk.text} It costs {perks.money(perk.price)}."))
        case "house":
            bird = house_entrant(pack, noun.id)
            turn.say(label, Span(_portrayal(turn, noun.id)))
            runners.tell_whereabouts(turn, bird.id)
        case "sight":
            turn.say(label, pack.sights[noun.id].text)
        case "runner":
            _examine_runner(turn, runners.lane_of(noun))
        case _:
            stable.describe(turn)
            runners.tell_whereabouts(turn, turn.player.id)


def examine_stat(turn: Turn, stat_id: str) -> None:
    stat, own = turn.pack.stats[stat_id], turn.turkey.stats.levels[stat_id]
    turn.say(Span(f"{stat.name}: ", "title"), Span(stat.text))
    for level in sorted({LOWEST_LEVEL, own, HIGHEST_LEVEL}):
        line = (
            f"At {level}{' (yours)' if level == own else ''}: {reading(turn.pack, stat_id, level)}."
        )
        turn.say(line, tone="plain" if level == own else "faint", tight=True)


def show_house(turn: Turn, order: Order) -> None:
    cards = [
        Card(
            bird.name,
            _portrayal(turn, bird.id),
            art=plumed(PORTRAIT, bird.plumage),
            command=f"copy {bird.name}",
            label="Copy its stats",
        )
        for bird in turn.pack.house.values()
    ]
    turn.log.append(Cards("The house birds", cards))
    turn.say(f"To try one's stats, `{cards[0].command}`.", tone="faint")


def _portrayal(turn: Turn, bird_id: str) -> str:
    build = runners.build(turn, house_entrant(turn.pack, bird_id))
    return f"{turn.pack.house[bird_id].text} {build}"


def _examine_runner(turn: Turn, lane: int) -> None:
    screen = watching.on_screen(turn)
    assert screen, "or it could not have been named"
    entrant = turn.with_owners(screen.heat.entrants)[lane]
    turn.say(
        Span(entrant.name, "player"),
        ", entered by ",
        Span(entrant.owner, "player"),
        Span(f". {runners.build(turn, entrant)}"),
    )
    runners.tell_whereabouts(turn, entrant.id)
