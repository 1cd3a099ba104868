"""Reactions, and the RP that answers a blow."""

import pytest

from webapp.engine.play.ruleset import Objection


def test_rules_30_31_one_reaction_a_round_with_no_attack_penalty(gm):
    kit, ogre = gm.hero(), gm.foe(ac=30)
    gm.fight(kit, ogre)
    gm.strike(kit, ogre, 5)
    gm.do("next_turn")
    gm.do("attempt", character=ogre, action="stride")
    gm.choose("Kit: Bronze Longsword", 5)
    assert gm.total("Attack")["value"] == 8
    with pytest.raises(Objection, match="used their reaction"):
        gm.strike(kit, ogre, 5, manner="opportunity")
    gm.do("next_turn")
    assert gm.row(kit)["reaction"]


def test_rules_21_32_a_raised_shield_blocks_until_the_next_turn(gm):
    kit, ogre = gm.hero(hardness=5), gm.foe()
    gm.fight(kit, ogre)
    gm.do("take_action", character=kit, action="raise_shield")
    gm.do("next_turn")
    assert gm.row(kit)["ac"] == 17
    gm.strike(ogre, kit, 7, 6, 6)
    assert gm.row(kit)["hp"] == 40
    with pytest.raises(Objection, match="Still to settle: Ogre’s Club"):
        gm.do("next_turn")
    gm.choose("Kit: Shield Block")
    gm.choose("Apply 7 damage")
    assert (gm.row(kit)["hp"], gm.row(kit)["reaction"]) == (33, False)
    gm.do("next_turn")
    assert gm.row(kit)["ac"] == 15


def test_rule_33_a_priest_shields_an_ally(gm):
    priest = gm.hero("Ada", rp=1, sheet={"powers": ["divine_shield"]})
    kit, ogre = gm.hero(), gm.foe()
    gm.fight(ogre, priest, kit)
    gm.strike(ogre, kit, 10, 6, 7)
    gm.choose("Ada: Divine Shield (1 RP)")
    gm.choose("Apply 6 damage")
    assert (gm.row(kit)["hp"], gm.row(priest)["rp"], gm.row(priest)["reaction"]) == (34, 0, False)


def test_rule_40_a_righteous_strike_is_once_and_doubles_on_a_critical(gm):
    kit, ogre = gm.hero(rp=2), gm.foe()
    gm.strike(kit, ogre, 20, 3)
    gm.choose("Kit: Righteous Strike (1 RP)", 5)
    assert list(gm.offers()) == ["Apply 16 damage"]
    assert "6 slashing and 10 radiant" in gm.last


def test_rule_43_resistance_halves_one_attack_with_no_reaction(gm):
    kit, ogre = gm.hero(rp=4), gm.foe()
    gm.fight(ogre, kit)
    gm.strike(ogre, kit, 10, 10, 11)
    gm.choose("Kit: Resist the attack (3 RP)")
    gm.choose("Apply")
    assert [gm.row(kit)[key] for key in ("hp", "rp", "reaction")] == [30, 1, True]


def test_a_reaction_allowed_with_no_rp_leaves_its_warning(gm):
    kit = gm.hero()
    gm.strike(gm.foe(), kit, 10, 5, 5)
    gm.choose("Resist", overrule=True)
    assert gm.last.count("Warning: Resist the attack costs 3 RP, and Kit has 0.") == 1


def test_the_unconscious_spend_no_rp_on_a_blow(gm):
    kit = gm.hero(rp=3)
    gm.hurt(kit, 40)
    blow = gm.do("hurt", character=kit, dice="4", damage_type="fire")
    with pytest.raises(Objection, match="Kit is dying, and cannot act"):
        gm.do("react", character=kit, matter=blow, reaction="resist")
