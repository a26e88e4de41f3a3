"""The art that a race is drawn with, by id."""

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

FRAMES = tuple(dict.fromkeys(id for ids in (*POSE_FRAMES.values(), WOLF_FRAMES) for id in ids))
NEEDED = (*FRAMES, *(frame + TINY for frame in FRAMES), PORTRAIT, FAR_BACKDROP, NEAR_BACKDROP)
