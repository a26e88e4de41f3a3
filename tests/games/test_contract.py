"""What every registered game promises. A new game gets these tests by being in GAME_IDS."""

import json
import random

import msgspec
import pytest

from pentacade import games
from pentacade.engine.achievements import Trophies
from pentacade.engine.context import ARRIVAL, DEPARTURE
from pentacade.engine.dice import Dice
from pentacade.engine.documents import decode, encode
from pentacade.engine.packs.loader import PackFolder
from pentacade.engine.parser import Memory
from pentacade.engine.view import Reply
from pentacade.engine.words import words
from pentacade.studio.check import check
from tests.support.mistyping import mistyped
from tests.support.playing import Playing, shipped
from tests.support.program import play_json, run
from tests.support.walkthroughs import ENDLESS, any_action, solution, timeless_turn

MODES = [f"sprq:{mode}" for mode in ("1.0", "1.1", "coop", "randomizer")]


@pytest.fixture(params=games.GAME_IDS)
def game_id(request):
    return request.param


@pytest.fixture(params=[*games.GAME_IDS, *MODES])
def edition(request):
    """A game, or one of its other modes."""
    return request.param


def game_of(edition):
    return edition.partition(":")[0]


def new_game(edition, seed):
    game, (_, _, mode) = Playing(shipped(game_of(edition)), seed), edition.partition(":")
    if mode:
        game(f"yes setmode {mode}")
    return game


def starting_points(edition, count):
    """New games, and games some way into a win, where random play would never get by itself."""
    commands = solution(edition, 1)
    winner = Playing(shipped(game_of(edition)), 1)
    for number in range(count):
        stretch = commands[len(commands) * number // count : len(commands) * (number + 1) // count]
        if number % 4 == 0:
            yield new_game(edition, number), random.Random(number)
        winner(*stretch)
        yield winner.fork(), random.Random(number)


def test_every_listed_action_is_accepted(edition, scale):
    for game, chance in starting_points(edition, scale(6, 60)):
        for _ in range(scale(3, 40)):
            assert game.actions
            for command in game.actions:
                game.fork()(command)
            game(any_action(game, chance))


def test_mangled_commands_never_raise_and_a_refusal_changes_nothing(edition, scale):
    refusals = 0
    for game, chance in starting_points(edition, scale(8, 100)):
        for _ in range(scale(60, 1000)):
            if chance.random() < 0.3:
                game(any_action(game, chance))
                continue
            before = (dict(game.documents), dict(game.timers), game.reply.view)
            line = mistyped(game, chance)
            game.referee.complete(game.seat, line)
            if not game.send(line).ok:
                refusals += 1
                assert game.text
                assert (game.documents, game.timers, game.reply.view) == before, line
    assert refusals > 100


def test_what_the_journal_keeps_of_a_command_does_the_same_by_itself(edition, scale):
    for game, chance in starting_points(edition, scale(2, 30)):
        for _ in range(scale(3, 10)):
            offered = chance.sample(game.actions, min(len(game.actions), 4))
            for line in (*offered, *(mistyped(game, chance) for _ in offered)):
                ruling = game.referee.command(game.seat, line, game.memory)
                if ruling.changes:
                    again = game.referee.command(game.seat, ruling.command, Memory())
                    assert (again.reply, again.changes) == (ruling.reply, ruling.changes), line
            game(any_action(game, chance))


def test_saving_and_loading_at_any_step_changes_nothing(edition, scale):
    models = {
        model.kind: model for model in (*games.game(game_of(edition)).documents, Dice, Trophies)
    }
    for game, chance in starting_points(edition, scale(6, 60)):
        for _ in range(scale(10, 60)):
            game(any_action(game, chance))
            loaded = game.fork()
            loaded.documents = {
                key: encode(decode(models[key[0]], stored))
                for key, stored in game.documents.items()
            }
            loaded.wake(DEPARTURE)
            loaded.wake(ARRIVAL)
            assert loaded.documents == game.documents
            assert loaded.reply.view == game.reply.view
            assert loaded.actions == [a.command for a in game.reply.actions if a.group != "Answer"]


def test_a_players_own_documents_begin_with_their_id_so_that_they_can_be_erased(edition):
    for game, _ in starting_points(edition, 8):
        own = [id for _, id in game.documents if game.player.id in id]
        assert own
        assert all(id.startswith(game.player.id) for id in own)


def test_a_reply_is_data_that_survives_json(edition, scale):
    for game, chance in starting_points(edition, 8):
        for _ in range(scale(10, 30)):
            sent = msgspec.json.encode(game.send(any_action(game, chance)))
            assert msgspec.json.encode(msgspec.json.decode(sent, type=Reply)) == sent


def test_the_same_seed_gives_the_same_game_in_another_process(edition, scale):
    """Half of it is played in one process, and half in another that hashes differently."""
    game, chance = Playing(shipped(game_of(edition)), 1), random.Random(1)
    length = scale(40, 200)
    commands = solution(edition, 1)[:length]
    (scout := game.fork())(*commands)
    commands += [command for _ in range(length) for command in timeless_turn(scout, chance)]
    expected, pauses = [], []
    for command in commands:
        game(command)
        expected.append(
            {"ok": True, "text": game.spoken, "status": game.status, "actions": game.actions}
        )
        pauses += [] if game.reply.view.changes_at else [len(expected)]
    half = next(pause for pause in pauses if pause >= length * 3 // 4)

    def play(part, hash_seed):
        typed = "\n".join(part) + "\n"
        return play_json("--seed", 1, game=game_of(edition), typed=typed, PYTHONHASHSEED=hash_seed)

    first, second = play(commands[:half], "1"), play(commands[half:], "2")
    for line in (*first, *second, *expected):
        line["status"].pop("ends_at", None)  # It is by the wall clock.
    assert second[0]["status"] == first[-1]["status"]
    assert first[1:] + second[1:] == json.loads(json.dumps(expected))


def test_commands_that_take_no_turn_cause_no_drift(edition, scale):
    for game, _ in starting_points(edition, 2):
        before = dict(game.documents)
        for line in ["help", "look", "", "xyzzy", "save"] * scale(5, 100):
            game.send(line)
        assert game.documents == before


def test_the_solution_piped_into_play_wins(edition, scale):
    if edition in ENDLESS:
        refused = run("solve", edition)
        assert (refused.returncode, "nothing to solve" in refused.stderr) == (1, True)
        return
    has_dice = edition != "mobquest"
    for seed in range(scale(1, 20) if has_dice else 1):
        commands = run("solve", *edition.replace(":", " --mode ").split(), "--seed", seed).stdout
        lines = play_json(
            "--seed", seed, "--player", f"Bot {seed}", game=game_of(edition), typed=commands
        )
        assert len(lines) == commands.count("\n") + 1
        assert all(line["ok"] for line in lines)
        assert lines[-1]["status"]["outcome"] == "won"
        assert lines[-1]["actions"]


def test_no_two_commands_share_a_word_and_each_has_help(game_id):
    game = Playing(shipped(game_id))
    commands = game.referee.game.commands
    names = [words(name) for command in commands for name in (command.verb, *command.synonyms)]
    assert len(names) == len(set(names))
    for command in commands:
        assert command.help.split("`")[0] in game(f"help {command.verb}")


def test_the_arcades_own_words_are_understood_at_any_point_and_cost_nothing(edition):
    common = (
        "look l inventory i stats status profile score quest journal goal map achievements keys"
    )
    for game, _ in starting_points(edition, 4):
        for word in common.split():
            assert (asked := game.fork())(word) or asked.reply.view != game.reply.view, word
            assert asked.peek().dice == game.peek().dice, word
        for word in ("examine", "x", "hint", "settings"):
            assert word in game(f"help {word}")


def test_there_are_a_dozen_achievements_and_playing_earns_some_but_not_all(game_id):
    game = Playing(shipped(game_id), 1)
    assert "Achievements: 0 of 12" in game("achievements")
    game(*solution(game_id, 1))
    assert 0 < game("achievements").count("★") < 12
    assert games.poster(game_id).achievements == game.referee.pack.achievements


def test_the_shipped_pack_checks_clean(game_id):
    checked = check(PackFolder(games.shipped_pack(game_id)))
    assert checked.findings == []
    assert checked.passed


def test_the_poster_has_a_cover_and_a_theme_that_can_be_read(game_id):
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    poster = games.poster(game_id)
    assert poster.pack.cover in poster.art
    for palette in (poster.theme.dark, poster.theme.light):
        inks = palette.model_dump(exclude={"paper", "panel", "rule"}).values()
        for ground in (palette.paper, palette.panel):
            pairs = [sorted((luminance(ink), luminance(ground))) for ink in inks]
            assert all(light / dark >= 4.5 for dark, light in pairs)
