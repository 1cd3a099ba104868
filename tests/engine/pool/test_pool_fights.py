import pytest

from tests.engine.pool.party import Party, skills
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def duel(gm, **sheet):
    kit = gm.add(weapons=["Sword"], **sheet)
    foe = gm.add("Foe", npc=True, weapons=["Sword"])
    gm.fight(kit, foe)
    return kit, foe


def test_rules_5_35_initiative_by_successes_then_pool_then_the_gm(gm):
    ann, bo, cy = gm.add("Ann"), gm.add("Bo"), gm.add("Cy", skills=skills(Alert=1))
    di, ed = gm.add("Di"), gm.add("Ed")
    gm.set(ed, health=1)
    gm.do("start_fight", characters=[ed, ann, bo, cy, di])
    with pytest.raises(Objection, match="Ann has not rolled initiative"):
        gm.do("next_turn")
    gm.do("roll_all_initiative", faces=[3, 2, 3, 2, 3, 2, 2, 3, 3])
    assert gm.lineup == ["Di", "Cy", "Ann", "Bo", "Ed"]
    gm.do("reorder", character=bo, place=2)
    assert gm.lineup == ["Di", "Cy", "Bo", "Ann", "Ed"]
    with pytest.raises(Objection, match="Only ties"):
        gm.do("reorder", character=cy, place=0)


def test_rule_34_a_round_is_two_seconds(gm):
    duel(gm)
    gm.do("next_turn")
    gm.do("next_turn")
    assert (gm.shown["fight"]["round"], gm.shown["fight"]["seconds"]) == (2, 2)


def test_rule_36_extra_actions_are_declared_before_acting(gm):
    kit, _ = duel(gm, powers=["Celerity"], soul=2)
    gm.do("activate", character=kit, power="Celerity")
    gm.do("declare", character=kit, extra_actions=1)
    for _ in range(3):
        gm.do("use_action", character=kit)
    with pytest.raises(Objection, match="no Action left"):
        gm.do("use_action", character=kit)
    with pytest.raises(Objection, match="start of the turn"):
        gm.do("declare", character=kit, splits=1)


@pytest.mark.parametrize(("divide", "pools"), [(False, [5, 5]), (True, [3, 2])])
def test_rule_37_a_split_gives_two_rolls_at_one_harder(divide, pools):
    gm = Party(splits_divide_dice=divide)
    kit, foe = duel(gm, skills=skills(Brawl=3))
    gm.do("declare", character=kit, splits=1)
    for dice in pools:
        assert gm.prospect("attack", kit, target=foe) == (dice, 5)
        gm.hit(kit, foe, 0)
    with pytest.raises(Objection, match="no Action left"):
        gm.hit(kit, foe, 0)


def test_rule_38_splitting_may_reach_6_and_not_pass_it(gm):
    kit, foe = duel(gm)
    gm.do("declare", character=kit, splits=2)
    assert gm.prospect("attack", kit, target=foe) == (2, 6)
    gm.hit(kit, foe, 0)
    with pytest.raises(Objection, match="Difficulty 7 is impossible"):
        gm.roll(kit, None, difficulty=5)
    assert gm.roll(kit, [4, 3], difficulty=2)["kept"] == 1


def test_rules_39_44_one_action_on_ones_own_turn_and_reflexes_are_free(gm):
    kit, foe = duel(gm)
    with pytest.raises(Objection, match="It is Kit’s turn, not Foe’s"):
        gm.hit(foe, kit, 1)
    gm.roll(foe, None, "awareness", "Alert")
    gm.roll(kit, None, "intellect", "History")
    gm.roll(kit, None, "strength", "Athletics")
    with pytest.raises(Objection, match="no Action left"):
        gm.hit(kit, foe, 1)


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


def test_rule_42_a_spell_takes_the_action_unless_reflexive(gm):
    levels = {"divinity": 3, "primal": 3}
    kit, _ = duel(gm, powers=["Ward", "Vines"], resources=levels, patron="Sol")
    for power in ("Ward", "Vines", "Ward"):
        gm.do("activate", character=kit, power=power)
    with pytest.raises(Objection, match="no Action left"):
        gm.do("activate", character=kit, power="Vines")


def test_rules_5_43_47_one_free_dodge_then_one_borrowed_action(gm):
    kit, foe = duel(gm)
    gm.do("declare", character=kit, extra_actions=2)
    for price in ("the free Dodge", "next turn’s Action"):
        dodge = {"character": foe, "blow": gm.hit(kit, foe, 1), "how": "dodge"}
        assert gm.preview("defend", **dodge)["price"] == price
        gm.do("defend", **dodge, faces=[4, 2])
    blow = gm.hit(kit, foe, 1)
    with pytest.raises(Objection, match="already owes next turn’s Action"):
        gm.do("defend", character=foe, blow=blow, how="dodge")
    with pytest.raises(Objection, match="not settled"):
        gm.do("next_turn")
    gm.do("dismiss_blow", character=foe, blow=blow)
    gm.do("next_turn")
    with pytest.raises(Objection, match="it went on a Dodge or Parry"):
        gm.hit(foe, kit, 1)
    fighter = gm.shown["fight"]["lineup"][1]["fighter"]
    assert (fighter["free_dodge"], fighter["owes_action"]) == (True, False)


def test_rules_45_46_dexterity_3_runs_33_yards_or_16_while_attacking(gm):
    kit, foe = duel(gm, talents={"dexterity": 3})
    with pytest.raises(Objection, match="can run 33 yards"):
        gm.do("run", character=kit, yards=34)
    gm.do("run", character=kit, yards=33)
    with pytest.raises(Objection, match="no Action left"):
        gm.hit(kit, foe, 0)
    gm.undo()
    gm.do("run", character=kit, yards=10, attacking=True)
    with pytest.raises(Objection, match="must be the attack"):
        gm.do("use_action", character=kit)
    gm.hit(kit, foe, 0)
    gm.do("run", character=kit, yards=6, attacking=True)
    with pytest.raises(Objection, match="16 yards in all"):
        gm.do("run", character=kit, yards=1, attacking=True)


@pytest.mark.parametrize(
    ("held", "price"),
    [({"off_hand": True}, "the free Dodge"), ({"weapons": ["Sword"]}, "next turn’s Action")],
)
def test_rule_48_only_an_off_hand_item_makes_a_parry_free(gm, held, price):
    foe, kit = gm.add("Foe"), gm.add(skills=skills(Weaponry=3), **held)
    gm.fight(foe, kit)
    seen = gm.preview("defend", character=kit, blow=gm.hit(foe, kit, 1), how="parry")
    assert (seen["pool"]["value"], seen["difficulty"]["value"], seen["price"]) == (5, 4, price)


def test_a30_bare_hands_cannot_parry(gm):
    foe, kit = gm.add("Foe"), gm.add()
    with pytest.raises(Refusal, match="nothing to parry with"):
        gm.do("defend", character=kit, blow=gm.hit(foe, kit, 1), how="parry")
