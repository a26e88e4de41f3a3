"""What others' scripts rely on. A line of surface.txt is a promise: add, but never remove."""

from pathlib import Path

import pytest
import typer

from pentacade import games
from pentacade.cli.commands import app
from pentacade.engine.help import with_common_commands
from pentacade.fronts.web import api, pages
from pentacade.host.limits import Limits
from pentacade.server.config import Config
from tests.support.guides import DOCS
from tests.support.playing import Playing, shipped

PROMISED = set(Path(__file__).with_name("surface.txt").read_text("utf-8").splitlines())


def command_line(command, called="pentacade"):
    """Each command with its arguments in order, and each of its flags."""
    arguments = [it for it in command.params if it.param_type_name == "argument"]
    yield f"command: {called}"
    for place, argument in enumerate(arguments, start=1):
        yield f"argument {place}: {called} {argument.name}{'' if argument.required else '?'}"
    for option in (it for it in command.params if it not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"flag: {called} {flag}{'' if option.is_flag else '='}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_line(inner, f"{called} {name}")


def routes():
    for route in (*pages.router.routes, *api.router.routes):
        for method in getattr(route, "methods", ["WebSocket"]):
            yield f"route: {method} {route.path}"


def settings():
    yield from (f"setting: {name}" for name in Config.model_fields)
    yield from (f"setting: limits.{name}" for name in Limits.model_fields)


def of_the_games():
    for game in games.GAME_IDS:
        referee = shipped(game)
        yield from (f"setting: games.{game}.{it}" for it in type(referee.pack.hosting).model_fields)
        yield from (f"status: {game} {key}" for key in Playing(referee).status)
        yield from (f"feat: {game} {feat}" for feat in referee.pack.FEATS)
        for command in with_common_commands(referee.game.commands):
            yield f"verb: {game} {command.verb}"


@pytest.fixture(scope="module")
def surface():
    return {*command_line(typer.main.get_command(app)), *routes(), *settings(), *of_the_games()}


def test_all_that_was_promised_is_still_there(surface):
    assert sorted(PROMISED - surface) == []


def test_nothing_becomes_public_unnoticed(surface):
    assert sorted(surface - PROMISED) == []


def test_the_manual_names_every_command_flag_setting_and_feat():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    kinds = ("command:", "flag:", "setting:", "feat:")
    names = {line.split()[-1].split(".")[-1] for line in PROMISED if line.startswith(kinds)}
    assert sorted(name for name in names if name.rstrip("=") not in manual) == []
