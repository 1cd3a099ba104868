"""Removing a character: what goes with them, and what stays."""

import pytest

from tests.engine.games.chase.track import Track
from tests.engine.games.lives.park import Park
from tests.engine.games.pool.party import Party as PoolParty
from tests.engine.games.wars.party import Party as WarsParty
from tests.support.table import every_view, from_scratch
from webapp.engine.records.errors import Refusal

EQUIPMENT = [{"name": name, "text": f"A {name}"} for name in ("Map", "Coin", "Key", "Rope")]


@pytest.fixture
def park():
    """Gus starts with four items. Ed is given the map, Una the coin, and the key is dropped."""
    park = Park("Ed", "Una")
    sheet = {"name": "Gus", "ka": 12}
    _, gus, *items = park.gm.play("create_character", sheet=sheet, equipment=EQUIPMENT, invite=True)
    park.ids |= {"Gus": gus.id} | {item.fact.thing.name: item.id for item in items}
    park["Gus"].play("move_item", item=park.ids["Map"], place="given", to="Ed")
    park["Gus"].play("move_item", item=park.ids["Key"], place="dropped", to="The well")
    park["Gus"].play("need_gm")
    park.gm.play("place_item", item=park.ids["Coin"], holder=park.ids["Una"])
    return park


def remove(park, name):
    (removal,) = park.gm.play("void", target=park.ids[name])
    park.sync()
    return removal


def holders(park):
    names = {key: name for name, key in park.ids.items()}
    return {row.thing.name: names.get(row.trail[-1].holder) for row in park.gm.view().items}


@pytest.mark.parametrize("heard", [True, False])
def test_the_items_that_a_removed_character_had_parted_with_stay(park, heard):
    if heard:
        park.sync()
    remove(park, "Gus")
    assert holders(park) == {"Map": "Ed", "Coin": "Una", "Key": None}
    assert (park.pockets("Ed"), park.pockets("Una")) == ([("Map", "A Map")], [("Coin", "A Coin")])
    assert park.gm.clashes() == []
    assert "Gus gave “Map” to Ed" in park.gm.told()
    assert "“Rope” started with Gus, and left the game with them" in park.gm.told()
    assert every_view(park.gm.game) == every_view(from_scratch(park.gm.lines))
    assert "Rope" not in park.gm.preview("export_scenario").text


def test_an_item_that_passed_through_their_hands_ends_where_it_was_left(park):
    ring = park.item("Ring", "Ed")
    for giver, to in (("Ed", "Gus"), ("Gus", "Una")):
        park.sync()
        park[giver].play("move_item", item=ring, place="given", to=to)
    park.sync()
    remove(park, "Gus")
    assert (holders(park)["Ring"], park.gm.clashes()) == ("Una", [])


def test_what_others_gave_them_stays_in_the_game_for_a_gm_to_place(park):
    ring = park.item("Ring", "Ed")
    park["Ed"].play("move_item", item=ring, place="given", to="Gus")
    remove(park, "Gus")
    assert holders(park)["Ring"] is None
    park.gm.play("place_item", item=ring, holder=park.ids["Una"])
    assert holders(park)["Ring"] == "Una"


def test_an_item_that_outlived_its_owner_can_still_be_removed(park):
    remove(park, "Gus")
    remove(park, "Coin")
    assert "Coin" not in holders(park)


def test_taking_the_removal_back_restores_everything(park):
    park.sync()
    before = park.gm.view()
    park.gm.play("void", target=remove(park, "Gus").id)
    assert park.gm.view() == before


def test_the_gm_is_told_beforehand_what_else_will_go(park):
    park.sync()
    before = park.gm.lines
    assert park.gm.preview("void", target=park.ids["Gus"]).warnings == (
        "What Gus did or suffered would no longer count (1 record).",
        "“Rope” would leave the game.",
    )
    assert park.gm.lines == before


def test_a_void_names_what_follows_from_its_line_and_taking_it_back_what_returns(park):
    first = park.cast("Ed", "neutral")
    park.retry("Ed", "own")
    follows = ("Ed cast Drill of Pluto, try 2: 12 in 20. Success",)
    assert park.gm.preview("void", target=first.id).goes == follows
    (void,) = park.gm.play("void", target=first.id)
    assert park.gm.preview("void", target=void.id).returns[1:] == follows


def test_a_player_is_told_nothing_by_asking(park):
    with pytest.raises(Refusal, match="nothing to preview"):
        park["Ed"].preview("void", target=park.ids["Gus"])


def test_at_a_table_it_names_the_later_moves_that_would_no_longer_count():
    pool, wars, chase = PoolParty(), WarsParty(), Track()
    kit, hero = pool.add("Kit"), wars.hero("Kit")
    pool.roll(kit, [1, 2])
    wars.do("add_condition", character=hero, name="prone")
    for table, character in ((pool, kit), (wars, hero), (chase, chase.ids["Wren"])):
        goes = table.preview("void", target=character)["goes"]
        assert any("Kit" in line or "Wren" in line for line in goes), goes
