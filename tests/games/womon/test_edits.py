"""Authors edit packs under saves, and make mistakes."""

import pytest

from pentacade.engine.context import ARRIVAL
from pentacade.engine.packs.problems import BrokenPack
from pentacade.games.womon.bots import audit, judge


def reopened(game, academy):
    game.referee = academy.referee()
    game.wake(ARRIVAL)
    return game.text


def test_a_treat_that_is_taken_out_of_the_pack_waits_for_its_return(game, academy):
    game.given(treats={"kipper": 1, "toffee": 3})
    assert "Gone are: toffee" in reopened(game, academy)
    assert game["treats"] == {"kipper": 1}
    toffee = 'toffee = { flavour = "sweet", price = 1 }'
    academy.edit("provisions.toml", "[treats]", f"[treats]\n{toffee}")
    assert "Gone" not in reopened(game, academy)
    assert game["treats"] == {"kipper": 1, "toffee": 3}


def test_a_renamed_monster_stays_tamed(game, academy):
    game.with_party("puddlehen")
    academy.edit("wilds/1-meadow.toml", "species.puddlehen", "species.drizzlehen")
    academy.edit("pack.toml", "[theme]", '[renamed.species]\npuddlehen = "drizzlehen"\n[theme]')
    assert "Gone" not in reopened(game, academy)
    assert game.tamer.party == ["drizzlehen"]


def test_a_partner_who_is_taken_out_of_the_pack_comes_back_with_it(game, academy):
    game.given(partner="kit")
    assert "your partner" in reopened(game, academy)
    bram = (academy.path / "people/bram.toml").read_text()
    (academy.path / "people/kit.toml").write_text(bram.replace("people.bram", "people.kit"))
    reopened(game, academy)
    assert game["partner"] == "kit"


def test_what_has_been_built_and_learned_follows_a_renaming(game, academy):
    game.knowing("dov", 9, resolve={"pluck": 4}, known={"astronomy"})
    renames = '[renamed]\nresolves.pluck = "courage"\ntopics.astronomy = "stars"\n[theme]'
    reopened(game, academy.edit("pack.toml", "[theme]", renames))
    tie = game.tamer.ties["dov"]
    assert (tie.resolve, tie.known) == ({"courage": 4}, {"stars"})


def test_an_encounter_with_a_monster_that_has_gone_is_called_off(game, academy):
    game.meeting("clockhare", kipper=2)("soothe")
    academy.edit("wilds/1-meadow.toml", "species.clockhare", "species.watchhare")
    assert "called off" in reopened(game, academy)
    game("continue")
    assert (game["state"], game["day"], game["treats"]) == ("planning", 2, {"kipper": 2})


def test_someone_who_joins_the_cast_in_mid_term_has_a_life_at_once(game, academy):
    bram = (academy.path / "people/bram.toml").read_text()
    (academy.path / "people/kit.toml").write_text(bram.replace("people.bram", "people.kit"))
    reopened(game, academy)
    game.at("kitchen", "kit", "dov")("shadow bram", "listen", "leave", "chart")
    assert game["bonds"]["kit"] > 0


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("people/bram.toml", 'hates = "tactics"', 'hates = "tactic"', "did you mean 'tactics'"),
        ("provisions.toml", 'nothing else." }', 'else.", price = 1 }', "one must be free"),
        ("vows.toml", "costs = { wonder = 3 }", "costs = {}", "can't be empty"),
        ("endings.toml", '"The Early Coach"', '"Coach"\npasses = true', "who tamed nothing"),
        ("events/gudrun-and-hal.toml", "choices.run]", "choices.a]", "the parser skips"),
        ("wilds/trial.toml", "rank = 8", "rank = 9", "figures.ranks has only 8"),
        ("talk.toml", "You ask {name} about", "You ask {whom} about", "nothing fills {whom}"),
        ("talk.toml", "music = {}", "music = {}\nchess = {}", "'chess' is missing"),
        ("events/dov-and-farid.toml", 'at = "market"', 'at = "markets"', "did you mean 'market'"),
    ],
)
def test_a_mistake_is_named(academy, file, old, new, cause):
    with pytest.raises(BrokenPack) as broken:
        academy.edit(file, old, new).referee()
    assert cause in str(broken.value)


def test_check_warns_of_what_nobody_could_meet(academy):
    academy.edit("wilds/4-hush.toml", "opens = 17", "opens = 40")
    academy.edit("events/dov-and-farid.toml", 'at = "market"', 'at = "night-watch"')
    causes = [problem.cause for problem in audit(academy.referee().pack)]
    assert causes == [
        "the term is over by then",
        "it can never happen: none of its places is open in the morning",
    ]


def test_a_pack_in_which_nobody_passes_cannot_be_won(academy):
    pack = academy.edit("endings.toml", "passes = true", "passes = false").referee().pack
    assert judge(pack, lambda news: None).answer == "no"
