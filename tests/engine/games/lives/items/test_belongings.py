"""Items: moving them, typing them by name, and reports that disagree."""

import pytest

from tests.engine.games.lives.park import Park
from tests.support.table import meet
from webapp.engine.games.lives.items.belongings import ItemMoved, belongings
from webapp.engine.records.errors import Refusal

COIN = ("Coin", "Always warm")


@pytest.fixture
def park():
    park = Park("Danny", "Phil", "Una")
    park.ids["Coin"] = park.item(COIN[0], "Phil", COIN[1])
    for name in ("Danny", "Phil", "Una"):
        assert park[name]
    return park


def move(park, name, place, to="", phone=None):
    (held,) = (one for one in belongings(park.persona(name)) if one.place in ("carried", "hidden"))
    return (phone or park[name]).play("move_item", item=held.item, place=place, to=to)[0]


def holders(park):
    names = {character: name for name, character in park.ids.items()}
    (row,) = park.gm.view().items
    return [names.get(step.holder) for step in row.trail]


@pytest.mark.parametrize("typed", ["Danny", " danny\u00a0", "red"])
def test_a_gift_arrives_with_its_text_by_name_or_colour(park, typed):
    move(park, "Phil", "given", typed)
    park.sync()
    assert (park.pockets("Phil"), park.pockets("Danny")) == ([], [COIN])
    assert holders(park) == ["Phil", "Danny"]


@pytest.mark.parametrize("typed", ["Zoe\u0308 O’Hara", "ZOË"])
def test_a_name_is_found_however_a_keyboard_writes_it(park, typed):
    park.enrol("Zoë O'Hara", 12)
    move(park, "Phil", "given", typed)
    park.sync()
    assert holders(park) == ["Phil", "Zoë O'Hara"]


def test_a_gift_to_an_unknown_name_reaches_nobody_until_that_character_is_made(park):
    move(park, "Phil", "given", "Hana")
    park.sync()
    assert holders(park) == ["Phil", None]
    park.enrol("Hana", 11)
    assert holders(park) == ["Phil", "Hana"]


def test_a_later_change_to_the_cast_does_not_redirect_an_old_gift(park):
    move(park, "Phil", "given", "Red")
    park.sync()
    park.gm.play("edit_character", character=park.ids["Danny"], sheet={"colour": "Sky"})
    park.enrol("Hana", 11, colour="Red")
    assert holders(park) == ["Phil", "Danny"]


def test_a_hidden_item_cannot_be_looted_or_given_until_it_is_fetched(park):
    move(park, "Phil", "hidden", "Under the bench")
    with pytest.raises(Refusal, match="Coin is hidden"):
        park["Phil"].play("note_loss", looted=[park.ids["Coin"]])
    with pytest.raises(Refusal, match="Coin is hidden"):
        move(park, "Phil", "given", "Una")
    move(park, "Phil", "carried")
    move(park, "Phil", "dropped")
    park.sync()
    assert park.gm.told()[-3:] == [
        "Phil hid “Coin”: Under the bench",
        "Phil fetched “Coin”",
        "Phil dropped “Coin”",
    ]


def test_nobody_can_move_what_they_do_not_have(park):
    with pytest.raises(Refusal, match="do not have"):
        park["Una"].play("move_item", item=park.ids["Coin"], place="dropped")
    coin = park.ids["Coin"]
    park.gm.receive([park["Una"].sign(ItemMoved(park.ids["Una"], coin, coin, "given", "Danny"))])
    assert holders(park) == ["Phil"]
    (clash,) = park.gm.clashes()
    assert clash == "Una moved “Coin”, but by the other reports did not have it."


def test_undoing_a_gift_brings_it_back(park):
    gift = move(park, "Phil", "given", "Una")
    park["Phil"].play("void", target=gift.id)
    park.sync()
    assert (park.pockets("Phil"), park.pockets("Una")) == ([COIN], [])


def test_a_typed_item_is_a_placeholder_until_its_givers_report_arrives(park):
    move(park, "Phil", "given", "Danny")
    park["Danny"].play("take_item", name="coin", source="Phil")
    meet(park.gm, park["Danny"])
    assert park.pockets("Danny") == [("coin", "")]
    park.sync()
    assert (park.pockets("Danny"), holders(park)) == ([COIN], ["Phil", "Danny"])


def test_a_placeholder_can_be_passed_on_before_anyone_has_synced(park):
    move(park, "Phil", "given", "Danny")
    park["Danny"].play("take_item", name="coin")
    move(park, "Danny", "given", "Una")
    park["Una"].play("take_item", name="COIN", source="Danny")
    park.sync()
    assert holders(park) == ["Phil", "Danny", "Una"]
    assert (park.pockets("Danny"), park.pockets("Una"), park.gm.clashes()) == ([], [COIN], [])


def test_typing_an_items_name_does_not_reveal_its_text(park):
    park["Danny"].play("take_item", name="Coin", source="Phil")
    park.sync()
    assert (park.pockets("Danny"), park.pockets("Phil")) == ([("Coin", "")], [COIN])


def test_typing_a_second_coin_does_not_merge_it_with_the_first(park):
    park["Phil"].play("take_item", name="Coin")
    assert park.pockets("Phil") == [COIN, ("Coin", "")]


def test_an_item_typed_after_a_gm_took_it_away_is_kept(park):
    park.gm.play("place_item", item=park.ids["Coin"], where="The pond")
    park.sync()
    assert park.pockets("Phil") == []
    park["Phil"].play("take_item", name="Coin")
    assert park.pockets("Phil") == [("Coin", "")]


def test_an_item_typed_after_it_has_come_and_gone_twice_is_kept(park):
    for giver, taker in (("Phil", "Una"), ("Una", "Phil"), ("Phil", "Una")):
        move(park, giver, "given", taker)
        park.sync()
    park["Phil"].play("take_item", name="Coin")
    assert park.pockets("Phil") == [("Coin", "")]


def test_a_gm_can_say_which_item_a_placeholder_is(park):
    move(park, "Phil", "dropped")
    (typed,) = park["Una"].play("take_item", name="A shiny thing")
    park.sync()
    park.gm.play("identify_item", placeholder=typed.id, item=park.ids["Coin"])
    park.sync()
    assert (park.pockets("Una"), holders(park)) == ([COIN], ["Phil", None, "Una"])


def test_a_rewrite_reaches_the_holder_and_no_former_holder(park):
    move(park, "Phil", "given", "Danny")
    park["Danny"].play("take_item", name="Coin")
    move(park, "Danny", "given", "Una")
    park.sync()
    park.gm.play("edit_item", item=park.ids["Coin"], changes={"text": "Now it glows"})
    park.sync()
    assert park.pockets("Una") == [("Coin", "Now it glows")]
    assert park.pockets("Phil", "given") == park.pockets("Danny", "given") == [COIN]


@pytest.mark.parametrize(
    ("to", "clashes"), [("Una", []), ("Danny", ["“Coin” went two ways at once."])]
)
def test_matching_reports_merge_and_forks_clash(park, to, clashes):
    spare = park.spare("Phil")
    move(park, "Phil", "given", to, phone=spare)
    move(park, "Phil", "given", "Una")
    meet(park.gm, spare, park["Phil"])
    assert (park.gm.clashes(), len(holders(park))) == (clashes, 2)


def test_when_two_gms_give_away_the_only_key_a_gm_chooses(park):
    (noors,) = park["Noor"].play("place_item", item=park.ids["Coin"], holder=park.ids["Una"])
    park.gm.play("place_item", item=park.ids["Coin"], holder=park.ids["Danny"])
    park.sync()
    assert len(park.gm.clashes()) == 1
    assert len(park.pockets("Una") + park.pockets("Danny")) == 1
    park.gm.play("void", target=noors.id)
    assert (park.gm.clashes(), holders(park)[-1]) == ([], "Danny")


def test_a_late_report_does_not_undo_a_gms_placing(park):
    park.gm.play("place_item", item=park.ids["Coin"], holder=park.ids["Una"])
    for place in ("hidden", "carried", "given"):
        move(park, "Phil", place, "Danny")
    park.sync()
    assert (park.pockets("Una"), park.pockets("Danny")) == ([COIN], [])
    assert park.gm.clashes() == ["“Coin” was placed by a GM who had not heard of its last move."]
