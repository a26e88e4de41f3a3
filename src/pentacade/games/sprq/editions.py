"""The pack as a mode sees it. What a mode changes in the content is changed here, once."""

from functools import lru_cache

from pentacade.games.sprq.classic import errands, rewriting
from pentacade.games.sprq.randomizer import shuffling
from pentacade.games.sprq.schema.pack import SprqPack


@lru_cache(maxsize=256)
def edition(pack: SprqPack, mode_id: str, seed: int = 0) -> SprqPack:
    """The seed is that of a run."""
    mode = pack.modes[mode_id]
    pack = rewriting.rewritten(pack, mode)
    if mode.errands:
        pack = errands.with_errands(pack, mode.errands)
    return shuffling.shuffled(pack, seed) if mode.run else pack
