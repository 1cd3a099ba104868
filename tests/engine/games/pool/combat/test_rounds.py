"""Initiative and turns."""

import pytest

from tests.engine.games.pool.party import Party, duel, skills
from webapp.engine.play.ruleset import Objection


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


def test_a_fight_reads_in_the_order_in_which_it_was_played():
    gm = Party()
    kit, foe = gm.add(weapons=["Sword"]), gm.add("Foe", npc=True, weapons=["Sword"])
    played = [gm.do("start_fight", characters=[kit, foe])]
    for who, successes in ((kit, 2), (foe, 1)):
        played.append(gm.do("roll_initiative", character=who, successes=successes))
    for who, target in ((kit, foe), (foe, kit)):
        played.append(gm.do("next_turn", overrule=True))
        played.append(gm.do("attack", character=who, target=target, successes=1))
    played.append(gm.do("end_fight", overrule=True))

    entries = reversed(gm.view["desk"]["timeline"])
    lines = [line["id"] for entry in entries for line in (entry["line"], *entry["follows"])]
    assert lines[-len(played) :] == played
