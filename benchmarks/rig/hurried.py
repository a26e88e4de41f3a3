"""`pentacade serve` on a clock that runs fast, so that weeks of upkeep pass in minutes."""

import os
from datetime import UTC, datetime
from functools import partial

from pentacade import cli
from pentacade.cli import serving
from pentacade.server import arcade

if __name__ == "__main__":
    began, speed = datetime.now(UTC), float(os.environ["CLOCK_SPEED"])

    def clock() -> datetime:
        return began + (datetime.now(UTC) - began) * speed

    vars(serving)["serving"] = partial(arcade.serving, clock=clock)
    cli.main()
