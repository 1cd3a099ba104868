"""Withdrawing and renewing invitations."""

import pytest

from tests.support.table import Device, every_view, meet
from webapp.engine.log.keys import read_invitation
from webapp.engine.records.errors import Refusal


def test_a_revocation_keeps_what_it_saw_and_later_events_wait_for_a_gm(tally):
    gm, kit = tally.gm, tally.invite("Kit")
    kit.play("hurt", by=1)
    meet(gm, kit)
    (unseen,) = kit.play("hurt", by=2)
    gm.play("revoke", seat=kit.seat.id)
    meet(gm, kit)
    assert (gm.view().health, [line.id for line in gm.desk().waiting]) == (19, [unseen.id])
    with pytest.raises(Refusal, match="withdrawn"):
        kit.play("hurt", by=4)
    gm.play("accept", events=[unseen.id])
    assert (gm.view().health, gm.desk().waiting) == (17, ())


def test_a_new_invitation_keeps_the_seat_and_shuts_out_the_old_key(tally):
    lost = tally.invite("Kit")
    tally.gm.play("reinvite", seat=lost.seat.id)
    found = tally.device_for(lost.seat.id)
    assert (found.seat, tally.gm.game.access.reader(lost.secret)) == (lost.seat, None)
    assert read_invitation(tally.gm.desk().seats[-1].invitation) == found.secret


def test_what_a_withdrawn_gm_did_unseen_waits_with_all_that_rests_on_it(tally):
    gm, noor = tally.gm, tally.invite("Noor", "gm")
    (invited,) = noor.play("invite", name="Hana")
    gm.play("revoke", seat=noor.seat.id)
    hana = Device(tally, invited.fact.secret, noor.lines)
    hana.play("hurt", by=3)
    meet(gm, hana)
    assert (gm.view().health, len(gm.desk().waiting)) == (20, 2)
    gm.play("accept", events=[invited.id])
    assert (gm.view().health, gm.desk().waiting) == (17, ())


def test_the_founder_can_be_withdrawn_without_undoing_the_game(tally):
    kit, noor = tally.invite("Kit"), tally.invite("Noor", "gm")
    noor.play("revoke", seat=tally.gm.seat.id)
    tally.gm.play("set", to=1)
    kit.play("hurt", by=2)
    meet(noor, kit, tally.gm)
    assert (noor.view().health, len(noor.desk().waiting)) == (18, 1)


def test_two_gms_who_withdraw_each_other_leave_one_in_charge(tally):
    gm, noor = tally.gm, tally.invite("Noor", "gm")
    gm.play("revoke", seat=noor.seat.id)
    noor.play("revoke", seat=gm.seat.id)
    meet(gm, noor)
    assert sum(bool(gm.game.access.reader(one.secret)) for one in (gm, noor)) == 1
    assert every_view(gm.game) == every_view(noor.game)


def test_a_gm_cannot_lock_herself_out_or_void_a_key(tally):
    with pytest.raises(Refusal, match="lock this device out"):
        tally.gm.play("revoke", seat=tally.gm.seat.id)
    (invited,) = tally.gm.play("invite", name="Kit")
    with pytest.raises(Refusal, match="Withdraw or renew"):
        tally.gm.play("void", target=invited.id)


def test_a_gm_cannot_accept_their_own_withdrawal_and_so_lock_everyone_out(tally):
    noor = tally.invite("Noor", "gm")
    tally.gm.play("revoke", seat=noor.seat.id)
    noor.play("hurt", by=1)
    (revenge,) = noor.play("revoke", seat=tally.gm.seat.id)
    tally.gm.receive(noor.lines)
    with pytest.raises(Refusal, match="would lock this device out"):
        tally.gm.play("accept", events=[revenge.id])
