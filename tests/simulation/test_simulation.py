"""Whatever goes wrong in a day, nothing is lost, nothing leaks, and in the end everyone agrees."""

from dataclasses import replace

import pytest

from tests.simulation.day import Tally, live
from tests.simulation.invariants import Disagreement, Loss, RouteMatters
from tests.simulation.opening import TROUPES, first_reply, prepared_game
from tests.simulation.secrecy import Leak
from webapp.api.host import AesGcm
from webapp.engine import exchange
from webapp.engine.access import Access
from webapp.engine.admission import admit
from webapp.engine.keys import key_id
from webapp.engine.replay import Replay
from webapp.engine.table import showing

HISTORIES = 50  # Of each ruleset.
FAULTS = {
    *("dropped offer", "dropped reply", "repeated message", "reordered message"),
    *("clock jumped back", "clock jumped forward", "newer release"),
    *("wiped phone", "wiped tablet", "restored phone", "restored tablet", "restored server"),
    *("revoked phone", "revoked tablet", "renewed key"),
}
# The fewest kinds of command that each role must have had accepted. A chase's player has three.
KINDS = {"lives": (25, 13), "pool": (20, 10), "wars": (20, 5), "chase": (12, 3)}


@pytest.fixture(autouse=True)
def _nothing_outlives_the_code_that_made_it():
    yield
    prepared_game.cache_clear()
    first_reply.cache_clear()


def test_a_server_restored_in_the_middle_of_both_gms_syncs_is_refilled():
    assert live(481).faults["restored server"]


def test_phones_whose_invitations_every_host_has_lost_keep_their_parcels():
    assert live(8_568).totals["events that lost their invitation"]


def seeds_of(ruleset):
    return range(list(TROUPES).index(ruleset), HISTORIES * len(TROUPES), len(TROUPES))


@pytest.mark.parametrize("ruleset", TROUPES)
def test_histories_full_of_faults_and_real_play_keep_the_invariants(ruleset):
    tally = sum(map(live, seeds_of(ruleset)), Tally())
    assert tally.faults.keys() == FAULTS
    for role, fewest in zip(("gm", "player"), KINDS[ruleset], strict=True):
        played = [count for (_, who, _), count in tally.played.items() if who == role]
        assert len(played) >= fewest
        assert sum(played) >= 3 * HISTORIES
    assert tally.totals["clashes"] > 0
    assert tally.totals["void events"] > 0
    assert tally.totals["secrets sent to their owners"] >= 10 * HISTORIES
    assert tally.totals["events that lost their invitation"] < HISTORIES / 5


def test_it_notices_a_host_that_drops_what_it_cannot_read(monkeypatch):
    def forgetful(log, lines):
        intake = admit(log, lines)
        return replace(intake, events=[event for event in intake.events if event.fact])

    monkeypatch.setattr(exchange, "admit", forgetful)
    with pytest.raises(Loss):
        list(map(live, seeds_of("chase")))


def test_it_notices_a_replay_that_does_not_go_back_for_a_late_event(monkeypatch):
    monkeypatch.setattr(Replay, "_rewind_to_first_of", lambda _replay, _changed: None)
    with pytest.raises(Disagreement):
        list(map(live, seeds_of("chase")))


def test_it_notices_parcels_that_a_phone_could_open(monkeypatch):
    monkeypatch.setattr(AesGcm, "encrypt", lambda _cipher, _key, _nonce, plain: plain)
    monkeypatch.setattr(AesGcm, "decrypt", lambda _cipher, _key, _nonce, sealed: sealed)
    with pytest.raises(Leak):
        list(map(live, seeds_of("lives")))


def test_it_notices_a_view_that_is_not_filtered(monkeypatch):
    monkeypatch.setattr(showing, "shared", lambda _rules, state, _seat: state)
    with pytest.raises(Leak):
        list(map(live, seeds_of("pool")))


def test_it_notices_a_withdrawn_key_that_still_reads(monkeypatch):
    def reader(access, secret):
        grant = access.grants.get(key_id(secret))
        return grant and grant.seat

    monkeypatch.setattr(Access, "reader", reader)
    with pytest.raises(Leak, match="withdrawn"):
        list(map(live, seeds_of("chase")))
