"""Points are spent and regained, within their level."""


def test_rule_19_the_level_caps_points_and_spending_leaves_it(gm):
    kit = gm.add(resources={"soul": 4}, soul=4)
    gm.do("adjust", character=kit, what="soul", by=-1)
    assert (gm.vital(kit, "soul"), gm.one(kit)["sheet"]["resources"]["soul"]) == (3, 4)
    gm.do("adjust", character=kit, what="soul", by=5)
    assert gm.vital(kit, "soul") == 4


def test_rules_23_29_soul_returns_with_deeds_and_rest_and_health_with_healing(gm):
    kit = gm.add()
    gm.set(kit, health=3)
    phone = gm.phone("Kit")
    asked = phone.do("adjust", character=kit, what="soul", by=1, reason="Kept her word")
    phone.sync()
    assert gm.vital(kit, "soul") == 0
    gm.do("accept_intent", intent=asked)
    gm.do("rest_party")
    assert (gm.vital(kit, "soul"), gm.vital(kit, "health")) == (2, 3)
    gm.do("rest_party", heal=True)
    assert (gm.vital(kit, "soul"), gm.vital(kit, "health")) == (3, 4)
