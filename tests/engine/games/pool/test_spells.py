"""Spells and Techniques."""

import pytest

from webapp.engine.play.ruleset import Objection


def test_rules_21_24_powers_cost_soul_or_the_matching_resource(gm):
    levels = {"arcanum": 3, "divinity": 3, "primal": 3}
    names = ["Celerity", "Ward", "Vines", "Bolt"]
    kit = gm.add(resources=levels, patron="Sol", powers=names, soul=1)
    for name in names[1:]:
        gm.do("activate", character=kit, power=name)
    assert [gm.vital(kit, what) for what in levels] == [1, 2, 2]
    with pytest.raises(Objection, match="takes 2 Arcanum, and Kit has 1"):
        gm.do("activate", character=kit, power="Bolt")
    gm.fight(kit)
    gm.do("activate", character=kit, power="Celerity")
    assert gm.vital(kit, "soul") == 0
