"""Meditation."""

import pytest

from webapp.engine.games.pool import lore
from webapp.engine.records.errors import Refusal


@pytest.mark.parametrize("resource", lore.MAGICS)
def test_rule_26_meditation_rolls_the_level_for_a_point_a_success(gm, resource):
    kit = gm.add(resources={resource: 3}, patron="Sol")
    gm.set(kit, **{resource: 0})
    gm.do("meditate", character=kit, resource=resource, faces=[4, 5, 3])
    assert gm.vital(kit, resource) == 2


def test_rule_27_the_patrons_site_is_difficulty_2_and_the_level_still_caps(gm):
    kit = gm.add(resources={"divinity": 3}, patron="Sol")
    gm.set(kit, divinity=1)
    gm.do("meditate", character=kit, resource="divinity", patron_site=True, faces=[2, 2, 3])
    assert (gm.vital(kit, "divinity"), gm.said[2]) == (3, "Kit gains 2 Divinity (meditation).")
    with pytest.raises(Refusal, match="only with Divinity"):
        gm.do("meditate", character=kit, resource="primal", patron_site=True)
