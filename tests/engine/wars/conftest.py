import pytest

from tests.engine.wars.party import Party


@pytest.fixture
def gm():
    return Party()
