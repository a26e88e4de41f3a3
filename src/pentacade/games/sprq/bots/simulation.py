"""Measures balance: at each boss's door, two bots take over the same save and get one try each."""

from collections.abc import Iterator
from statistics import fmean

from msgspec import Struct

from pentacade.engine.reports import Claim, Report
from pentacade.games.sprq.bots.solver import Campaign
from pentacade.games.sprq.bots.tactics import brawl, follow_clues
from pentacade.games.sprq.schema.foes import Boss
from pentacade.games.sprq.schema.pack import SprqPack

_METHOD = (
    "A traveller takes the bosses in order and fights only what it meets: on even seeds it goes "
    "straight to clue, shop and lair, and on odd ones it sees every room of the region first. "
    "Before each boss two bots take over a copy of its save, shop with the same money, and fight "
    "once, from the view alone. The brawler uses every attack, soup and cure, but no weapon and no "
    "block. The other buys what the clue names, and blocks. Their columns are fights won."
)


class Trial(Struct, frozen=True):
    level: int
    money: int
    brawler_won: bool
    follower_won: bool
    rounds: int


def simulate(pack: SprqPack, seeds: Iterator[int]) -> Report:
    trials: dict[str, list[Trial]] = {boss: [] for boss in pack.lairs}
    runs = 0
    for seed in seeds:
        _play(pack, seed, trials)
        runs += 1
    rows = [_row(pack.bosses[boss], its) for boss, its in trials.items() if its]
    brawler = [fmean(trial.brawler_won for trial in its) for its in trials.values() if its]
    follower = [fmean(trial.follower_won for trial in its) for its in trials.values() if its]
    losses = sum(rate < 0.5 for rate in brawler)
    claims = [
        Claim(
            f"Attacking and healing loses to most bosses: {losses} of {len(rows)}",
            losses * 2 > len(rows),
        ),
        Claim(
            f"Following the clues wins four times in five: {fmean(follower or [0]):.0%} overall, "
            f"{min(follower, default=0):.0%} against the hardest boss",
            min(follower, default=0) >= 0.8,
        ),
    ]
    return Report(f"{pack.pack.title}: {runs} games", rows, claims, _METHOD)


def _play(pack: SprqPack, seed: int, trials: dict[str, list[Trial]]) -> None:
    campaign = Campaign(pack, seed)
    bot = campaign.bot

    def hold_trial(boss: Boss) -> None:
        for room in pack.maps[pack.lairs[boss.id].region] if seed % 2 else ():
            if not pack.rooms[room].boss and not bot.turn.has_visited(pack.rooms[room]):
                bot.walk_to(room)
        brawler_won = campaign.attack(bot.twin(brawl), boss, use_clue=False)
        follower_won = campaign.attack(follower := bot.twin(follow_clues), boss, use_clue=True)
        trial = Trial(
            bot.hero.level, bot.hero.money, brawler_won, follower_won, follower.boss_rounds
        )
        trials[boss.id].append(trial)

    campaign.before_boss = hold_trial
    campaign.play()


def _row(boss: Boss, trials: list[Trial]) -> dict[str, str | float]:
    return {
        "boss": boss.name,
        "level": round(fmean(trial.level for trial in trials), 1),
        "money": round(fmean(trial.money for trial in trials)),
        "brawler %": round(100 * fmean(trial.brawler_won for trial in trials)),
        "clues %": round(100 * fmean(trial.follower_won for trial in trials)),
        "rounds": round(fmean(trial.rounds for trial in trials), 1),
    }
