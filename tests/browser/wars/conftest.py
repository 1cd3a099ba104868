"""The demo of Nephilim Wars."""

import pytest

from tests.support.at_table import demo_of


@pytest.fixture
def hermon(tmp_path):
    with demo_of("wars", tmp_path) as server:
        yield server
