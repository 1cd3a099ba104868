import pytest

from tests.engine.tally import TALLY
from tests.support.table import Table
from webapp.engine.hosts.registry import RULESETS


@pytest.fixture
def tally(monkeypatch):
    """A game of the smallest ruleset, for the rules of the log itself."""
    monkeypatch.setitem(RULESETS, TALLY.name, TALLY)
    return Table(TALLY.name)
