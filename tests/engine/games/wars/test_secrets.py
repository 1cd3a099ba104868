"""Dice thrown in secret reach neither a phone nor the screen that faces the table."""

import json

from tests.engine.games.wars.party import choose


def test_secret_initiative_shows_only_the_order(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.do("roll_initiative", characters=[kit, ogre], naturals={kit: 17, ogre: 4}, secret=True)
    assert gm.row(kit)["initiative"]["value"] == 17
    for shown in (gm.phone("Kit").shown, gm.play["safe"]["shown"]):
        assert shown["fight"]["lineup"] == [kit, ogre]
        assert [row["initiative"] for row in shown["rows"]] == [None, None]
    gm.do("withdraw", character=kit)
    gm.do("roll_initiative", characters=[kit], naturals={kit: 9})
    rows = gm.phone("Kit").shown["rows"]
    assert next(row for row in rows if row["id"] == kit)["initiative"]["value"] == 9


def test_a_secret_roll_that_waits_for_a_ruling_is_the_gms_alone(gm):
    kit = gm.hero()
    before = gm.phone("Kit").play
    gm.do("attempt", character=kit, action="hide", faces=[13], secret=True)
    assert len(gm.matters) == 1
    assert gm.phone("Kit").play == before


def test_secret_damage_is_the_gms_alone(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.do("hurt", character=kit, dice="2d6", damage_type="poison", secret=True)
    gm.strike(ogre, kit, 10)
    gm.choose("Roll the dice", 3, 4, secret=True)
    assert len(gm.matters) == 2
    assert gm.phone("Kit").shown["matters"] == gm.play["safe"]["shown"]["matters"] == []


def test_a_judgment_names_neither_a_secret_die_nor_a_foes(gm):
    kit, cain = gm.hero(cp=5), gm.hero("Cain", cp=5)
    gm.do("assign", character=cain, side="foe")
    gm.fight(cain, kit)
    gm.do("check", character=cain, stat="will", dc=10, faces=[1])
    gm.choose("Roll it", 19)
    gm.do("check", character=kit, stat="stealth", dc=10, faces=[1], secret=True)
    phone = gm.phone("Kit")
    assert "Cain, Will save against judgment: success." in phone.said
    assert "natural 1)" not in json.dumps(phone.view)
    choose(phone, "Roll it", 19)
