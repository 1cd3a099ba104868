"""Events as bytes, and the answer that each offered event gets."""

import json
from hashlib import sha256

import pytest

from tests.engine.tally import Damaged, HealthSet
from tests.support import evening
from tests.support.table import Table, every_view, signed
from webapp.api.host import AesGcm
from webapp.engine.hosts.worker import Worker
from webapp.engine.log.facts import GameCreated, SeatInvited
from webapp.engine.log.keys import key_id
from webapp.engine.play.commands import check_quotas
from webapp.engine.records import limits
from webapp.engine.records.errors import Refusal

DAMAGE = Damaged(5, {"health": ()})


@pytest.fixture
def kit(tally):
    return tally.invite("Kit")


def body_with(device, **changes):
    return json.dumps(json.loads(device.sign(DAMAGE)[33:]) | changes)


def line_with(device, **changes):
    return signed(device, body_with(device, **changes))


def line_with_extra(device, text):
    return signed(device, body_with(device, extra="HERE").replace('"HERE"', text))


def statuses(answers):
    return [answer.status for answer in answers]


@pytest.mark.parametrize("name", ['"Zoë"', '"Zo\\u00eb"', '  "Zoë"  '])
def test_an_event_is_kept_as_its_author_wrote_it_and_known_by_its_hash(tally, kit, name):
    line = line_with_extra(kit, name)
    (answer,) = tally.gm.receive([line])
    assert (answer.status, answer.id) == ("stored", sha256(line[33:].encode()).hexdigest()[:32])
    assert (tally.gm.lines[-1], tally.gm.view().health) == (line, 15)


def test_a_line_that_was_written_out_afresh_is_no_longer_signed(tally, kit):
    line = line_with_extra(kit, '"Zoë"')
    assert statuses(tally.gm.receive([line.replace("ë", "\\u00eb")])) == ["refused"]


BAD_LINES = {
    "empty": ("one line", lambda kit: ""),
    "unsigned": ("one line", body_with),
    "two lines": ("one line", lambda kit: line_with_extra(kit, "\n1")),
    "cut short": ("not JSON", lambda kit: signed(kit, body_with(kit)[:-9])),
    "a list": ("must be an object", lambda kit: signed(kit, "[]")),
    "1.0": ("whole numbers", lambda kit: line_with_extra(kit, "1.0")),
    "1e3": ("whole numbers", lambda kit: line_with_extra(kit, "1e3")),
    "NaN": ("whole numbers", lambda kit: line_with_extra(kit, "NaN")),
    "2**53": ("whole numbers", lambda kit: line_with_extra(kit, str(2**53))),
    "5,000 digits": ("whole numbers", lambda kit: line_with_extra(kit, "9" * 5_000)),
    "half a character": ("broken character", lambda kit: line_with_extra(kit, '"\\ud83d"')),
    "a raw half": ("broken character", lambda kit: line_with(kit).replace("damaged", "\ud83d")),
    "17 deep": ("at most 16 deep", lambda kit: line_with_extra(kit, "[" * 16 + "]" * 16)),
    "100,000 deep": ("at most 16 deep", lambda kit: line_with_extra(kit, "[" * 100_000)),
    "16 KiB": ("at most 16 KiB", lambda kit: line_with(kit, extra="x" * 16 * 1024)),
    "256 KiB": ("at most 256 KiB", lambda kit: line_with(kit, extra="x" * 256 * 1024)),
    "count 0": ("counter must be", lambda kit: line_with(kit, count=0)),
    "before 1970": ("time must be", lambda kit: line_with(kit, time=-1)),
    "no data": ("by is missing", lambda kit: line_with(kit, data={})),
    "another game": ("another game", lambda kit: line_with(kit, game="0" * 16)),
    "tampered": ("not signed", lambda kit: kit.sign(DAMAGE).replace('"by":5', '"by":1')),
    "another seat": ("not signed", lambda kit: line_with(kit, seat=kit.table.gm.seat.id)),
    "another key": (
        "not signed",
        lambda kit: line_with(kit, seat=kit.table.gm.seat.id, key=key_id(kit.table.gm.secret)),
    ),
    "a GM's type": ("Only a GM", lambda kit: kit.sign(HealthSet(99, {}))),
    "an invitation": (
        "Only a GM",
        lambda kit: kit.sign(SeatInvited("0" * 16, "Me", "gm", "0" * 32)),
    ),
    "a new founding": (
        "not this game's first event",
        lambda kit: kit.sign(GameCreated("tally", "Mine", "Kit", kit.secret)),
    ),
}


@pytest.mark.parametrize("fault", BAD_LINES)
def test_a_bad_line_is_refused_with_its_reason_and_blocks_nothing(tally, kit, fault):
    reason, write = BAD_LINES[fault]
    bad, good = tally.gm.receive([write(kit), kit.sign(DAMAGE)])
    assert (bad.status, good.status, tally.gm.view().health) == ("refused", "stored", 15)
    assert reason in bad.reason


@pytest.mark.parametrize(
    "extra", [str(2**53 - 1), "[" * 15 + "]" * 15, '"' + "[" * 99 + '"', '"\\ud83d\\ude00"']
)
def test_a_line_just_within_the_limits_is_stored(tally, kit, extra):
    assert statuses(tally.gm.receive([line_with_extra(kit, extra)])) == ["stored"]


def test_a_forged_copy_does_not_keep_out_the_true_event(tally, kit):
    line = kit.sign(DAMAGE)
    answers = tally.gm.receive(["0" * 32 + line[32:], line, line])
    assert (statuses(answers), tally.gm.view().health) == (["refused", "stored", "stored"], 15)


def test_an_event_waits_for_its_seats_invitation(tally):
    noor = tally.invite("Noor", "gm")
    line = tally.invite("Kit").sign(DAMAGE)
    assert statuses(noor.receive([line])) == ["later"]
    assert statuses(noor.receive([line, tally.gm.lines[-1]])) == ["stored", "stored"]


def test_an_event_that_sorts_before_its_invitation_is_taken_with_it(tally, kit):
    noor = tally.invite("Noor", "gm")
    tally.gm.play("reinvite", seat=kit.seat.id)
    kit.secret = tally.gm.game.access.live_keys()[kit.seat.id][-1]  # Before it has the news.
    line = line_with(kit, order=1)
    assert set(statuses(noor.receive([line, *tally.gm.lines]))) == {"stored"}
    assert noor.view().health == 15


@pytest.mark.parametrize("newer", [{"type": "cursed"}, {"version": 2, "data": {"by": "much"}}])
def test_an_event_from_a_newer_release_is_held_untouched_and_passed_on(tally, kit, newer):
    noor, line = tally.invite("Noor", "gm"), line_with(kit, **newer)
    assert statuses(tally.gm.receive([line])) == ["held"]
    noor.receive(tally.gm.lines)
    assert (line in noor.lines, noor.view().health) == (True, 20)
    assert "held" in [entry.line.status for entry in noor.desk().timeline]
    assert every_view(noor.game) == every_view(tally.gm.game)


def test_a_field_that_a_newer_release_added_is_ignored(tally, kit):
    tally.gm.receive([line_with(kit, data={"by": 3, "seen": {"health": []}, "kind": "fire"})])
    assert tally.gm.view().health == 17


def test_one_event_cannot_use_up_the_order_counter(tally, kit):
    assert statuses(tally.gm.receive([line_with(kit, order=2**53 - 1)])) == ["later"]


def test_a_seat_past_its_allowance_still_saves_and_a_gm_can_allow_more(tally, kit, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_SEAT_EVENTS", 2)
    events = [kit.play("hurt", by=1)[0] for _ in range(3)]
    lines = [event.line for event in events]
    assert statuses(tally.gm.receive(lines)) == ["stored", "stored", "later"]
    with pytest.raises(Refusal, match="A GM can allow more"):
        check_quotas(tally.gm.game, events)
    tally.gm.play("raise_allowance", seat=kit.seat.id, events=3)
    assert statuses(tally.gm.receive(lines)) == ["stored"] * 3


def test_a_gms_device_vets_a_players_file_as_it_would_a_sync(tally, kit, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_SEAT_EVENTS", 2)
    tablet, lines = evening.Device(0), [kit.play("hurt", by=1)[0].line for _ in range(3)]
    tablet.worker = Worker(tally.below, AesGcm())
    tablet.call("feed", afresh=True, lines=tally.gm.lines)
    file = [*lines, line_with(kit, order=2**53 - 1), kit.sign(HealthSet(99, {}))]
    causes = ["has used its 2 events", "far ahead", "Only a GM"]
    for cause, left_out in zip(causes, tablet.call("vet", lines=file), strict=True):
        assert cause in left_out["reason"]


def test_a_full_game_takes_no_more_but_still_opens_from_its_own_store(tally, kit, monkeypatch):
    monkeypatch.setattr(limits, "GAME_EVENTS", 2)
    line = kit.sign(DAMAGE)
    (answer,) = tally.gm.receive([line])
    assert (answer.status, "The game is full" in answer.reason) == ("later", True)
    assert statuses(tally.gm.game.receive([line], stored_before=True)) == ["stored"]


def test_seats_are_limited(tally, kit, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", 2)
    tally.gm.play("reinvite", seat=kit.seat.id)
    with pytest.raises(Refusal, match="at most 2 seats"):
        tally.invite("Lou")


def test_seats_that_two_gms_made_apart_are_limited_too(tally, kit, monkeypatch):
    noor = tally.invite("Noor", "gm")
    monkeypatch.setattr(limits, "SEATS", 5)
    tally.invite("Lou")
    for name in ("Bo", "Cy"):
        noor.play("invite", name=name)
    noor.play("reinvite", seat=kit.seat.id)
    answers = tally.gm.receive(noor.lines[-4:])
    assert statuses(answers) == ["stored", "later", "stored", "stored"]
    assert answers[1].reason == "A game can have at most 5 seats."


@pytest.mark.parametrize(
    ("command", "fields", "reason"),
    [
        ("set", {"to": 9}, "no command 'set'. It has: void, hurt"),
        ("invite", {"name": "Me", "role": "gm"}, "no command 'invite'"),
        ("hurt", {}, "by is missing"),
        ("hurt", {"by": 1, "bye": 2}, "bye is not a known field"),
        ("hurt", {"by": 2**53}, "whole numbers"),
    ],
)
def test_a_bad_command_is_refused_and_writes_nothing(kit, command, fields, reason):
    before = kit.lines
    with pytest.raises(Refusal, match=reason):
        kit.play(command, **fields)
    assert kit.lines == before


@pytest.mark.parametrize(
    ("game", "reason"), [({"gm": " "}, "name is needed"), ({"ruleset": "chess"}, "no ruleset")]
)
def test_a_game_needs_a_known_ruleset_and_a_named_gm(game, reason):
    with pytest.raises(Refusal, match=reason):
        Table(**game)
