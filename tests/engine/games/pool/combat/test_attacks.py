"""An attack, its defence, its damage and Resist."""

import pytest

from tests.engine.games.pool.party import Party, duel, skills


def test_rules_5_40_41_the_pools_of_armed_and_unarmed_attacks():
    gm = Party(weapons=[{"name": "Sword", "difficulty": 5, "damage": 3}])
    kit, foe = duel(gm, talents={"dexterity": 3}, skills=skills(Weaponry=4, Brawl=1))
    assert gm.prospect("attack", kit, target=foe, weapon="Sword") == (7, 5)
    assert gm.prospect("attack", kit, target=foe) == (4, 4)


@pytest.mark.parametrize(
    ("adds", "weapon", "damage"), [(True, "Sword", 5), (False, "Sword", 3), (True, "", 3)]
)
def test_rules_29_33_40_attack_defence_damage_resist(adds, weapon, damage):
    gm = Party(successes_add_damage=adds)
    kit, foe = duel(gm)
    blow = gm.hit(kit, foe, 4, weapon)
    gm.do("defend", character=foe, blow=blow, how="dodge", faces=[4, 3])
    assert (gm.shown["blows"][0]["damage"]["value"], gm.vital(foe, "health")) == (damage, 7)
    gm.do("resist", character=foe, blow=blow, faces=[4, 5])
    assert (gm.shown["blows"], gm.vital(foe, "health")) == ([], 7 - damage + 2)


def test_a28_each_roll_of_a_blow_waits_for_the_soul_reroll(gm):
    kit, foe = duel(gm, soul=1)
    assert gm.hit(kit, foe, 0) is None
    roll = gm.shown["rolls"][0]["id"]
    gm.do("reroll", character=kit, roll=roll, faces=[4, 4])
    assert gm.shown["blows"] == []
    gm.do("keep", character=kit, roll=roll, choice=1)
    assert gm.shown["blows"][0]["hits"] == 2


def test_rule_32_death_at_0_and_undoing_the_hit_undoes_it(gm):
    kit, foe = duel(gm)
    attack = gm.do("attack", character=kit, target=foe, weapon="Sword", successes=5)
    for _ in ("no defence", "no Resist"):
        gm.do("take_blow", character=foe, blow=gm.shown["blows"][0]["id"])
    gm.do("next_turn")
    assert "Foe dies." in gm.said
    assert gm.shown["fight"]["current"] == kit
    gm.do("void", target=attack)
    assert (gm.vital(foe, "health"), gm.shown["blows"], gm.view["desk"]["clashes"]) == (7, [], [])
    assert "Foe dies." not in gm.said


def test_rule_33_outside_damage_is_resisted_with_the_health_before_it(gm):
    kit = gm.add(talents={"fortitude": 4})
    gm.set(kit, health=4)
    blow = gm.do("harm", character=kit, damage=3, source="A fall")
    assert gm.prospect("resist", kit, blow=blow) == (3, 4)
    gm.do("resist", character=kit, blow=blow, successes=9)
    assert gm.vital(kit, "health") == 4
