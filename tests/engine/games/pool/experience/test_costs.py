"""Raising levels."""

import pytest

from tests.engine.games.pool.party import Party, skills
from webapp.engine.records.errors import Refusal


@pytest.fixture
def rich():
    gm = Party(domains=[{"name": "Ice", "resource": "arcanum"}], arts=["Song"])
    gm.kit = gm.add(
        talents={"dexterity": 3, "strength": 12},
        resources={"arcanum": 3},
        skills=skills(Craft=1, Dodge=6),
        domains=[{"name": "Fire", "level": 2, "resource": "arcanum"}],
        arts=[{"name": "Dance", "level": 4}],
    )
    gm.do("grant", character=gm.kit, amount=20, reason="A start")
    return gm


@pytest.mark.parametrize(
    ("trait", "name", "cost"),
    [
        ("skill", "Alert", 3),
        ("domain", "Ice", 2),
        ("art", "Song", 1),
        ("talent", "dexterity", 12),
        ("skill", "Craft", 2),
        ("domain", "Fire", 6),
        ("art", "Dance", 12),
        ("resource", "health", 7),
        ("resource", "primal", 1),
    ],
)
def test_rules_66_67_the_costs(rich, trait, name, cost):
    def level():
        offers = rich.one(rich.kit)["offers"]
        return next(offer["level"] for offer in offers if offer["name"] == name)

    before = level()
    rich.do("raise", character=rich.kit, trait=trait, name=name)
    assert level() == before + 1
    assert [line["balance"] for line in rich.one(rich.kit)["ledger"]] == [20 - cost, 20]


def test_raising_stops_at_tops_caps_and_an_empty_purse(rich):
    rich.do("raise", character=rich.kit, trait="domain", name="Fire")
    rich.do("raise", character=rich.kit, trait="talent", name="dexterity")
    for trait, name, why in (
        ("talent", "strength", "that can go higher"),
        ("skill", "Dodge", "highest level"),
        ("domain", "Fire", "cannot go above Arcanum"),
        ("skill", "Alert", "costs 3 Experience, and Kit has 2"),
        ("resource", "divinity", "Patron Deity"),
    ):
        with pytest.raises(Refusal, match=why):
            rich.do("raise", character=rich.kit, trait=trait, name=name)


def test_a13_a36_a_resource_from_0_needs_the_gm_and_brings_a_point(rich):
    phone, step = rich.phone("Kit"), {"character": rich.kit, "trait": "resource", "name": "primal"}
    with pytest.raises(Refusal, match="GM’s agreement"):
        phone.do("raise", **step)
    asked = phone.do("ask_to_raise", **step)
    phone.sync()
    rich.do("accept_intent", intent=asked)
    assert rich.vital(rich.kit, "primal") == 1


def test_a_new_personal_skill_cannot_take_the_name_of_a_domain(rich):
    with pytest.raises(Refusal, match="“Fire” is listed twice"):
        rich.do("raise", character=rich.kit, trait="skill", name="Fire")


def test_rule_32_a_level_of_health_does_not_raise_the_dead(rich):
    rich.set(rich.kit, health=0)
    rich.do("raise", character=rich.kit, trait="resource", name="health", overrule=True)
    assert rich.one(rich.kit)["dead"]
