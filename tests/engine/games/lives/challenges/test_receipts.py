"""Challenges that reach a phone by a receipt, or a GM by word of mouth."""

import pytest

from tests.engine.games.lives.park import Park, side
from webapp.engine.records.errors import Refusal


def mugged_on_the_winners_phone(park):
    (drawn,) = park["Danny"].play("challenge", opponent=side("Phil"), part="attacker", entered=0)
    park["Danny"].play("settle", challenge=drawn.id, fates=["knocked_out"])
    return drawn.id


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
