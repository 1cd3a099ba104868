"""What a turn allows: Actions, splits, running and the free Dodge."""

import pytest

from tests.engine.games.pool.party import Party, duel, skills
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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
