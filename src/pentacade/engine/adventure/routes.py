"""The shortest way from one place to another."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")
Place = TypeVar("Place")


def shortest_route(
    start: Place,
    arrived: Callable[[Place], bool],
    onward: Callable[[Place], Iterable[tuple[T, Place]]],
) -> list[T] | None:
    """The steps to the nearest place that will do. `onward` gives each step and where it leads."""
    came_by: dict[Place, tuple[T, Place] | None] = {start: None}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if arrived(here):
            route = []
            while link := came_by[here]:
                step, here = link
                route.append(step)
            return route[::-1]
        for step, there in onward(here):
            if there not in came_by:
                came_by[there] = (step, here)
                queue.append(there)
    return None
