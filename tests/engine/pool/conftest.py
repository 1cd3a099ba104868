import pytest

from tests.engine.pool.party import Party


@pytest.fixture
def gm():
    return Party()
