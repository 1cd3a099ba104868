"""What the rules rule out: a GM gets an objection and may overrule it, and a player is refused."""

import pytest

from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def is_ruled_out(gm, words, command, **fields):
    with pytest.raises(Refusal, match=words) as refusal:
        gm.phone("Kit").do(command, **fields)
    assert refusal.type is Refusal
    with pytest.raises(Objection, match=words):
        gm.do(command, **fields)
    gm.do(command, **fields, overrule=True)
    assert any(line.startswith("Warning") for line in gm.said)


def test_five_dice_do_not_give_412_successes(gm):
    roll = {"character": gm.add(talents={"dexterity": 5}, soul=1), "talent": "dexterity"}
    first = gm.do("roll", **roll, successes=11)  # Rare, but sixes go on adding dice.
    again = {"character": roll["character"], "roll": first}
    is_ruled_out(gm, "Successes: 412 .* 5 dice", "reroll", **again, successes=412)
    is_ruled_out(gm, "Successes: 412 .* 5 dice", "roll", **roll, successes=412)


def test_without_chained_sixes_a_die_gives_two_successes_at_most(gm):
    gm.do("edit_settings", changes={"sixes_chain": False})
    roll = {"character": gm.add(), "talent": "dexterity"}
    gm.do("roll", **roll, successes=4)
    is_ruled_out(gm, "Successes: 5 .* 2 dice", "roll", **roll, successes=5)
    is_ruled_out(gm, "Successes: 1 .* 0 dice", "roll", **roll, extra_dice=-2, successes=1)


def test_rule_38_splitting_stops_when_a_roll_reaches_difficulty_6(gm):
    kit = gm.add(weapons=["Sword"])
    gm.fight(kit)
    gm.do("declare", character=kit, splits=2)
    is_ruled_out(gm, "difficulty 4 to 7", "declare", character=kit, splits=3)
    gm.do("declare", character=kit, splits=3, difficulty=3)
    is_ruled_out(gm, "difficulty 3 to 7", "declare", character=kit, splits=4, difficulty=3)


def test_rule_45_the_parts_of_a_split_action_share_one_run(gm):
    kit = gm.add()  # Dexterity 2 runs 30 yards.
    gm.fight(kit)
    gm.do("declare", character=kit, splits=2)
    gm.do("run", character=kit, yards=20)
    gm.do("run", character=kit, yards=10)
    is_ruled_out(gm, "Yards: .* 30 .* has run 30", "run", character=kit, yards=1, attacking=True)
    gm.undo()
    is_ruled_out(gm, "Yards: .* 30 .* has run 30", "run", character=kit, yards=1)


def test_an_extra_action_has_a_run_of_its_own(gm):
    kit = gm.add()
    gm.fight(kit)
    gm.do("declare", character=kit, extra_actions=1)
    for _ in range(2):
        gm.do("run", character=kit, yards=30)
    assert gm.said[:2] == ["Kit runs 30 yards."] * 2


@pytest.mark.parametrize(
    ("remedy", "words"),
    [("healing", "full Health"), ("blindness", "not blind"), ("deafness", "not deaf")],
)
def test_a_potion_is_not_wasted_on_someone_who_has_no_need_of_it(gm, remedy, words):
    kit = gm.add()
    gm.set(kit, herbs=1)
    gm.do("brew", character=kit, remedy=remedy, successes=2)
    is_ruled_out(gm, words, "drink", character=kit, potion=gm.one(kit)["potions"][0]["id"])


@pytest.mark.parametrize("heal", [False, True])
def test_the_party_does_not_sleep_in_a_fight(gm, heal):
    kit = gm.add()
    gm.fight(kit)
    with pytest.raises(Objection, match="Kit is in a fight"):
        gm.do("rest_party", heal=heal)
    gm.do("rest_party", heal=heal, overrule=True)
    assert gm.vital(kit, "soul") == 1


@pytest.mark.parametrize(
    ("health", "levels", "left"), [(3, [9], 3), (3, [3, 7], 3), (6, [5, 7], 6), (7, [9], 9)]
)
def test_editing_the_health_level_heals_no_wound(gm, health, levels, left):
    kit = gm.add()
    gm.set(kit, health=health)
    for level in levels:
        gm.do("edit_sheet", character=kit, changes={"resources": {"health": level}})
    assert gm.vital(kit, "health") == left


def test_the_dead_neither_learn_nor_begin_anything(gm):
    kit = gm.add()
    gm.do("grant", character=kit, amount=10, reason="A start")
    gm.set(kit, health=0)
    is_ruled_out(gm, "Kit is dead", "raise", character=kit, trait="skill", name="Dodge")
    is_ruled_out(gm, "Kit is dead", "gather_herbs", character=kit, doses=1, difficulty=3)
    with pytest.raises(Objection, match="Kit is dead"):
        gm.do("start_fight", characters=[kit])


def test_nobody_attacks_themselves(gm):
    kit = gm.add()
    is_ruled_out(gm, "own target", "attack", character=kit, target=kit)
