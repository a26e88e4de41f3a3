"""Gifts and trades, in which nothing is ever made or lost."""

import json
import random
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice

import pytest
from sqlalchemy import select

from pentacade.store.opening import open_store
from pentacade.store.schema import documents
from tests.support.program import PENTACADE, play_json


@pytest.fixture
def pair(company):
    """At the market. Ann has 3 soups and $197, and Bo a cake and $192."""
    ann, bo = company.player("Ann"), company.player("Bo")
    ann("west", "buy 3 soup")
    bo("west", "buy cake")
    return ann, bo


def holdings(player):
    return player["inventory"], player["money"]


def test_give_passes_items_and_money(pair):
    ann, bo = pair
    ann("give 2 soup, $7 to Bo")
    assert "Ann gives you: soup ×2 and $7." in bo.news
    assert holdings(ann) == ({"soup": 1}, 190)
    assert holdings(bo) == ({"soup": 2, "cake": 1}, 199)


def test_a_gift_that_cannot_be_made_is_refused_whole(pair):
    ann, bo = pair
    assert "only 3" in ann.refuses("give 4 soup to Bo")
    assert "haven't got soup ×4" in ann.refuses("give 2 soup, 2 soup to Bo")
    assert "haven't got $1,000" in ann.refuses("give soup, $1,000 to Bo")
    assert "1 or more" in ann.refuses("give -5 dollars to Bo")
    bo("buy 8 soup")
    assert "more than they can carry" in ann.refuses("give 2 soup, $1 to Bo")
    ann("east", "south", "south", "east", "get crank", "go to market")
    assert "their own" in ann.refuses("give crank to Bo")
    assert holdings(ann) == ({"soup": 3, "crank": 1}, 197)


def test_a_trade_takes_both_to_accept(pair):
    ann, bo = pair
    ann("trade with Bo", "offer 2 soup, $10")
    bo("offer cake")
    ann(f"accept {ann['trade']}")
    assert holdings(ann) == ({"soup": 3}, 197)
    assert "Done. You give cake, and get soup ×2 and $10." in bo(f"accept {bo['trade']}")
    assert holdings(ann) == ({"soup": 1, "cake": 1}, 187)
    assert (holdings(bo), ann["trade"]) == (({"soup": 2}, 202), None)


def test_any_change_to_the_offer_cancels_an_acceptance_even_one_on_its_way(pair):
    ann, bo = pair
    ann("trade Bo", "offer $100")
    bo("offer cake")
    seen = ann["trade"]
    ann(f"accept {seen}")
    bo("offer nothing")
    bo(f"accept {seen + 1}")
    assert "terms have changed" in ann.refuses(f"accept {seen}")
    assert "Which terms?" in ann.refuses("accept")
    bo("cancel trade", "trade Ann", "offer nothing", "offer nothing")
    assert "terms have changed" in ann.refuses(f"accept {seen}")
    assert ann["money"] == 197


def test_an_offer_with_no_trade_open_costs_nothing(pair):
    ann, _ = pair
    for offer in ("offer soup", "offer soup to Bo"):
        assert "aren't trading" in ann.refuses(offer)


def test_what_was_offered_must_still_be_there(pair):
    ann, bo = pair
    ann("trade Bo", "offer $100")
    bo("offer cake")
    bo(f"accept {bo['trade']}", "sell cake")
    assert not any(action.startswith("accept") for action in ann.actions)
    assert "for want of cake" in ann.refuses(f"accept {ann['trade']}")


@pytest.mark.parametrize("going", ["east", "cancel trade", "yes setmode 1.0", None])
def test_a_trade_ends_when_either_goes(pair, going):
    ann, bo = pair
    ann("trade Bo", "offer soup")
    bo(going) if going else bo.depart()
    assert "Bo calls off the trade" in ann.news
    assert "aren't trading" in ann.refuses("accept 2")


NAMES = ("Ann", "Bo", "Cy")


def whim(chance, status, actions):
    goods = chance.choice([*status["inventory"], f"${chance.randint(1, 9)}"])
    other = chance.choice(NAMES)
    ready = [it for it in actions if it.split()[0] in ("accept", "get")]
    moves = [f"trade {other}", f"offer {goods}", f"give {goods} to {other}", f"drop {goods}"]
    return chance.choice([*moves, *moves[:2], *ready * 4])


def test_everything_is_conserved_under_concurrent_trading_dropping_and_kill_9(
    location, village, scale
):
    """Each player is a process of its own, killed again and again with a command in flight."""
    options = ("--db", location, "--pack", village.edit("rules.toml", "= 12", "= 99").path)
    opening = "yes setmode coop\nwest\nbuy 3 soup, 2 cake, key\n"

    def state(name, typed=""):
        return play_json(*options, "--player", name, typed=typed)[-1]

    def trade_until_killed(name, seed):
        chance, said = random.Random(f"{name} {seed}"), Counter()
        arguments = [*PENTACADE, "play", "sprq", "--json", "--player", name, *map(str, options)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        with subprocess.Popen(arguments, **pipes) as process:
            # There are no lines if the others keep the store too busy for it to open the game.
            for line in map(json.loads, islice(process.stdout, chance.randint(60, 120))):
                said.update(it for it in ("Done.", "You give", "put down") if it in line["text"])
                print(whim(chance, line["status"], line["actions"]), file=process.stdin)
            time.sleep(chance.uniform(0, 0.004))
            process.kill()
            with suppress(BrokenPipeError):
                process.stdin.close()
        return said

    def total():
        counted = Counter()
        for name in NAMES:
            status = state(name)["status"]
            counted.update(status["inventory"], dollars=status["money"])
        with closing(open_store(location)) as store:
            floors = select(documents.c.body).filter_by(kind="floor")
            for body in store.submit(lambda db: db.scalars(floors).all()).result():
                counted.update(json.loads(body)["items"])
        return counted

    for name in NAMES:
        state(name, opening)
    before, happened = total(), Counter()
    assert before == {"soup": 9, "cake": 6, "key": 3, "dollars": 3 * 79}
    with ThreadPoolExecutor(len(NAMES)) as pool:
        for seed in range(scale(1, 30)):
            for said in pool.map(trade_until_killed, NAMES, [seed] * len(NAMES)):
                happened += said
            assert total() == before
    assert happened.keys() >= {"You give", "put down", *scale((), ["Done."])}
