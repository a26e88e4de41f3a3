"""What a rule in a private world can see that doesn't follow from the seed and the commands."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from pentacade.engine.context import Notice, Standing


class Circumstances(Struct, frozen=True, omit_defaults=True):
    """Journals and replays both hold these, so a field can be added but never changed."""

    name: str = ""
    """What the player was called then."""
    is_live: bool = False
    is_by_post: bool = False
    boards: Mapping[str, Sequence[Standing]] = {}
    """As much of each as was read."""
    notices: Sequence[Notice] = ()
    release: str = ""
    pack_digest: str = ""
    """These two are given whenever the save is opened again."""
