"""Items that change hands by code, and what a holder's view of them rests on."""

import pytest

from tests.engine.games.lives.park import Park
from tests.support.hosting import carry
from tests.support.table import meet
from webapp.engine.records.errors import Refusal


def hand_over(park, giver, item, to=""):
    (moved,) = park[giver].play("move_item", item=item, place="given", to=to)
    return [{"transfer": moved.id, "name": "Coin", "text": "Warm"}]


def holders(park):
    names = {character: name for name, character in park.ids.items()}
    return [names.get(row.trail[-1].holder) for row in park.gm.view().items]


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


def test_a_gift_that_one_gm_delivered_is_not_taken_back_by_the_next():
    park = Park("Phil", "Danny")
    coin = park.item("Coin", "Phil", "Warm")
    noor, danny = park["Noor"], park["Danny"]
    hand_over(park, "Phil", coin, to="Danny")
    meet(park["Phil"], noor)
    (persona,) = carry(danny.secret, noor, park.gm).view.play.characters
    assert [arrival.name for arrival in persona.arrivals] == ["Coin"]


def test_a_holders_view_rests_on_the_placeholders_that_earlier_holders_typed():
    park = Park("Ed", "Una", "Phil")
    coin = park.item("Coin", "Ed")
    park["Ed"].play("move_item", item=coin, place="given", to="Una")
    (typed,) = park["Una"].play("take_item", name="Coin", source="Ed")
    park["Una"].play("move_item", item=typed.id, place="given", to="Phil")
    park.sync()
    assert typed.id in set(park.gm.game.world.concerning(park["Phil"].seat))
