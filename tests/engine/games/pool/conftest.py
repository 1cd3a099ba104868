import pytest

from tests.engine.games.pool.party import Party


@pytest.fixture
def gm():
    return Party()
