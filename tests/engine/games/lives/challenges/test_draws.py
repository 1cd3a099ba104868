"""Challenges between characters: the draw, its consequences and a GM's rulings."""

from dataclasses import replace

import pytest

from tests.engine.games.lives.park import Park, side
from webapp.engine.games.lives.challenges.outcomes import ChallengeSettled, open_challenges
from webapp.engine.records.errors import Refusal


@pytest.fixture
def park():
    return Park("Danny", "Phil", "Sandy")


def test_seeing_the_bag_leaves_no_mark(park):
    before = park["Phil"].lines
    lineup = park["Phil"].preview("challenge", opponent=side("Danny"))
    assert (lineup.attacker.ka, lineup.defender.ka, park["Phil"].lines) == (16, 14, before)


def test_only_the_ally_decides_after_an_allys_stone_and_only_once(park):
    phil = park["Phil"]
    (drawn,) = phil.play("challenge", opponent=side("Danny"), allies=[side("Sandy")], entered=2)
    with pytest.raises(Refusal, match="ally must choose"):
        phil.play("settle", challenge=drawn.id)
    phil.play("choose_winner", challenge=drawn.id, winner="attacker")
    with pytest.raises(Refusal, match="already has its winner"):
        phil.play("choose_winner", challenge=drawn.id, winner="defender")
    assert phil.play("settle", challenge=drawn.id)[0].fact.winner == "attacker"


def test_nobody_chooses_after_a_principals_stone(park):
    drawn = park.challenge("Danny", "Phil", winner="Danny", allies=[side("Sandy")])
    with pytest.raises(Refusal, match="already has its winner"):
        park["Phil"].play("choose_winner", challenge=drawn.id, winner="defender")


def test_a_challenge_is_settled_once(park):
    drawn = park.challenge("Danny", "Phil", winner="Danny")
    park["Phil"].play("settle", challenge=drawn.id)
    with pytest.raises(Refusal, match="already settled"):
        park["Phil"].play("settle", challenge=drawn.id, fates=["bound"])


@pytest.mark.parametrize(
    ("part", "who", "stone"), [("attacker", "Danny", 1), ("defender", "Phil", 0)]
)
def test_a_side_may_concede(park, part, who, stone):
    (drawn,) = park["Phil"].play("challenge", opponent=side("Danny"), conceded_by=part)
    park.sync()
    assert drawn.fact.stone == stone
    assert park.gm.told()[-1].endswith(f"{who} conceded")


def test_a_real_stone_is_marked_as_entered_and_must_be_in_the_bag(park):
    park.challenge("Danny", "Phil", winner="Phil", stakes="The coin", skills=1)
    park.sync()
    assert park.gm.desk().timeline[0].line.working == (
        "Danny: Ka 16, 14 of 28 stones",
        "Phil: Ka 14, 1 skill, 14 of 28 stones",
        "Stakes: The coin",
        "Phil's draw 1, entered from real stones",
    )
    with pytest.raises(Refusal, match="no such stone"):
        park["Phil"].play("challenge", opponent=side("Danny"), entered=2)


def test_an_empty_or_overfull_bag_is_refused():
    phil = Park("Phil", fewest_stones=0)["Phil"]
    with pytest.raises(Refusal, match="bag is empty"):
        phil.play("challenge", opponent={"ka": 2, "skills": 7}, skills=1)
    with pytest.raises(Refusal, match="at most 100,000 stones"):
        phil.play("challenge", opponent={"ka": 100_000})


def test_a_voided_draw_keeps_its_number_so_that_drawing_again_shows(park):
    first = park.challenge("Danny", "Phil", winner="Danny")
    park["Phil"].play("void", target=first.id)
    assert park.challenge("Danny", "Phil", winner="Phil").fact.number == 2
    assert [done.void for done in park.persona("Phil").deeds] == [True, False]


def test_a_rematch_within_five_minutes_draws_a_warning(park):
    def warnings(name, **more):
        return park["Phil"].preview("challenge", opponent=side(name), **more).warnings

    park.challenge("Danny", "Phil", winner="Phil")
    park.wait(4.9)
    assert warnings("Danny") == ("A rematch should wait 5 minutes.",)
    assert warnings("Sandy") == warnings("Danny", part="attacker") == ()
    park.wait(0.1)
    assert warnings("Danny") == ()


def test_someone_who_is_down_is_warned_but_may_lend_the_phone(park):
    phil = park["Phil"]
    phil.play("note_loss", fates=["bound"])
    assert phil.preview("challenge", opponent=side("Danny")).warnings == ("You are out of action.",)
    lent = {"part": "onlooker", "opponent": side("Danny"), "lent_to": side("Sandy")}
    assert phil.preview("challenge", **lent).warnings == ()


def test_an_onlookers_phone_reports_the_result_and_suffers_nothing(park):
    lent = {"part": "onlooker", "opponent": side("Danny"), "lent_to": side("Sandy")}
    (drawn,) = park["Phil"].play("challenge", **lent, entered=0)
    park["Phil"].play("settle", challenge=drawn.id, fates=["bound"])
    park.sync()
    assert park.held_until("Phil") == {}
    assert [(c.kind, c.reported_by) for c in park.member("Sandy").conditions] == [("bound", "Phil")]


def test_only_the_winner_loots(park):
    coin = park.item("Coin", "Phil")
    won = park.challenge("Danny", "Phil", winner="Phil")
    lost = park.challenge("Danny", "Phil", winner="Danny")
    for drawn, loot in ((won, {"looted": [coin]}), (lost, {"taken": ["Rock"]})):
        with pytest.raises(Refusal, match="Only the winner loots"):
            park["Phil"].play("settle", challenge=drawn.id, **loot)


def test_orichalka_must_be_declared_first_and_confirmed_after_and_then_it_destroys(park):
    park.item("Coin", "Phil")
    phil, killing = park["Phil"], {"fates": ["destroyed"], "confirmed": True}
    with pytest.raises(Refusal, match="declared before the draw"):
        phil.play("settle", challenge=park.challenge("Danny", "Phil", winner="Danny").id, **killing)
    drawn = park.challenge("Danny", "Phil", winner="Danny", orichalka=True)
    with pytest.raises(Refusal, match="second confirmation"):
        phil.play("settle", challenge=drawn.id, fates=["destroyed"])
    phil.play("settle", challenge=drawn.id, **killing)
    park.wait(600)
    assert park.held_until("Phil") == {"destroyed": None}
    assert park.pockets("Phil") == [("Coin", "")]


def test_to_a_human_orichalka_is_an_ordinary_knife_whichever_phone_says_so(park):
    park.enrol("Walker", 10, human=True)
    (drawn,) = park["Phil"].play(
        "challenge", opponent={"name": "Walker", "ka": 10}, orichalka=True, entered=1
    )
    park["Phil"].play("settle", challenge=drawn.id, fates=["destroyed"], confirmed=True)
    park.sync()
    assert [(c.kind, c.until) for c in park.member("Walker").conditions] == [
        ("knocked_out", park.at(5))
    ]
    park["Walker"].play("note_loss", fates=["destroyed"], confirmed=True)
    assert park.held_until("Walker") == {"knocked_out": park.at(5)}


def knock_out_danny_on_phils_phone(park):
    drawn = park.challenge("Danny", "Phil", winner="Phil")
    park["Phil"].play("settle", challenge=drawn.id, fates=["knocked_out"])
    park.sync()
    return drawn


def test_the_winners_phone_tells_the_gm_but_cannot_start_the_losers_timer(park):
    knock_out_danny_on_phils_phone(park)
    assert park.held_until("Danny") == {}
    assert [one.reported_by for one in park.member("Danny").conditions] == ["Phil"]


def test_the_losers_own_record_replaces_hearsay_and_can_be_linked_into_one_entry(park):
    drawn = knock_out_danny_on_phils_phone(park)
    noted, _ = park["Danny"].play("note_loss", fates=["knocked_out"], winner_name="Phil")
    park.sync()
    assert [one.reported_by for one in park.member("Danny").conditions] == [None]
    (link,) = park.gm.view().links
    assert (link.record, link.challenge) == (noted.id, drawn.id)

    park.gm.play("link_records", record=noted.id, challenge=drawn.id)
    (entry,) = (one for one in park.gm.desk().timeline if one.line.id == drawn.id)
    assert "Danny noted losing to Phil. Danny was knocked out" in [
        one.text for one in entry.follows
    ]
    assert park.gm.view().links == ()


def test_linking_drops_hearsay_from_a_phone_whose_clock_is_wrong(park):
    park["Phil"].skew = park.at(24 * 60) - park.now
    drawn = knock_out_danny_on_phils_phone(park)
    noted, _ = park["Danny"].play("note_loss", fates=["knocked_out"])
    park.sync()
    park.gm.play("link_records", record=noted.id, challenge=drawn.id)
    assert [one.until for one in park.member("Danny").conditions] == [park.at(5)]


def test_a_ka_that_differs_from_the_sheet_is_flagged_until_a_gm_rules(park):
    (drawn,) = park["Phil"].play("challenge", opponent={"colour": "Red", "ka": 18}, disputed=True)
    park.sync()
    assert park.gm.clashes() == [
        "The players disagreed about a skill. Danny played with Ka 18; the sheet says 16."
    ]
    park.gm.play("rule_challenge", challenge=drawn.id, winner="attacker")
    assert park.gm.clashes() == []


def test_an_attack_made_while_bound_is_flagged_until_a_gm_rules(park):
    phil, danny = park["Phil"], side("Danny")
    phil.play("challenge", opponent=danny, part="attacker")
    phil.play("note_loss", fates=["bound"])
    park.wait(1)
    phil.play("challenge", opponent=danny, part="defender")  # A captive may be questioned.
    (drawn,) = phil.play("challenge", opponent=danny, part="attacker")
    park.wait(1)
    phil.play("release")
    phil.play("challenge", opponent=danny, part="attacker")
    park.sync()
    assert park.gm.clashes() == ["Phil attacked while bound."]
    park.gm.play("rule_challenge", challenge=drawn.id, winner="defender")
    assert park.gm.clashes() == []


def test_changing_a_sheet_does_not_rejudge_old_challenges(park):
    drawn = park.challenge("Danny", "Phil", winner="Danny", skills=1)
    park.gm.play("edit_character", character=park.ids["Danny"], sheet={"ka": 11, "name": "Dan"})
    park.gm.play("edit_settings", changes={"fewest_stones": 20})
    park.sync()
    assert park.gm.clashes() == []
    (line,) = (entry.line for entry in park.gm.desk().timeline if entry.line.id == drawn.id)
    assert line.text.startswith("Dan challenged Phil: 14 against 14")


@pytest.mark.parametrize(("winner", "held"), [("attacker", ["bound"]), ("defender", [])])
def test_upholding_keeps_the_consequences_and_reversing_voids_them(park, winner, held):
    coin = park.item("Coin", "Phil")
    drawn = park.challenge("Danny", "Phil", winner="Danny")
    park["Phil"].play("settle", challenge=drawn.id, fates=["bound"], looted=[coin])
    park.sync()
    park.gm.play("rule_challenge", challenge=drawn.id, winner=winner)
    park.sync()
    assert list(park.held_until("Phil")) == held
    assert park.pockets("Danny" if held else "Phil") == [("Coin", "")]
    assert open_challenges(park.persona("Phil")) == ()


def test_reversing_also_voids_the_losers_linked_record(park):
    drawn = knock_out_danny_on_phils_phone(park)
    noted, _ = park["Danny"].play("note_loss", fates=["knocked_out"])
    park.sync()
    park.gm.play("link_records", record=noted.id, challenge=drawn.id)
    park.gm.play("rule_challenge", challenge=drawn.id, winner="attacker")
    assert park.member("Danny").conditions == ()


def test_consequences_that_arrive_after_a_reversal_are_a_clash(park):
    drawn = park.challenge("Danny", "Phil", winner="Danny")
    park.sync()
    park.gm.play("rule_challenge", challenge=drawn.id, winner="defender")
    park["Phil"].play("settle", challenge=drawn.id, fates=["bound"])
    park.sync()
    (clash,) = park.gm.clashes()
    assert "a GM reversed" in clash


def test_nobody_can_settle_a_draw_on_anothers_phone(park):
    drawn = park.challenge("Danny", "Phil", winner="Phil")
    forged = ChallengeSettled(park.ids["Sandy"], drawn.id, "defender", ("destroyed",), "", None)
    park.sync()
    park.gm.receive([park["Sandy"].sign(forged)])
    assert park.member("Danny").conditions == ()


def test_a_stone_that_was_not_in_the_bag_is_a_clash(park):
    drawn = park.challenge("Danny", "Phil", winner="Phil")
    park.gm.receive([park["Phil"].sign(replace(drawn.fact, stone=5))])
    assert park.gm.clashes() == ["Phil reported a stone that was not in the bag."]
    assert "someone" in park.gm.told()[-1].lower()
