"""Where the Discord bot's token comes from. It is never in a file of ours, or in a message."""

import logging
import re
from collections.abc import Mapping
from importlib.util import find_spec

from pentacade.engine.errors import Failure
from pentacade.fronts.discord import Token

OURS, ANYONES = "PENTACADE_DISCORD_TOKEN", "TOKEN"

_A_BOTS = re.compile(r"[MNO][\w-]{22,}\.[\w-]{5,8}\.[\w-]{27,}", re.ASCII)
_WHERE = "It is under Bot, at https://discord.com/developers/applications"


def required(environ: Mapping[str, str]) -> Token:
    if not (token := _given(environ, OURS) or _given(environ, ANYONES)):
        raise Failure(f"The bot needs its token, in {ANYONES} or {OURS}. {_WHERE}")
    return _usable(token)


def if_any(environ: Mapping[str, str]) -> Token | None:
    """A server has other work, so TOKEN may be some other secret: it must look like a bot's."""
    token = _given(environ, OURS) or _given(environ, ANYONES)
    if token and (token.variable == OURS or _A_BOTS.fullmatch(token.secret)):
        return _usable(token)
    if token:
        logging.getLogger(__name__).warning(
            "%s doesn't look like a Discord bot's token, so no bot is run. If it is one, put it "
            "in %s.",
            ANYONES,
            OURS,
        )
    return None


def _given(environ: Mapping[str, str], variable: str) -> Token | None:
    secret = environ.get(variable, "").strip().strip("\"'").removeprefix("Bot ").strip()
    return Token(secret, variable) if secret else None


def _usable(token: Token) -> Token:
    if not re.fullmatch(r"[!-~]+", token.secret):
        raise Failure(f"{token.variable} has more than a token in it. Copy just that. {_WHERE}")
    if not (find_spec("discord") and find_spec("PIL")):
        raise Failure("The Discord bot needs its extra: pip install 'pentacade[discord]'")
    return token
