"""What Prometheus is told, and that nobody else is."""

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.serving import eventually


def scrape(server):
    text = httpx.get(f"http://127.0.0.1:{server.doors.metrics_port}/metrics", trust_env=False).text
    samples = (it for family in text_string_to_metric_families(text) for it in family.samples)
    return {(it.name.removeprefix("pentacade_"), *it.labels.values()): it.value for it in samples}


def test_players_commands_commits_and_queues_are_counted(serve):
    server = serve(metrics_port=0)
    socket = server.guest().play("sprq")
    socket.command("look", "look", "frobnicate")
    figures = scrape(server)
    assert (figures["players", "sprq"], figures["players", "turkey"]) == (1, 0)
    assert figures["connections",] == 1
    assert figures["commands_total", "sprq", "ok"] == 2
    assert figures["commands_total", "sprq", "refused"] == 1
    assert figures["command_seconds_count", "sprq"] == 3
    assert figures["commit_seconds_count",] >= 3
    assert figures["queue_length", "searches"] == 0

    socket.connection.close()
    gone = {("players", "sprq"): 0, ("queue_length", "store"): 0, ("queue_length", "news"): 0}
    eventually(lambda: gone.items() <= scrape(server).items())


def test_there_are_none_by_default_or_on_the_site(serve):
    server = serve()
    assert (server.doors.metrics_port, server.config.metrics_host) == (None, "127.0.0.1")
    assert server.guest().http.get("/metrics").status_code == 404
