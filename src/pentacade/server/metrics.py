"""Figures for Prometheus, on a port of their own so that the site never shows them."""

from collections.abc import Iterator
from typing import Any

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    make_asgi_app,
)
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from pentacade.games import GAME_IDS
from pentacade.host.crowd import Crowd
from pentacade.host.host import Host

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def metered(host: Host, crowd: Crowd) -> Any:
    """Starts counting, and gives the ASGI app that reports it."""
    registry = CollectorRegistry()
    commands = Counter(
        "pentacade_commands", "Commands answered.", ["game", "outcome"], registry=registry
    )
    latency = Histogram(
        "pentacade_command_seconds",
        "From a command's arrival to its answer.",
        ["game"],
        buckets=_SECONDS,
        registry=registry,
    )
    commits = Histogram(
        "pentacade_commit_seconds", "The store's commits.", buckets=_SECONDS, registry=registry
    )

    def count(game: str, outcome: str, seconds: float) -> None:
        commands.labels(game, outcome).inc()
        latency.labels(game).observe(seconds)

    host.clerk.on_command = count
    host.clerk.store.on_commit = commits.observe
    registry.register(_Levels(host, crowd))
    ProcessCollector(registry=registry)
    return make_asgi_app(registry)


class _Levels(Collector):
    def __init__(self, host: Host, crowd: Crowd) -> None:
        self._host, self._crowd = host, crowd

    def collect(self) -> Iterator[Metric]:
        clerk = self._host.clerk
        yield GaugeMetricFamily(
            "pentacade_connections", "WebSockets and SSH connections.", self._crowd.connections
        )
        players = {game: clerk.onlookers.by_game[game] for game in GAME_IDS}
        yield _gauge("pentacade_players", "Screens with a game open.", "game", players)
        queues = {
            "store": clerk.transactions,
            "news": clerk.onlookers.waiting,
            "searches": len(self._host.jobs),
        }
        yield _gauge("pentacade_queue_length", "Work waiting or under way.", "queue", queues)


def _gauge(name: str, meaning: str, label: str, levels: dict[str, int]) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for value, level in levels.items():
        family.add_metric([value], level)
    return family
