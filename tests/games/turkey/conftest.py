import pytest

from tests.support.playing import Playing, shipped


@pytest.fixture
def game():
    """A new player, alone at the fair."""
    return Playing(shipped("turkey"))
