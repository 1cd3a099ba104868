"""The chase demo."""

import pytest

from tests.support.at_table import demo_of


@pytest.fixture
def market(tmp_path):
    with demo_of("chase", tmp_path) as server:
        yield server
