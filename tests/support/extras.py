"""Packs for a server's `extra_packs`."""

from unittest.mock import patch

from pentacade.studio import new

_STAGE = """name = "{name}"
goal = {{ size = 2 }}
turn_limit = 9
map = "@a"
mob = {{ size = 1, recruit = 4, hp = 5, attack = 2, speed = 1 }}
legend.a = {{ villagers = 1 }}
"""


def lone_stage(folder, name):
    """One step east wins it."""
    (path := folder / f"{name}.toml").write_text(_STAGE.format(name=name))
    return str(path)


def starter(game, folder, name):
    """As `pentacade new` makes it, less the schemas, which are slow and only for text editors."""
    with patch.object(new, "write_schemas"):
        new.make(game, folder / name, full=False)
    return str(folder / name)
