"""The pool game's demo."""

import pytest

from tests.support.at_table import demo_of


@pytest.fixture
def bridge(tmp_path):
    with demo_of("pool", tmp_path) as server:
        yield server
