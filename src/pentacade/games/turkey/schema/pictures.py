"""The art that a race is drawn with, by id."""

from collections.abc import Iterable
from itertools import chain

POSE_FRAMES = {
    "ready": ("turkey-run-2",),
    "running": ("turkey-run-1", "turkey-run-2"),
    "flying": ("turkey-fly-1", "turkey-fly-2"),
    "tumbling": ("turkey-tumble",),
    "resting": ("turkey-rest",),
    "fighting": ("turkey-peck",),
    "straying": ("turkey-wander",),
    "wandered": ("turkey-wander",),
    "eaten": ("turkey-eaten",),
}
WOLF_FRAMES = ("wolf-run-1", "wolf-run-2")
TINY = "-tiny"
"""Added to the id of any frame, it names the one for a small terminal."""

PORTRAIT = "turkey-portrait"
FAR_BACKDROP = "backdrop-far"
NEAR_BACKDROP = "backdrop-near"

TURF = "turf"
"""A tile, for its two colours."""


def _in_both_sizes(frames: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(frame + size for frame in frames for size in ("", TINY)))


TURKEYS = (*_in_both_sizes(chain(*POSE_FRAMES.values())), PORTRAIT)
NEEDED = (*TURKEYS, *_in_both_sizes(WOLF_FRAMES), FAR_BACKDROP, NEAR_BACKDROP)


def plumed(art: str, plumage: str) -> str:
    """A pack gains a picture of this id for each of its turkeys in each of its plumages."""
    return f"{art}-in-{plumage}" if plumage else art
