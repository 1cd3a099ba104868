"""A game that has been played, for the debrief to tell and the review to close."""

import pytest

from tests.engine.games.lives.hunting import INSCRIPTION, Hunt
from tests.engine.games.lives.park import side


@pytest.fixture
def played():
    """Ed hands on a coin and casts. Una, as Phil's ally, gives the win to Ed."""
    hunt = Hunt()
    coin = hunt.item("Coin", "Ed", nature="A stasis")
    hunt.gm.play("edit_character", character=hunt.ids["Una"], sheet={"secrets": ["A traitor"]})
    hunt.wait(1)
    hunt["Ed"].play("move_item", item=coin, place="given", to="Phil")
    hunt.sync()
    hunt.wait(1)
    ally = side("Una", promise="defender")
    (drawn,) = hunt["Phil"].play("challenge", opponent=side("Ed"), allies=[ally], entered=2)
    hunt["Phil"].play("choose_winner", challenge=drawn.id, winner="attacker")
    hunt["Phil"].play("settle", challenge=drawn.id, fates=["looted"], looted=[coin])
    hunt["Phil"].play("share_note", text="I distrust everyone")
    hunt.wait(1)
    hunt["Phil"].play("open_clue", words=INSCRIPTION)
    hunt.wait(1)
    hunt.cast("Ed", "neutral", stones=10)
    hunt.sync()
    return hunt
