"""Making and editing characters."""

import pytest

from tests.engine.games.wars.party import WEAPONS
from webapp.engine.records.errors import Refusal


def test_a_gms_own_weapon_skill_and_numbered_creatures(gm):
    flail = {"name": "Flail", "damage": [{"dice": " 3 D4 + 1", "type": "cold"}]}
    lore = {"name": "Star lore", "ability": "intelligence", "rank": "expert"}
    kit = gm.hero(sheet={"weapons": [flail], "skills": [lore]}, intelligence=2)
    assert (gm.dealt(kit, gm.foe(), 12, 1, 2, 3), gm.number(kit, "Star lore")) == (7, 7)
    gm.do("enlist", sheet={"name": "Rat"}, side="foe", copies=2)
    gm.do("enlist", sheet={"name": "Ogre"}, side="foe")
    assert [row["name"] for row in gm.shown["rows"]][2:] == ["Rat 1", "Rat 2", "Ogre 2"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"level": 99}, "The level must be a whole number from 0 to 30"),
        ({"typed": {"luck": 3}}, "no number called “luck”"),
        ({"typed": {"hp": 0}}, "at least 1"),
        ({"weapons": [WEAPONS["Sling"]] * 2}, "“Sling” is on the sheet twice"),
        (
            {"spells": [{"name": "Zap", "damage": [{"dice": "lots", "type": "fire"}]}]},
            "“lots” is not a dice expression",
        ),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(gm, changes, reason):
    kit = gm.hero()
    with pytest.raises(Refusal, match=reason):
        gm.do("edit_sheet", character=kit, changes=changes)


def test_an_edit_after_an_undone_edit_is_no_clash(gm):
    kit = gm.hero()
    gm.do("edit_sheet", character=kit, changes={"level": 2})
    second = gm.do("edit_sheet", character=kit, changes={"level": 3})
    gm.do("edit_sheet", character=kit, changes={"level": 4, "name": "Kat"})
    gm.do("void", target=second)
    assert (gm.row(kit)["name"], gm.view["desk"]["clashes"]) == ("Kat", [])


@pytest.mark.parametrize("changes", [{"level": 2}, {"class_hp": 12}])
def test_a_higher_maximum_heals_nobody_who_is_down(gm, changes):
    kit = gm.hero(sheet={"class_hp": 10, "typed": {"ac": 15}})  # 8 + 10 HP.
    gm.hurt(kit, 18)
    gm.do("edit_sheet", character=kit, changes=changes, overrule=True)
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("dying", 0)
    gm.hurt(kit, 1)
    assert gm.row(kit)["dying"] == 2
    gm.hurt(kit, 3, "healing")
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 3)
