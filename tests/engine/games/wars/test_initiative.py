"""Initiative, and the passing of turns."""


def test_rules_3_4_5_initiative_less_corruption_with_ties_to_dexterity_then_the_gm(gm):
    slow, quick = gm.hero("Slow", dexterity=1), gm.hero("Quick", dexterity=3)
    twin, foul = gm.hero("Twin", dexterity=3), gm.hero("Foul", dexterity=3, cp=4)
    naturals = {foul: 15, slow: 12, quick: 12, twin: 12}
    gm.do("roll_initiative", characters=list(naturals), naturals=naturals, bonuses={slow: 2})
    assert [gm.row(who)["initiative"]["value"] for who in naturals] == [14, 15, 15, 15]
    assert gm.shown["fight"]["lineup"] == [quick, twin, slow, foul]
    assert "Twin is in a full tie" in gm.last
    gm.do("reorder", character=twin, place=0)
    gm.do("award", character=twin, cp=9, reason="Cruelty")
    assert gm.shown["fight"]["lineup"] == [twin, quick, slow, foul]


def test_a_latecomer_takes_their_place_and_a_leaver_hands_on_the_turn(gm, duel):
    kit, ogre = duel
    late = gm.hero("Late")
    gm.do("roll_initiative", characters=[late], naturals={late: 5})
    gm.do("withdraw", character=kit)
    assert gm.shown["fight"] == {"lineup": [late, ogre], "current": late, "round": 1}


def test_a_defeated_creature_takes_no_more_turns(gm, duel):
    kit, ogre = duel
    gm.hurt(ogre, 200)
    gm.do("next_turn")
    assert (gm.row(ogre)["health"], gm.shown["fight"]["current"]) == ("defeated", kit)


def test_a_miss_stands_when_the_turn_ends_and_judgment_is_not_forgotten(gm):
    kit, ogre = gm.hero(rp=10, cp=10), gm.foe(ac=9)
    gm.fight(kit, ogre)
    gm.strike(kit, ogre, 2)
    assert "Reroll (1 RP)" in gm.offers()
    gm.do("next_turn")
    assert [matter["title"] for matter in gm.matters] == [
        "Kit: Will save against judgment (Marked 2, natural 2)"
    ]


def test_voiding_a_lapsed_miss_takes_its_judgment_with_it(gm):
    kit, ogre = gm.hero(rp=5, cp=5), gm.foe()
    gm.fight(kit, ogre)
    miss = gm.do("strike", character=kit, weapon="Bronze Longsword", target=ogre, faces=[1])
    gm.do("next_turn")
    assert "judgment" in gm.matters[0]["title"]
    gm.do("void", target=miss)
    assert gm.matters == []


def test_leaving_a_fight_ends_what_lasts_only_in_it(gm):
    kit, ada, seraph = gm.hero(cp=5), gm.hero("Ada"), gm.being("Seraph")
    gm.fight(seraph, kit, ada)
    gm.do("set_aura", character=seraph, targets=[kit])
    gm.do("add_condition", character=ada, name="Stunned")
    gm.do("adjust", character=ada, pool="temporary", by=4)
    gm.do("withdraw", character=ada)
    assert (gm.tags(ada), gm.row(ada)["temporary"]) == ([], 0)
    gm.do("withdraw", character=seraph)
    assert (gm.shown["fight"]["current"], gm.matters) == (kit, [])
