"""What was sent under a withdrawn invitation is read, and accepted or rejected, seat by seat."""

import pytest

from tests.engine.games.lives.park import Park
from tests.support.table import Table, every_view, from_scratch, meet
from webapp.engine.log.facts import DeviceChecked
from webapp.engine.records.errors import Refusal


def lose(park, name, fate):
    drawn = park.challenge("Danny", name, winner="Danny")
    park[name].play("settle", challenge=drawn.id, fates=[fate])


@pytest.fixture
def park():
    park = Park("Ed", "Una", "Danny")
    lose(park, "Ed", "bound")
    lose(park, "Una", "knocked_out")
    for name in ("Ed", "Una"):
        park.gm.play("reinvite", seat=park[name].seat.id)
    park.sync()
    return park


def late(gm):
    return {one.name: one for one in gm.desk().late}


def harms(park, name):
    return len(park.member(name).conditions)


def test_each_seats_events_are_told_as_they_would_count(park):
    told = {name: [line.text for line in one.lines] for name, one in late(park.gm).items()}
    assert told.keys() == {"Ed", "Una"}
    assert "Danny won. Ed was bound" in told["Ed"]
    assert "Danny won. Una was knocked out" in told["Una"]
    assert "has not arrived" not in " ".join(park.gm.told())
    assert (harms(park, "Ed"), harms(park, "Una")) == (0, 0)


def test_one_seat_is_accepted_and_the_other_rejected(park):
    waiting = late(park.gm)
    park.gm.play("accept", events=list(waiting["Ed"].events))
    assert late(park.gm).keys() == {"Una"}
    (rejected,) = park.gm.play("reject", events=list(waiting["Una"].events))

    desk = park.gm.desk()
    assert (harms(park, "Ed"), harms(park, "Una")) == (1, 0)
    assert (desk.late, desk.waiting, desk.clashes) == ((), (), ())
    assert park.gm.told()[-2:] == [
        "Accepted from Ed's withdrawn invitation: 3 events",
        "Rejected from Una's withdrawn invitation: 3 events",
    ]
    drawn = (one.line for one in desk.timeline if one.line.type == "challenge.drawn")
    assert {line.author: line.status for line in drawn} == {"Ed": "stands", "Una": "rejected"}
    assert every_view(park.gm.game) == every_view(from_scratch(park.gm.lines))

    park.gm.play("void", target=rejected.id)
    assert late(park.gm).keys() == {"Una"}


def test_two_gms_who_rule_both_ways_are_told(park):
    noor, events = park["Noor"], list(late(park.gm)["Ed"].events)
    park.gm.play("accept", events=events)
    noor.play("reject", events=events)
    meet(park.gm, noor)
    (clash,) = noor.clashes()
    assert "Noor rejected" in clash
    assert "Mara accepted" in clash
    assert harms(park, "Ed") == 1
    with pytest.raises(Refusal, match="counts already"):
        noor.play("reject", events=events)


def test_two_phones_with_one_invitation_are_ruled_on_apart():
    park = Park("Ed")
    owner, thief = park["Ed"], park.spare("Ed")
    owner.play("need_gm", why="Mine")
    thief.play("need_gm", why="Stolen")
    park.gm.play("reinvite", seat=owner.seat.id)
    meet(park.gm, owner, thief)
    assert [len(one.events) for one in park.gm.desk().late] == [1, 1]


def test_a_seat_that_a_withdrawn_gm_invited_cannot_be_accepted_alone():
    table = Table()
    noor = table.invite("Noor", "gm")
    (invited,) = noor.play("invite", name="Olu", role="gm")
    olu = type(noor)(table, invited.fact.secret, noor.lines)
    olu.play("edit_settings", changes={"stop_word": "Owl"})
    table.gm.play("revoke", seat=noor.seat.id)
    meet(table.gm, olu)
    assert {name: one.invited for name, one in late(table.gm).items()} == {
        "Noor": True,
        "Olu": False,
    }


def test_a_table_move_is_one_line_and_a_devices_check_needs_no_ruling():
    table = Table("pool")
    invited, made = table.gm.play("create_character", sheet={"name": "Kit"})
    kit = table.device_for(invited.fact.seat)
    kit.play("adjust", character=made.id, what="soul", by=-1)
    kit.receive([kit.sign(DeviceChecked((), ()))])
    table.gm.play("reinvite", seat=kit.seat.id)
    meet(table.gm, kit)
    (line,) = late(table.gm)["Kit"].lines
    assert line.text == "Asked of the GM: Kit spends 1 Soul."
