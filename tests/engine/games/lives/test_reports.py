"""What happened once in the park is in the game once, and a doubt is a question for a GM."""

import pytest

from tests.engine.games.lives.park import Park, side
from webapp.engine.games.lives.items.placing import ItemPlaced
from webapp.engine.records.errors import Refusal

MAP = ("Old map", "X marks the oak")


@pytest.fixture
def park():
    """Danny carries the map, and every phone has gone offline."""
    park = Park()
    park.enrol("Zoë", 17)
    park.map = park.item(MAP[0], "Danny", MAP[1])
    for name in ("Danny", "Phil", "Una", "Zoë"):
        park[name]
    park.sync()
    return park


def items(park):
    names = {id_: name for name, id_ in park.ids.items()}
    return [(row.thing.name, names.get(row.trail[-1].holder)) for row in park.gm.view().items]


def answer(park, label=None, **picked):
    (question,) = park.gm.desk().clashes
    choice = next(one for one in question.choices if label in (None, one.label))
    command = {**choice.command, **picked}
    park.gm.play(command.pop("type"), **command)
    park.sync()
    return question.text, choice.label


def phil_wins(park, opponent=None, **settle):
    (drawn,) = park["Phil"].play("challenge", opponent=opponent or side("Danny"), entered=1)
    park["Phil"].play("settle", challenge=drawn.id, **settle)
    park.wait(1)
    return drawn


@pytest.mark.parametrize("typed", ["Old map", "map", "old mpa", "The Old Map!"])
@pytest.mark.parametrize("named", ["Phil", ""])
def test_loot_that_both_phones_record_is_one_item(park, typed, named):
    phil_wins(park, taken=[typed])
    park["Danny"].play("note_loss", looted=[park.map], winner_name=named)
    park["Phil"].play("take_item", name=typed)
    park.sync()
    assert (items(park), park.gm.clashes()) == ([("Old map", "Phil")], [])
    assert (park.pockets("Phil"), park.pockets("Danny")) == ([MAP], [])


def test_what_was_typed_and_then_scanned_shows_once_before_any_sync(park):
    phil_wins(park, taken=["map"])
    _, moved = park["Danny"].play("note_loss", looted=[park.map])
    park["Phil"].play(
        "receive_items", items=[{"transfer": moved.id, "name": MAP[0], "text": MAP[1]}]
    )
    assert park.pockets("Phil") == [MAP]


def test_loot_to_a_blank_name_reaches_whoever_notes_taking_it(park):
    (drawn,) = park["Danny"].play("challenge", opponent={"ka": 14}, entered=0)
    park["Danny"].play("settle", challenge=drawn.id, looted=[park.map])
    park["Phil"].play("take_item", name="Old map")
    park.sync()
    assert (items(park), park.gm.clashes()) == ([("Old map", "Phil")], [])
    assert "Phil won. Danny was looted" in park.gm.told()


@pytest.mark.parametrize("finder", ["Una", "Danny"])
def test_a_dropped_item_is_picked_up_with_its_text(park, finder):
    park["Danny"].play("move_item", item=park.map, place="dropped")
    park.wait(40)
    park[finder].play("take_item", name="map")
    park.sync()
    assert (items(park), park.pockets(finder)) == ([("Old map", finder)], [MAP])


def test_typing_what_someone_else_holds_or_hid_reveals_nothing_until_a_gm_agrees(park):
    park["Danny"].play("move_item", item=park.map, place="hidden", to="the oak")
    park.wait(40)
    park["Una"].play("take_item", name="Old map", source="oak")
    park.sync()
    assert park.pockets("Una") == [("Old map", "")]
    assert answer(park) == (
        "Una noted getting “Old map” from oak. Which item is it?",
        "“Old map”, which Danny hid (the oak)",
    )
    assert (park.pockets("Una"), park.pockets("Danny", "hidden")) == ([MAP], [])


def test_a_second_real_map_stays_a_second(park):
    park["Una"].play("take_item", name="Old map", source="a bench")
    park.sync()
    answer(park, "It is another item")
    assert (items(park), park.gm.clashes()) == ([("Old map", "Danny"), ("Old map", "Una")], [])


@pytest.mark.parametrize("to", ["Zoe", "ZOË", "zoe."])
def test_a_name_arrives_without_its_accent(park, to):
    park["Danny"].play("move_item", item=park.map, place="given", to=to)
    park.sync()
    assert (park.pockets("Zoë"), park.gm.clashes()) == ([MAP], [])


def test_a_gift_to_a_misspelt_name_waits_for_one_tap(park):
    park["Danny"].play("move_item", item=park.map, place="given", to="Uma")
    park.sync()
    assert park.pockets("Una") == []
    assert answer(park) == ("Danny gave “Old map” to “Uma”. Who has it?", "Una")
    assert (park.pockets("Una"), park.gm.clashes()) == ([MAP], [])


def test_a_gift_to_no_name_may_be_anyones(park):
    park["Danny"].play("move_item", item=park.map, place="given")
    park.sync()
    answer(park, holder=park.ids["Zoë"])
    assert park.pockets("Zoë") == [MAP]


def test_a_nameless_loser_is_asked_about_and_suggested_by_ka(park):
    drawn = phil_wins(park, {"ka": 16}, fates=["bound"])
    park.sync()
    assert park.member("Danny").conditions == ()
    assert answer(park) == (
        "Phil beat someone with Ka 16. The loser was bound. Who was that?",
        "Danny",
    )
    assert [one.kind for one in park.member("Danny").conditions] == ["bound"]
    with pytest.raises(Refusal, match="Phil's own phone"):
        park.gm.play("name_side", challenge=drawn.id, side="attacker", character=park.ids["Phil"])


@pytest.mark.parametrize(("later", "asked"), [(3, False), (40, True)])
def test_a_gms_record_of_a_phones_challenge_is_one_record_and_one_timer(park, later, asked):
    drawn = park.challenge("Phil", "Danny", winner="Phil")
    park["Danny"].play("settle", challenge=drawn.id, fates=["bound"])
    park.wait(later)
    sides = {"attacker": park.ids["Phil"], "defender": park.ids["Danny"]}
    park.gm.play("record_challenge", **sides, winner="attacker", fates=["bound"])
    park.sync()
    if asked:
        assert answer(park)[1] == "They are one"
    entries = [one for one in park.gm.desk().timeline if one.line.type == "challenge.drawn"]
    assert ([one.line.id for one in entries], park.gm.clashes()) == ([drawn.id], [])
    assert [one.until for one in park.member("Danny").conditions] == [park.at(5)]


@pytest.mark.parametrize("linked", [True, False])
def test_a_void_frees_the_loser_and_taking_it_back_binds_them_again(park, linked):
    drawn = phil_wins(park, fates=["bound", "looted"])
    noted, *_ = park["Danny"].play("note_loss", fates=["bound"], looted=[park.map])
    park.sync()
    if linked:
        park.gm.play("link_records", record=noted.id, challenge=drawn.id)
    void, *_ = park.gm.play("void", target=drawn.id)
    park.sync()
    assert (park.held_until("Danny"), park.pockets("Danny")) == ({}, [MAP])
    park.gm.play("void", target=void.id)
    park.sync()
    assert (park.held_until("Danny"), park.pockets("Phil")) == ({"bound": park.at(6)}, [MAP])


def test_a_loss_that_arrives_after_its_challenge_was_voided_is_asked_about(park):
    drawn = phil_wins(park, fates=["bound"])
    park["Danny"].play("note_loss", fates=["bound"], winner_name="Phil")
    park.gm.receive(park["Phil"].lines)
    park.gm.play("void", target=drawn.id)
    park.sync()
    assert answer(park)[1] == "Void it too"
    assert park.held_until("Danny") == {}


def test_loot_that_was_typed_by_another_word_is_asked_about(park):
    phil_wins(park, taken=["chart"])
    park["Danny"].play("note_loss", looted=[park.map], winner_name="Phil")
    park.sync()
    assert "“chart”" in answer(park)[0]
    assert items(park) == [("Old map", "Phil")]


@pytest.mark.parametrize(("typed", "where"), [("chart", "by the pond"), ("cap", "the car park")])
def test_a_find_that_only_may_be_what_was_dropped_is_asked_about(park, typed, where):
    park["Danny"].play("move_item", item=park.map, place="dropped", to="pond")
    park.wait(60)
    park["Una"].play("take_item", name=typed, source=where)
    park.sync()
    assert items(park) == [("Old map", None), (typed, "Una")]
    answer(park)
    assert items(park) == [("Old map", "Una")]


def test_a_second_coin_from_elsewhere_stays_a_second(park):
    gold = park.item("Coin", "Danny", "Gold")
    park.gm.play("create_item", thing={"name": "Coin", "text": "Tin"}, holder=None, where="bench")
    park.sync()
    (gift,) = park["Danny"].play("move_item", item=gold, place="given", to="Phil")
    scanned = {"transfer": gift.id, "name": "Coin", "text": "Gold"}
    park["Phil"].play("receive_items", items=[scanned], source="Danny")
    park.wait(4)
    park["Phil"].play("take_item", name="Coin", source="the bench")
    assert len(park.pockets("Phil")) == 2
    park.sync()
    answer(park)
    assert items(park) == [("Old map", "Danny"), ("Coin", "Phil"), ("Coin", "Phil")]


def test_a_scan_does_not_hide_an_item_whose_name_is_inside_a_word_of_its_own(park):
    idol = park.item("Monkey idol", "Danny", "Gilt")
    park.sync()
    park["Phil"].play("take_item", name="key")
    (gift,) = park["Danny"].play("move_item", item=idol, place="given", to="Phil")
    scanned = {"transfer": gift.id, "name": "Monkey idol", "text": "Gilt"}
    park["Phil"].play("receive_items", items=[scanned], source="Danny")
    assert len(park.pockets("Phil")) == 2


def test_a_missing_space_is_one_slip(park):
    vial = park.item("Vial of salt", "Danny", "Grey")
    park.sync()
    park["Danny"].play("move_item", item=vial, place="given", to="Una")
    park["Una"].play("take_item", name="Vial ofsalt")
    park.sync()
    assert items(park) == [("Old map", "Danny"), ("Vial of salt", "Una")]


@pytest.mark.parametrize("put_away", ["map", "Old map"])
def test_a_spare_that_a_gm_of_the_first_release_put_away_does_not_take_the_other(park, put_away):
    phil_wins(park, taken=["map"])
    *_, looted = park["Danny"].play("note_loss", looted=[park.map], winner_name="Phil")
    park.sync()
    (typed,) = park.gm.game.world.trails.merged
    item, last = (typed, typed) if put_away == "map" else (park.map, looted.id)
    park.gm.receive([park.gm.sign(ItemPlaced(item, last, None, "a duplicate", None))])
    assert sorted(holder or "" for _, holder in items(park)) == ["", "Phil"]
