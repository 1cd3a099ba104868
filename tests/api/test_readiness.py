import pytest

from tests.support.homes import sqlite_only
from tests.support.table import Table
from webapp.engine.hosts.phone import Phone
from webapp.engine.hosts.registry import RULESETS
from webapp.engine.log.facts import DeviceChecked


@sqlite_only
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_players_check_reaches_the_gm_and_changes_nothing_else(home, ruleset):
    table = Table(ruleset)
    kit = table.invite("Kit")
    home.sync(table.gm)
    before = home.view(kit.secret)
    line = kit.sign(DeviceChecked(("Storage is nearly full",), ("No camera",)))

    assert home.exchange(kit.secret, events=[line])["answers"][0]["status"] == "stored"

    told = home.view(table.gm.secret)["desk"]["timeline"][0]["line"]
    what = "for the park" if ruleset == "lives" else "to play"
    assert told["text"] == f"Kit's device is not ready {what}"
    assert told["working"] == ["Storage is nearly full", "No camera"]
    assert home.view(kit.secret) == before
    if RULESETS[ruleset].strike:
        assert Phone(before).overlay([line])["play"] == {**before["play"], "ahead": [line]}
