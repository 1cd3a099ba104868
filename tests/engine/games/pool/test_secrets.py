import json

import pytest


def outside(gm):
    """All that a player and the table can see."""
    return json.dumps([gm.phone("Kit").view, gm.play["safe"]], ensure_ascii=False)


def test_an_unmet_npc_is_harmed_and_healed_unheard_of(gm):
    gm.add()
    spy = gm.add("Masked spy", npc=True)
    gm.set(spy, herbs=1)
    gm.do("take_blow", character=spy, blow=gm.do("harm", character=spy, damage=3))
    gm.do("brew", character=spy, remedy="healing", successes=1, secret=True)
    gm.do("drink", character=spy, potion=gm.one(spy)["potions"][0]["id"])
    assert gm.vital(spy, "health") == 5
    assert "Masked" not in outside(gm)


def test_a_secret_initiative_shows_as_a_place_with_no_score(gm):
    kit, foe = gm.add(), gm.add("Foe", npc=True)
    gm.do("start_fight", characters=[kit, foe])
    gm.do("roll_initiative", character=kit, successes=1)
    gm.do("roll_initiative", character=foe, successes=3, secret=True)
    gm.do("next_turn")
    shown = (gm.shown, gm.phone("Kit").shown, gm.play["safe"]["shown"])
    scores = [[one["fighter"]["initiative"] for one in seen["fight"]["lineup"]] for seen in shown]
    assert scores == [[3, 1], [None, 1], [None, 1]]


@pytest.mark.parametrize("soul", [0, 1])
def test_the_damage_does_not_give_a_secret_dodge_away(gm, soul):
    kit, foe = gm.add(weapons=["Sword"]), gm.add("Foe", npc=True, soul=soul)
    gm.fight(kit, foe)
    blow = gm.hit(kit, foe, 4, "Sword")
    dodge = gm.do("defend", character=foe, blow=blow, how="dodge", successes=1, secret=True)
    if soul:
        gm.do("keep", character=foe, roll=dodge)
    assert gm.phone("Kit").shown["blows"] == []
    gm.do("take_blow", character=foe, blow=blow)
    assert gm.vital(foe, "health") == 2
    assert not [words for words in ("hit for", "loses 5") if words in outside(gm)]


def test_the_next_roll_keeps_a_secret_one(gm):
    foe = gm.add("Foe", npc=True, soul=1)
    for _ in range(3):
        gm.roll(foe, [4, 2], secret=True)
    assert [roll["kept"] for roll in gm.shown["rolls"]] == [None, 1, 1]


def test_a_secret_opposer_does_not_hold_a_players_roll_open(gm):
    kit, foe = gm.add(soul=1), gm.add("Foe", npc=True)
    lie = gm.roll(kit, [4, 4])["id"]
    gm.roll(foe, [4, 2], opposes=lie, secret=True)
    phone = gm.phone("Kit")
    phone.do("roll", character=kit, talent="strength")
    offline = phone.shown
    phone.sync()
    assert phone.shown == offline
    assert "With 2 against Foe’s 1, Kit succeeds by 1." in gm.said
    assert "succeeds" not in outside(gm)
