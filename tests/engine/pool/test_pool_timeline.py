from tests.engine.pool.party import Party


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
