"""Conditions, and how their modifiers stack."""


def test_modifiers_of_a_kind_do_not_stack_but_stay_listed(gm):
    kit, ogre = gm.hero(rp=5), gm.foe()
    gm.do("add_condition", character=kit, name="Inspired")
    gm.do("add_condition", character=kit, name="Frightened", value=3)
    extra = [
        {"label": "Height", "amount": 1, "kind": "circumstance"},
        {"label": "Luck", "amount": 1},
    ]
    attack = gm.strike(kit, ogre, 10, modifiers=extra)
    assert attack["value"] == 10 + 3 + 2 - 3 + 1 + 1
    assert {"label": "Blessed (status)", "amount": 1, "counts": False} in attack["parts"]


def test_a_stunned_character_loses_one_turn(gm, duel):
    kit, ogre = duel
    gm.do("add_condition", character=ogre, name="Stunned")
    gm.do("next_turn")
    assert gm.row(ogre)["actions"] == 0
    gm.turn_of(ogre)
    assert (gm.row(ogre)["actions"], gm.row(kit)["actions"]) == (3, 3)
