"""One host behind its doors, with the chores that keep it in order."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path

from pentacade.engine.errors import Failure
from pentacade.fronts.discord import Token
from pentacade.fronts.reception import Reception
from pentacade.fronts.ssh import listener as ssh
from pentacade.fronts.web.site import Site
from pentacade.host import timekeeper, upkeep
from pentacade.host.chores import Chore, alongside
from pentacade.host.clerk import Clock, real_time
from pentacade.host.crowd import Crowd
from pentacade.host.gate import Gate
from pentacade.host.host import Host
from pentacade.host.limits import Allowances
from pentacade.host.passwords import memorable_secret
from pentacade.server import http, metrics
from pentacade.server.cabinets import stocked
from pentacade.server.config import Config
from pentacade.server.keepsakes import kept
from pentacade.server.ports import bind, port_of
from pentacade.store.base import Store
from pentacade.store.postgres import PostgresStore

HEARTBEAT_SECONDS = 2.0
"""How long it can take to notice a timer, or a write for which no bell rang."""


@dataclass(frozen=True)
class Doors:
    port: int
    ssh_port: int | None
    fingerprint: str
    invite_code: str
    metrics_port: int | None


@dataclass(frozen=True)
class DiscordDoor:
    token: Token
    on_login: Callable[[str, str], None]
    """Given the bot's name and its invite link."""


def _gate(config: Config, store: Store, clock: Clock, heartbeat: float) -> Gate:
    allowances = Allowances(config.limits, clock)
    host = Host(store, clock, stocked(config), allowances, heartbeat)
    return Gate(host, allowances, config.signup, _invite_code(config))


def _chores(config: Config, gate: Gate) -> Iterator[Chore]:
    yield upkeep.keep_tidy(gate.host.clerk, timedelta(days=config.limits.guest_days))
    yield timekeeper.keep_time(gate.host.clerk, gate.host.shelf)
    if isinstance(store := gate.host.clerk.store, PostgresStore):
        from pentacade.host.relay import Relay  # Its driver is an extra.

        yield Relay(gate.host.clerk.bells, store).run()


async def _run_the_bot(gate: Gate, discord: DiscordDoor) -> None:
    """On one node at a time, since Discord would give every event to each."""
    from pentacade.fronts.discord import bot  # It is an extra.

    clerk, run = gate.host.clerk, partial(bot.run, gate, discord.token, discord.on_login)
    if isinstance(clerk.store, PostgresStore):
        from pentacade.host.relay import on_one_node

        await on_one_node(clerk.store, "bot", run, clerk.bells.heartbeat)
    else:
        await run()


async def _run_any_bot(gate: Gate, discord: DiscordDoor | None) -> None:
    """Its trouble closes no other door."""
    try:
        if discord:
            await _run_the_bot(gate, discord)
    except Failure as failure:
        logging.getLogger(__name__).error("The bot has stopped. %s", failure)


@asynccontextmanager
async def on_discord_alone(
    config: Config, store: Store, discord: DiscordDoor
) -> AsyncIterator[None]:
    gate = _gate(config, store, real_time, HEARTBEAT_SECONDS)
    async with alongside(_run_the_bot(gate, discord), *_chores(config, gate)):
        yield


@asynccontextmanager
async def serving(
    config: Config,
    store: Store,
    clock: Clock = real_time,
    heartbeat: float = HEARTBEAT_SECONDS,
    discord: DiscordDoor | None = None,
) -> AsyncIterator[Doors]:
    """All that can go wrong at the start does so before anyone is let in, but for Discord."""
    gate = _gate(config, store, clock, heartbeat)
    crowd = Crowd(gate.host.clerk, config.limits)

    async with AsyncExitStack() as stack:
        web_socket = stack.enter_context(bind(config.host, config.port, "--port"))
        chores = crowd.keep_watch(), _run_any_bot(gate, discord), *_chores(config, gate)
        await stack.enter_async_context(alongside(*chores))
        ssh_port, fingerprint = None, ""
        if config.ssh:
            ssh_socket = stack.enter_context(
                bind(config.ssh_host or config.host, config.ssh_port, "--ssh-port")
            )
            key = ssh.host_key(
                kept(Path(config.ssh_host_key), ssh.new_host_key), config.ssh_host_key
            )
            ssh_port, fingerprint = port_of(ssh_socket), key.get_fingerprint()
            reception = Reception(config.name, gate, crowd)
            await stack.enter_async_context(ssh.listening(reception, key, ssh_socket))
        metrics_port = None
        if config.metrics_port is not None:
            listener = stack.enter_context(
                bind(config.metrics_host, config.metrics_port, "metrics_port")
            )
            await stack.enter_async_context(
                http.running(metrics.metered(gate.host, crowd), listener)
            )
            metrics_port = port_of(listener)
        site = Site(gate, crowd, config.name, config.public_url, ssh_port)
        await stack.enter_async_context(http.listening(site, web_socket, config.trusted_proxies))
        yield Doors(port_of(web_socket), ssh_port, fingerprint, _invite_code(config), metrics_port)


def _invite_code(config: Config) -> str:
    """If the host names none, one is made and kept beside the SSH host key."""
    if config.signup != "invite":
        return ""
    file = Path(config.ssh_host_key).with_name("invite_code")
    return config.invite_code or kept(file, memorable_secret).strip()
