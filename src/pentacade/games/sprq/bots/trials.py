"""One game, in which at each boss's door other bots take over the save and get one try each."""

from collections.abc import Sequence

from msgspec import Struct

from pentacade.engine.errors import Failure
from pentacade.engine.journeys import Brush, Journey
from pentacade.games.sprq.bots.solver import Campaign
from pentacade.games.sprq.bots.tactics import Tactic, brawl, follow_clues
from pentacade.games.sprq.bots.traveller import Traveller
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import SprqPack

BUILDS = {
    "All HP": ("hp",),
    "All SP": ("sp",),
    "All attack": ("attack",),
    "All defence": ("defence",),
}


class Trial(Struct, frozen=True):
    level: int
    money: int
    brawler_won: bool
    follower_won: bool
    rounds: int
    specialists_won: dict[str, bool]
    """Followers of the clue, by build."""


class Run(Struct, frozen=True):
    explores: bool
    journey: Journey
    trials: dict[str, Trial]
    """By boss."""
    tries: Sequence[Brush]
    """The fights of the brawler and the follower."""


def play(pack: SprqPack, seed: int, *, with_builds: bool = False) -> Run:
    campaign = Campaign(pack, seed)
    bot, explores = campaign.bot, bool(seed % 2)
    trials: dict[str, Trial] = {}
    tries: list[Brush] = []

    def one_try(boss: Boss, tactic: Tactic, build: Sequence[str] = ()) -> tuple[bool, Traveller]:
        twin = bot.twin(tactic)
        try:
            if build:
                twin.rebuild(build)
            return campaign.attack(twin, boss, use_clue=tactic is follow_clues), twin
        except Failure:
            return False, twin

    def hold_trial(boss: Boss) -> None:
        for room in pack.maps[pack.lairs[boss.id].region] if explores else ():
            if not pack.rooms[room].boss and not bot.turn.has_visited(pack.rooms[room]):
                bot.walk_to(room)
        brawler_won, brawler = one_try(boss, brawl)
        follower_won, follower = one_try(boss, follow_clues)
        builds = BUILDS.items() if with_builds else ()
        specialists = {name: one_try(boss, follow_clues, build)[0] for name, build in builds}
        hero, rounds = bot.hero, follower.boss_rounds
        trials[boss.id] = Trial(
            hero.level, hero.money, brawler_won, follower_won, rounds, specialists
        )
        tries.extend([*brawler.journey.fights, *follower.journey.fights])

    campaign.before_boss = hold_trial
    try:
        campaign.play()
    except Failure as failure:
        bot.journey.snag = str(failure)
    return Run(explores, bot.journey, trials, tries)


def by_boss(pack: SprqPack, runs: Sequence[Run]) -> list[tuple[Boss, list[Trial]]]:
    """From the weakest to the strongest, without those that no game reached."""
    trials = {id: [run.trials[id] for run in runs if id in run.trials] for id in pack.lairs}
    return [(pack.bosses[id], its) for id, its in trials.items() if its]
