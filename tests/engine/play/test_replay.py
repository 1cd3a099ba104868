"""Order, voids, overrides, and how far back replay goes."""

from dataclasses import dataclass, field, replace

import pytest

from tests.engine.tally import TALLY, Damaged
from tests.support.table import MINUTE, Table, every_view, from_scratch, meet
from webapp.engine.hosts.registry import RULESETS, game_founded_in
from webapp.engine.play.ruleset import ONLY_GROWS


def test_order_is_what_was_seen_and_never_the_clock(tally):
    noor = tally.invite("Noor", "gm")
    noor.skew = 24 * 60 * MINUTE
    (tomorrow,) = noor.play("set", to=1)
    meet(tally.gm, noor)
    (today,) = tally.gm.play("set", to=2)
    assert (today.time, today.order) == (tally.now, tomorrow.order + 1)
    assert (tally.gm.view().health, tally.gm.clashes()) == (2, [])


def test_two_changes_made_apart_both_count(tally):
    kit, lou = tally.invite("Kit"), tally.invite("Lou")
    kit.play("hurt", by=5)
    lou.play("hurt", by=5)
    meet(tally.gm, kit, lou)
    assert (tally.gm.view().health, tally.gm.clashes()) == (10, [])


@pytest.mark.parametrize("damage_sorts_first", [True, False])
def test_five_damage_from_twenty_and_a_gms_fifteen_make_fifteen(tally, damage_sorts_first):
    gm, kit = tally.gm, tally.invite("Kit")
    busier = gm if damage_sorts_first else kit
    busier.play("void", target=busier.play("hurt", by=1)[0].id)
    (damage,), (override,) = kit.play("hurt", by=5), gm.play("set", to=15)
    meet(gm, kit)
    assert (damage.place < override.place) == damage_sorts_first
    assert gm.view().health == 15
    assert [clash.events for clash in gm.game.clashes()] == [(damage.id, override.id)]
    kit.play("hurt", by=1)
    assert kit.view().health == 14


def test_damage_that_saw_a_void_override_still_counts(tally):
    gm = tally.gm
    gm.play("set", to=30)
    (slip,) = gm.play("set", to=300)
    gm.play("hurt", by=5)
    gm.play("void", target=slip.id)
    assert (gm.view().health, gm.clashes()) == (25, [])


def test_the_timeline_shows_the_latest_and_counts_the_rest(tally):
    for _ in range(204):
        tally.wait(1)
        (last,) = tally.gm.play("hurt", by=0)
    desk = tally.gm.desk()
    assert (len(desk.timeline), desk.earlier, desk.timeline[0].line.id) == (200, 5, last.id)


def test_a_late_event_replays_only_the_recent_past(monkeypatch):
    applied = []

    def counting(state, event, author):
        applied.append(event)
        TALLY.apply(state, event, author)

    monkeypatch.setitem(RULESETS, TALLY.name, replace(TALLY, apply=counting))
    table = Table(TALLY.name)
    gm, kit = table.gm, table.invite("Kit")
    for _ in range(1_000):
        gm.play("set", to=20)
    kit.receive(gm.lines[:-30])
    late = kit.play("hurt", by=1)[0].line
    gm.view()

    applied.clear()
    gm.play("hurt", by=1)
    gm.view()
    assert len(applied) == 1

    gm.receive([late])
    gm.view()
    assert 30 < len(applied) < 100
    assert every_view(gm.game) == every_view(from_scratch(gm.lines))


def test_a_field_that_only_grows_is_wound_back_with_no_copy_kept(tally, monkeypatch):
    @dataclass
    class Heard:
        amounts: dict = field(default_factory=dict, metadata=ONLY_GROWS)

    def hear(state, event, _author):
        state.amounts[event.id] = event.fact.by

    gm, kit = tally.gm, tally.invite("Kit")
    hurts = [gm.play("hurt", by=by)[0] for by in range(300)]
    kit.receive(gm.lines[:200])
    kit.play("hurt", by=-1)
    monkeypatch.setitem(RULESETS, TALLY.name, replace(TALLY, start=Heard, apply=hear))
    game = from_scratch(gm.lines)
    amounts = game.replay.state().amounts
    assert list(amounts) == [event.id for event in hurts]

    game.receive(kit.lines)
    in_order = [event.id for event in game.log.events if isinstance(event.fact, Damaged)]
    assert (list(game.replay.state().amounts), len(in_order)) == (in_order, 301)
    assert game.replay.state().amounts is amounts


def test_a_hosts_own_store_may_be_in_any_order(tally):
    gm, kit = tally.gm, tally.invite("Kit")
    kit.play("hurt", by=3)
    meet(gm, kit)
    game = game_founded_in(gm.lines)
    answers = game.receive(gm.lines[::-1], stored_before=True)
    assert {answer.status for answer in answers} == {"stored"}
    assert every_view(game) == every_view(gm.game)
