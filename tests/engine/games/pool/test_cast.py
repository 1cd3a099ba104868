"""Sheets, their limits, and extras."""

import pytest

from tests.engine.games.pool.party import skills
from webapp.engine.games.pool import lore
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rules_1_2_six_talents_from_1_to_12(gm):
    assert lore.PHYSICAL == ("dexterity", "fortitude", "strength")
    assert lore.MENTAL == ("awareness", "influence", "intellect")
    gm.add(talents={"strength": 12, "intellect": 1})
    for level in (0, 13):
        with pytest.raises(Refusal, match="Talent must be a whole number from 1 to 12"):
            gm.add(talents={"strength": level})


def test_rules_3_4_6_any_of_23_skills_from_0_to_6(gm):
    kit = gm.add(skills=skills(Craft=6))
    pools = [gm.prospect("roll", kit, talent="intellect", skill=name)[0] for name in lore.SKILLS]
    assert sorted(pools) == [2] * 22 + [8]
    with pytest.raises(Refusal, match="Skill must be a whole number from 0 to 6"):
        gm.add(skills=skills(Craft=7))


def test_a2_both_spellings_name_one_skill(gm):
    kit = gm.add(skills=skills(slight_of_hand=2))
    assert gm.prospect("roll", kit, talent="dexterity", skill="Sleight of Hand")[0] == 4
    with pytest.raises(Refusal, match="listed twice"):
        gm.add(skills=skills(Alert=1, Alertness=2))


def test_rule_7_three_languages_a_level_of_linguistics(gm):
    gm.add(skills=skills(Linguistics=2), extra_languages=list("abcdef"))
    with pytest.raises(Objection, match="Linguistics gives 6"):
        gm.add(skills=skills(Linguistics=2), extra_languages=list("abcdefg"))


def test_rule_8_personal_skills_roll_like_any_other(gm):
    kit = gm.add(skills=skills(Sailing=3))
    assert gm.prospect("roll", kit, talent="dexterity", skill="Sailing")[0] == 5
    with pytest.raises(Refusal, match="no Skill, Domain or Art called “Riding”"):
        gm.roll(kit, None, skill="Riding")


def test_rule_18_resources_to_12_and_only_the_magical_from_0(gm):
    gm.add(resources={"soul": 12, "arcanum": 0, "health": 12})
    for levels in ({"soul": 0}, {"health": 0}, {"primal": 13}):
        with pytest.raises(Refusal, match="whole number"):
            gm.add(resources=levels)


@pytest.mark.parametrize("resource", lore.MAGICS)
def test_rule_25_no_domain_above_its_resource(gm, resource):
    domain = {"name": "Fire", "level": 3, "resource": resource}
    kit = gm.add(resources={resource: 3}, domains=[domain], patron="Sol")
    with pytest.raises(Objection, match="Fire 3 is above"):
        gm.do("edit_sheet", character=kit, changes={"resources": {resource: 2}})


def test_rule_28_divinity_needs_a_patron_unless_the_gm_overrules(gm):
    sheet = {"name": "Kit", "resources": {"divinity": 1}}
    with pytest.raises(Objection, match="Patron Deity"):
        gm.do("create_character", sheet=sheet)
    gm.do("create_character", sheet=sheet, overrule=True)
    assert gm.said[1] == "Warning: Divinity of 1 or more needs a Patron Deity."


def test_a18_a_low_health_level_draws_a_warning(gm):
    assert "even when unhurt" in gm.one(gm.add(resources={"health": 4}))["warnings"][0]


def test_quick_npcs_are_numbered_and_one_undo_removes_them(gm):
    gm.do("add_extras", count=2, talent=3, skill=1, weapon="Sword")
    last = gm.do("add_extras")
    assert [one["name"] for one in gm.shown["faces"]] == ["Foe 1", "Foe 2", "Foe 3"]
    assert gm.prospect("attack", gm.shown["faces"][0]["id"], target=last, weapon="Sword") == (4, 4)
    gm.undo()
    gm.undo()
    assert gm.shown["faces"] == []


def test_a_domain_or_art_cannot_take_a_skills_name(gm):
    with pytest.raises(Refusal, match="“Nature” is a Skill"):
        gm.add(domains=[{"name": "nature", "level": 0, "resource": "primal"}])
    with pytest.raises(Refusal, match="“Craft” is a Skill"):
        gm.do("edit_settings", changes={"arts": ["Craft"]})


def test_an_art_typed_with_a_stray_space_can_be_rolled(gm):
    kit = gm.add(arts=[{"name": "Song ", "level": 3}])
    assert gm.prospect("roll", kit, talent="influence", skill="Song ")[0] == 5
