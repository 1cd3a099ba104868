"""What codes add to the rules: receipts, items by code, the roll, and paper players."""

import pytest

from tests.engine.games.lives.park import Park, side
from tests.support.hosting import carry
from tests.support.table import meet
from webapp.engine.records.errors import Refusal


def mugged_on_the_winners_phone(park):
    (drawn,) = park["Danny"].play("challenge", opponent=side("Phil"), part="attacker", entered=0)
    park["Danny"].play("settle", challenge=drawn.id, fates=["knocked_out"])
    return drawn.id


def hand_over(park, giver, item, to=""):
    (moved,) = park[giver].play("move_item", item=item, place="given", to=to)
    return [{"transfer": moved.id, "name": "Coin", "text": "Warm"}]


def holders(park):
    names = {character: name for name, character in park.ids.items()}
    return [names.get(row.trail[-1].holder) for row in park.gm.view().items]


def test_a_receipt_makes_two_records_one_and_brings_the_running_timer():
    park = Park("Danny", "Phil")
    park["Phil"]
    challenge = mugged_on_the_winners_phone(park)
    park.wait(1)
    receipt = {"challenge": challenge, "fates": ["knocked_out"], "seconds_left": 240}
    park["Phil"].play("note_loss", **receipt)
    assert park.held_until("Phil") == {"knocked_out": park.at(5)}
    with pytest.raises(Refusal, match="had that already"):
        park["Phil"].play("note_loss", **receipt)

    park.sync()
    entry = park.gm.desk().timeline[0]
    assert entry.line.id == challenge
    assert sorted(line.type for line in entry.follows) == [
        "challenge.settled",
        "harm.suffered",
        "loss.noted",
    ]
    assert park.gm.view().links == ()
    assert len(park.member("Phil").conditions) == 1

    park.gm.play("void", target=challenge)
    park.sync()
    assert park.held_until("Phil") == {}


def test_a_receipt_cannot_lengthen_a_timer():
    park = Park("Phil")
    park["Phil"].play("note_loss", challenge="1" * 32, fates=["bound"], seconds_left=9_000)
    assert park.held_until("Phil") == {"bound": park.at(5)}


def test_an_item_by_code_brings_its_text_and_finds_its_holder_with_no_name_typed():
    park = Park("Phil", "Danny", "Una")
    coin = park.item("Coin", "Phil", "Warm")
    park["Danny"], park["Una"]
    items = hand_over(park, "Phil", coin)
    (taken,) = park["Danny"].play("receive_items", items=items, source="Phil")
    assert park.pockets("Danny") == [("Coin", "Warm")]
    with pytest.raises(Refusal, match="had that already"):
        park["Danny"].play("receive_items", items=items)
    park["Una"].play("receive_items", items=hand_over(park, "Danny", taken.id))

    park.sync()
    assert holders(park) == ["Una"]
    assert [park.pockets(name) for name in ("Phil", "Danny", "Una")] == [[], [], [("Coin", "Warm")]]
    assert park.gm.clashes() == []


def test_a_bystander_who_scans_a_gift_gets_a_clash_and_not_the_item():
    park = Park("Phil", "Danny", "Una")
    coin = park.item("Coin", "Phil", "Warm")
    park["Una"]
    park["Una"].play("receive_items", items=hand_over(park, "Phil", coin, to="Danny"))
    park.sync()
    assert holders(park)[0] == "Danny"
    assert park.gm.clashes() == [
        "“Coin” was scanned by someone other than the one who was given it."
    ]


def test_undoing_a_gift_undoes_its_scan():
    park = Park("Phil", "Danny")
    coin = park.item("Coin", "Phil", "Warm")
    park["Danny"]
    items = hand_over(park, "Phil", coin)
    park["Danny"].play("receive_items", items=items)
    park["Phil"].play("void", target=items[0]["transfer"])
    park.sync()
    assert (park.pockets("Phil"), park.pockets("Danny")) == ([("Coin", "Warm")], [])


def test_the_roll_names_what_has_changed_since_a_check_in():
    park = Park("Ed", "Ted")
    ed, noor = park.ids["Ed"], park["Noor"]
    assert park.member("Ed").attendance.presence == "expected"
    for character in park.ids.values():
        park.gm.play("check_in", character=character)
    park.gm.play("edit_character", character=ed, sheet={"ka": 13})
    park.gm.play("edit_settings", changes={"ends_at": park.at(250)})
    park.cast("Ed", "own")
    assert park.member("Ed").attendance.to_pass_on == ("sheet", "settings", "magic")
    assert park.member("Ted").attendance.to_pass_on == ("settings",)

    park.wait(1)
    park.gm.play("check_in", character=ed)
    park.wait(1)
    noor.play("mark_presence", character=ed, presence="left")  # Later, but lower in the order.
    meet(park.gm, noor)
    attendance = park.member("Ed").attendance
    assert (attendance.presence, attendance.checked_in, attendance.to_pass_on) == (
        "left",
        park.at(1),
        (),
    )


def test_someone_with_two_characters_is_one_head():
    park = Park("Ed", "Ted", "Una")
    seat = park.member("Ed").dossier.seat
    park.gm.play("edit_character", character=park.ids["Ted"], dossier={"seat": seat})
    for name in ("Ed", "Ted"):
        park.gm.play("check_in", character=park.ids[name])
    heads = park.gm.view().headcount
    assert (heads.people, heads.present, heads.expected) == (
        (park.ids["Ted"], park.ids["Una"]),
        1,
        1,
    )


def test_a_condition_is_current_until_its_time_or_through_a_pause():
    park = Park("Danny", "Phil")

    def is_held(minute):
        (condition,) = park.member("Phil").conditions
        return condition.current.start <= park.at(minute) < condition.current.end

    park["Danny"].skew = 60 * 60_000
    mugged_on_the_winners_phone(park)
    park.sync()
    assert [is_held(minute) for minute in (0, 60, 65)] == [False, True, False]

    park = Park("Phil")
    park["Phil"].play("note_loss", fates=["bound"])
    park.sync()
    assert [is_held(minute) for minute in (4, 5)] == [True, False]
    park["Phil"].play("pause")
    park.sync()
    assert is_held(500)


def test_a_gm_records_what_two_paper_players_report():
    park = Park("Danny", "Phil")
    park.wait(12)
    park.gm.play(
        "record_challenge",
        attacker=park.ids["Danny"],
        defender=park.ids["Phil"],
        defender_skills=1,
        winner="defender",
        fates=["bound"],
        at=park.at(10),
    )
    assert "Danny challenged Phil: 14 against 14. Phil's stone came out" in park.gm.told()
    assert [(c.kind, c.until) for c in park.member("Danny").conditions] == [("bound", park.at(15))]
    assert park.member("Phil").conditions == ()


def test_a_gift_that_one_gm_delivered_is_not_taken_back_by_the_next():
    park = Park("Phil", "Danny")
    coin = park.item("Coin", "Phil", "Warm")
    noor, danny = park["Noor"], park["Danny"]
    hand_over(park, "Phil", coin, to="Danny")
    meet(park["Phil"], noor)
    (persona,) = carry(danny.secret, noor, park.gm).view.play.characters
    assert [arrival.name for arrival in persona.arrivals] == ["Coin"]


def test_a_gm_with_a_fast_clock_cannot_pin_the_headcount():
    park = Park("Ed")
    park["Noor"].skew = 24 * 60 * 60_000
    park["Noor"].play("mark_presence", character=park.ids["Ed"], presence="absent")
    park.sync()
    park.gm.play("check_in", character=park.ids["Ed"])
    assert park.member("Ed").attendance.presence == "present"


def test_a_holders_view_rests_on_the_placeholders_that_earlier_holders_typed():
    park = Park("Ed", "Una", "Phil")
    coin = park.item("Coin", "Ed")
    park["Ed"].play("move_item", item=coin, place="given", to="Una")
    (typed,) = park["Una"].play("take_item", name="Coin", source="Ed")
    park["Una"].play("move_item", item=typed.id, place="given", to="Phil")
    park.sync()
    assert typed.id in set(park.gm.game.world.concerning(park["Phil"].seat))


def test_the_roll_offers_the_marks_that_can_come_next():
    park = Park("Ed")
    assert park.member("Ed").attendance.marks == ("absent", "present")
    park.gm.play("check_in", character=park.ids["Ed"])
    assert park.member("Ed").attendance.marks == ("left",)
