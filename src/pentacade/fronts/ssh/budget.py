"""How much of the server's time one connection may take to draw its screen.

A frame of a large window costs many times one of the usual size, and one thread draws all.
"""

import time
from typing import Any

from prompt_toolkit.application import Application

SHARE = 0.1
"""Of one core, in the long run."""
BURST_SECONDS = 1.0
"""Of drawing, which can be saved up."""


class DrawingBudget:
    def __init__(self) -> None:
        self._whole_at = 0.0
        """When all that has been spent will have been earned back."""

    @property
    def wait(self) -> float:
        """Seconds until the next frame can be afforded."""
        return max(0.0, self._whole_at - time.monotonic() - BURST_SECONDS / SHARE)

    def govern(self, app: Application[Any]) -> None:
        """Charge for each of its frames, and space them out when they cost too much."""
        shortest_gap, began = app.min_redraw_interval or 0.0, 0.0

        def start(_: object) -> None:
            nonlocal began
            began = time.thread_time()

        def charge(_: object) -> None:
            cost = time.thread_time() - began
            self._whole_at = max(self._whole_at, time.monotonic()) + cost / SHARE
            app.min_redraw_interval = max(shortest_gap, self.wait)

        app.before_render += start
        app.after_render += charge
