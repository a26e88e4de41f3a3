import random
from pathlib import Path

import pytest

from pentacade import games
from pentacade.engine.referee import Referee
from pentacade.engine.reports import Experiment
from pentacade.games.mobquest.bots.solver import study
from pentacade.games.mobquest.rules.board import Board
from pentacade.studio.check import check
from tests.support.mobquest import lone_pack, monster
from tests.support.playing import Playing, shipped
from tests.support.program import play_json, run

PACK = shipped("mobquest").pack


def random_stage(chance):
    power = chance.choice(["armour", "regenerate", "terror", "burst", "leader", "sentry", "ward"])
    legend = {
        "a": {"villagers": chance.randint(1, 5)},
        "h": {"hero": chance.choice(list(PACK.classes))},
        "m": monster(chance.randint(2, 14), chance.randint(0, 9), 1, abilities={power: 2}),
        "B": {
            "monster": "boss",
            "hp": chance.randint(8, 40),
            "attack": chance.randint(4, 14),
            "speed": 2,
        },
        "$": {"treasure": 10},
        "S": {"shop": chance.choice(list(PACK.items))},
    }
    squares = ["@", "B", "X", *chance.sample("aahm$S~~##..", 6)]
    chance.shuffle(squares)
    goal = chance.choice([{"defeat": "boss"}, {"reach": "X"}, {"size": 7}])
    text = "".join(squares) if "reach" in goal else "".join(squares).replace("X", ".")
    rows = " ".join(text[at : at + 3] for at in (0, 3, 6))
    mob = {"size": 3, "recruit": 3}
    return lone_pack(rows, mob, legend, goal=goal, turn_limit=chance.randint(2, 6), desertion=3)


def best_by_trying_everything(pack):
    """Plays every listed action of the real game, and knows nothing of the solver."""
    best, seen, games_left = None, set(), [Playing(Referee(games.game("mobquest"), pack))]
    while games_left:
        game = games_left.pop()
        for action in game.reply.actions:
            if action.group in ("Undo", "About"):
                continue
            after = game.fork()
            after(action.command)
            if after["outcome"] == "won":
                best = max(best or 0, after["score"])
            elif (state := after.peek().state) not in seen:
                seen.add(state)
                games_left.append(after)
    return best


def test_the_solver_agrees_with_exhaustive_play_on_small_random_stages(scale):
    chance, verdicts = random.Random(1), []
    for _ in range(scale(80, 1500)):
        pack = random_stage(chance)
        found, best = study(Board(pack, pack.stages["stage"])), best_by_trying_everything(pack)
        verdicts.append(best is not None)
        if best is None:
            assert (found.best, found.is_proof) == (None, True)
        else:
            game = Playing(Referee(games.game("mobquest"), pack))
            game(*found.best.commands)
            assert game["score"] == best, pack.stages["stage"]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


def test_no_solution_is_told_from_none_found_within_the_budget():
    pack = lone_pack("@...#X")
    board = Board(pack, pack.stages["stage"])
    assert (study(board).is_proof, study(board, budget=2).is_proof) == (True, False)


def test_solve_wins_a_lone_stage(bridge):
    commands = run("solve", bridge()).stdout
    assert (
        play_json("--pack", bridge(), game="mobquest", typed=commands)[-1]["status"]["outcome"]
        == "won"
    )


def test_an_unwinnable_stage_fails_check_and_solve(bridge):
    path = bridge("hp = 30", "hp = 300")
    checked, solved = run("check", path), run("solve", path)
    assert (checked.returncode, solved.returncode) == (1, 1)
    assert checked.stdout.startswith(f"{path}:2: goal: no solution; every one of its")
    assert "no solution" in solved.stderr


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("#@v~k.o#", "#@v~k.o", 7, "ragged: this row is 7 wide, and the others 8"),
        ("#@v~k.o#", "#@v~k?o#", 7, "the character '?' is not in the legend"),
        ('########\n"""', '###@####\n"""', 8, "there are two mobs"),
        ("#@v", "#.v", 5, "there is no mob"),
        ('goal = { defeat = "ogre" }', "", 1, "'goal' is missing"),
        ('defeat = "ogre" }', 'defeat = "orge" }', 2, "no 'orge' on the map; did you mean 'ogre'?"),
        ('{ defeat = "ogre" }', '{ reach = "Z" }', 2, "must mark a square"),
        ('{ defeat = "ogre" }', "{}", 2, "give just one of"),
        ("attack = 12", "attack = -12", 22, "legend.o.attack: expected greater than or equal to 0"),
        ("size = 3\n", "size = -3\n", 12, "mob.size: expected greater than or equal to 1"),
        (
            "villagers = 2",
            'monster = "trol"',
            20,
            "knows no monster 'trol', so give its hp; did you",
        ),
        ("villagers = 2", "villagers = 2, hp = 3", 20, "'hp' means nothing beside 'villagers'"),
        ("hp = 30", "hp = 0x" + "f" * 5000, 22, "but found a huge number"),
        ("v = {", '" " = { monster = "ogre" }\nv = {', 20, "one visible character"),
        ("v = {", '"\\u001b" = { villagers = 1 }\nv = {', 20, "one visible character"),
        ("desertion = 2", "bonus = { size = 99 }", 4, "bonus: no solution"),
    ],
)
def test_a_mistake_in_a_stage_is_told_with_its_file_line_and_cause(bridge, old, new, line, cause):
    path = bridge(old, new)
    checked = check(games.open_pack(path))
    (finding,) = checked.findings
    assert str(finding).startswith(f"{path}:{line}: ")
    assert cause in finding.cause
    assert not checked.passed


def test_a_stale_par_is_worked_out_again(bridge):
    (finding,) = check(games.open_pack(bridge("desertion = 2", "par = 1"))).findings
    assert "set par = " in finding.cause


def test_spaces_and_blank_lines_round_a_map_change_nothing(bridge):
    before = run("solve", bridge()).stdout
    path = bridge("########\n#@v~k.o#\n########", "\n  ########  \n  #@v~k.o#\t\n  ########\n\n")
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert run("solve", path).stdout == before != ""


def test_the_campaign_has_all_that_it_should_and_uses_it():
    boards = [Board(PACK, stage) for stage in PACK.stages.values()]
    monsters = [monster for board in boards for monster in board.monsters.values()]
    counts = {
        "stages": (len(boards), 24),
        "regions": (len({stop.region for stop in PACK.route.values()}), 4),
        "secrets": (sum(bool(stop.secret_of) for stop in PACK.route.values()), 4),
        "classes": (len({hero.id for board in boards for hero in board.heroes}), 6),
        "abilities": (
            len({b.id for board in boards for b in board.boons} & set(PACK.abilities)),
            15,
        ),
        "monsters": (len({monster.id for monster in monsters}), 14),
        "powers": (len({name for m in monsters for name, _ in m.abilities.active}), 6),
        "terrains": (len({t.id for board in boards for t in board.terrain.values()}), 4),
        "pictures": (len(PACK.pictures), 5),
    }
    assert {name: found for name, (found, least) in counts.items() if found < least} == {}


def test_the_solution_wins_every_stage_and_optional_goal_and_every_reward(solution):
    game = Playing(shipped("mobquest"))
    game(*solution)
    record = game.peek().record
    assert set(record.scores) == record.bonuses == set(PACK.stages)
    assert len(game.peek().rewards) == len(PACK.rewards)
    assert "THE END" in game.text


def test_the_figures_of_its_feel_hold(scale):
    report = games.game("mobquest").bot().simulate(Experiment(PACK, range(scale(6, 100))))
    assert len(report.claims) == 4
    assert [claim.text for claim in report.claims if not claim.holds] == []


def test_the_manual_gives_each_stages_own_idea():
    manual = (Path(__file__).parents[3] / "docs/mobquest.md").read_text()
    ideas = {stage.idea for stage in PACK.stages.values()}
    assert len(ideas) == len(PACK.stages)
    assert [idea for idea in ideas if idea not in manual] == []
