import pytest

from tests.support.womon import Academy, Term


@pytest.fixture
def game():
    return Term()


@pytest.fixture
def academy(tmp_path):
    return Academy(tmp_path / "academy")
