"""Making an Attack, Degrees of Success and the Multiple Attack Penalty."""

import pytest

from tests.engine.games.wars.party import parts
from webapp.engine.games.wars.degrees import degree_of
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


@pytest.mark.parametrize(
    ("weapon", "strength", "dexterity", "used"),
    [
        ("Bronze Longsword", 2, 4, {"Strength": 2}),
        ("Anakim Chain", 2, 4, {"Dexterity": 4}),
        ("Anakim Chain", 4, 2, {"Strength": 4}),
        ("Sling", 4, 2, {"Dexterity": 2}),
    ],
)
def test_rules_6_7_17_the_attack_roll(gm, weapon, strength, dexterity, used):
    sheet = {"ranks": {"weapons": "trained", "chains": "trained"}}
    kit = gm.hero("Kit", weapon, sheet=sheet, strength=strength, dexterity=dexterity)
    assert parts(gm.strike(kit, gm.foe(), 7)) == {"d20": 7, **used, "Trained, level 1": 3}


@pytest.mark.parametrize(
    ("natural", "total", "degree"),
    [
        (10, 30, "critical success"),
        (10, 29, "success"),
        (10, 20, "success"),
        (10, 19, "failure"),
        (10, 11, "failure"),
        (10, 10, "critical failure"),
        (20, 10, "failure"),
        (20, 11, "success"),
        (20, 20, "critical success"),
        (20, 40, "critical success"),
        (1, 30, "success"),
        (1, 20, "failure"),
        (1, 1, "critical failure"),
    ],
)
def test_rules_8_9_10_11_degrees_against_dc_20(natural, total, degree):
    assert degree_of(natural, total, 20) == degree


def test_rules_8_9_10_a_hit_a_critical_and_a_miss(gm):
    kit, ogre = gm.hero(strength=4), gm.foe()
    assert gm.dealt(kit, ogre, 8, 5) == 5 + 4
    assert gm.dealt(kit, ogre, 18, 5) == 2 * (5 + 4)
    gm.strike(kit, ogre, 7)
    assert gm.matters == []
    gm.strike(kit, ogre, 1)
    assert "critical miss" in gm.last


@pytest.mark.parametrize(
    ("weapon", "expected"), [("Bronze Longsword", [0, -5, -10, -10]), ("Sling", [0, -4, -8, -8])]
)
def test_rule_12_the_multiple_attack_penalty(gm, weapon, expected):
    kit, ogre = gm.hero("Kit", weapon), gm.foe()
    gm.fight(kit, ogre)
    assert [gm.strike(kit, ogre, 5, overrule=True)["value"] - 8 for _ in range(4)] == expected
    gm.turn_of(kit)
    assert gm.row(kit)["penalty"] == 0


@pytest.mark.parametrize(
    ("faces", "reason"), [([21], "A d20 shows 1 to 20, not 21"), ([5, 5], "Too many faces")]
)
def test_a_bad_face_cannot_be_overruled(gm, duel, faces, reason):
    kit, _ = duel
    with pytest.raises(Refusal, match=reason) as refused:
        gm.do("check", character=kit, stat="will", faces=faces, overrule=True)
    assert not isinstance(refused.value, Objection)


def test_undoing_a_strike_undoes_all_that_came_of_it(gm):
    kit, ogre = gm.hero(rp=3, hp=5), gm.foe()
    gm.fight(ogre, kit)
    before = gm.shown
    strike = gm.do("strike", character=ogre, weapon="Club", target=kit, faces=[10])
    gm.choose("Roll the dice", 20, 20)
    gm.choose("Kit: Resist")
    gm.choose("Apply")
    assert (gm.row(kit)["dying"], gm.row(kit)["rp"]) == (1, 0)
    gm.do("void", target=strike)
    assert (gm.shown, gm.view["desk"]["clashes"]) == (before, [])


def test_rule_26_sudden_charge_is_a_feat(gm):
    kit, ada, ogre = gm.hero(sheet={"powers": ["sudden_charge"]}), gm.hero("Ada"), gm.foe()
    gm.fight(kit, ada, ogre)
    gm.strike(kit, ogre, 2, manner="charge")
    assert (gm.row(kit)["actions"], gm.row(kit)["penalty"]) == (1, -5)
    gm.do("next_turn")
    with pytest.raises(Objection, match="feat, which Ada lacks"):
        gm.strike(ada, ogre, 2, manner="charge")
