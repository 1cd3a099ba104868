"""Spells."""


def test_rules_25_28_spells_take_two_actions_or_three(gm):
    fire = [{"dice": "2d6", "type": "fire"}]
    spells = [
        {"name": "Bolt", "against": "ac", "number": 7, "damage": fire},
        {"name": "Storm", "cost": 3, "against": "will", "number": 14, "damage": fire, "cp": 2},
    ]
    kit, ogre = gm.hero(sheet={"spells": spells}), gm.foe()
    gm.fight(kit, ogre)
    gm.do("cast", character=kit, spell="Bolt", targets=[ogre], faces=[8])
    gm.choose("Roll the dice", 3, 4)
    gm.choose("Apply 7 damage")
    assert gm.row(kit)["actions"] == 1
    gm.turn_of(kit)
    gm.do("cast", character=kit, spell="Storm", targets=[ogre])
    gm.choose("Roll it", 12)
    gm.choose("Roll the dice", 5, 6)
    gm.choose("Apply 5 damage")
    assert (gm.row(kit)["actions"], gm.row(kit)["cp"], gm.row(ogre)["hp"]) == (0, 2, 188)
