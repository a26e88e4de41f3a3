import pytest

from tests.support.moonchild import Garage, Tour


@pytest.fixture
def garage(tmp_path):
    return Garage(tmp_path / "garage")


@pytest.fixture
def game(garage):
    """On the drive."""
    (game := Tour(garage.referee()))("out")
    return game


@pytest.fixture
def duel(garage):
    """Starts a fight with the neighbour, after adding lines to him or keys to his one move."""

    def begin(boss="hp = 2000", moan="power = 100", level=14, seed=1, **ted):
        garage.change('trait = "Cross."', f'trait = "Cross."\n{boss}')
        garage.change('{ text = "He moans." }', f'{{ text = "He moans.", {moan} }}')
        game = Tour(garage.referee(), seed).given(level, planet="away", room="street", **ted)
        game("east")
        return game

    return begin
